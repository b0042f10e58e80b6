import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { KeyvSqlite } from '@keyv/sqlite';
import { type Database, type Swap, verbatimKeyv } from './database.ts';

const SQLITE_BUSY = 5;

const isBusy = (error: unknown) =>
  error instanceof Error && 'errcode' in error && (Number(error.errcode) & 0xff) === SQLITE_BUSY;

export async function openSqlite(url: string): Promise<Database> {
  mkdirSync(dirname(url.slice('sqlite://'.length)), { recursive: true });
  const adapter = new KeyvSqlite({ uri: url, wal: true, driver: 'node:sqlite', busyTimeout: 2000 });
  await adapter.ready;
  await adapter.query('PRAGMA synchronous = FULL');
  // The driver is synchronous, so from here on waiting for a lock would stall every player. The store retries.
  await adapter.query('PRAGMA busy_timeout = 0');
  const keyv = verbatimKeyv(adapter);

  async function swapIfUnchanged(swaps: Swap[]): Promise<boolean> {
    const stored = await keyv.getMany(swaps.map(({ key }) => key));
    if (swaps.some(({ before }, index) => before !== stored[index])) return false;
    const written = await keyv.setMany(swaps.flatMap(({ key, after }) => (after ? { key, value: after } : [])));
    if (written.includes(false)) throw new Error('SQLite refused a write');
    await keyv.deleteMany(swaps.filter(({ after }) => !after).map(({ key }) => key));
    return true;
  }

  return {
    keyv,
    async swap(swaps) {
      try {
        await adapter.query('BEGIN IMMEDIATE');
        const swapped = await swapIfUnchanged(swaps);
        await adapter.query('COMMIT');
        return swapped;
      } catch (error) {
        // This fails when there is nothing to undo: BEGIN was refused, or SQLite has already rolled back.
        await adapter.query('ROLLBACK').catch(() => {});
        if (isBusy(error)) return false;
        throw error;
      }
    },
  };
}
