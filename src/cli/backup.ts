import { existsSync } from 'node:fs';
import { z } from 'zod';
import { codeOf, HostError, messageOf } from '../host-error.ts';
import { backUp, type OnProgress, restore } from '../store/backup.ts';
import type { Database } from '../store/database.ts';
import { openDatabase, sqlitePath } from '../store/open.ts';
import type { Settings } from './settings.ts';

/** A line for each tenth of the work, which reads as well in a log as in a terminal. */
function progressLines(): OnProgress {
  let shown = 0;
  return (done, total) => {
    const tenths = Math.floor((done / total) * 10);
    if (tenths > shown) console.log(`${tenths * 10}%: ${done} of ${total} entries`);
    shown = tenths;
  };
}

async function withDatabase(settings: Settings, failure: string, work: (database: Database) => Promise<string>) {
  const database = await openDatabase(settings.DATABASE_URL);
  try {
    console.log(await work(database));
  } catch (error) {
    if (error instanceof HostError) throw error;
    const unreadable = error instanceof z.ZodError || error instanceof SyntaxError || /^Z_/.test(String(codeOf(error)));
    throw new HostError(
      `${failure}: ${unreadable ? 'the data is damaged, cut short or not from Geffen' : messageOf(error)}.`,
    );
  } finally {
    await database.keyv.disconnect();
  }
}

const datedName = () => `geffen-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}.backup.gz`;

export async function backupCommand(settings: Settings, file = datedName()): Promise<void> {
  const source = sqlitePath(settings.DATABASE_URL);
  if (source && !existsSync(source))
    throw new HostError(
      `There are no saves at ${source}. Check DATABASE_URL; the playground's is sqlite://data/playground.sqlite.`,
    );
  if (existsSync(file)) throw new HostError(`${file} already exists. Name a new file.`);
  await withDatabase(settings, 'No backup was made', async (database) => {
    return `Backed up ${await backUp(database, file, progressLines())} entries to ${file}`;
  });
}

export async function restoreCommand(settings: Settings, file: string, replace: boolean): Promise<void> {
  if (!existsSync(file)) throw new HostError(`There is no file ${file}.`);
  await withDatabase(settings, `Could not restore ${file}`, async (database) => {
    if (replace) console.log(`Replacing ${await database.count()} entries.`);
    return `Restored ${await restore(database, file, replace, progressLines())} entries from ${file}`;
  });
}
