import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Player } from '../engine/player.ts';
import { within } from '../within.ts';
import { Batch, type Saves } from './batch.ts';
import type { Database } from './database.ts';

const BATCH_SIZE = 240;
/** How long an update keeps trying against another writer: short enough to say so within Discord's 3 seconds. */
const PATIENCE_MS = 1500;
const MAX_BACKOFF_MS = 20;
/** Bounds the memory that a hung database can take. */
const MAX_WAITING = 20_000;
const PROBE_MS = 2000;
/** A failed write counts against health until one succeeds, or for this long. */
const SUSPECT_MS = 30_000;

/** The database failed. `uncertain` means that it failed during a write, which may or may not have been kept. */
export class StoreFailure extends Error {
  readonly uncertain: boolean;

  constructor(cause: unknown, uncertain: boolean) {
    super(uncertain ? 'A write to the database failed' : 'The database is unavailable', { cause });
    this.uncertain = uncertain;
  }
}

interface Job {
  userIds: string[];
  /** Runs the change, and returns what settles its promise once the batch is safe. */
  run(batch: Batch): () => void;
  reject(error: unknown): void;
  blockedSince?: number;
}

/**
 * The one way to change saves. Updates wait in a single line and run a batch at a time: one read, each change in
 * turn, one synced write. So they never interleave, and a hundred of them cost one disk flush. The write is
 * conditional, and if another process got there first the batch runs again on what that process wrote.
 */
export class Store {
  readonly #database: Database;
  readonly #waiting: Job[] = [];
  #draining: Promise<void> | undefined;
  #suspectUntil = 0;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Changes these saves, all or none, and resolves once that is durable. `change` may be rerun: keep it pure. */
  update<Result>(ids: string[], change: (saves: Saves) => Result): Promise<Result> {
    if (this.#waiting.length >= MAX_WAITING)
      return Promise.reject(new StoreFailure(new Error('Too many updates are waiting'), false));
    const userIds = [...new Set(ids)];
    return new Promise((resolve, reject) => {
      const run = (batch: Batch) => {
        try {
          const result = batch.apply(userIds, change);
          return () => resolve(result);
        } catch (error) {
          return () => reject(error);
        }
      };
      this.#waiting.push({ userIds, run, reject });
      this.#draining ??= this.#drain();
    });
  }

  read(userId: string): Promise<Player | undefined> {
    return this.update([userId], (saves) => saves.get(userId));
  }

  /** What follows the prefix in each index key that has it, in order. */
  async list(prefix: string, limit = 10_000): Promise<string[]> {
    try {
      // Index keys are ASCII, and none of their characters sorts after a tilde.
      const keys = await this.#database.keysBetween(prefix, `${prefix}~`, limit);
      return keys.map((key) => key.slice(prefix.length));
    } catch (error) {
      throw new StoreFailure(error, false);
    }
  }

  /** Whether a read comes back promptly, and writes have been getting through. */
  isHealthy(): Promise<boolean> {
    const probe = this.read('0').then(
      () => performance.now() >= this.#suspectUntil,
      () => false,
    );
    return within(PROBE_MS, probe, false);
  }

  async close(): Promise<void> {
    await this.#draining;
    await this.#database.keyv.disconnect();
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      // Lets everything that arrived in this turn of the event loop join the batch.
      await setImmediate();
      const blocked = await this.#runBatch(this.#waiting.splice(0, BATCH_SIZE));
      if (blocked.length > 0) await this.#retry(blocked);
    }
    this.#draining = undefined;
  }

  /** Settles the jobs, except those that another writer blocked, which it returns. */
  async #runBatch(jobs: Job[]): Promise<Job[]> {
    const unsaved = new Map<Job, () => void>();
    try {
      const batch = await Batch.read(
        this.#database,
        jobs.flatMap(({ userIds }) => userIds),
      );
      for (const job of jobs) {
        const settle = job.run(batch);
        // Even a mere look must wait for the write if it saw a change that is not yet saved.
        if (job.userIds.some((userId) => batch.hasChanged(userId))) unsaved.set(job, settle);
        else settle();
      }
      if (unsaved.size > 0 && !(await this.#commit(batch))) return [...unsaved.keys()];
      for (const settle of unsaved.values()) settle();
    } catch (error) {
      for (const job of jobs) {
        if (unsaved.has(job)) this.#failWrite(job, error, true);
        else job.reject(new StoreFailure(error, false));
      }
    }
    return [];
  }

  async #commit(batch: Batch): Promise<boolean> {
    const committed = await this.#database.commit(batch.toWrite());
    if (committed) this.#suspectUntil = 0;
    return committed;
  }

  #failWrite(job: Job, cause: unknown, uncertain: boolean): void {
    this.#suspectUntil = performance.now() + SUSPECT_MS;
    job.reject(new StoreFailure(cause, uncertain));
  }

  async #retry(jobs: Job[]): Promise<void> {
    const now = performance.now();
    const patient = jobs.filter((job) => {
      job.blockedSince ??= now;
      if (now - job.blockedSince < PATIENCE_MS) return true;
      this.#failWrite(job, new Error('Another writer is holding the saves'), false);
      return false;
    });
    this.#waiting.unshift(...patient);
    await setTimeout(Math.random() * MAX_BACKOFF_MS);
  }
}
