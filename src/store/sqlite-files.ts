import { chmodSync, chownSync, existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '../host-error.ts';

/** A file that is somebody else's, or on a drive without owners, stays as it is. */
function ifAllowed(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!['EPERM', 'ENOTSUP', 'ENOENT'].includes(String(codeOf(error)))) throw error;
  }
}

/** Makes the file and its folder, if they are missing, for their owner alone. Returns the path behind any links. */
export function createPrivately(path: string): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // An existing file is never opened here, because closing it would drop this process's SQLite locks on it.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  if (!statSync(path).isFile()) throw new Error(`${path} is not a file`);
  return realpathSync(path);
}

/** Leaves a database and the files beside it to the database's owner, even when it is root who runs a command. */
export function keepPrivate(path: string): void {
  const { uid, gid, mode } = statSync(path);
  for (const file of [path, `${path}-wal`, `${path}-shm`, `${path}-lock`]) {
    ifAllowed(() => chownSync(file, uid, gid));
    ifAllowed(() => chmodSync(file, mode & 0o600));
  }
}
