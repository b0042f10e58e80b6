import { z } from 'zod';
import type { Stat } from '../character/sheet.ts';

/*
 * The logic of a case. Each of four suspects spent the night in one of four places, with one of four things, and the
 * culprit was alone. All three are known here only by their numbers.
 */

export const FOUR = [0, 1, 2, 3];
const oneOfFour = z.int().min(0).max(3);

/** What a suspect can say of themself and what a place can show, each with the stat that notices it. */
export const SAID = {
  with: 'charm',
  at: 'charm',
  smelt: 'wits',
  either: 'wits',
  had: 'might',
  lacked: 'might',
} as const;
export const SHOWN = {
  dropped: 'might',
  empty: 'might',
  whiff: 'wits',
  clean: 'wits',
  absent: 'charm',
  crowd: 'charm',
} as const;
export type ClueKind = keyof typeof SAID | keyof typeof SHOWN;
export const STAT_FOR: Record<ClueKind, Stat> = { ...SAID, ...SHOWN };

/** What each kind of clue is about. */
export const SLOTS = {
  with: ['who', 'other'],
  at: ['who', 'at'],
  smelt: ['who', 'smell'],
  either: ['who', 'at', 'or'],
  had: ['who', 'thing'],
  lacked: ['who', 'thing'],
  dropped: ['at', 'thing'],
  empty: ['at'],
  whiff: ['at', 'smell'],
  clean: ['at'],
  absent: ['at', 'who'],
  crowd: ['at'],
} as const satisfies Record<ClueKind, string[]>;
export type Slot = (typeof SLOTS)[ClueKind][number];
export const CLUE_KINDS = Object.keys(SLOTS) as ClueKind[];

/** `about` has a number for each of its kind's slots. */
export const clueSchema = z.strictObject({ kind: z.enum(CLUE_KINDS), about: z.array(oneOfFour) });
export type Clue = z.infer<typeof clueSchema>;

/** Where each suspect was and what they carried. */
export const truthSchema = z.strictObject({
  culprit: oneOfFour,
  places: z.array(oneOfFour),
  things: z.array(oneOfFour),
});
export type Truth = z.infer<typeof truthSchema>;

/** Who, where and with what. */
export const answerTo = ({ culprit, places, things }: Truth) => [culprit, places[culprit] ?? 0, things[culprit] ?? 0];

/** The first two things share one smell, and the last two another. */
export const smellOf = (thing: number) => Math.floor(thing / 2);

/** Where a clue is found. Leads 0 to 3 are the suspects, and 4 to 7 the places. */
export const leadOf = ({ kind, about: [source = 0] }: Clue) => (kind in SAID ? source : FOUR.length + source);
export const LEADS = 2 * FOUR.length;
