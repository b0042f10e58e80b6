import { closeSync, fsync, openSync, readSync, statSync, writeSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { WriteLock } from './sqlite-lock.ts';

/*
 * With `secure_delete`, SQLite blanks a deleted row, but two kinds of copy outlive it: older pages in the WAL, and what
 * was left in the unused middle of a page when rows moved to another. VACUUM removes both, but stops every write for as
 * long as it takes to copy the database. The eraser empties the WAL and blanks those gaps, a slice of the file at a time.
 *
 * The file's `user_version` is 0 if it was written without `secure_delete`. After that it only rises: odd when the file is
 * clean, and even while an erasure is owed. So one that a crash interrupts is finished by the next process.
 */
export const CLEAN = 1;

export const owingErasure = (version: number) => version + 2 - (version % 2);

const CHECK_MS = 1000;
const SLICE_BYTES = 2 ** 21;
/** After each slice, play gets this many times as long to itself. */
const REST_FACTOR = 4;
const RETRY_MS = 10;
const ATTEMPTS = 50;

/** The length of a b-tree page's header, by the page's first byte. See https://sqlite.org/fileformat2.html. */
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };
/** Other pages begin with a page number, whose first byte could pass for one of those from here on. */
const MAX_PAGES = 2 ** 25;
const ZEROS = Buffer.alloc(65_536);

/** Zeroes the space between a page's list of rows and the rows themselves. False if there was nothing in it. */
function blankGap(page: Buffer): boolean {
  const header = HEADER_BYTES[page.readUInt8(0)];
  if (!header) return false;
  const gap = page.subarray(header + 2 * page.readUInt16BE(3), page.readUInt16BE(5) || 65_536);
  if (gap.equals(ZEROS.subarray(0, gap.length))) return false;
  gap.fill(0);
  return true;
}

/** Removes the last traces of erased saves from a SQLite database's files, in the background. */
export class Eraser {
  readonly #path: string;
  readonly #lock: WriteLock;
  readonly #onError: (error: unknown) => void;
  readonly #sqlite: DatabaseSync;
  readonly #timer = setInterval(() => this.#catchUp(), CHECK_MS).unref();
  #descriptor: number | undefined;
  #running: Promise<void> | undefined;
  #closing = false;
  #isFailing = false;

  constructor(path: string, lock: WriteLock, onError: (error: unknown) => void) {
    this.#path = path;
    this.#lock = lock;
    this.#onError = onError;
    this.#sqlite = new DatabaseSync(path);
    this.#sqlite.exec('PRAGMA synchronous = NORMAL');
  }

  /** Finishes what is owed, and then has `closeDatabase` close the other connections. */
  async close(closeDatabase: () => Promise<void>): Promise<void> {
    this.#closing = true;
    clearInterval(this.#timer);
    await this.#running;
    await this.#catchUp();
    this.#sqlite.close();
    await closeDatabase();
    // Last of all, because closing any descriptor of a file drops all of this process's locks on it.
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
  }

  #catchUp(): Promise<void> {
    this.#running ??= this.#erase()
      .then(() => {
        this.#isFailing = false;
      })
      // A backup is reading, say, or the disk is full. Every check tries again, so only the first failure is reported.
      .catch((error) => {
        if (!this.#isFailing) this.#onError(error);
        this.#isFailing = true;
      })
      .finally(() => {
        this.#running = undefined;
      });
    return this.#running;
  }

  async #erase(): Promise<void> {
    const owed = this.#pragma('user_version');
    if (owed === 0 || owed % 2 === CLEAN) return;
    this.#descriptor ??= openSync(this.#path, 'r+');
    const descriptor = this.#descriptor;
    const slice = Buffer.alloc(SLICE_BYTES);
    for (let start = 0; start === 0 || start < statSync(this.#path).size; start += SLICE_BYTES) {
      const began = performance.now();
      await this.#alone(() => this.#blankSlice(descriptor, slice, start));
      if (!this.#closing) await setTimeout((performance.now() - began) * REST_FACTOR);
    }
    await promisify(fsync)(descriptor);
    await this.#alone(() => {
      if (this.#pragma('user_version') === owed) this.#sqlite.exec(`PRAGMA user_version = ${owed + 1}`);
    });
  }

  /** Changes only bytes that SQLite never reads, so neither a reader nor a power cut can find a page half done. */
  #blankSlice(descriptor: number, slice: Buffer, start: number): void {
    // Such files have pages that cannot be told from b-tree pages by their first byte.
    if (this.#pragma('auto_vacuum') || this.#pragma('page_count') >= MAX_PAGES) return;
    const size = this.#pragma('page_size');
    const length = readSync(descriptor, slice, { position: start });
    for (let offset = 0; offset + size <= length; offset += size) {
      const page = slice.subarray(offset, offset + size);
      if (blankGap(page)) writeSync(descriptor, page, 0, size, start + offset);
    }
    // Any write makes the other connections drop their cached pages, which they would otherwise write back.
    this.#sqlite.exec(`PRAGMA user_version = ${this.#pragma('user_version')}`);
  }

  /** Does the work while the WAL is empty and nobody else can write, so that the main file holds still. */
  async #alone(work: () => void): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#lock.hold(() => {
          this.#sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE); BEGIN IMMEDIATE');
          try {
            if (statSync(`${this.#path}-wal`).size > 0) throw new Error('The WAL is in use');
            work();
            this.#sqlite.exec('COMMIT');
          } finally {
            if (this.#sqlite.isTransaction) this.#sqlite.exec('ROLLBACK');
          }
        });
      } catch (error) {
        if (attempt === ATTEMPTS) throw error;
        await setTimeout(RETRY_MS);
      }
    }
  }

  #pragma(name: string): number {
    return Number(this.#sqlite.prepare(`PRAGMA ${name}`).get()?.[name]);
  }
}
