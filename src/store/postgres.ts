import { KeyvPostgres, type KeyvPostgresOptions } from '@keyv/postgres';
import type { KeyvStorageAdapter } from 'keyv';
import pg from 'pg';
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
const MAY_SET_UP = `SELECT current_setting('transaction_read_only')::bool AS is_read_only,
  has_schema_privilege('public', 'USAGE') AND has_schema_privilege('public', 'CREATE') AS may_create`;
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

/**
 * keyv's adapter, sending its SQL through `query`. It has no option to take a pool, to join a transaction, or to leave
 * the table unaltered at a start, so this replaces its private `init`. Hence its exact version in package.json.
 */
function adapterOn(query: Query, disconnect: () => Promise<void>): KeyvStorageAdapter {
  const Base: new (options: KeyvPostgresOptions) => KeyvStorageAdapter = KeyvPostgres;
  class Adapter extends Base {
    override disconnect = disconnect;

    /** The original alters the table at every start, which waits behind any vacuum or backup and stalls every process. */
    async init(...setUp: string[]): Promise<Query> {
      while ((await query(IS_SET_UP)).length === 0) {
        for (const statement of [...setUp, BYTE_ORDER]) await query(statement).catch(unlessAnotherWriter);
      }
      return query;
    }
  }
  return new Adapter({ iterationLimit: 1000 });
}

function poolFor(uri: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString: asForPsql(uri),
    max: 4,
    idleTimeoutMillis: 300_000,
    keepAlive: true,
    connectionTimeoutMillis: 5000,
    query_timeout: 12_000,
    onConnect: (connection) => connection.query(SESSION),
  });
  // With no listener, an idle connection that dropped would kill the process.
  return pool.on('error', () => {});
}

/** Makes nothing. Where there is no table yet, it fails as making one would. */
export async function hasPostgresTable(uri: string): Promise<boolean> {
  const pool = poolFor(uri);
  try {
    if ((await pool.query(IS_SET_UP)).rows.length > 0) return true;
    const [{ may_create, is_read_only }] = (await pool.query(MAY_SET_UP)).rows;
    if (is_read_only) throw new Error('cannot make a table in a read-only transaction');
    if (!may_create) throw new Error('permission denied for schema public');
    return false;
  } finally {
    await pool.end();
  }
}

export async function openPostgres(uri: string, access: Access): Promise<Database> {
  const pool = poolFor(uri);
  const query: Query = async (text, values) => (await pool.query(text, values)).rows;
  /** The same, except during a transaction, when it is that one's connection. */
  let keyvQuery = query;
  let closed: Promise<void> | undefined;
  const keyv = verbatimKeyv(
    adapterOn(
      (text, values) => keyvQuery(text, values),
      () => (closed ??= pool.end()),
    ),
  );
  // The adapter's first answer comes once the table has been set up.
  await keyv.store.has('');
  const lacksRights = (await query(MISSING_RIGHTS)).length > 0;
  if (lacksRights && access === 'write') throw new Error('permission denied for table keyv');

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
      const [row] = await keyvQuery('SELECT count(*) FROM public.keyv WHERE namespace IS NULL');
      return Number(row?.count);
    },
    async transaction(mode, work) {
      // keyv is pointed at one connection. Through the pool, a lost one would be replaced and the rest would autocommit.
      const connection = await pool.connect();
      connection.on('error', () => {});
      keyvQuery = async (text, values = []) => {
        const config = { text, values, query_timeout: LONG_JOB_MS };
        return (await connection.query(config)).rows;
      };
      try {
        await keyvQuery(`BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL statement_timeout = ${LONG_JOB_MS}`);
        if (mode === 'write') await keyvQuery(SHUT_OUT_WRITERS);
        const result = await work();
        await keyvQuery('COMMIT');
        return result;
      } catch (error) {
        throw ANOTHER_WRITER.has(codeOf(error)) ? new InUse() : error;
      } finally {
        keyvQuery = query;
        // Closing the connection rolls back whatever was not committed.
        connection.release(true);
      }
    },
  };
}
