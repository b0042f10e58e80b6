import { KeyvSqlite } from '@keyv/sqlite';
import {
  type Access,
  allHeld,
  type Conflicts,
  type Database,
  type Entry,
  endOf,
  INDEX_VALUE,
  removedBy,
  setAll,
  startOf,
  verbatimKeyv,
  type Write,
} from './database.ts';
import { sqliteDriver } from './sqlite-driver.ts';
import { entriesOf } from './sqlite-entries.ts';
import { Eraser, owingErasure } from './sqlite-eraser.ts';
import { createPrivately, keepPrivate } from './sqlite-files.ts';
import { isBusy, patiently, WriteLock } from './sqlite-lock.ts';
import { RecentEntries } from './sqlite-recent.ts';

const REMOVE = "DELETE FROM keyv WHERE namespace = '' AND key IN (SELECT value FROM json_each(?))";
const IN_RANGE = 'SELECT key FROM keyv WHERE key >= ? AND key < ? ORDER BY key LIMIT ?';

export async function openSqlite(
  name: string,
  access: Access,
  onErasureError: (error: unknown) => void,
): Promise<Database> {
  const onDisk = name !== ':memory:';
  const path = onDisk ? createPrivately(name) : name;
  const adapter = new KeyvSqlite({
    uri: `sqlite://${path}`,
    driver: sqliteDriver,
    busyTimeout: 2000,
  });
  await adapter.ready;
  adapter.iterator = () => entriesOf(adapter);
  const lock = new WriteLock(onDisk ? `${path}-lock` : path);
  if (onDisk) keepPrivate(path);
  const keyv = verbatimKeyv(adapter);
  const recent = new RecentEntries(adapter, keyv);
  const column = async (sql: string, ...values: unknown[]) =>
    (await adapter.query(sql, ...values)).flatMap((row) => Object.values(row as object));
  const noteErasure = async () =>
    adapter.query(`PRAGMA user_version = ${owingErasure(Number(await column('PRAGMA user_version')))}`);

  await adapter.query('PRAGMA synchronous = FULL');
  await adapter.query('PRAGMA secure_delete = ON');
  // Or each batch would journal its pages to a temporary file.
  await adapter.query('PRAGMA temp_store = MEMORY');
  // The driver is synchronous, so from here on waiting for a lock would stall every player. The store retries.
  await adapter.query('PRAGMA busy_timeout = 0');

  const eraser = onDisk && access === 'write' ? new Eraser(path, lock, onErasureError) : undefined;
  await eraser?.finish();
  async function close(): Promise<void> {
    await eraser?.close();
    await adapter.close();
    lock.close();
  }
  let closed: Promise<void> | undefined;
  adapter.disconnect = () => (closed ??= close());

  async function atomically<Result>(begin: string, work: () => Promise<Result>): Promise<Result> {
    await adapter.query(begin);
    try {
      const result = await work();
      await adapter.query('COMMIT');
      return result;
    } catch (error) {
      recent.forget();
      // After some errors, such as a full disk, SQLite has rolled back already and this fails harmlessly.
      await adapter.query('ROLLBACK').catch(() => {});
      throw error;
    }
  }
  const writing = <Result>(work: () => Promise<Result>) => lock.hold(() => atomically('BEGIN IMMEDIATE', work));

  async function writeIfUnchanged(writes: Write[]): Promise<Conflicts> {
    const swaps = writes.flatMap((write) => write.swaps);
    const stored = await recent.read(swaps.map(({ key }) => key));
    const stale = swaps.filter(({ before }, index) => before !== stored[index]);
    const conflicts: Conflicts = new Map(stale.map(({ key }) => [key, 'changed']));
    const sound = writes.filter((write) => !write.swaps.some(({ key }) => conflicts.has(key)));
    const entries: Entry[] = [];
    for (const { swaps, addKeys } of sound) {
      for (const { key, before, after } of swaps) if (after && after !== before) entries.push({ key, value: after });
      for (const key of addKeys) entries.push({ key, value: INDEX_VALUE });
    }
    await setAll(adapter, entries);
    const removed = sound.flatMap(removedBy);
    // keyv's deleteMany also reports on every key, which costs more than deleting it.
    if (removed.length > 0) await adapter.query(REMOVE, JSON.stringify(removed));
    if (sound.some(({ erases }) => erases)) await noteErasure();
    await recent.noteWritten(sound.flatMap((write) => write.swaps));
    return conflicts;
  }

  return {
    keyv,
    read: (keys) => recent.read(keys),
    transaction: (mode, work) =>
      // The work may discard saves, as a restore does.
      mode === 'write' ? patiently(() => writing(() => noteErasure().then(work))) : atomically('BEGIN', work),
    // The driver is synchronous, so a commit ends in the turn of the event loop that began it. No read sees it half made.
    commit: (writes) =>
      writing(() => writeIfUnchanged(writes)).catch((error) => {
        if (isBusy(error)) return allHeld(writes);
        throw error;
      }),
    keysIn: (ranges) => Promise.all(ranges.map((range) => column(IN_RANGE, startOf(range), endOf(range), range.limit))),
    keysAfter: (key, limit) => column('SELECT key FROM keyv WHERE key > ? ORDER BY key LIMIT ?', key, limit),
    count: async () => Number(await column("SELECT count(*) FROM keyv WHERE namespace = ''")),
  };
}
