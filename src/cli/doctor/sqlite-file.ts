import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

const { R_OK, W_OK, X_OK } = constants;
const LEAST_FREE_BYTES = 1_000_000;

const nearestThatExists = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestThatExists(dirname(path));

/** Makes nothing, and fails as the bot would if it could not write there. SQLite says so only once a write is tried. */
export function hasSqliteTable(path: string): boolean {
  const folder = nearestThatExists(dirname(resolve(path)));
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
  accessSync(folder, W_OK | X_OK);
  const { blocks, bavail, bsize } = statfsSync(folder);
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw new Error('the disk is full');
  if (!existsSync(path)) return false;

  if (!statSync(path).isFile()) throw new Error(`${path} is not a file`);
  for (const file of [path, `${path}-wal`, `${path}-shm`, `${path}-lock`].filter(existsSync))
    accessSync(file, R_OK | W_OK);
  const sqlite = new DatabaseSync(path, { timeout: 2000 });
  try {
    return sqlite.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'keyv'").get() !== undefined;
  } finally {
    sqlite.close();
  }
}
