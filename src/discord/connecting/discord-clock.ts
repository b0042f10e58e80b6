import { SnowflakeUtil } from 'discord.js';

const DATE_HEADER_STEP_MS = 1000;

/**
 * Estimates Discord's time, since the host's clock may be wrong or be corrected at any moment. Whatever Discord has
 * stamped is in its past, which moves the estimate forward. Each response also moves it back if it has run ahead.
 */
export class DiscordClock {
  /** Discord's time, less the monotonic clock. */
  #offset = Number.NEGATIVE_INFINITY;

  /** Takes the `Date` header of a response that has just arrived, and `performance.now()` from before its request. */
  noteResponse(date: string | null, requestedAt: number): void {
    const stamp = Date.parse(date ?? '');
    if (Number.isNaN(stamp)) return;
    this.#offset = Math.min(this.#offset, stamp + DATE_HEADER_STEP_MS - requestedAt);
    this.#notePast(stamp);
  }

  /** How many milliseconds ago an interaction was made. It can be up to a second short until a prompt one is seen. */
  ageOf(interactionId: string): number {
    const madeAt = SnowflakeUtil.timestampFrom(interactionId);
    this.#notePast(madeAt);
    return performance.now() + this.#offset - madeAt;
  }

  /** How many milliseconds the host's clock is ahead, give or take a second. Undefined until Discord has told its time. */
  get hostAheadMs(): number | undefined {
    return Number.isFinite(this.#offset) ? Date.now() - performance.now() - this.#offset : undefined;
  }

  #notePast(stamp: number): void {
    this.#offset = Math.max(this.#offset, stamp - performance.now());
  }
}
