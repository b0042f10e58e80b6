import { setTimeout } from 'node:timers/promises';
import { KeyvSqlite } from '@keyv/sqlite';
import { type Access, type Database, INDEX_VALUE, InUse, setAll, verbatimKeyv, type Write } from './database.ts';
import { CLEAN, Eraser } from './sqlite-eraser.ts';
import { createPrivately, keepPrivate } from './sqlite-files.ts';
import { isBusy, WriteLock } from './sqlite-lock.ts';

const REMOVE = "DELETE FROM keyv WHERE namespace = '' AND key IN (SELECT value FROM json_each(?))";
const PATIENCE_MS = 3000;

/** Tries again while another connection is writing. SQLite's own waiting would block the thread. */
async function patiently<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await setTimeout(2)) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
  }
  throw new InUse();
}

export async function openSqlite(name: string, access: Access): Promise<Database> {
  const onDisk = name !== ':memory:';
  const path = onDisk ? createPrivately(name) : name;
  const adapter = new KeyvSqlite({
    uri: `sqlite://${path}`,
    wal: true,
    driver: 'node:sqlite',
    busyTimeout: 2000,
    iterationLimit: 1000,
  });
  await adapter.ready;
  const lock = new WriteLock(onDisk ? `${path}-lock` : path);
  if (onDisk) keepPrivate(path);
  const keyv = verbatimKeyv(adapter);
  const column = async (sql: string, ...values: unknown[]) =>
    (await adapter.query(sql, ...values)).flatMap((row) => Object.values(row as object));
  const version = async () => Number(await column('PRAGMA user_version'));
  const noteErasure = async () => adapter.query(`PRAGMA user_version = ${(await version()) + 1}`);

  /** Freed pages of a file written without `secure_delete` hold old saves. Only a rebuild, once, is rid of them. */
  async function rebuildIfOld(): Promise<void> {
    if ((await version()) >= CLEAN) return;
    await lock.hold(async () => {
      await adapter.query('VACUUM');
      await adapter.query(`PRAGMA user_version = ${CLEAN}`);
      if ((await column('PRAGMA wal_checkpoint(TRUNCATE)'))[0]) await noteErasure();
    });
  }

  await adapter.query('PRAGMA synchronous = FULL');
  await adapter.query('PRAGMA cache_size = -32000');
  await adapter.query('PRAGMA secure_delete = ON');
  if (access === 'write') await patiently(rebuildIfOld);
  // The driver is synchronous, so from here on waiting for a lock would stall every player. The store retries.
  await adapter.query('PRAGMA busy_timeout = 0');

  const eraser = onDisk && access === 'write' ? new Eraser(path, lock) : undefined;
  let closed: Promise<void> | undefined;
  const close = () => adapter.close().then(() => lock.close());
  adapter.disconnect = () => (closed ??= eraser?.close(close) ?? close());

  async function atomically<Result>(begin: string, work: () => Promise<Result>): Promise<Result> {
    await adapter.query(begin);
    try {
      const result = await work();
      await adapter.query('COMMIT');
      return result;
    } catch (error) {
      // After some errors, such as a full disk, SQLite has rolled back already and this fails harmlessly.
      await adapter.query('ROLLBACK').catch(() => {});
      throw error;
    }
  }
  const writing = <Result>(work: () => Promise<Result>) => lock.hold(() => atomically('BEGIN IMMEDIATE', work));

  async function writeIfUnchanged({ swaps, addKeys, removeKeys, erases }: Write): Promise<boolean> {
    const stored = await keyv.getMany(swaps.map(({ key }) => key));
    if (swaps.some(({ before }, index) => before !== stored[index])) return false;
    await setAll(keyv, [
      ...swaps.flatMap(({ key, after }) => (after ? { key, value: after } : [])),
      ...addKeys.map((key) => ({ key, value: INDEX_VALUE })),
    ]);
    const removed = [...swaps.filter(({ after }) => !after).map(({ key }) => key), ...removeKeys];
    // keyv's deleteMany also reports on every key, which costs more than deleting it.
    if (removed.length > 0) await adapter.query(REMOVE, JSON.stringify(removed));
    if (erases) await noteErasure();
    return true;
  }

  return {
    keyv,
    transaction: (mode, work) =>
      // The work may discard saves, as a restore does.
      mode === 'write' ? patiently(() => writing(() => noteErasure().then(work))) : atomically('BEGIN', work),
    commit: (write) =>
      writing(() => writeIfUnchanged(write)).catch((error) => {
        if (isBusy(error)) return false;
        throw error;
      }),
    keysBetween: (from, to, limit) =>
      column('SELECT key FROM keyv WHERE key >= ? AND key < ? ORDER BY key LIMIT ?', from, to, limit),
    count: async () => Number(await column("SELECT count(*) FROM keyv WHERE namespace = ''")),
  };
}
