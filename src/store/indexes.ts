import type { Identified, Index, Kind } from '../engine/core/records.ts';
import { timeKey } from '../engine/core/records.ts';
import { players } from '../engine/saves/players.ts';
import { keyOf } from './format.ts';

/*
 * An index is a set of keyv entries whose keys sort in a useful order. They are worked out from a record and written
 * in the same commit, so they never disagree with it, and a backup needs to know nothing about them.
 */

export const prefixOf = (name: string, ...parts: readonly string[]) => ['index', name, ...parts, ''].join(':');

/** The index that every kind has: for each user, the records of others that mention them. */
export const MENTIONS = 'mention';

/** Players' saves, which were the first kind, are listed by id alone. */
export const mentionKey = (userId: string, kind: Kind, id: string) =>
  prefixOf(MENTIONS, userId) + (kind === players ? id : keyOf(kind, id));

export const dueIndexName = ({ name }: Kind) => `due-${name}`;

/** The indexes that a kind declares, and that of its appointments, whose keys sort by time. */
export function indexesOf(kind: Kind): Index<Identified>[] {
  const { indexes = [] } = kind;
  if (!kind.due) return indexes;
  const keys = (value: Identified) => {
    const due = kind.due?.(value);
    return due ? [`${timeKey(due.at)}:${due.serverId ?? 0}`] : [];
  };
  return [...indexes, { name: dueIndexName(kind), version: '1', keys }];
}

export const keysOfIndex = (index: Index<Identified>, value: Identified, other?: Identified) =>
  index.keys(value, other).map((key) => `index:${index.name}:${key}:${value.id}`);

/** A record whose id is the user's own is found without an index. */
const othersIn = (kind: Kind, value: Identified | undefined) =>
  value ? kind.people(value).filter((userId) => userId !== value.id) : [];

const without = (keys: string[], others: string[]) =>
  keys.length > 0 ? [...new Set(keys).difference(new Set(others))] : keys;

/** The keys that a change of record adds and removes. An ordinary cast changes none, and builds none. */
export function indexChanges(kind: Kind, before: Identified | undefined, after: Identified | undefined) {
  const [oldKeys, newKeys]: [string[], string[]] = [[], []];
  for (const index of indexesOf(kind)) {
    if (before) oldKeys.push(...keysOfIndex(index, before, after));
    if (after) newKeys.push(...keysOfIndex(index, after, before));
  }
  // People are compared before their keys are built, since a crowd's record changes by one at a time.
  const [oldPeople, newPeople] = [othersIn(kind, before), othersIn(kind, after)];
  const id = (after ?? before)?.id ?? '';
  for (const userId of without(oldPeople, newPeople)) oldKeys.push(mentionKey(userId, kind, id));
  for (const userId of without(newPeople, oldPeople)) newKeys.push(mentionKey(userId, kind, id));
  return { addKeys: without(newKeys, oldKeys), removeKeys: without(oldKeys, newKeys) };
}
