import { afterAll, expect, test } from 'vitest';
import { startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { isCatch } from '../support/load.ts';

const game = await startGame({ CAST_COOLDOWN_SECONDS: '2', ENCOUNTER_COOLDOWN_SECONDS: '10' });
afterAll(game.stop);

const HOUR = 3_600_000;
const deliveries = async (person) => (await person.type('orders')).labels.filter((label) => /^Deliver/.test(label));

test.each([13 * HOUR, 365 * 24 * HOUR])('after a clock %d ms fast is put right, nothing waits', async (error) => {
  const [ada, bob] = [game.person(), game.person('Bob')];
  const bag = Object.fromEntries(game.content.items.all.map(({ id }) => [id, 99]));
  await game.give(ada, { bag, character: hero({ health: 60 }) });
  await ada.press((await deliveries(ada))[0]);

  game.time.now += error;
  await ada.type('adventure', { encounter: 'door' });
  await ada.type('use', { item: 'tea' });
  await game.give(ada, { createdAt: game.time.now, character: { ...(await game.saveOf(ada)).character, health: 9 } });
  await ada.type('rest');
  await ada.type('travel', { place: 'taal' });
  await ada.type('fish');
  await ada.press((await deliveries(ada))[0]);
  game.time.now -= error;

  expect(isCatch(await ada.type('fish'))).toBe(true);
  expect(ada.screen.private).toBe(false);
  await ada.type('travel', { place: 'geffen' });
  expect((await ada.type('character')).text).toContain('100/100 health');
  expect((await ada.type('adventure', { encounter: 'door' })).text).toContain('Rolled');
  expect((await ada.type('trade', { friend: bob.actor, give: 'tuna' })).labels).toContain('Accept');
  const open = await deliveries(ada);
  expect(open).toHaveLength(2);
  expect((await ada.press(open[0])).text).toContain('pays you');
});

test('a bot that started on a fast clock keeps a lobby open once that is put right', async () => {
  const [ada, bob] = [game.person(), game.person('Bob')];
  await game.restart(() => {
    game.time.now += 8 * HOUR;
  });
  game.time.now -= 8 * HOUR;
  const lobby = await ada.type('story', { story: 'cake-barge', mode: 'party' });
  await bob.press('Secret role', lobby);
  expect((await ada.press('Start', lobby)).text).toContain('a party of 2');
});

test('an offer that a fast clock dated can be withdrawn, and stays withdrawn', async () => {
  const [ada, bob] = [game.person(), game.person('Bob')];
  await game.give(ada, { createdAt: 0, coins: 5 });
  game.time.now += 8 * HOUR;
  const offer = await ada.type('trade', { friend: bob.actor, give: '5' });
  game.time.now -= 8 * HOUR;
  expect((await ada.press('Withdraw')).text).toContain('withdrawn');
  game.time.now += 8 * HOUR;
  await bob.press('Accept', offer);
  expect((await game.saveOf(ada)).coins).toBe(5);
});
