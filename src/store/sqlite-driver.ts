import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import type { SqliteDriver } from '@keyv/sqlite';
import { LRUCache } from 'lru-cache';
import { patiently } from './sqlite-lock.ts';

/** In characters of SQL. keyv writes a different statement for each size of batch. */
const STATEMENTS_KEPT = 60_000;

/** Node's own SQLite for keyv, with statements kept: preparing one again takes as long as running it. */
export const sqliteDriver: SqliteDriver = {
  name: 'custom',
  async connect({ filename, busyTimeout = 0 }) {
    const database = new DatabaseSync(filename, { timeout: busyTimeout });
    // On a new file, this fails without waiting if another process is doing the same.
    await patiently(async () => database.exec('PRAGMA journal_mode = WAL'));
    const statements = new LRUCache<string, StatementSync>({
      maxSize: STATEMENTS_KEPT,
      sizeCalculation: (_statement, sql) => sql.length,
      memoMethod: (sql) => database.prepare(sql),
    });
    // A pragma that sets something may act when it is prepared.
    const statementOf = (sql: string) => (/^PRAGMA.*=/.test(sql) ? database.prepare(sql) : statements.memo(sql));
    return {
      query: async (sql, ...values) => statementOf(sql).all(...(values as SQLInputValue[])),
      close: async () => database.close(),
    };
  },
};
