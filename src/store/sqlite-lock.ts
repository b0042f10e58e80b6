import { DatabaseSync } from 'node:sqlite';
import { setTimeout } from 'node:timers/promises';
import { InUse } from './database.ts';

const SQLITE_BUSY = 5;
const PATIENCE_MS = 3000;

export const isBusy = (error: unknown) =>
  error instanceof Error && 'errcode' in error && (Number(error.errcode) & 0xff) === SQLITE_BUSY;

/** Tries again while another connection is writing. SQLite's own waiting would block the thread. */
export async function patiently<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await setTimeout(2)) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
  }
  throw new InUse();
}

/**
 * Lets one connection at a time, in any process, write or checkpoint. SQLite's own lock leaves out the checkpoint
 * that follows a commit, and before 3.51.3 another process's write at that moment can corrupt the database.
 *
 * It is a transaction on an empty database beside the real one, so the system frees it if its holder dies.
 */
export class WriteLock {
  readonly #file: DatabaseSync;

  constructor(path: string) {
    this.#file = new DatabaseSync(path);
    this.#file.exec('PRAGMA journal_mode = MEMORY');
  }

  /** Never waits: if the lock is taken, this fails as busy. */
  async hold<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.#file.exec('BEGIN IMMEDIATE');
    try {
      return await work();
    } finally {
      this.#file.exec('ROLLBACK');
    }
  }

  close(): void {
    this.#file.close();
  }
}
