import type { z } from 'zod';
import type { Action } from './action.ts';

export interface Identified {
  id: string;
}

/** Keys that are worked out from a record and written with it, and that sort in a useful order. */
export interface Index<Value> {
  name: string;
  /** When this changes, the index is rebuilt in the background. */
  version: string;
  /**
   * ASCII, with colons between the parts. The store adds the record's id as the last part. To save work, keys that
   * `other` has too may be left out, so long as the same ones are when the two are swapped.
   */
  keys(value: Value, other?: Value): string[];
}

/** Puts a part of an old save into another record, which `merge` is given as it stands, if there is one. */
export type MoveTo = <Value extends Identified>(
  kind: Kind<Value>,
  id: string,
  merge: (existing: Value | undefined) => Value,
) => void;

/** Turns one version of a record into the next. Only a player's save may move parts of itself out. */
export type Migration = (older: unknown, moveTo: MoveTo) => object;

/** When a record next needs the bot to act with nobody pressing, and what it does then. */
export interface Appointment {
  at: number;
  /** A rule's action. It must move the appointment on or delete the record, and be harmless if it runs early. */
  action: Action;
  /** It is kept by the process that hears this server's presses. */
  serverId?: string | undefined;
}

/** A kind of record, declared once. Storage, export, deletion and backup all follow from this. */
export interface Kind<Value extends Identified = Identified> {
  /** A record's key is this name, a colon and its id. */
  name: string;
  schema: z.ZodType<Value>;
  /** The first turns version 1 into 2, the second 2 into 3, and so on. A record is migrated as it is read. */
  migrations?: Migration[];
  indexes?: Index<Value>[];
  /** Its next appointment, if it has one. This is indexed with the record, so no crash can lose it. */
  due?(value: Value): Appointment | undefined;
  /** Mere counts. A damaged one starts again, rather than stand in anybody's way. */
  isDisposable?: boolean;
  /** Its id stands for one value for ever, so peeking at one that is in use costs no read. */
  neverChanges?: boolean;
  /** The ids of everybody that the record says anything about. */
  people(value: Value): string[];
  /** What it says about one of them, as fields of their export. Those from several records are joined. */
  export(value: Value, userId: string, now: number): Record<string, unknown>;
  /** The record without them, or undefined if it should go with them. */
  forget(value: Value, userId: string): Value | undefined;
  /** What else changes when they are forgotten, such as the counts that they are part of. */
  alsoForget?(value: Value, userId: string, records: Records): Update[];
  /** Whom a record goes with, told by its id alone, so that even a damaged one can be deleted with their data. */
  ownerOf?(id: string): string | undefined;
}

/** For a kind whose records say nothing about anybody. */
export const NAMES_NOBODY = { people: () => [], export: () => ({}), forget: <Value>(value: Value) => value };

/** A record as it should now be. Without a value, it is deleted, even if it is damaged. */
export interface Update {
  kind: Kind;
  id: string;
  value: Identified | undefined;
}

export const saving = <Value extends Identified>(kind: Kind<Value>, value: Value): Update => ({
  kind,
  id: value.id,
  value,
});
export const deleting = (kind: Kind, id: string): Update => ({ kind, id, value: undefined });

/** A record that cannot be read, with its text as stored. */
export interface Unreadable {
  kind: Kind;
  id: string;
  reason: 'damaged' | 'newer';
  text: string;
}

/**
 * How a rule or a screen names the records that it needs. Every answer is immediate: if a record is not at hand, the
 * store fetches it and runs the rule again. Whatever was read is checked to be unchanged when the result is saved.
 */
export interface Records {
  /** Undefined only if there is truly no such record. One that cannot be read fails the action. */
  get<Value extends Identified>(kind: Kind<Value>, id: string): Value | undefined;
  /** Those of these records that exist and can be read, so that somebody else's damaged save is in nobody's way. */
  getReadable<Value extends Identified>(kind: Kind<Value>, ids: readonly string[]): Value[];
  /**
   * A record as it was last saved, which is not checked again. That suits a setting that everybody reads: it ties
   * nobody's write to anybody else's.
   */
  peek<Value extends Identified>(kind: Kind<Value>, id: string): Value | undefined;
  /** The rest of each key that begins with these parts, in order. Unlike a record, this is not checked again. */
  list(index: { name: string }, parts: readonly string[], limit: number): string[][];
  /** Several such lists, which are fetched together. */
  listEach(index: { name: string }, partsOfEach: readonly (readonly string[])[], limit: number): string[][][];
  /** Tells a record that `getReadable` has left out from one that does not exist. */
  isUnreadable(kind: Kind, id: string): boolean;
  /** Up to `limit` records of one kind that are other people's, and mention this user. */
  mentioning<Value extends Identified>(kind: Kind<Value>, userId: string, limit: number): Value[];
  /** Every record that says anything about a user, which is too many for ordinary play. `isAllListed` is false if there may be others. */
  about(userId: string): { found: { kind: Kind; value: Identified }[]; unreadable: Unreadable[]; isAllListed: boolean };
}

/** Sorts by time as the first part of an index key. */
export const timeKey = (time: number) => String(time).padStart(14, '0');

/** The records as they will be once these updates are saved. The list may go on growing. */
export function withUpdates(records: Records, updates: readonly Update[]): Records {
  const latest = (kind: Kind, id: string) => updates.findLast((each) => each.kind === kind && each.id === id);
  const get = <Value extends Identified>(kind: Kind<Value>, id: string) => {
    const update = latest(kind, id);
    return update ? (update.value as Value | undefined) : records.get(kind, id);
  };
  return {
    get,
    getReadable(kind, ids) {
      const stored = new Map(records.getReadable(kind, ids).map((value) => [value.id, value]));
      return ids.flatMap((id) => (latest(kind, id) ? get(kind, id) : stored.get(id)) ?? []);
    },
    peek: (...args) => records.peek(...args),
    list: (...args) => records.list(...args),
    listEach: (...args) => records.listEach(...args),
    isUnreadable: (...args) => records.isUnreadable(...args),
    mentioning: (...args) => records.mentioning(...args),
    about: (...args) => records.about(...args),
  };
}
