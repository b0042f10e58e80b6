import type { Kind } from '../engine/core/records.ts';
import type { Database } from './database.ts';
import { keyOf } from './format.ts';

const PAGE_SIZE = 200;

/** The ids of all the records of a kind, a page at a time. */
export async function* idsOf(kind: Kind, database: Database): AsyncGenerator<string[]> {
  const prefix = keyOf(kind, '');
  // The database's own order may pass over punctuation, so the walk is bounded by the name alone.
  for (let after: string | undefined = kind.name; after?.startsWith(kind.name); ) {
    const keys = await database.keysAfter(after, PAGE_SIZE);
    const ids = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    if (ids.length > 0) yield ids;
    after = keys.at(-1);
  }
}
