import { DAY_MS, startOfWeek } from '../../../src/engine/core/calendar.ts';
import { newPlayer } from '../../../src/engine/player.ts';
import { paidForTime } from '../../../src/engine/wages.ts';
import { upTo } from '../figures.ts';

const HOUR_MS = 3_600_000;
const MIDNIGHT = startOfWeek(2900);

/** The coins for shared readings of one length, one after another, each at so many tables at once. */
function wagesFor(readings: number, eachMs: number, tables = 1): number {
  const before = newPlayer('1', MIDNIGHT);
  const endings = upTo(readings).flatMap((number) => upTo(tables).map(() => MIDNIGHT + number * eachMs));
  return endings.reduce((player, now) => paidForTime(player, [[now - eachMs, now]], now), before).coins - before.coins;
}

/** An ending's own reward comes once in a lifetime, and so is no part of an hour's pay. */
export const studyStories = () => ({
  oneStory: wagesFor(1, HOUR_MS),
  fourStories: wagesFor(4, HOUR_MS / 4),
  threeTables: wagesFor(4, HOUR_MS / 4, 3),
  // The last would end at midnight, and count for the next day.
  allDay: wagesFor(DAY_MS / HOUR_MS - 1, HOUR_MS),
});
