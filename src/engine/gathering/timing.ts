import type { Context } from '../core/rule.ts';
import { endOfWait } from '../core/wait.ts';
import type { Phase } from './game.ts';
import type { Gathering, Pace, Picked } from './gathering.ts';
import { hostOf, isNightLobby, NEW_ROUND, pickers } from './gathering.ts';

/** Once all the regulars have picked, this long is left for a newcomer, and again after each one. */
const LAST_CALL_MS = 3000;
/** A round in which nobody picks at all ends after this, while a token can still say so. */
const IDLE_MS = 10 * 60_000;

/** So that those who are left are not held for ever by a host who paused and went to bed. */
const LONGEST_PAUSE_MS = 60 * 60_000;

/** People come late to a night. */
export const NIGHT_LOBBY_MS = 30 * 60_000;

type Timing = Pick<Phase<unknown>, 'endsWith' | 'lasts' | 'leastMs'>;
type Moment = Pick<Context, 'tuning' | 'now'>;

export const isTimed = ({ endsWith }: Timing) => endsWith === 'everybody' || endsWith === 'regulars';

/** When the round ends as things stand, or null if no clock is running. */
export function deadlineOf(gathering: Gathering, phase: Timing, { tuning, now }: Moment): number | null {
  const { seats, picks, beganAt, openedAt, completedAt, extraMs } = gathering;
  const hasPicks = pickers(gathering).length > 0;
  if (gathering.pausedAt !== null) return null;
  if (phase.endsWith === 'anybody') return hasPicks ? 0 : null;
  if (phase.endsWith === 'host') return (hostOf(gathering) ?? '') in picks ? 0 : null;
  if (phase.endsWith === 'everybody' && hasPicks && seats.every((id) => id in picks))
    return endOfWait(beganAt, phase.leastMs ?? 0, now);

  if (!hasPicks || openedAt === null) return null;
  const deadline = endOfWait(openedAt, Math.round((phase.lasts ?? 1) * tuning.voteMs) + extraMs, now);
  const isLastCall = phase.endsWith === 'regulars' && completedAt !== null && extraMs === 0;
  return isLastCall ? Math.min(deadline, endOfWait(completedAt, LAST_CALL_MS, now)) : deadline;
}

export const idleDeadlineOf = (gathering: Gathering, now: number, idleMs = IDLE_MS) =>
  gathering.pausedAt === null
    ? endOfWait(gathering.beganAt, isNightLobby(gathering) ? NIGHT_LOBBY_MS : idleMs, now)
    : endOfWait(gathering.pausedAt, LONGEST_PAUSE_MS, now);

export function withPick(gathering: Gathering, userId: string, pick: Picked, now: number): Gathering {
  const { expected, openedAt, completedAt, late } = gathering;
  const picks = { ...gathering.picks, [userId]: pick };
  const isComplete = expected.length > 0 && expected.every((each) => each in picks);
  const lastArrival = userId in gathering.picks ? (completedAt ?? now) : now;
  return {
    ...gathering,
    picks,
    late: late.filter((id) => id !== userId),
    openedAt: pickers(gathering).length === 0 ? now : (openedAt ?? now),
    completedAt: isComplete ? lastArrival : null,
  };
}

/** Has the round wait for somebody too. One that expects nobody waits its full time anyway. */
export function expecting(gathering: Gathering, userId: string): Gathering {
  const { expected, picks } = gathering;
  if (expected.length === 0 || expected.includes(userId) || userId in picks) return gathering;
  return { ...gathering, expected: [...expected, userId], completedAt: null };
}

/** Gives the round its full time again from this moment, with its picks kept. */
export function restartedAt(gathering: Gathering, time: number): Gathering {
  const later = (earlier: number | null) => (earlier === null ? null : Math.max(earlier, time));
  const { beganAt, openedAt, completedAt } = gathering;
  return { ...gathering, beganAt: Math.max(beganAt, time), openedAt: later(openedAt), completedAt: later(completedAt) };
}

/** A round's time can be added to this often. */
const MAX_EXTENSIONS = 10;

export function paced(gathering: Gathering, pace: Pace, { tuning, now }: Moment): Gathering {
  const { pausedAt, extraMs } = gathering;
  const settled = { ...gathering, requests: {} };
  if (pace === 'pause') return { ...settled, pausedAt: pausedAt ?? now };
  if (pace === 'more')
    return { ...settled, extraMs: Math.min(extraMs + tuning.voteMs, MAX_EXTENSIONS * tuning.voteMs) };
  return pausedAt === null ? settled : { ...restartedAt(settled, now), pausedAt: null };
}

/** The number comes from the clock, so that not even a record made anew reuses that of an old button. */
export const nextRound = (gathering: Gathering, now: number): Gathering => ({
  ...gathering,
  ...NEW_ROUND,
  round: Math.max(now, gathering.round + 1),
  beganAt: now,
  pausedAt: null,
  requests: {},
});
