import { setTimeout } from 'node:timers/promises';
import type { SessionInfo } from '@discordjs/ws';

const FREE_RECONNECTS = 2;
/** Makes one shard's logins last the day, even in an endless loop. */
const LONGEST_WAIT_MS = 90_000;
const FORGIVEN_AFTER_MS = 300_000;
/** A session is resumed at an address of its own, which can be dead while the main gateway is well. */
const RESUME_TRIES = 3;

/**
 * Keeps each shard's session, and so decides when and how it reconnects: a shard asks for its session first, and logs
 * in afresh if there is none. Left alone, discord.js would try to resume every half second, for ever.
 * That order is not documented, so @discordjs/ws has an exact version in package.json.
 */
export class Sessions {
  readonly #sessions = new Map<number, SessionInfo | null>();
  readonly #drops = new Map<number, { count: number; at: number }>();
  /** For each shard that is down, how many attempts to bring it back have failed. */
  readonly #failures = new Map<number, number>();
  #isClosed = false;

  async retrieve(shardId: number): Promise<SessionInfo | null> {
    const wait = this.#waitFor(shardId);
    if (wait > 0) await setTimeout(wait);
    // discord.js cannot stop a shard that is between two connections, so it is left waiting here.
    if (this.#isClosed && this.#failures.has(shardId)) return new Promise(() => {});
    return this.#sessions.get(shardId) ?? null;
  }

  update(shardId: number, session: SessionInfo | null): void {
    this.#sessions.set(shardId, session);
  }

  noteConnected(shardId: number): void {
    this.#failures.delete(shardId);
  }

  noteDrop(shardId: number): void {
    const at = performance.now();
    const last = this.#drops.get(shardId);
    this.#drops.set(shardId, { count: last && at - last.at < FORGIVEN_AFTER_MS ? last.count + 1 : 1, at });

    const failures = (this.#failures.get(shardId) ?? -1) + 1;
    this.#failures.set(shardId, failures);
    if (failures >= RESUME_TRIES) this.#sessions.delete(shardId);
  }

  close(): void {
    this.#isClosed = true;
  }

  /** The wait doubles while a shard keeps dropping. */
  #waitFor(shardId: number): number {
    const last = this.#drops.get(shardId);
    if (!last || last.count <= FREE_RECONNECTS) return 0;
    return last.at + Math.min(LONGEST_WAIT_MS, 500 * 2 ** (last.count - FREE_RECONNECTS)) - performance.now();
  }
}
