import { afterAll, expect, test } from 'vitest';
import { REFUSAL_COLOUR } from '../../src/discord/kit/refusals.ts';
import { fromCustomId } from '../../src/discord/reading/custom-id.ts';
import { pick } from '../../src/engine/core/random.ts';
import { startGame } from '../support/game.ts';
import { seeded } from '../support/random.ts';

const game = await startGame({ TRADE_MIN_AGE_HOURS: '0' });
afterAll(game.stop);

const STEPS = 3000;
const TYPED = ['1', '3', '0', 'lots', '999999'];

test('a random walk presses every kind of control, and always has a way back', async () => {
  const random = seeded(3);
  const ada = game.person();
  const stock = { coins: 20_000, bag: Object.fromEntries(game.content.items.all.map(({ id }) => [id, 5])) };
  const presses = new Map();
  const used = new Set();
  const keyOf = ({ custom_id, label }) =>
    `${fromCustomId(custom_id, game.registry).action.type} ${label.replace(/\d+/g, '')}`;

  await ada.type('play');
  for (let step = 0; step < STEPS; step++) {
    if (step % 100 === 50) await game.give(ada, stock);
    if (step % 100 === 60) await ada.type('trade', { friend: game.person().actor, give: 'tuna' });
    if (ada.screen.controls.length === 0) await ada.type('play');
    // Preferring what has been pressed least reaches the far corners quickly.
    const { controls } = ada.screen;
    const fewest = Math.min(...controls.map((control) => presses.get(keyOf(control)) ?? 0));
    const fresh = controls.filter((control) => (presses.get(keyOf(control)) ?? 0) === fewest);
    const choices = controls.filter(({ label }) => /^\d+\. /.test(label));
    // A story takes many choices in a row to reach its end.
    const control = pick(random, choices.length > 0 && random() < 0.7 ? choices : random() < 0.7 ? fresh : controls);
    presses.set(keyOf(control), (presses.get(keyOf(control)) ?? 0) + 1);
    const { type } = fromCustomId(control.custom_id, game.registry).action;
    used.add(type);

    const saveChanged = step % 100 === 50 || step % 100 === 60;
    let answer = await ada.use(control);
    // Craft and a locked choice are shown on purpose, and answer with what is missing.
    if (!saveChanged && !['craft', 'choose', 'closeVote', 'answerOffer'].includes(type)) {
      expect(answer.message?.components[0].accent_color, `${control.label}: ${answer.text}`).not.toBe(REFUSAL_COLOUR);
    }
    if (answer.kind === 'modal') answer = await ada.submit(answer, pick(random, TYPED));
    expect(answer.calls).toBe(1);
    expect(answer.text).not.toMatch(/undefined|NaN|\[object|⚠️|out of date/);
    expect(answer.labels.join()).not.toMatch(/\p{Extended_Pictographic}/u);
    if (type !== 'close') expect(answer.labels.join(), answer.text).toMatch(/Places|Close/);
  }
  // Naming answers a modal and offering is a command, so neither has a button of its own.
  expect([...used, 'name', 'offer'].sort()).toEqual([...game.registry.actions.keys()].sort());
  expect(game.logs).toEqual([]);
});
