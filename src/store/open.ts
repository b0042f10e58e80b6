import { HostError, messageOf } from '../host-error.ts';
import type { Database } from './database.ts';
import { openSqlite } from './sqlite.ts';

export async function openDatabase(url: string): Promise<Database> {
  try {
    return await openSqlite(url);
  } catch (error) {
    throw new HostError(`Could not open the saves (${messageOf(error)}). Check DATABASE_URL.`);
  }
}
