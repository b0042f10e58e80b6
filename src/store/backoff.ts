import { LRUCache } from 'lru-cache';
import { between, type Range } from '../engine/core/random.ts';
import type { Conflicts } from './database.ts';

const RETRY_MS = 20;
/** How long a record counts as contested after another process has changed it first. */
const CONTESTED_MS = 2000;
/** The longest rest of a contested record: this many times as long as a batch takes, but never more than so long. */
const REST_BATCHES = 10;
const LONGEST_REST_MS = 250;
const KEYS_KEPT = 2000;

/**
 * Leaves a record alone for a random while when other processes want it too. The work on it gathers meanwhile and is
 * saved together, so there are few attempts, and they seldom collide.
 */
export class Backoff {
  readonly #contested = new LRUCache<string, true>({ max: KEYS_KEPT, ttl: CONTESTED_MS });
  readonly #resting = new LRUCache<string, true>({ max: KEYS_KEPT, ttl: RETRY_MS, ttlResolution: 0 });

  isResting(key: string): boolean {
    return this.#resting.has(key);
  }

  /** Whoever wins a contested record rests the longest, or it would never let another in. */
  noteCommit(keys: Iterable<string>, conflicts: Conflicts, batchMs: number): void {
    const turnMs = Math.min(LONGEST_REST_MS, REST_BATCHES * batchMs);
    for (const key of keys) {
      if (conflicts.get(key) === 'changed') this.#contested.set(key, true);
      if (conflicts.has(key)) this.#rest(key, [1, RETRY_MS]);
      else if (this.#contested.has(key)) this.#rest(key, [turnMs / 2, turnMs]);
    }
  }

  #rest(key: string, ms: Range): void {
    this.#resting.set(key, true, { ttl: Math.ceil(between(Math.random, ms)) });
  }
}
