import { z } from 'zod';
import { count } from '../core/count.ts';
import { endOfWait } from '../core/wait.ts';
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
  /** Set once this reading is over. `isNew` means that it found the ending, and was paid for it. */
  ending: z.strictObject({ id: z.string(), isNew: z.boolean() }).nullable(),
  /** Every ending found, in any reading. */
  found: z.array(z.string()),
});

export type Progress = z.infer<typeof progressSchema>;

/** Saved names as the story spells them now, since an edit may have changed their letter case. */
export function respelt(progress: Progress, { passages, spellings }: Story): Progress {
  const part = (id: string) => (passages.has(id) ? id : (spellings.parts.get(fold(id)) ?? id));
  const flag = (name: string) => spellings.flags.get(fold(name)) ?? name;
  return {
    ...progress,
    path: progress.path.map(part),
    flags: [...new Set(progress.flags.map(flag))],
    ending: progress.ending && { ...progress.ending, id: part(progress.ending.id) },
    found: [...new Set(progress.found.map(part))],
  };
}

const PARTY_VOTE_MS = 60_000;

/** After this time anyone may close a party's vote. It is worked out from the save, so a restart cannot lose it. */
export const deadlineOf = (progress: Progress, now: number) => endOfWait(progress.movedAt, PARTY_VOTE_MS, now);
