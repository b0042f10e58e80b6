import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { fromCustomId, toCustomId } from '../../src/discord/reading/custom-id.ts';
import { startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { seen } from '../support/person.ts';

const game = await startGame();
afterAll(game.stop);

const { registry } = game;
const WORDS = [
  '',
  'buy',
  'sell',
  'gold',
  'tuna',
  'butler',
  'geffen',
  'party',
  'constructor',
  '__proto__',
  '<@1>',
  'x'.repeat(60),
];
const argument = fc.oneof(fc.constantFrom(...WORDS), fc.constantFrom(0, 1, -1, 0.5, 2 ** 53, true, null, [], {}));
const forged = (ownerId) =>
  fc.constantFrom(...registry.actions.keys(), 'constructor', 'gone').chain((type) => {
    const length = Object.keys(registry.actions.get(type)?.fields ?? {}).length;
    const args = fc.array(argument, { minLength: length, maxLength: length });
    return args.map((values) => `${ownerId}:${type}:${JSON.stringify(values)}0`.slice(0, 100));
  });

test('the parser never throws, and what it accepts means the same when written again', () => {
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), forged('1')), (customId) => {
    const control = fromCustomId(customId, registry);
    if (control) expect(fromCustomId(toCustomId(control, registry), registry)).toEqual(control);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('no truncation of an id is accepted', () => {
  const whole = toCustomId({ ownerId: '123', action: { type: 'buy', item: 'gold', quantity: 100 } }, registry);
  for (let length = 0; length < whole.length; length++)
    expect(fromCustomId(whole.slice(0, length), registry)).toBeUndefined();
  expect(fromCustomId(whole, registry).action.quantity).toBe(100);
});

test("forged presses and modals get an answer, never an error, and never change another player's save", async () => {
  const [ada, victim] = [game.person(), game.person('Bob')];
  for (const each of [ada, victim]) {
    await game.give(each, { coins: 5000, location: 'holgrehenn-store', bag: { tuna: 5 }, character: hero() });
    await each.type('story', { story: 'butler' });
  }
  const before = await game.saveOf(victim);
  const { message } = ada.screen;
  const field = (custom_id) => [{ type: 18, component: { type: 4, custom_id } }];

  for (const [index, custom_id] of fc
    .sample(fc.oneof(forged(ada.id), forged(victim.id)), { seed: 2, numRuns: 800 })
    .entries()) {
    const modal = { custom_id, components: field(index % 8 ? 'text' : 'other') };
    const answer = await seen(
      index % 4
        ? game.discord.press(ada.actor, message, custom_id)
        : game.discord.submit(ada.actor, modal, { text: '1e3' }),
    );
    expect(answer.kind, custom_id).not.toBe('unanswered');
    expect(answer.message?.pings ?? []).toEqual([]);
  }
  expect(game.logs).toEqual([]);
  expect(await game.saveOf(victim)).toEqual(before);
});
