import type { z } from 'zod';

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

/** Turns one version of a record into the next. It may `move` parts of it out, to be records of their own. */
export type Migration = (older: unknown, move: (update: Update) => void) => object;

/** A kind of record, declared once. Storage, export, deletion and backup all follow from this. */
export interface Kind<Value extends Identified = Identified> {
  /** A record's key is this name, a colon and its id. */
  name: string;
  schema: z.ZodType<Value>;
  /** The first turns version 1 into 2, the second 2 into 3, and so on. A record is migrated as it is read. */
  migrations?: Migration[];
  indexes?: Index<Value>[];
  /** Mere counts. A damaged one starts again, rather than stand in anybody's way. */
  isDisposable?: boolean;
  /** Its id stands for one value for ever, so peeking at one that is in use costs no read. */
  neverChanges?: boolean;
  /** The ids of everybody that the record says anything about. */
  people(value: Value): string[];
  /** What it says about one of them, as fields of their export. Lists from several records are joined. */
  export(value: Value, userId: string, now: number): Record<string, unknown>;
  /** The record without them, or undefined if it should go with them. */
  forget(value: Value, userId: string): Value | undefined;
  /** Changes to records that name nobody, but are there only for what it forgets. */
  forgetsToo?(value: Value, userId: string): Update[];
  /** Whom a record goes with, told by its id alone, so that even a damaged one can be deleted with their data. */
  ownerOf?(id: string): string | undefined;
}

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
  /** Every record that says anything about a user. `isAllListed` is false if there may be others. */
  about(userId: string): { found: { kind: Kind; value: Identified }[]; unreadable: Unreadable[]; isAllListed: boolean };
}
