import { expect, test } from 'vitest';
import { suspectSchema } from '../../src/engine/mystery/content.ts';
import { puzzleFor } from '../../src/engine/mystery/puzzle.ts';
import { CLUES, truthAt, WAY_COUNT } from '../../src/engine/mystery/ways.ts';
import { content } from './context.ts';

/** Each kind of clue as a player reads it, with no sets of bits. */
function isTrue({ kind, about: [first, second, third] }, { culprit, places, things }) {
  const there = [0, 1, 2, 3].filter((who) => places[who] === first);
  const smell = (who) => Math.floor(things[who] / 2);
  return {
    with: places[first] === places[second],
    at: places[first] === second,
    smelt: smell(first) === second,
    either: [second, third].includes(places[first]),
    had: things[first] === second,
    lacked: things[first] !== second,
    dropped: there.some((who) => things[who] === second),
    empty: there.length === 0,
    whiff: there.some((who) => smell(who) === second),
    clean: !there.includes(culprit),
    absent: !there.includes(second),
    crowd: there.length > 1,
  }[kind];
}

test('every clue allows just the nights in which it is true', () => {
  const nights = Array.from({ length: WAY_COUNT }, (_, bit) => truthAt(bit)).reverse();
  expect(new Set(nights.map((night) => JSON.stringify(night))).size).toBe(4 * 4 * 27 * 24);
  const misread = CLUES.filter(
    ({ clue, ways }) => ways !== BigInt(`0b${nights.map((night) => Number(isTrue(clue, night))).join('')}`),
  );
  expect(misread.map(({ clue }) => clue)).toEqual([]);
});

test('a deck is true, a forgery is false, and a seed always gives the same case', () => {
  for (let seed = 0; seed < 100; seed++) {
    const { truth, deck, forgeries } = puzzleFor(4 + (seed % 7), seed);
    expect(deck.filter((clue) => !isTrue(clue, truth))).toEqual([]);
    expect(forgeries.map((clue) => isTrue(clue, truth))).toEqual([false, false, false]);
  }
  expect(puzzleFor(4, 7)).toEqual(puzzleFor(4, 7));
});

test('a line that leaves out part of its clue is refused, with the slots that it needs', () => {
  const { id: _id, ...pim } = content.suspects.get('pim');
  const { error } = suspectSchema.safeParse({ ...pim, says: { ...pim.says, either: ['I was {at}.'] } });
  expect(error.issues[0].message).toBe('Must have exactly these slots: {at} {or}');
});
