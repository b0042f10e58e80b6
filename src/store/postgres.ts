import type { EventEmitter } from 'node:events';
import { KeyvPostgres } from '@keyv/postgres';
import type { KeyvStorageAdapter } from 'keyv';
import { codeOf } from '../host-error.ts';
import { type Access, allHeld, type Database, endOf, getAll, InUse, startOf, verbatimKeyv } from './database.ts';
import { AFTER_KEY, BYTE_ORDER, COMMIT, commitValues, IN_RANGES } from './postgres-sql.ts';

/** A duplicate key, a deadlock, a lock timeout, a serialization failure, and "already exists". */
const ANOTHER_WRITER = new Set<unknown>(['23505', '40P01', '55P03', '40001', '42P07', '42710']);

function unlessAnotherWriter(error: unknown): [] {
  if (ANOTHER_WRITER.has(codeOf(error))) return [];
  throw error;
}

const IS_SET_UP = `SELECT 1 WHERE to_regclass('public.keyv_key_namespace_idx') IS NOT NULL
  AND to_regclass('public.keyv_index_keys') IS NOT NULL`;
const LONG_JOB_MS = 3_600_000;

// Sent as a query, because a pooler such as PgBouncer refuses these as start-up options.
// Until a restored table has been analysed, the planner would scan all of it for each commit, and compile that first.
const SESSION = `SET lock_timeout = 200; SET statement_timeout = 10000; SET synchronous_commit = on;
  SET enable_seqscan = off; SET jit = off`;
const MISSING_RIGHTS = `SELECT 1 FROM unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) AS needed
  WHERE NOT has_table_privilege('public.keyv', needed)`;
// Taken before the first read, so that no bot's write can come between the snapshot and the commit.
const SHUT_OUT_WRITERS = "SET LOCAL lock_timeout = '3s'; LOCK TABLE public.keyv IN EXCLUSIVE MODE";

/**
 * Has the certificate checked only as far as psql would for this `sslmode`; the driver takes them all for `verify-full`.
 * The driver never falls back to a plain connection, so `prefer` is the same as `require`.
 */
function asForPsql(uri: string): string {
  const { searchParams } = new URL(uri);
  const mode = searchParams.get('sslmode');
  const differs = mode === 'require' || mode === 'prefer' || (mode === 'verify-ca' && searchParams.has('sslrootcert'));
  return differs && !searchParams.has('uselibpqcompat') ? `${uri}&uselibpqcompat=true` : uri;
}

type Query = (sql: string, values?: unknown[]) => Promise<Record<string, unknown>[]>;

interface Connection extends EventEmitter {
  query(config: object): Promise<{ rows: Record<string, unknown>[] }>;
  release(close: boolean): void;
}

/** What the adapter has but does not declare. The PostgreSQL tests fail if an upgrade moves any of it. */
const Undeclared = KeyvPostgres as unknown as new (
  options: object,
) => KeyvStorageAdapter & {
  query: Query;
  connect(): Promise<Query>;
  _pool: EventEmitter & { connect(): Promise<Connection> };
};

class Adapter extends Undeclared {
  /** The original alters the table at every start, which waits behind any vacuum or backup and stalls every process. */
  async init(...setUp: string[]): Promise<Query> {
    const query = await this.connect();
    while ((await query(IS_SET_UP)).length === 0) {
      for (const statement of [...setUp, BYTE_ORDER]) await query(statement).catch(unlessAnotherWriter);
    }
    return query;
  }
}

export async function openPostgres(uri: string, access: Access): Promise<Database> {
  const adapter = new Adapter({
    uri: asForPsql(uri),
    iterationLimit: 1000,
    max: 4,
    idleTimeoutMillis: 300_000,
    keepAlive: true,
    connectionTimeoutMillis: 5000,
    query_timeout: 12_000,
    onConnect: (connection: Connection) => connection.query({ text: SESSION }),
  });
  const { query, _pool: pool } = adapter;
  // The adapter leaves its pool with no listener, so an idle connection that dropped would kill the process.
  pool.on('error', () => {});
  const lacksRights = (await query(MISSING_RIGHTS)).length > 0;
  if (lacksRights && access === 'write') throw new Error('permission denied for table keyv');

  const keyv = verbatimKeyv(adapter);
  return {
    keyv,
    read: (keys) => getAll(keyv, keys),
    async commit(writes) {
      try {
        const conflicts = await query(COMMIT, commitValues(writes));
        return new Map(conflicts.map(({ key, held }) => [String(key), held ? 'held' : 'changed']));
      } catch (error) {
        if (ANOTHER_WRITER.has(codeOf(error))) return allHeld(writes);
        throw error;
      }
    },
    async keysIn(ranges) {
      const values = [ranges.map(startOf), ranges.map(endOf), ranges.map(({ limit }) => limit)];
      return (await query(IN_RANGES, values)).map(({ keys }) => keys as string[]);
    },
    keysAfter: async (key, limit) => (await query(AFTER_KEY, [key, limit])).map((row) => String(row.key)),
    async count() {
      const [row] = await adapter.query('SELECT count(*) FROM public.keyv WHERE namespace IS NULL');
      return Number(row?.count);
    },
    async transaction(mode, work) {
      // keyv is pointed at one connection. Through the pool, a lost one would be replaced and the rest would autocommit.
      const connection = await pool.connect();
      connection.on('error', () => {});
      adapter.query = async (text, values) =>
        (await connection.query({ text, values, query_timeout: LONG_JOB_MS })).rows;
      try {
        await adapter.query(`BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL statement_timeout = ${LONG_JOB_MS}`);
        if (mode === 'write') await adapter.query(SHUT_OUT_WRITERS);
        const result = await work();
        await adapter.query('COMMIT');
        return result;
      } catch (error) {
        throw ANOTHER_WRITER.has(codeOf(error)) ? new InUse() : error;
      } finally {
        adapter.query = query;
        // Closing the connection rolls back whatever was not committed.
        connection.release(true);
      }
    },
  };
}
