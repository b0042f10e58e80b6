/** How far one process's clock may be ahead of another's before its times are disbelieved. */
const CLOCK_SLACK_MS = 1000;

/** A time that is still to come was written by a clock that has since been put back. */
export const isFromFastClock = (time: number, now: number) => time > now + CLOCK_SLACK_MS;

/** When a wait ends. Whatever the clock has done, that is never further off than its length. */
export const endOfWait = (startedAt: number, lengthMs: number, now: number) =>
  isFromFastClock(startedAt, now) ? 0 : Math.min(startedAt, now) + lengthMs;
