import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { codeOf, HostError, messageOf } from '../host-error.ts';
import { backUp, openBackup, restore, type Watcher } from '../store/backup.ts';
import type { Access, Database } from '../store/database.ts';
import { openDatabase, sqlitePath } from '../store/open.ts';
import type { Settings } from './settings.ts';
import { interruption } from './signals.ts';

/** A line for each tenth of the work, which reads as well in a log as in a terminal. */
function progressLines(): Watcher['onProgress'] {
  let shown = 0;
  return (done, total) => {
    const tenths = Math.floor((done / total) * 10);
    if (tenths > shown) console.log(`${tenths * 10}%: ${done} of ${total} entries`);
    shown = tenths;
  };
}

function explain(error: unknown): string {
  if (error instanceof Error && error.name === 'AbortError') return 'it was interrupted, and nothing was changed';
  const unreadable = error instanceof z.ZodError || error instanceof SyntaxError || /^Z_/.test(String(codeOf(error)));
  return unreadable ? 'the data is damaged, cut short or not from Geffen' : messageOf(error);
}

/** Prints the work's last word, or ends with one line that begins with `failure`. */
async function run(failure: string, work: (job: Watcher) => Promise<string>): Promise<void> {
  try {
    console.log(await work({ signal: interruption(), onProgress: progressLines() }));
  } catch (error) {
    throw error instanceof HostError ? error : new HostError(`${failure}: ${explain(error)}.`);
  }
}

async function withDatabase(settings: Settings, access: Access, work: (database: Database) => Promise<string>) {
  const database = await openDatabase(settings.DATABASE_URL, access);
  return work(database).finally(() => database.keyv.disconnect());
}

const datedName = () => `geffen-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}.backup.gz`;

/** Opening a SQLite file that is not there would make an empty one. */
export function requireSaves(settings: Settings): void {
  const source = sqlitePath(settings.DATABASE_URL);
  if (source && !existsSync(source))
    throw new HostError(
      `There are no saves at ${source}. Check DATABASE_URL; the playground's is sqlite://data/playground.sqlite.`,
    );
}

export async function backupCommand(settings: Settings, file = datedName()): Promise<void> {
  requireSaves(settings);
  if (existsSync(file)) throw new HostError(`${file} already exists. Name a new file.`);
  if (!existsSync(dirname(file)))
    throw new HostError(`The folder ${dirname(file)} does not exist. Make it, or name another.`);
  await run('No backup was made', (job) =>
    withDatabase(
      settings,
      'read',
      async (database) => `Backed up ${await backUp(database, file, job)} entries to ${file}`,
    ),
  );
}

export async function restoreCommand(settings: Settings, file: string, replace: boolean): Promise<void> {
  if (!existsSync(file)) throw new HostError(`There is no file ${file}.`);
  await run(`Could not restore ${file}`, async (job) => {
    const backup = await openBackup(file);
    return withDatabase(settings, 'write', async (database) => {
      if (replace) console.log(`Replacing ${await database.count()} entries.`);
      await restore(database, backup, replace, job);
      return `Restored ${backup.total} entries from ${file}`;
    });
  });
}
