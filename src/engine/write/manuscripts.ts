import { z } from 'zod';
import { actionType } from '../core/action.ts';
import { DAY_MS } from '../core/calendar.ts';
import { count } from '../core/count.ts';
import type { Kind, Records } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';

export const LENGTHS = { title: 60, name: 36, text: 2000, choice: 80 };
export const MOST = { stories: 10, passages: 100, choices: 8, conditions: 20 };
/** How many deleted passages and choices can be brought back. */
export const BIN_SIZE = 20;
export const KEPT_AFTER_DELETING_MS = DAY_MS;
/** The number of the first passage. Passages and choices are numbered in one series, and no number is used twice. */
export const FIRST = 0;

const passageSchema = z.strictObject({
  number: count,
  name: z.string(),
  text: z.string(),
  /** Marked as an ending. Its choices are kept, in case the author thinks again. */
  isClosed: z.boolean(),
});

const choiceSchema = z.strictObject({
  number: count,
  from: count,
  text: z.string(),
  to: count.nullable(),
  /** It is offered only if the reader has, or has not, made this other choice. */
  onlyIf: z.strictObject({ choice: count, isTaken: z.boolean() }).nullable(),
});

const manuscriptSchema = z.strictObject({
  id: z.string(),
  /** What buttons know it by: its slot, which is a digit, and when it was begun. So none acts on the slot's next story. */
  key: z.string(),
  /** Twine knows a story by this. */
  ifid: z.string(),
  title: z.string(),
  passages: z.array(passageSchema),
  choices: z.array(choiceSchema),
  nextNumber: count,
  /** The numbers of what has been deleted, the latest last. All that refers to them is left as it was, for an undo. */
  bin: z.array(count),
  deletedAt: z.int().nullable(),
  pace: z.strictObject({ since: z.int(), changes: count }),
});

export type Passage = z.infer<typeof passageSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type Manuscript = z.infer<typeof manuscriptSchema>;

export const shredAction = actionType('writeShred', { id: z.string() });

const authorOf = (id: string) => id.replace(/\..*/, '');

/** A story in the editor, under its author's id and a slot. It is on no shelf, and follows them to every server. */
export const manuscripts: Kind<Manuscript> = {
  name: 'manuscript',
  schema: manuscriptSchema,
  due: ({ id, deletedAt }) =>
    deletedAt === null ? undefined : { at: deletedAt + KEPT_AFTER_DELETING_MS, action: shredAction({ id }) },
  people: ({ id }) => [authorOf(id)],
  export: ({ id: _id, ...manuscript }) => ({ drafts: [manuscript] }),
  forget: () => undefined,
  ownerOf: authorOf,
};

export const slotsOf = (userId: string) => Array.from({ length: MOST.stories }, (_, slot) => `${userId}.${slot}`);

export const manuscriptsOf = (userId: string, records: Records) =>
  records.getReadable(manuscripts, slotsOf(userId)).filter(({ deletedAt }) => deletedAt === null);

export const deletedDraftsOf = (userId: string, records: Records) =>
  records.getReadable(manuscripts, slotsOf(userId)).filter(({ deletedAt }) => deletedAt !== null);

export const draftChanged = refusal('draft-changed');

export function manuscriptOf(userId: string, key: string, records: Records, orDeleted = false): Manuscript {
  const found = records.get(manuscripts, `${userId}.${key[0]}`);
  return found?.key === key && (orDeleted || found.deletedAt === null) ? found : refuse(draftChanged());
}
