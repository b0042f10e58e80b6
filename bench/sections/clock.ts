import { startPostgres } from '../../test/support/postgres.ts';
import { ahead } from '../clock/ahead.ts';
import { deadlines } from '../clock/deadlines.ts';
import { rush } from '../clock/rush.ts';
import { newSqlite } from '../rig.ts';

export async function clock(): Promise<void> {
  await deadlines();
  await ahead();
  await rush('SQLite', newSqlite());
}

export async function clockOnPostgres(): Promise<void> {
  const server = await startPostgres();
  try {
    await rush('PostgreSQL', server.newDatabase());
  } finally {
    server.stop();
  }
}
