import { expect } from 'vitest';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { aloneId, serials } from '../../src/engine/serial/serials.ts';

export const serialOf = (game, id) => game.read((records) => records.get(serials, id));

/** Moves time on a day, and waits for the clock to turn the page of this server's serial, or this reader's. */
export async function nextDay(game, whose) {
  const id = whose.guildId ?? aloneId(whose.id);
  const { day, closesAt } = (await serialOf(game, id)).run;
  game.time.now = Math.max(game.time.now + DAY_MS, closesAt);
  await expect.poll(async () => (await serialOf(game, id)).run.day, { timeout: 8000, interval: 20 }).toBe(day + 1);
}
