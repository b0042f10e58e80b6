import { HostError, messageOf } from '../host-error.ts';
import type { Access, Database } from './database.ts';

/** The file that a SQLite URL names. */
export const sqlitePath = (url: string) => /^sqlite:\/\/(.+)/.exec(url)?.[1];

/** What to do about the refusals that a correct address can meet. */
const ADVICE: [cause: RegExp, advice: string][] = [
  [/permission denied for schema/, "As the database's owner, run: GRANT USAGE, CREATE ON SCHEMA public TO your_role"],
  [
    /permission denied for table|must be owner of/,
    'Connect as the owner of the table keyv, or as that owner run: GRANT SELECT, INSERT, UPDATE, DELETE ON keyv TO your_role',
  ],
  [
    /certificate/,
    "In DATABASE_URL, name the server's authority with sslrootcert=FILE, or encrypt without that check with sslmode=require.",
  ],
  [/no encryption|SSL (connection is )?required/, 'Add ?sslmode=require to DATABASE_URL.'],
  [/does not support SSL/, 'Turn on SSL at the server, or take sslmode out of DATABASE_URL.'],
  [/EACCES|EROFS|readonly database/, 'Let this user write to the saves and their folder, or change DATABASE_URL.'],
  [/database ".*" does not exist/, 'Check DATABASE_URL, or create that database: Geffen makes only its table.'],
  [/read-only transaction/, 'Point DATABASE_URL at a server and a role that can write, not at a replica.'],
  [/not a database|malformed/, 'Check DATABASE_URL. If that is the right file, move it aside and restore a backup.'],
  [/disk is full/, 'Free some disk space.'],
];

export function explainOpening(error: unknown): HostError {
  if (error instanceof HostError) return error;
  const message = messageOf(error);
  const advice = ADVICE.find(([cause]) => cause.test(message))?.[1] ?? 'Check DATABASE_URL.';
  return new HostError(`Could not open the saves (${message}). ${advice}`);
}

const printErasureError = (error: unknown) =>
  console.error(`Could not finish erasing deleted saves (${messageOf(error)}). The bot will try again.`);

/** Loads only the driver that is used. */
export async function openDatabase(
  url: string,
  access: Access = 'write',
  onErasureError: (error: unknown) => void = printErasureError,
): Promise<Database> {
  const path = sqlitePath(url);
  try {
    return path
      ? await (await import('./sqlite.ts')).openSqlite(path, access, onErasureError)
      : await (await import('./postgres.ts')).openPostgres(url, access);
  } catch (error) {
    throw explainOpening(error);
  }
}
