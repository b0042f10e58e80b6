import { commitAll, type Database, InUse } from '../../store/database.ts';
import { explainOpening, openDatabase, sqlitePath } from '../../store/open.ts';
import { type Finding, failure, note, ok } from './finding.ts';
import { inTime } from './patience.ts';
import { checkSaves } from './saves.ts';
import { hasSqliteTable } from './sqlite-file.ts';

const TOPIC = 'Database';
const MISTYPED = 'If you expected saves, check DATABASE_URL and the folder you are in.';

/** It needs the same rights and locks as any other write, and leaves an entry that is not there as it is. */
const EMPTY_WRITE = {
  swaps: [{ key: 'meta:doctor', before: undefined, after: undefined }],
  addKeys: [],
  removeKeys: [],
};

async function tryWriting(database: Database, ms: number): Promise<void> {
  const signal = AbortSignal.timeout(Math.ceil(ms));
  await commitAll(database, async () => [EMPTY_WRITE], signal);
  if (signal.aborted) throw new InUse();
}

const failed = (error: unknown) => failure(TOPIC, explainOpening(error).message);

async function examine(url: string, patienceMs: number): Promise<Finding[]> {
  const path = sqlitePath(url);
  if (path === ':memory:')
    return [failure(TOPIC, 'It is in memory, so a stop loses every save. Name a file in DATABASE_URL.')];
  const name = path ? `SQLite at ${path}` : 'PostgreSQL';
  // Opening a database that is not set up would set it up.
  const hasTable = path ? hasSqliteTable(path) : await (await import('../../store/postgres.ts')).hasPostgresTable(url);
  if (!hasTable) {
    const text = `${name} is not set up yet. The next start can do that.`;
    return [path ? note(TOPIC, `${text} ${MISTYPED}`) : ok(TOPIC, text)];
  }

  // To open it for writing would also run any VACUUM that is owed, which stops a running bot.
  const database = await openDatabase(url, 'read');
  try {
    const saves = await checkSaves(database);
    const writing = tryWriting(database, patienceMs / 2).then(
      () => ok(TOPIC, `${name} opens, and can be written.`),
      failed,
    );
    return [await writing, saves];
  } finally {
    await database.keyv.disconnect();
  }
}

export const checkDatabase = (url: string, patienceMs: number): Promise<Finding[]> =>
  inTime(patienceMs, examine(url, patienceMs)).catch((error) => [failed(error)]);
