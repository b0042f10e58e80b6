import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { KeyvSqlite } from '@keyv/sqlite';
import { type Database, INDEX_VALUE, setAll, verbatimKeyv, type Write } from './database.ts';

const SQLITE_BUSY = 5;

const REMOVE = "DELETE FROM keyv WHERE namespace = '' AND key IN (SELECT value FROM json_each(?))";

const isBusy = (error: unknown) =>
  error instanceof Error && 'errcode' in error && (Number(error.errcode) & 0xff) === SQLITE_BUSY;

export async function openSqlite(path: string): Promise<Database> {
  mkdirSync(dirname(path), { recursive: true });
  const adapter = new KeyvSqlite({
    uri: `sqlite://${path}`,
    wal: true,
    driver: 'node:sqlite',
    busyTimeout: 2000,
    iterationLimit: 1000,
  });
  await adapter.ready;
  await adapter.query('PRAGMA synchronous = FULL');
  await adapter.query('PRAGMA cache_size = -32000');
  // Blanks deleted data wherever that costs no extra disk write.
  await adapter.query('PRAGMA secure_delete = FAST');
  // The driver is synchronous, so from here on waiting for a lock would stall every player. The store retries.
  await adapter.query('PRAGMA busy_timeout = 0');
  const keyv = verbatimKeyv(adapter);
  const column = async (sql: string, ...values: unknown[]) =>
    (await adapter.query(sql, ...values)).flatMap((row) => Object.values(row as object));

  const transaction: Database['transaction'] = async (mode, work) => {
    await adapter.query(mode === 'write' ? 'BEGIN IMMEDIATE' : 'BEGIN');
    try {
      const result = await work();
      await adapter.query('COMMIT');
      return result;
    } catch (error) {
      // After some errors, such as a full disk, SQLite has rolled back already and this fails harmlessly.
      await adapter.query('ROLLBACK').catch(() => {});
      throw error;
    }
  };

  async function writeIfUnchanged({ swaps, addKeys, removeKeys }: Write): Promise<boolean> {
    const stored = await keyv.getMany(swaps.map(({ key }) => key));
    if (swaps.some(({ before }, index) => before !== stored[index])) return false;
    await setAll(keyv, [
      ...swaps.flatMap(({ key, after }) => (after ? { key, value: after } : [])),
      ...addKeys.map((key) => ({ key, value: INDEX_VALUE })),
    ]);
    const removed = [...swaps.filter(({ after }) => !after).map(({ key }) => key), ...removeKeys];
    // keyv's deleteMany also reports on every key, which costs more than deleting it.
    if (removed.length > 0) await adapter.query(REMOVE, JSON.stringify(removed));
    return true;
  }

  return {
    keyv,
    transaction,
    commit: (write) =>
      transaction('write', () => writeIfUnchanged(write)).catch((error) => {
        if (isBusy(error)) return false;
        throw error;
      }),
    keysBetween: (from, to, limit) =>
      column('SELECT key FROM keyv WHERE key >= ? AND key < ? ORDER BY key LIMIT ?', from, to, limit),
    count: async () => Number(await column("SELECT count(*) FROM keyv WHERE namespace = ''")),
  };
}
