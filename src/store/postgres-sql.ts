import { INDEX_VALUE, removedBy, type Write } from './database.ts';

/**
 * Many writes as one statement, so that each is atomic on any pooled connection, and a process that dies holds no lock.
 * A row that somebody else has locked is skipped, not waited for, and fails only the write that needs it. It returns
 * the conflicts. A record that another process creates at the same moment fails it all, with a duplicate key.
 * Rows that were only read are shared, and only by a write that has got its others, so a loser is in nobody's way.
 */
export const COMMIT = `
  WITH swaps AS (
    SELECT * FROM unnest($1::int[], $2::text[], $3::text[], $4::text[], $10::bool[]) AS swap (write, key, before, after, changes)
  ), locked AS (
    SELECT key FROM public.keyv JOIN swaps USING (key)
    WHERE key = ANY($2) AND namespace IS NULL AND changes AND coalesce(value, '') = before
    FOR UPDATE OF keyv SKIP LOCKED
  ), shared AS (
    SELECT key FROM public.keyv JOIN swaps USING (key)
    WHERE key = ANY($2) AND namespace IS NULL AND NOT changes AND value = before AND write NOT IN (
      SELECT write FROM swaps WHERE changes AND before IS NOT NULL AND key NOT IN (SELECT key FROM locked)
    ) FOR SHARE OF keyv SKIP LOCKED
  ), conflicts AS (
    SELECT write, key, before IS NOT NULL AND stored.value IS NOT DISTINCT FROM before AS held
    FROM swaps LEFT JOIN LATERAL (
      SELECT true AS found, value FROM public.keyv WHERE keyv.key = swaps.key AND namespace IS NULL LIMIT 1
    ) AS stored ON true
    WHERE key NOT IN (TABLE locked UNION ALL TABLE shared) AND (before IS NOT NULL OR found)
  ), sound AS (
    SELECT * FROM swaps WHERE after IS NOT NULL AND write NOT IN (SELECT write FROM conflicts)
  ), updated AS (
    UPDATE public.keyv SET value = after FROM sound
    WHERE keyv.key = ANY($2) AND keyv.key = sound.key AND namespace IS NULL AND before IS NOT NULL
  ), created AS (
    INSERT INTO public.keyv (key, value) SELECT key, after FROM sound WHERE before IS NULL ORDER BY key
  ), indexed AS (
    INSERT INTO public.keyv (key, value) SELECT key, $9::text FROM unnest($5::int[], $6::text[]) AS added (write, key)
    WHERE write NOT IN (SELECT write FROM conflicts) ON CONFLICT DO NOTHING
  ), removed AS (
    DELETE FROM public.keyv WHERE namespace IS NULL AND key = ANY(ARRAY(
      SELECT key FROM unnest($7::int[], $8::text[]) AS gone (write, key) WHERE write NOT IN (SELECT write FROM conflicts)
    ))
  )
  SELECT key, held FROM conflicts`;

/** The values for COMMIT. Each list of keys has one beside it that says which write each belongs to. */
export function commitValues(writes: Write[]): unknown[] {
  const numbered = (keysOf: (write: Write) => string[]) => {
    const keys = writes.map(keysOf);
    return [keys.flatMap((each, index) => each.map(() => index)), keys.flat()];
  };
  const swaps = writes.flatMap((write) => write.swaps);
  return [
    ...numbered((write) => write.swaps.map(({ key }) => key)),
    swaps.map(({ before }) => before),
    swaps.map(({ before, after }) => (after === before ? null : after)),
    ...numbered(({ addKeys }) => addKeys),
    ...numbered(removedBy),
    INDEX_VALUE,
    swaps.map(({ before, after }) => after !== before),
  ];
}

// The table's own index follows the database's language, which may ignore the punctuation in keys.
const INDEX_KEYS = "key LIKE 'index:%'";
export const BYTE_ORDER = `CREATE INDEX IF NOT EXISTS keyv_index_keys ON public.keyv (key COLLATE "C") WHERE ${INDEX_KEYS}`;

export const IN_RANGES = `
  SELECT ARRAY(
    SELECT key FROM public.keyv WHERE ${INDEX_KEYS} AND key COLLATE "C" >= first AND key COLLATE "C" < last
    ORDER BY key COLLATE "C" LIMIT most
  ) AS keys
  FROM unnest($1::text[], $2::text[], $3::int[]) WITH ORDINALITY AS range (first, last, most, place) ORDER BY place`;

export const AFTER_KEY = 'SELECT key FROM public.keyv WHERE key > $1 ORDER BY key LIMIT $2';
