import { isWithin } from '../figures.ts';
import type { MysteryStudy } from './study.ts';

const atEachSize = (holds: (row: MysteryStudy[number]) => boolean) => (study: MysteryStudy) => study.every(holds);

export const MYSTERY_CLAIMS: Record<string, (study: MysteryStudy) => boolean> = {
  'The clues that a table finds allow exactly one answer, and it is the true one': atEachSize(
    ({ unique }) => unique === 1,
  ),
  "With two or more, nobody's own clues are enough": atEachSize(({ enoughAlone }) => enoughAlone === 0),
  'A table that shares and reasons wins 55 to 75% against a forger': atEachSize(
    ({ hasAccomplice, againstForger }) => !hasAccomplice || isWithin(againstForger, 0.55, 0.75),
  ),
  'Forging a clue helps the accomplice more than keeping it back': atEachSize(
    ({ hasAccomplice, againstForger, againstKeeper }) => !hasAccomplice || againstForger < againstKeeper - 0.05,
  ),
  'A table that guesses wins under 15%': atEachSize(({ guessing }) => guessing < 0.15),
  'No crime comes twice in ten cases': atEachSize(({ repeats }) => repeats === 0),
  "Under a third of a server's fifth case has been read there before": atEachSize(({ reread }) => reread < 1 / 3),
};

/** It is a timing, so the tests leave it out. */
export const isQuickToMake = atEachSize(({ worstMs }) => worstMs < 20);
