import { setTimeout } from 'node:timers/promises';
import type { Presence } from './presence.ts';

/** Just under the 50 that Discord allows a bot over all its processes. */
const A_SECOND = 48;
/** Requests are spread out, so that no press waits behind a burst. This leaves room to catch up after a slow one. */
const GAP_MS = 15;
/** A round trip that is longer than this has been held up, even if none has been quicker. */
const LONGEST_TRIP_MS = 200;

/**
 * Holds requests to this process's share of Discord's limit. Discord counts them as they arrive, and one that was held
 * up on the way arrives among later ones. So each is counted until a second after its answer, less the usual trip.
 */
export class Pace {
  readonly #presence: Presence;
  #queue: Promise<void> = Promise.resolve();
  #unanswered = 0;
  #answeredAt: number[] = [];
  #quickestTripMs = LONGEST_TRIP_MS;

  constructor(presence: Presence) {
    this.#presence = presence;
  }

  async inTurn<Result>(request: () => Promise<Result>): Promise<Result> {
    const turn = this.#queue.then(() => this.#takePlace());
    this.#queue = turn.then(() => setTimeout(GAP_MS));
    await turn;
    const sentAt = performance.now();
    try {
      return await request();
    } finally {
      this.#unanswered--;
      this.#answeredAt.push(performance.now());
      this.#quickestTripMs = Math.min(this.#quickestTripMs, performance.now() - sentAt);
    }
  }

  async #takePlace(): Promise<void> {
    while (this.#isFull()) await setTimeout(GAP_MS);
    this.#unanswered++;
  }

  #isFull(): boolean {
    const rate = A_SECOND * this.#presence.share;
    const most = Math.max(1, Math.floor(rate));
    const since = performance.now() - (1000 * most) / rate + this.#quickestTripMs;
    this.#answeredAt = this.#answeredAt.filter((at) => at > since);
    return this.#unanswered + this.#answeredAt.length >= most;
  }
}
