import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { Identified, Index, Kind } from '../engine/core/records.ts';
import { commitAll, type Database, getAll, overwrite, type Write } from './database.ts';
import { decode, keyOf, NotUpgraded, UnreadableRecord } from './format.ts';
import { indexesOf, keysOfIndex } from './indexes.ts';

/** Says which version of each index has been built. */
export const BUILT_KEY = 'meta:indexes';
const builtSchema = z.object({
  value: z.record(z.string(), z.string()),
  /** The versions that an unfinished rebuild is making, and the last key that it has dealt with. */
  progress: z.object({ toward: z.string(), last: z.string() }).optional(),
});
type Built = z.infer<typeof builtSchema>;
/** What a database without that entry has: the first release's index, and those in which its records have no keys. */
const BUILT_AT_FIRST: Built = { value: { score: 'coins rank level fish', week: '1', compiler: '1' } };
const PAGE_SIZE = 400;

type Declared = Map<string, { kind: Kind; index: Index<Identified> }>;

/** A record that a page of keys concerns, and those of the page's index keys that claim to come from it. */
interface Concerned {
  kind: Kind;
  id: string;
  claims: string[];
  /** The record's own key is in the page, which happens once in the walk. */
  isInPage?: boolean;
}

function concernedBy(keys: string[], names: string[], declared: Declared) {
  const records = new Map<string, Concerned>();
  const orphans: string[] = [];
  const recordFor = (kind: Kind, id: string) => {
    const record: Concerned = records.get(keyOf(kind, id)) ?? { kind, id, claims: [] };
    records.set(keyOf(kind, id), record);
    return record;
  };
  const kinds = names.flatMap((name) => declared.get(name)?.kind ?? []);
  for (const key of keys) {
    const [first, second = '', ...rest] = key.split(':');
    if (first === 'index' && names.includes(second)) {
      const kind = declared.get(second)?.kind;
      (kind ? recordFor(kind, rest.at(-1) ?? '').claims : orphans).push(key);
    }
    const kind = kinds.find(({ name }) => name === first);
    if (kind) recordFor(kind, second).isInPage = true;
  }
  return { records, orphans };
}

/** Adds the keys that a record should have, and removes those that it should not, if it is still as it was read. */
function correction(
  key: string,
  text: string | undefined,
  { kind, id, claims, isInPage }: Concerned,
  names: string[],
): Write[] {
  try {
    const value = text === undefined ? undefined : decode(kind, id, text);
    const indexes = indexesOf(kind).filter(({ name }) => names.includes(name));
    const due = value ? indexes.flatMap((index) => keysOfIndex(index, value)) : [];
    const [addKeys, removeKeys] = [isInPage ? due : [], claims.filter((claim) => !due.includes(claim))];
    return addKeys.length + removeKeys.length > 0
      ? [{ swaps: [{ key, before: text, after: text }], addKeys, removeKeys }]
      : [];
  } catch (error) {
    if (error instanceof UnreadableRecord || error instanceof NotUpgraded) return [];
    throw error;
  }
}

/** Corrects the indexes for one page of keys. */
async function correct(database: Database, keys: string[], names: string[], declared: Declared, signal: AbortSignal) {
  const { records, orphans } = concernedBy(keys, names, declared);
  // Keys of an index that is gone follow from no record, but a write needs one key by which to hear of a conflict.
  const sweep = {
    swaps: [{ key: 'meta:none', before: undefined, after: undefined }],
    addKeys: [],
    removeKeys: orphans,
  };
  const writesNow = async () => {
    const texts = await getAll(database.keyv, [...records.keys()]);
    return [
      ...[...records].flatMap(([key, record], index) => correction(key, texts[index], record, names)),
      ...(orphans.length > 0 ? [sweep] : []),
    ];
  };
  await commitAll(database, writesNow, signal);
}

/** Rebuilds each index whose version has changed, and clears away those no longer declared. */
export async function rebuildChanged(
  database: Database,
  kinds: readonly Kind[],
  signal: AbortSignal,
): Promise<string[]> {
  const declared: Declared = new Map(
    kinds.flatMap((kind) => indexesOf(kind).map((index) => [index.name, { kind, index }] as const)),
  );
  const wanted = Object.fromEntries([...declared].map(([name, { index }]) => [name, index.version]));
  const note = (built: Built) => overwrite(database, BUILT_KEY, JSON.stringify(built), signal);

  const text = await database.keyv.get(BUILT_KEY);
  const { value: built, progress } = text ? builtSchema.parse(JSON.parse(text)) : BUILT_AT_FIRST;
  const names = Object.keys({ ...built, ...wanted }).filter((name) => built[name] !== wanted[name]);
  if (names.length === 0) return [];
  // Until it is finished, an index is of no version, so that the next start takes it up, whichever version that wants.
  const unfinished = { ...built, ...Object.fromEntries(names.map((name) => [name, ''])) };
  const toward = JSON.stringify(wanted);
  let last: string | undefined = progress?.toward === toward ? progress.last : '';
  while (last !== undefined && !signal.aborted) {
    const began = performance.now();
    await note({ value: unfinished, progress: { toward, last } });
    const keys: string[] = await database.keysAfter(last, PAGE_SIZE);
    await correct(database, keys, names, declared, signal);
    last = keys.at(-1);
    // Rests, so that play keeps most of the time.
    await setTimeout((performance.now() - began) * 2);
  }
  await note({ value: wanted });
  return signal.aborted ? [] : names;
}
