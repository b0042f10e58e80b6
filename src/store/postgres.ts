import type { EventEmitter } from 'node:events';
import { KeyvPostgres } from '@keyv/postgres';
import type { KeyvStorageAdapter } from 'keyv';
import { codeOf } from '../host-error.ts';
import { type Access, type Database, INDEX_VALUE, InUse, verbatimKeyv } from './database.ts';

/** A duplicate key, a deadlock, a lock timeout, a serialization failure, and "already exists". */
const ANOTHER_WRITER = new Set<unknown>(['23505', '40P01', '55P03', '40001', '42P07', '42710']);

function unlessAnotherWriter(error: unknown): [] {
  if (ANOTHER_WRITER.has(codeOf(error))) return [];
  throw error;
}

/**
 * The whole write as one statement, so that it is atomic on any pooled connection, and a process that dies holds no
 * lock. Rows are locked in key order and compared; nothing is written unless all match. A save that another process
 * has just created fails the statement with a duplicate key.
 */
const COMMIT = `
  WITH swaps AS (
    SELECT * FROM unnest($1::text[], $2::text[], $3::text[]) AS swap (key, before, after)
  ), unchanged AS (
    SELECT 1 FROM public.keyv JOIN swaps USING (key)
    WHERE key = ANY($1) AND namespace IS NULL AND value = before ORDER BY key FOR UPDATE OF keyv
  ), verdict AS (
    SELECT (SELECT count(*) FROM unchanged) = (SELECT count(before) FROM swaps) AS ok
  ), updated AS (
    UPDATE public.keyv SET value = after FROM swaps, verdict
    WHERE ok AND keyv.key = ANY($1) AND keyv.key = swaps.key AND namespace IS NULL
      AND before IS NOT NULL AND after IS NOT NULL
  ), created AS (
    INSERT INTO public.keyv (key, value)
    SELECT key, after FROM swaps, verdict WHERE ok AND before IS NULL AND after IS NOT NULL ORDER BY key
  ), indexed AS (
    INSERT INTO public.keyv (key, value) SELECT unnest($4::text[]), $6::text FROM verdict WHERE ok ON CONFLICT DO NOTHING
  ), removed AS (
    DELETE FROM public.keyv USING verdict WHERE ok AND key = ANY($5) AND namespace IS NULL
  )
  SELECT ok FROM verdict`;

// The table's own index follows the database's language, which may ignore the punctuation in keys.
const INDEX_KEYS = "key LIKE 'index:%'";
const BYTE_ORDER = `CREATE INDEX IF NOT EXISTS keyv_index_keys ON public.keyv (key COLLATE "C") WHERE ${INDEX_KEYS}`;
const BETWEEN = `SELECT key FROM public.keyv WHERE ${INDEX_KEYS} AND key COLLATE "C" >= $1 AND key COLLATE "C" < $2
  ORDER BY key COLLATE "C" LIMIT $3`;

const IS_SET_UP = `SELECT 1 WHERE to_regclass('public.keyv_key_namespace_idx') IS NOT NULL
  AND to_regclass('public.keyv_index_keys') IS NOT NULL`;
const LONG_JOB_MS = 3_600_000;

// Sent as a query, because a pooler such as PgBouncer refuses these as start-up options.
const SESSION = 'SET lock_timeout = 700; SET statement_timeout = 10000; SET synchronous_commit = on';
const MISSING_RIGHTS = `SELECT 1 FROM unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) AS needed
  WHERE NOT has_table_privilege('public.keyv', needed)`;
// Taken before the first read, so that no bot's write can come between the snapshot and the commit.
const SHUT_OUT_WRITERS = "SET LOCAL lock_timeout = '3s'; LOCK TABLE public.keyv IN EXCLUSIVE MODE";

/** Gives `sslmode` the meaning that it has for psql. The driver's own takes `require` for `verify-full`. */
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

  return {
    keyv: verbatimKeyv(adapter),
    async commit({ swaps, addKeys, removeKeys }) {
      const columns = (['key', 'before', 'after'] as const).map((name) => swaps.map((swap) => swap[name]));
      const removed = [...swaps.filter(({ before, after }) => before && !after).map(({ key }) => key), ...removeKeys];
      const [verdict] = await query(COMMIT, [...columns, addKeys, removed, INDEX_VALUE]).catch(unlessAnotherWriter);
      return verdict?.ok === true;
    },
    keysBetween: async (from, to, limit) => (await query(BETWEEN, [from, to, limit])).map(({ key }) => String(key)),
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
