import { DatabaseSync } from 'node:sqlite';
import { setTimeout } from 'node:timers/promises';
import { isBusy, type WriteLock } from './sqlite-lock.ts';

/*
 * With `secure_delete`, SQLite blanks a deleted row, but two kinds of copy outlive it. A checkpoint removes the older
 * pages in the WAL, and is made at once. Only a VACUUM removes what was left in a page when rows moved to another. That
 * stops play for as long as it takes to copy the database, so it waits for a quiet moment, a stop or a start.
 *
 * The file's `user_version` only rises, and is even while an erasure is owed, so a crash does not lose one. A file that
 * was written without `secure_delete` has version 0, and so is owed one too.
 */
export const owingErasure = (version: number) => version + 2 - (version % 2);

/** A quiet moment is this long without a write, by any process. */
export const QUIET_MS = 60_000;
/** On a bot that is never quiet, the VACUUM goes ahead after this long. */
export const LONGEST_OWED_MS = 24 * 3_600_000;
const CHECK_MS = 1000;
const RETRY_MS = 10;
const ATTEMPTS = 50;

class WalInUse extends Error {
  override message = 'The WAL is in use';
}

/** Removes the last traces of erased saves from a SQLite database's files. */
export class Eraser {
  readonly #lock: WriteLock;
  readonly #onError: (error: unknown) => void;
  readonly #sqlite: DatabaseSync;
  readonly #timer = setInterval(() => this.#running ?? this.#run('when due'), CHECK_MS).unref();
  #running: Promise<void> | undefined;
  #isFailing = false;
  /** The erasure for which the WAL was last emptied. */
  #checkpointed: number | undefined;
  #lastWrite = { dataVersion: 0, at: 0 };
  /** When the VACUUM stops waiting for a quiet moment. */
  #deadline: number | undefined;

  constructor(path: string, lock: WriteLock, onError: (error: unknown) => void) {
    this.#lock = lock;
    this.#onError = onError;
    this.#sqlite = new DatabaseSync(path);
    // VACUUM makes a copy of the whole database, which must not be held in memory.
    this.#sqlite.exec('PRAGMA temp_store = FILE; PRAGMA synchronous = FULL');
  }

  /** Does all that is owed, without waiting for a quiet moment. */
  async finish(): Promise<void> {
    await this.#running;
    await this.#run('now');
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.finish();
    this.#sqlite.close();
  }

  #run(vacuum: 'now' | 'when due'): Promise<void> {
    this.#running = this.#erase(vacuum)
      .then(() => {
        this.#isFailing = false;
      })
      // A backup is reading, say, or the disk is full. A later check tries again, so a run of failures is reported once.
      .catch((error) => {
        if (!this.#isFailing) this.#onError(error);
        this.#isFailing = true;
      })
      .finally(() => {
        this.#running = undefined;
      });
    return this.#running;
  }

  async #erase(vacuum: 'now' | 'when due'): Promise<void> {
    const owed = this.#pragma('user_version');
    if (owed % 2 === 1) {
      this.#deadline = undefined;
      return;
    }
    const isDue = vacuum === 'now' || this.#isDue();
    // This also holds the VACUUM back while a backup is reading, since the old pages could not be removed yet.
    if (isDue || this.#checkpointed !== owed) await this.#inTurn(() => this.#emptyWal());
    this.#checkpointed = owed;
    if (!isDue) return;

    // If it fails, it waits all over again, so that a full disk does not stop play at every check.
    this.#deadline = undefined;
    this.#checkpointed = undefined;
    this.#lastWrite.at = performance.now();
    await this.#inTurn(() => this.#sqlite.exec('VACUUM'));
    await this.#inTurn(() => {
      this.#emptyWal();
      if (this.#pragma('user_version') === owed) this.#sqlite.exec(`PRAGMA user_version = ${owed + 1}`);
    });
  }

  #isDue(): boolean {
    const now = performance.now();
    // It changes with each commit by another connection, and never with a read.
    const dataVersion = this.#pragma('data_version');
    if (dataVersion !== this.#lastWrite.dataVersion) this.#lastWrite = { dataVersion, at: now };
    this.#deadline ??= now + LONGEST_OWED_MS;
    return now >= Math.min(this.#deadline, this.#lastWrite.at + QUIET_MS);
  }

  #emptyWal(): void {
    if (this.#sqlite.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get()?.busy) throw new WalInUse();
  }

  /** Does the work under the write lock, and tries again for a moment if another connection is in the way. */
  async #inTurn(work: () => void): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#lock.hold(work);
      } catch (error) {
        if (attempt === ATTEMPTS || !(isBusy(error) || error instanceof WalInUse)) throw error;
        await setTimeout(RETRY_MS);
      }
    }
  }

  #pragma(name: string): number {
    return Number(this.#sqlite.prepare(`PRAGMA ${name}`).get()?.[name]);
  }
}
