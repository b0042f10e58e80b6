import { sum } from '../engine/core/sum.ts';
import type { Story } from '../engine/story/graph.ts';
import type { StorySize } from '../engine/story/library.ts';
import { wordingOf } from '../engine/story/sheets.ts';
import { walk } from './walk.ts';

const WALKS = 9;
/** Read aloud to a group, with pauses. */
const WORDS_A_MINUTE = 130;
const MINUTES_A_VOTE = 0.5;
const ROUNDED_TO = 5;
/** With fewer on a route, a group would only be listening. */
const DECISIONS_FOR_A_GROUP = 4;
const LEAST_FOR_ROLES = 3;
const FULL_TABLE = 8;

/** Chinese and Japanese have no spaces, and about two characters to a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|\p{L}[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]*/gu;

/** What one reading comes to. A paragraph or a choice that comes round again is not read out again. */
function measure(story: Story, seed: number): { words: number; decisions: number } {
  const lines = new Set<string>();
  let decisions = 0;
  for (const page of walk(story, seed)) {
    const { sheets, labels, question = '' } = wordingOf(page, story);
    for (const line of [...sheets.flatMap((sheet) => sheet.split('\n')), ...labels, question]) lines.add(line);
    if (page.offers.length > 1) decisions++;
  }
  return { words: sum(Array.from(lines, (line) => line.match(WORD)?.length ?? 0)), decisions };
}

/** The median, so that one early ending or one walk that got lost does not skew it. */
const typical = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

function playersFor(roles: number, decisions: number): StorySize['players'] {
  if (roles > 0) return [Math.min(LEAST_FOR_ROLES, roles), roles];
  return [1, decisions < DECISIONS_FOR_A_GROUP ? 1 : FULL_TABLE];
}

/** Measures a story by playing it, so this is done as it is stored, and never for a list. */
export function sizeOf(story: Story): StorySize {
  const readings = Array.from({ length: WALKS }, (_, seed) => measure(story, seed));
  const minutes = typical(readings.map(({ words, decisions }) => words / WORDS_A_MINUTE + decisions * MINUTES_A_VOTE));
  return {
    minutes: ROUNDED_TO * Math.max(1, Math.round(minutes / ROUNDED_TO)),
    players: playersFor(story.roles.length, typical(readings.map(({ decisions }) => decisions))),
  };
}
