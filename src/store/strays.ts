import { setImmediate } from 'node:timers/promises';
import type { Kind } from '../engine/core/records.ts';
import type { Database } from './database.ts';
import { indexesOf, mentionKey, prefixOf } from './indexes.ts';

/*
 * A record's index keys are worked out from it, which cannot be done once it is damaged. To delete it, the store looks
 * through every index key instead. While its text stays the same it gains none, so the search need not be quick.
 */

const PAGE_SIZE = 2000;

/** The index keys that were found for a damaged record, and the text that it had. */
export interface Strays {
  text: string | undefined;
  keys: string[];
}

/** Thrown through work that deletes a damaged record. It is run again once the record's index keys are found. */
export class MustFindStrays {
  readonly kind: Kind;
  readonly id: string;
  readonly text: string | undefined;

  constructor(kind: Kind, id: string, text: string | undefined) {
    this.kind = kind;
    this.id = id;
    this.text = text;
  }
}

export async function findStrays(database: Database, { kind, id, text }: MustFindStrays): Promise<Strays> {
  const isItsOwn = (key: string) =>
    key.endsWith(`:${id}`) &&
    (indexesOf(kind).some(({ name }) => key.startsWith(prefixOf(name))) ||
      key === mentionKey(key.split(':')[2] ?? '', kind, id));
  const keys: string[] = [];
  let after: string | undefined;
  do {
    const [page = []] = await database.keysIn([{ prefix: 'index:', limit: PAGE_SIZE, after }]);
    keys.push(...page.filter(isItsOwn));
    after = page.at(-1);
    // SQLite answers without leaving the thread, so play gets a turn between pages.
    await setImmediate();
  } while (after);
  return { text, keys };
}
