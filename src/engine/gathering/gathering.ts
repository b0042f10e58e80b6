import { z } from 'zod';
import { DAY_MS } from '../core/calendar.ts';
import { count } from '../core/count.ts';
import { NOBODY } from '../player.ts';
import { addressSchema, NOWHERE } from '../posting/address.ts';

/** A choice by its number, a person by their user id, or what was typed into each field of a form. */
export type Picked = number | string | string[];

const isPicked = (pick: unknown) => Number.isSafeInteger(pick) || typeof pick === 'string' || Array.isArray(pick);

/** By user id. Each vote validates all the picks so far, and `z.record` would also copy them, which is far slower. */
const picksSchema = z.custom<Record<string, Picked>>(
  (picks) => picks instanceof Object && !Array.isArray(picks) && Object.values(picks).every(isPicked),
);

export const PACES = ['pause', 'resume', 'more'] as const;
export type Pace = (typeof PACES)[number];

const userIds = z.array(z.string());

/** Some people around one live message, who each pick something, round after round. A game's record embeds this. */
export const gatheringSchema = z.strictObject({
  /** `off` is a lobby that never started. */
  stage: z.enum(['lobby', 'playing', 'over', 'off']),
  /** In the order that they came. The first is the host. */
  seats: userIds,
  isPrivate: z.boolean(),
  /** The game night that it is part of. */
  nightId: z.string().nullable(),

  /** Rises with every change, so that an older screen never covers a newer one. */
  revision: count,
  /** Names the live message. Its buttons carry this, and any other message of the gathering only points to it. */
  panel: count,
  /** Messages before this one belong to an earlier game in the same record. */
  firstPanel: count,
  address: addressSchema,

  /** Names the round. A pick counts only if its button carries this. */
  round: count,
  /** What the choices were when the round began. Null until that is known. */
  edition: z.string().nullable(),
  picks: picksSchema,
  /** The last round that had a vote, to tell a vote that came too late from a double click. */
  previous: z.strictObject({ round: count, picks: picksSchema }),
  /** Who picked in that round, and who has shown since that they mean to. */
  expected: userIds,
  /** Those whose pick missed its round. */
  late: userIds,
  /** Who pressed last, or nobody if they have left, in which round and when, and how many votes have ended since anybody else did. */
  latest: z.strictObject({ userId: z.string(), round: count, at: count, votes: count }).nullable(),

  /** When the round began, had its first pick, and had its latest picker if nobody else is expected. */
  beganAt: count,
  openedAt: count.nullable(),
  completedAt: count.nullable(),
  extraMs: count,
  pausedAt: count.nullable(),
  /** What people other than the host have asked for, until there is a majority. */
  requests: z.record(z.string(), z.enum(PACES)),
  /** The deadline that players are shown. */
  closesAt: count.nullable(),
  /** When the clock next looks at it. */
  dueAt: count.nullable(),

  /** What has happened to it from outside during this round. */
  notice: z.enum(['edited', 'barred', 'away']).nullable(),
  /** The code of the refusal that keeps it from going on. */
  stoppedBy: z.string().nullable(),
});

export type Gathering = z.infer<typeof gatheringSchema>;

/** The record of any game on a gathering. */
export interface Gathered {
  id: string;
  gathering: Gathering;
}

export const NEW_ROUND = { picks: {}, openedAt: null, completedAt: null, extraMs: 0, edition: null, notice: null };

export const NO_GATHERING: Gathering = {
  stage: 'lobby',
  seats: [],
  isPrivate: false,
  nightId: null,
  revision: 0,
  panel: 0,
  firstPanel: 0,
  address: NOWHERE,
  round: 0,
  previous: { round: 0, picks: {} },
  expected: [],
  late: [],
  latest: null,
  beganAt: 0,
  pausedAt: null,
  requests: {},
  closesAt: null,
  dueAt: null,
  stoppedBy: null,
  ...NEW_ROUND,
};

/** As a `dueAt`, this has the clock look at a gathering straight away, and redraw its message. */
export const AT_ONCE = 0;
/** The same, but the message is redrawn only if something that it shows has changed. */
export const SOON = 1;
/** How long a finished game's record stays, so that its message can still be answered. */
export const KEPT_MS = DAY_MS;

/** How long an unfinished game that waits for its players can be brought back. */
export const ABANDONED_MS = 60 * DAY_MS;
/** With no press for this long, a game is no longer being played. */
export const QUIET_MS = 15 * 60_000;

export const hostOf = ({ seats }: Gathering) => seats[0];
export const pickers = ({ picks }: Gathering) => Object.keys(picks);
/** Everybody whose pick is stored, with a seat or not. */
export const audienceOf = ({ picks, previous, expected }: Gathering) => [
  ...Object.keys({ ...picks, ...previous.picks }),
  ...expected,
];
export const isLive = ({ stage }: Gathering) => stage === 'lobby' || stage === 'playing';
/** It opens with nobody in it, and stays open if they all go. */
export const isNightLobby = ({ stage, nightId }: Gathering) => stage === 'lobby' && nightId !== null;

/** Takes a person out, with their picks and any pick of them. The next in line becomes the host. */
export function unseated(gathering: Gathering, userId: string): Gathering {
  const others = (ids: string[]) => ids.filter((id) => id !== userId);
  const without = <Value>(byUser: Record<string, Value>) =>
    Object.fromEntries(Object.entries(byUser).filter((entry) => !entry.includes(userId)));
  const { seats, picks, previous, expected, late, requests } = gathering;
  return {
    ...gathering,
    seats: others(seats),
    picks: without(picks),
    previous: { ...previous, picks: without(previous.picks) },
    expected: others(expected),
    late: others(late),
    latest: gathering.latest?.userId === userId ? { ...gathering.latest, userId: NOBODY } : gathering.latest,
    requests: without(requests),
  };
}

const firstVersion = z.looseObject({ place: z.looseObject({ serverId: z.string().optional() }) });

/** A gathering as 0.2.0 stored it had no seats, stage or round, which its game now supplies. */
export function fromFirstVersion(older: unknown, known: Partial<Gathering>) {
  const { place, ...rest } = firstVersion.parse(older);
  return { ...NO_GATHERING, ...rest, address: { ...place, lacks: [], seenAt: 0 }, ...known };
}
