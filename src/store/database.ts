import { setTimeout } from 'node:timers/promises';
import { Keyv, type KeyvStorageAdapter } from 'keyv';
import { HostError } from '../host-error.ts';

/** An entry as stored, or undefined if there is none. */
export type Text = string | undefined;

/** Replace an entry's text, provided that it is still `before`. For one that was only read, `after` is the same. */
export interface Swap {
  key: string;
  before: Text;
  after: Text;
}

/** One write, made whole or not at all. Index keys need no condition of their own: each follows from a record that is being swapped. */
export interface Write {
  swaps: Swap[];
  addKeys: string[];
  removeKeys: string[];
  /** Somebody is deleting their data, so no copy of what this replaces should stay on disk. */
  erases?: boolean;
}

/** Why a swap failed: another writer has `changed` its entry, or is holding it unchanged. */
export type Conflicts = Map<string, 'changed' | 'held'>;

export const allHeld = (writes: Write[]): Conflicts =>
  new Map(writes.flatMap(({ swaps }) => swaps.map(({ key }) => [key, 'held'])));

/** The keys of the entries that a write deletes. */
export const removedBy = ({ swaps, removeKeys }: Write) => [
  ...swaps.filter(({ before, after }) => before !== undefined && after === undefined).map(({ key }) => key),
  ...removeKeys,
];

/** The first index keys that have a prefix. */
export interface KeyRange {
  prefix: string;
  limit: number;
  /** Where the page before this one ended. */
  after?: string | undefined;
}

/** No character of an index key sorts before a space. */
export const startOf = ({ prefix, after }: KeyRange) => (after ? `${after} ` : prefix);

/** Index keys are ASCII, and none of their characters sorts after a tilde. */
export const endOf = ({ prefix }: KeyRange) => `${prefix}~`;

export type Access = 'read' | 'write';

export class InUse extends HostError {
  constructor() {
    super('Another program is holding the saves, so nothing was changed. Stop it, or wait, and try again.');
  }
}

/** keyv, plus what it lacks. */
export interface Database {
  keyv: Keyv<string>;
  read(keys: string[]): Promise<Text[]>;
  /** Makes each write that has no conflict, durably and in one flush. It never waits for an entry that is held. */
  commit(writes: Write[]): Promise<Conflicts>;
  /** The keys in each range, in byte order. */
  keysIn(ranges: KeyRange[]): Promise<string[][]>;
  /** A step of a walk through every key, in the database's own order. */
  keysAfter(key: string, limit: number): Promise<string[]>;
  count(): Promise<number>;
  /**
   * Runs keyv calls in one transaction, which shuts out other writers if it writes. It takes the connection over, so it
   * is not for a running bot's own.
   */
  transaction<Result>(mode: Access, work: () => Promise<Result>): Promise<Result>;
}

export interface Entry {
  key: string;
  value: string;
}

/** An index entry is all key. */
export const INDEX_VALUE = '{"value":true}';

/**
 * A keyv that hands over entries as stored. A swap compares their exact text, and parsing them one by one keeps a
 * damaged entry from failing its neighbours.
 *
 * Never add an `error` listener to it: with one, keyv reports a failed read as a missing entry.
 */
export function verbatimKeyv(store: KeyvStorageAdapter): Keyv<string> {
  const serialization = {
    stringify: (entry: unknown) => (entry as { value: string }).value,
    parse: <Parsed>(text: string) => ({ value: text }) as Parsed,
  };
  return new Keyv<string>({ store, serialization, checkExpired: false });
}

/** Through keyv or, since entries are stored verbatim, straight through its adapter. */
export async function setAll(
  keyv: { setMany(entries: Entry[]): Promise<boolean[] | undefined> },
  entries: Entry[],
): Promise<void> {
  if ((await keyv.setMany(entries))?.includes(false)) throw new Error('The database refused a write');
}

/** keyv also gives undefined for a row that holds NULL or bytes. Such a row is damaged, not absent, so it reads as ''. */
export async function getAll(keyv: Keyv<string>, keys: string[]): Promise<Text[]> {
  const texts = await keyv.getMany(keys);
  const unseen = keys.filter((_, index) => texts[index] === undefined);
  const exist = unseen.length > 0 ? await keyv.hasMany(unseen) : [];
  for (const key of unseen.filter((_, index) => exist[index])) {
    // Reading again tells such a row from one that another process has only just made.
    texts[keys.indexOf(key)] = (await keyv.get(key)) ?? '';
  }
  return texts;
}

/** Commits until nothing conflicts, working the writes out afresh each time. Each is known by its first key. */
export async function commitAll(
  database: Database,
  writesNow: () => Promise<Write[]>,
  signal?: AbortSignal,
): Promise<void> {
  const saved = new Set<string | undefined>();
  while (!signal?.aborted) {
    const writes = (await writesNow()).filter(({ swaps }) => !saved.has(swaps[0]?.key));
    const conflicts = writes.length > 0 ? await database.commit(writes) : new Map();
    if (conflicts.size === 0) return;
    for (const { swaps } of writes) if (!conflicts.has(swaps[0]?.key)) saved.add(swaps[0]?.key);
    await setTimeout(50);
  }
}

/** For the store's own notes, whose keys begin with `meta:`. */
export const overwrite = (database: Database, key: string, text: string, signal?: AbortSignal) =>
  commitAll(
    database,
    async () => [{ swaps: [{ key, before: await database.keyv.get(key), after: text }], addKeys: [], removeKeys: [] }],
    signal,
  );
