import { z } from 'zod';
import { count } from '../core/count.ts';
import { fold, type Story } from './graph.ts';

export const modeSchema = z.enum(['reader', 'party', 'private']);
export type Mode = z.infer<typeof modeSchema>;

/** One player's place in one story. */
export const progressSchema = z.strictObject({
  mode: modeSchema,
  /** When the story last moved. It always rises, so it also names the step that a button belongs to. */
  movedAt: count,
  /** The passages of this reading. The last is where the reader is. */
  path: z.array(z.string()).min(1),
  flags: z.array(z.string()),
  /** The choice that led here, and how it was decided. */
  last: z
    .strictObject({
      /** Its place among all the choices of its passage, if that is known. */
      choice: count.nullable(),
      by: z.enum(['reader', 'crowd', 'defiance', 'majority', 'casting-vote', 'chance']),
      roll: z.strictObject({ die: count, bonus: count, difficulty: count, won: z.boolean() }).optional(),
    })
    .nullable(),
  followed: count,
  defied: count,
  /** Set once this reading is over. */
  ending: z.string().nullable(),
});

export type Progress = z.infer<typeof progressSchema>;

/** A saved passage or ending as the story spells it now, since an edit may have changed its letter case. */
export const respellPart = (id: string, { passages, spellings }: Story) =>
  passages.has(id) ? id : (spellings.parts.get(fold(id)) ?? id);

export function respelt(progress: Progress, story: Story): Progress {
  const flag = (name: string) => story.spellings.flags.get(fold(name)) ?? name;
  return {
    ...progress,
    path: progress.path.map((id) => respellPart(id, story)),
    flags: [...new Set(progress.flags.map(flag))],
    ending: progress.ending && respellPart(progress.ending, story),
  };
}
