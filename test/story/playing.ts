import { expect } from 'vitest';
import { actOn, enter } from '../../src/engine/story/page.ts';
import { wordingOf } from '../../src/engine/story/sheets.ts';

/** Takes each choice by its words, or types it as an answer. The dice fall at their lowest. */
export function playOn(story, page, moves) {
  return moves.reduce((before, move) => {
    const act = before.question ? move : wordingOf(before, story).labels.indexOf(move);
    expect(act, move).not.toBe(-1);
    return actOn(story, before, act, () => 0).page;
  }, page);
}

export const pageAfter = (story, moves, roll = () => 0) =>
  playOn(story, enter(story, story.start, { flags: [], variables: {} }, roll).page, moves);

export const textOn = (page, story) => wordingOf(page, story).sheets.join('');
