import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { newPlayer } from '../../src/engine/player.ts';
import { COINS_A_MINUTE, paidForTime, playedAfterRound } from '../../src/engine/wages.ts';

const MINUTE = 60_000;

/** A game with a round of one minute at each of these. */
const gameAt = (minutes) =>
  minutes
    .toSorted((a, b) => a - b)
    .reduce((played, at) => playedAfterRound({ played, gathering: { beganAt: at * MINUTE } }, (at + 1) * MINUTE), []);

const paidFor = (games) =>
  games.reduce((player, minutes) => paidForTime(player, gameAt(minutes), DAY_MS), newPlayer('1', 0));

test('a game is paid for its own minutes, though another was played and paid in the middle of it', () => {
  expect(paidFor([[3], [0, 1, 2, 4]]).coins).toBe(5 * COINS_A_MINUTE);
});

test('and though games with many breaks have been paid since', () => {
  const slow = Array.from({ length: 20 }, (_, round) => 500 + 2 * round);
  expect(paidFor([[0], slow, [100, 101, 102, 600]]).coins).toBe(25 * COINS_A_MINUTE);
});

test('no minute is paid twice, at whatever tables and in whatever order, and a save holds little for it', () => {
  const anyGames = fc.array(fc.uniqueArray(fc.nat(100), { maxLength: 30 }), { minLength: 1, maxLength: 6 });
  const property = fc.property(anyGames, (games) => {
    const { coins, wages } = paidFor(games);
    expect(coins).toBeLessThanOrEqual(new Set(games.flat()).size * COINS_A_MINUTE);
    expect(coins).toBeGreaterThanOrEqual(games[0].length * COINS_A_MINUTE);
    expect(wages.paid.length).toBeLessThanOrEqual(12);
  });
  fc.assert(property, { seed: 1 });
});
