import { z } from 'zod';
import { count } from '../core/count.ts';
import { NOBODY } from '../player.ts';
import { fold, idOf, type Story } from './graph.ts';

export const modeSchema = z.enum(['reader', 'party', 'private']);
export type Mode = z.infer<typeof modeSchema>;

/** Stands in the place of a typed answer that has been taken away, and can't win. */
export const NO_ANSWER = { by: NOBODY, text: '…' };

const scalar = z.union([z.number(), z.string(), z.boolean(), z.null()]);

/** The rest of a reader's spot, in a story that has more than flags, and which sheet of the page they are on. */
export const bookmarkSchema = z.strictObject({
  variables: z.record(z.string(), z.union([scalar, z.array(scalar)])),
  rolls: z.array(count),
  acts: z.array(z.union([count, z.string()])),
  /** The acts count only for this edition of the passage. After an edit, the page begins again. */
  edition: z.string(),
  sheet: count,
});

export const rollSchema = z.strictObject({ die: count, bonus: count, difficulty: count, won: z.boolean() });

/** One player's place in one story. */
export const progressSchema = z.strictObject({
  mode: modeSchema,
  /** The passages of this reading. The last is where the reader is. */
  path: z.array(z.string()),
  flags: z.array(z.string()),
  bookmark: bookmarkSchema.optional(),
  /** The choice that led here, and how it was decided. */
  last: z
    .strictObject({
      /** Its place among all the choices of its passage, if that is known. */
      choice: count.nullable(),
      by: z.enum(['reader', 'crowd', 'defiance', 'majority', 'casting-vote', 'chance']),
      roll: rollSchema.optional(),
    })
    .nullable(),
  followed: count,
  defied: count,
  /** Set once this reading is over. */
  ending: z.string().nullable(),
});

export type Progress = z.infer<typeof progressSchema>;

/** Before a story's first passage. */
export const NO_PROGRESS: Progress = {
  mode: 'reader',
  path: [],
  flags: [],
  last: null,
  followed: 0,
  defied: 0,
  ending: null,
};

export const hasBegun = ({ path, ending }: Progress) => path.length > 0 || ending !== null;

export function respelt(progress: Progress, story: Story): Progress {
  const flag = (name: string) => story.spellings.flags.get(fold(name)) ?? name;
  const path = progress.path.map((id) => idOf(id, story));
  const ending = progress.ending && idOf(progress.ending, story);
  // What was an ending may now lead on, as when a chapter is added.
  const goesOn = ending !== null && !story.endings.has(ending) && story.passages.has(ending);
  return {
    ...progress,
    path: goesOn && path.at(-1) !== ending ? [...path, ending] : path,
    flags: [...new Set(progress.flags.map(flag))],
    ending: goesOn ? null : ending,
  };
}
