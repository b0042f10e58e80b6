import type { Random } from '../../../src/engine/core/random.ts';
import { pick, shuffled } from '../../../src/engine/core/random.ts';
import type { Clue } from '../../../src/engine/mystery/clues.ts';
import { FOUR } from '../../../src/engine/mystery/clues.ts';
import type { Ways } from '../../../src/engine/mystery/ways.ts';
import { EVERY_WAY, waysAnswering, waysFor } from '../../../src/engine/mystery/ways.ts';
import { bestBy } from '../figures.ts';

const ANSWERS = FOUR.flatMap((who) =>
  FOUR.flatMap((place) =>
    FOUR.map((thing) => ({ name: [who, place, thing].join(), ways: waysAnswering([who, place, thing]) })),
  ),
);

const allOf = (each: Ways[]) => each.reduce((all, ways) => all & ways, EVERY_WAY);
const answersIn = (ways: Ways) => (ways === 0n ? [] : ANSWERS.filter((answer) => (answer.ways & ways) !== 0n));

export const answersAllowedBy = (clues: Clue[]) => answersIn(allOf(clues.map(waysFor))).map(({ name }) => name);

/**
 * What a careful table makes of its board. If the clues agree, it believes them. If not, it doubts each in turn, and
 * takes the answer with most support among the doubts that make the rest agree. It reads no faces.
 */
export function reasonedFrom(board: Clue[], random: Random): string {
  const each = board.map(waysFor);
  const theories = allOf(each) === 0n ? each.map((_, doubted) => allOf(each.toSpliced(doubted, 1))) : [allOf(each)];
  const support = new Map<string, number>();
  for (const answers of theories.map(answersIn))
    for (const { name } of answers) support.set(name, (support.get(name) ?? 0) + 1 / answers.length);
  return bestBy(shuffled(random, [...support]), ([, share]) => share)[0];
}

/** The accomplice's pins: all their clues but one, and a forgery that they don't themself contradict, if there is one. */
export function withForgery(hand: Clue[], forgeries: Clue[], random: Random): Clue[] {
  const options = shuffled(
    random,
    forgeries.flatMap((forgery) => hand.map((_, buried) => hand.with(buried, forgery))),
  );
  return options.find((pins) => allOf(pins.map(waysFor)) !== 0n) ?? pick(random, options);
}
