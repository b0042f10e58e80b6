import { HostError, messageOf } from '../host-error.ts';
import type { Database } from './database.ts';

/** The file that a SQLite URL names. */
export const sqlitePath = (url: string) => /^sqlite:\/\/(.+)/.exec(url)?.[1];

/** Loads only the driver that is used. */
export async function openDatabase(url: string): Promise<Database> {
  const path = sqlitePath(url);
  try {
    return path
      ? await (await import('./sqlite.ts')).openSqlite(path)
      : await (await import('./postgres.ts')).openPostgres(url);
  } catch (error) {
    throw new HostError(`Could not open the saves (${messageOf(error)}). Check DATABASE_URL.`);
  }
}
