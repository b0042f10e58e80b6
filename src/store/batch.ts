import { LRUCache } from 'lru-cache';
import type { Identified, Kind, Update } from '../engine/core/records.ts';
import type { Database, KeyRange, Write } from './database.ts';
import { decode, encode, keyOf } from './format.ts';
import { indexChanges } from './indexes.ts';
import type { Strays } from './strays.ts';

/** What a piece of work is known to read. */
export interface Needs {
  keys: string[];
  ranges: KeyRange[];
}

/** Thrown through a rule that asks for something that its batch has not read. It is run again with that at hand. */
export class NotAtHand {
  readonly needs: Needs;

  constructor(needs: Partial<Needs>) {
    this.needs = { keys: [], ranges: [], ...needs };
  }
}

interface Entry {
  key: string;
  text: string | undefined;
  /** Decoded when it is first asked for. */
  stored?: { value: Identified | undefined };
  update?: Update;
  /** The index keys of a damaged record that is being deleted. */
  strays?: string[];
}

/** A record that has just been used is likely to be again. While its text is the same, it needs no decoding. */
const decoded = new LRUCache<string, { text: string; kind: Kind; value: Identified }>({
  maxSize: 2_000_000,
  sizeCalculation: ({ text }) => text.length,
});

function remember(kind: Kind, key: string, text: string | undefined, value: Identified | undefined): void {
  decoded.set(key, text && value ? { text, kind, value } : undefined);
}

function read(kind: Kind, id: string, { key, text }: Entry): Identified | undefined {
  if (text === undefined) return undefined;
  const known = decoded.get(key);
  if (known?.kind === kind && known.text === text) return known.value;
  const value = decode(kind, id, text);
  remember(kind, key, text, value);
  return value;
}

/** Throws for a record that cannot be read, so that it can be neither mistaken for a new one nor overwritten. */
function storedIn(entry: Entry, kind: Kind, id: string): Identified | undefined {
  entry.stored ??= { value: read(kind, id, entry) };
  return entry.stored.value;
}

const rangeName = ({ prefix, limit }: KeyRange) => `${prefix}${limit}`;

/** A working copy of some records, which pieces of work change one after another before all are written together. */
export class Batch {
  readonly #entries: Map<string, Entry>;
  readonly #lists: Map<string, string[] | undefined>;

  private constructor(entries: Map<string, Entry>, lists: Map<string, string[] | undefined>) {
    this.#entries = entries;
    this.#lists = lists;
  }

  static async read(database: Database, needs: Needs[]): Promise<Batch> {
    const wanted = new Set<string>();
    for (const each of needs) for (const key of each.keys) wanted.add(key);
    const keys = [...wanted];
    const ranges = new Map(needs.flatMap((each) => each.ranges).map((range) => [rangeName(range), range]));
    const texts = await database.read(keys);
    // After the records, so that a list never leads to a record that has changed since.
    const lists = ranges.size > 0 ? await database.keysIn([...ranges.values()]) : [];
    return new Batch(
      new Map(keys.map((key, index) => [key, { key, text: texts[index] }])),
      new Map([...ranges.keys()].map((name, index) => [name, lists[index]])),
    );
  }

  require(keys: string[]): void {
    if (!keys.every((key) => this.#entries.has(key))) throw new NotAtHand({ keys });
  }

  requireLists(ranges: KeyRange[]): void {
    if (!ranges.every((range) => this.#lists.has(rangeName(range)))) throw new NotAtHand({ ranges });
  }

  list(range: KeyRange): string[] {
    const keys = this.#lists.get(rangeName(range));
    if (!keys) throw new NotAtHand({ ranges: [range] });
    return keys;
  }

  peek(kind: Kind, id: string): Identified | undefined {
    const key = keyOf(kind, id);
    // A record that never changes needs no read at all while it is remembered.
    const known = kind.neverChanges && decoded.get(key);
    return known ? known.value : storedIn(this.#entry(key), kind, id);
  }

  /** With the changes made so far. */
  get(key: string, kind: Kind, id: string): Identified | undefined {
    const entry = this.#entry(key);
    return entry.update ? entry.update.value : storedIn(entry, kind, id);
  }

  set(key: string, update: Update, strays?: Strays): void {
    const entry = this.#entry(key);
    entry.update = update;
    if (strays && strays.text === entry.text) entry.strays = strays.keys;
  }

  hasChanged(key: string): boolean {
    return this.#entry(key).update !== undefined;
  }

  textOf(key: string): string | undefined {
    return this.#entry(key).text;
  }

  /** Writes those of these records that have changed, provided that none of them has in the database. */
  toWrite(keys: Iterable<string>, erases: boolean): Write {
    const write: Write = { swaps: [], addKeys: [], removeKeys: [], erases };
    for (const key of keys) {
      const { text, stored, update, strays } = this.#entry(key);
      const after = update ? update.value && encode(update.kind, update.value) : text;
      write.swaps.push({ key, before: text, after });
      if (!update) continue;
      remember(update.kind, key, after, update.value);
      const { addKeys, removeKeys } = indexChanges(update.kind, stored?.value, update.value);

      write.addKeys.push(...addKeys);
      if (strays) write.removeKeys.push(...strays.filter((stray) => !addKeys.includes(stray)));
      write.removeKeys.push(...removeKeys);
    }
    return write;
  }

  #entry(key: string): Entry {
    const entry = this.#entries.get(key);
    if (!entry) throw new NotAtHand({ keys: [key] });
    return entry;
  }
}
