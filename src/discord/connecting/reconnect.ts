import { setTimeout } from 'node:timers/promises';
import { SimpleShardingStrategy } from 'discord.js';
import type { Manager } from './login-budget.ts';

const FREE_RECONNECTS = 2;
/** Makes one shard's logins last the day, even in an endless loop. */
const LONGEST_WAIT_MS = 90_000;
const FORGIVEN_AFTER_MS = 300_000;

/** discord.js reconnects every half second, for ever. This doubles the wait while a shard keeps dropping. */
export class Backoff {
  readonly #drops = new Map<number, { count: number; at: number }>();

  noteDrop(shardId: number): void {
    const at = performance.now();
    const last = this.#drops.get(shardId);
    this.#drops.set(shardId, { count: last && at - last.at < FORGIVEN_AFTER_MS ? last.count + 1 : 1, at });
  }

  /** A shard fetches its session just before it connects, which is the one public place to make it wait. */
  strategy(manager: Manager): SimpleShardingStrategy {
    const { retrieveSessionInfo } = manager.options;
    manager.options.retrieveSessionInfo = (shardId) => {
      const wait = this.#waitFor(shardId);
      return wait > 0 ? setTimeout(wait).then(() => retrieveSessionInfo(shardId)) : retrieveSessionInfo(shardId);
    };
    return new SimpleShardingStrategy(manager);
  }

  #waitFor(shardId: number): number {
    const last = this.#drops.get(shardId);
    if (!last || last.count <= FREE_RECONNECTS) return 0;
    return last.at + Math.min(LONGEST_WAIT_MS, 500 * 2 ** (last.count - FREE_RECONNECTS)) - performance.now();
  }
}
