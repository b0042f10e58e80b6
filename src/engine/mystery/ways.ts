import type { Clue, ClueKind, Truth } from './clues.ts';
import { CLUE_KINDS, FOUR, SLOTS, smellOf } from './clues.ts';

/**
 * A set of the 10,368 ways that the night could have gone, with a bit for each. So `&` finds those that two clues both
 * allow, and zero means that they contradict each other.
 */
export type Ways = bigint;

const listsOf = (length: number): number[][] =>
  length === 0 ? [[]] : listsOf(length - 1).flatMap((list) => FOUR.map((each) => [...list, each]));

const HANDS = listsOf(4).filter((things) => new Set(things).size === 4);
const WHEREABOUTS = listsOf(4).flatMap((places) =>
  FOUR.filter((culprit) => places.filter((place) => place === places[culprit]).length === 1).map((culprit) => ({
    culprit,
    places,
  })),
);
export const WAY_COUNT = WHEREABOUTS.length * HANDS.length;
export const EVERY_WAY: Ways = (1n << BigInt(WAY_COUNT)) - 1n;

/** The way that has this bit. */
export function truthAt(bit: number): Truth {
  const { culprit = 0, places = [] } = WHEREABOUTS[Math.floor(bit / HANDS.length)] ?? {};
  return { culprit, places, things: HANDS[bit % HANDS.length] ?? [] };
}

/** From runs of bits, the lowest first. */
const waysOf = (runs: string[]): Ways => BigInt(`0b${runs.reverse().join('')}`);
const where = (holds: (each: Omit<Truth, 'things'>) => boolean) =>
  waysOf(WHEREABOUTS.map((each) => (holds(each) ? '1' : '0').repeat(HANDS.length)));
const carrying = (who: number, thing: number) =>
  BigInt(
    `0b${HANDS.map((things) => Number(things[who] === thing))
      .reverse()
      .join('')
      .repeat(WHEREABOUTS.length)}`,
  );

const DID = FOUR.map((who) => where(({ culprit }) => culprit === who));
const AT = FOUR.map((who) => FOUR.map((place) => where(({ places }) => places[who] === place)));
const HAD = FOUR.map((who) => FOUR.map((thing) => carrying(who, thing)));

const did = (who: number) => DID[who] ?? 0n;
const at = (who: number, place: number) => AT[who]?.[place] ?? 0n;
const had = (who: number, thing: number) => HAD[who]?.[thing] ?? 0n;
const some = (waysFor: (each: number) => Ways) => FOUR.reduce((ways, each) => ways | waysFor(each), 0n);
const not = (ways: Ways) => EVERY_WAY ^ ways;
const smelt = (who: number, smell: number) => some((thing) => (smellOf(thing) === smell ? had(who, thing) : 0n));

const MEANINGS: Record<ClueKind, (...about: number[]) => Ways> = {
  with: (who, other) => some((place) => at(who, place) & at(other, place)),
  at,
  smelt,
  either: (who, place, or) => at(who, place) | at(who, or),
  had,
  lacked: (who, thing) => not(had(who, thing)),
  dropped: (place, thing) => some((who) => at(who, place) & had(who, thing)),
  empty: (place) => not(some((who) => at(who, place))),
  whiff: (place, smell) => some((who) => at(who, place) & smelt(who, smell)),
  clean: (place) => not(some((who) => at(who, place) & did(who))),
  absent: (place, who) => not(at(who, place)),
  crowd: (place) => some((who) => some((other) => (who < other ? at(who, place) & at(other, place) : 0n))),
};

/** The ways in which a clue is true. */
export const waysFor = ({ kind, about }: Clue) => MEANINGS[kind](...about);

/** The ways in which this is who did it, where and with what. */
export const waysAnswering = ([who = 0, place = 0, thing = 0]: number[]) => did(who) & at(who, place) & had(who, thing);

function isWorthSaying({ kind, about: [first, second = 0, third = 0] }: Clue): boolean {
  if (kind === 'with') return first !== second;
  if (kind === 'either') return second < third;
  return kind === 'smelt' || kind === 'whiff' ? second < 2 : true;
}

/** Every clue that there could be. */
export const CLUES = CLUE_KINDS.flatMap((kind) => listsOf(SLOTS[kind].length).map((about) => ({ kind, about })))
  .filter(isWorthSaying)
  .map((clue) => ({ clue, ways: waysFor(clue) }));
