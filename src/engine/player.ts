import { z } from 'zod';
import { powerSchema } from './avatar/powers.ts';
import { characterSchema } from './character/sheet.ts';
import { count } from './core/count.ts';
import { addTo } from './core/goods.ts';
import { spansSchema } from './core/spans.ts';
import { HOME } from './world.ts';

const time = count;
const tally = z.record(z.string(), count);

/** One player's save. Ids are not checked against the content, so retired ones are kept. */
export const playerSchema = z.strictObject({
  id: z.string(),
  createdAt: time,
  coins: count,
  location: z.string(),
  bag: tally,
  lastCastAt: time,
  /** When they last did anything that was saved. */
  playedAt: time,
  /** Potions ever crafted, by id. */
  brewed: tally,
  /** Every species caught, with the heaviest in grams, and where and when that was a server's record. */
  journal: z.record(
    z.string(),
    z.strictObject({ count, best: count, record: z.strictObject({ server: z.string(), at: time }).optional() }),
  ),
  /** What they have bought for good, and which of each kind they use. */
  gear: tally,
  using: z.record(z.string(), z.string()),
  /** Where their net lies, and how much the one that was set there holds. */
  net: z.strictObject({ water: z.string(), setAt: time, holds: count }).nullable(),
  /** What the blue button has introduced to them, and the visitors whose orders they have filled. */
  met: z.array(z.string()),
  /** What it has brought up on one day. */
  prompted: z.strictObject({ day: count, about: z.array(z.string()) }),
  /** Their part in each run of a daily serial, the one that they last touched (`at`) at the end. */
  serials: z.array(
    z.strictObject({
      id: z.string(),
      since: time,
      at: time,
      /** The latest page that they have seen, and their vote on it, which stands until that page's next recount. */
      round: count,
      vote: count.nullable(),
      recounts: count,
      /** That page has an errand that they have yet to run. Only then does the blue button look at it between casts. */
      isSent: z.boolean(),
      /** The days of their first and latest votes, on how many they voted, and when they last ran an errand. */
      firstDay: count,
      votedOn: count,
      votes: count,
      helpedOn: count,
    }),
  ),
  /** Achievements whose reward has been paid. */
  claimed: z.array(z.string()),
  avatar: z.strictObject({ rank: count, powers: z.record(powerSchema, count) }),
  /** `days` has the slots filled on the last few UTC days with a delivery, in the order played. */
  orders: z.strictObject({
    days: z.array(z.strictObject({ day: count, filled: z.array(count) })),
    streak: count,
    bestStreak: count,
    total: count,
    /** The far fish that a day's order was for, noted when more came within reach that day. */
    far: z.strictObject({ day: count, fish: z.string() }).nullable(),
  }),
  /** Where the player is on the leaderboards, the latest played in last, with their display name there. */
  servers: z.array(
    z.strictObject({
      id: z.string(),
      name: z.string().nullable(),
      /** When they were last counted as playing there that day, and whether they had played there before. */
      visit: z.strictObject({ at: time, isReturn: z.boolean() }).optional(),
    }),
  ),
  character: characterSchema.nullable(),
  /** Points in each server's week: those of its earlier days, today's effort, and the week before's total. */
  weeks: z.array(
    z.strictObject({ server: z.string(), week: count, day: count, earlier: count, effort: count, last: count }),
  ),
  /** What they have put into a server's cauldron in a week, and how much of it has been paid for. `since` is the cauldron's. */
  ladles: z.array(z.strictObject({ server: z.string(), since: time, week: count, given: count, paid: count })),
  /** The latest that they joined. */
  expedition: z.string().nullable(),
  /** How often they have done each thing that earns a title or an achievement. */
  feats: tally,
  /** For a feat that counts once a week or a day over all servers, the latest of those in which it has. */
  featPeriods: z.record(z.string(), z.array(count)),
  /** The time zone that they plan nights in. */
  zone: z.string().nullable(),
  /** When they were last paid for reading in company, for how many minutes on that day, and what time is paid for. */
  wages: z.strictObject({ at: time, minutes: count, paid: spansSchema }),
  /** The ids of the player's latest interactions that changed anything, oldest first. */
  handled: z.array(z.string()),
});

export type Player = z.infer<typeof playerSchema>;

export function newPlayer(id: string, now: number): Player {
  return {
    id,
    createdAt: now,
    coins: 0,
    location: HOME,
    bag: {},
    lastCastAt: 0,
    playedAt: 0,
    brewed: {},
    journal: {},
    gear: {},
    using: {},
    net: null,
    met: [],
    prompted: { day: 0, about: [] },
    serials: [],
    claimed: [],
    avatar: { rank: 0, powers: { water: 0, fire: 0, earth: 0, air: 0 } },
    orders: { days: [], streak: 0, bestStreak: 0, total: 0, far: null },
    servers: [],
    character: null,
    weeks: [],
    ladles: [],
    expedition: null,
    feats: {},
    featPeriods: {},
    zone: null,
    wages: { at: 0, minutes: 0, paid: [] },
    handled: [],
  };
}

export const havingMet = (what: string, player: Player): Player =>
  player.met.includes(what) ? player : { ...player, met: [...player.met, what] };

/** Longer than any reward can wait to be claimed. */
const PERIODS_KEPT = 10;

/** Counts a feat once for a week, or a night once for a day, in however many servers it was done. */
export function withFeatOnce(player: Player, feat: 'week' | 'cauldron' | 'night', period: number): Player {
  const periods = player.featPeriods[feat] ?? [];
  if (periods.includes(period)) return player;
  const featPeriods = { ...player.featPeriods, [feat]: [...periods, period].slice(-PERIODS_KEPT) };
  return { ...player, featPeriods, feats: addTo(player.feats, { [feat]: 1 }) };
}

/** Owns a message that is everybody's, and acts when the clock does. */
export const NOBODY = '0';
