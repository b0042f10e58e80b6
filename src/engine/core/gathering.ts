import { z } from 'zod';
import { count } from './count.ts';
import type { Context, Origin } from './rule.ts';
import { endOfWait } from './wait.ts';

/** Once everybody who is expected has picked, this long is left for a newcomer, and again after each one. */
const LAST_CALL_MS = 3000;

/** Every vote checks all the others, and `z.record` would copy them too. */
const picksSchema = z.custom<Record<string, number>>(
  (picks) =>
    picks instanceof Object &&
    !Array.isArray(picks) &&
    Object.values(picks).every((pick) => Number.isSafeInteger(pick) && pick >= 0),
);

/** Some people around one live message, who each pick something, round after round. */
export const gatheringSchema = z.strictObject({
  /** Rises with every change, so that an older screen never covers a newer one. */
  revision: count,
  /** Names the live message. Its buttons carry this, and any other message of the gathering only points to it. */
  panel: count,
  /** Where that message is. Its id is learnt from the first press on it. */
  place: z.strictObject({
    serverId: z.string().optional(),
    channelId: z.string().optional(),
    messageId: z.string().optional(),
    commonLocale: z.string().optional(),
  }),
  /** This round's picks, by user id. */
  picks: picksSchema,
  /** Who picked in the last round that had any, and who has shown since that they mean to. */
  expected: z.array(z.string()),
  /** The times of the round's first pick, and of the latest picker if nobody else is expected. */
  openedAt: count.nullable(),
  completedAt: count.nullable(),
});

export type Gathering = z.infer<typeof gatheringSchema>;

/** A message that must now point to the live one: the one that was pressed, or else the last. */
export interface OldPanel {
  panel: number;
  wasPressed: boolean;
}

const NEW_ROUND = { picks: {}, openedAt: null, completedAt: null };

export const NO_GATHERING: Gathering = { revision: 0, panel: 0, place: {}, expected: [], ...NEW_ROUND };

export const pickers = ({ picks }: Gathering) => Object.keys(picks);

export function withPick(gathering: Gathering, userId: string, pick: number, now: number): Gathering {
  const { expected, openedAt, completedAt } = gathering;
  const picks = { ...gathering.picks, [userId]: pick };
  const isComplete = expected.length > 0 && expected.every((each) => each in picks);
  const isFirst = pickers(gathering).length === 0;
  const lastArrival = userId in gathering.picks ? (completedAt ?? now) : now;
  return {
    ...gathering,
    picks,
    openedAt: isFirst ? now : (openedAt ?? now),
    completedAt: isComplete ? lastArrival : null,
  };
}

/** Has the round wait for somebody too. One that expects nobody waits its full time anyway. */
export function expecting(gathering: Gathering, userId: string): Gathering {
  const { expected, picks } = gathering;
  if (expected.length === 0 || expected.includes(userId) || userId in picks) return gathering;
  return { ...gathering, expected: [...expected, userId], completedAt: null };
}

/** When the round ends, once it has a pick. This follows from what is stored, so a restart cannot lose it. */
export function deadlineOf(gathering: Gathering, { tuning, now }: Pick<Context, 'tuning' | 'now'>): number | undefined {
  const { openedAt, completedAt } = gathering;
  if (openedAt === null || pickers(gathering).length === 0) return undefined;
  const deadline = endOfWait(openedAt, tuning.voteMs, now);
  return completedAt === null ? deadline : Math.min(deadline, endOfWait(completedAt, LAST_CALL_MS, now));
}

export function nextRound(gathering: Gathering): Gathering {
  const picked = pickers(gathering);
  return { ...gathering, ...NEW_ROUND, expected: picked.length > 0 ? picked : gathering.expected };
}

/** Gives the round its full time again, with its picks kept. */
export const reopened = (gathering: Gathering, now: number): Gathering => ({
  ...gathering,
  openedAt: pickers(gathering).length > 0 ? now : null,
  completedAt: null,
});

/* Both numbers come from the clock, so that not even a record made anew reuses those of an old message. */

export const revised = (gathering: Gathering, now: number): Gathering => ({
  ...gathering,
  revision: Math.max(now, gathering.revision + 1),
});

/** Makes the answer to this interaction the live message. */
export const movedHere = (gathering: Gathering, { serverId, channelId, commonLocale, now }: Context): Gathering => ({
  ...gathering,
  panel: Math.max(Math.floor(now / 1000), gathering.panel + 1),
  place: { serverId, channelId, commonLocale },
});

/** Whether this is another server, or another private chat, than the gathering's. Nobody is named outside their own. */
export const isElsewhere = ({ place }: Gathering, { serverId, channelId }: Origin) =>
  place.channelId !== undefined &&
  channelId !== undefined &&
  (place.serverId ?? place.channelId) !== (serverId ?? channelId);

/** Notes where a press on the live message came from. */
export const pressedAt = (gathering: Gathering, { serverId, channelId, messageId }: Origin): Gathering =>
  messageId ? { ...gathering, place: { ...gathering.place, serverId, channelId, messageId } } : gathering;

export function without(gathering: Gathering, userId: string): Gathering {
  const { [userId]: _forgotten, ...picks } = gathering.picks;
  return { ...gathering, picks, expected: gathering.expected.filter((each) => each !== userId) };
}
