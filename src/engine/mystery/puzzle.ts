import type { Random } from '../core/random.ts';
import { between, seededRandom, shuffled } from '../core/random.ts';
import type { Clue, Truth } from './clues.ts';
import { answerTo, leadOf } from './clues.ts';
import type { Ways } from './ways.ts';
import { CLUES, EVERY_WAY, truthAt, WAY_COUNT, waysAnswering } from './ways.ts';

export const MAX_DETECTIVES = 10;
export const LEAST_FOR_ACCOMPLICE = 4;
const FORGERIES = 3;

/** Everybody finds one clue a round. A larger table has fewer rounds, so that its board stays readable. */
export const roundsFor = (players: number) => [9, 5, 4, 4, 3, 3][players - 1] ?? 2;

/** How many clues back up the key that a forgery attacks. A larger deck needs fewer. `npm run balance` tunes this. */
const witnessesIn = (deckSize: number, random: Random) =>
  Math.floor(Math.min(2, Math.max(1 / 3, (19 - deckSize) / 4)) + random());

export interface Puzzle {
  truth: Truth;
  /** As many true clues as the table has time to find. Together they allow one answer. */
  deck: Clue[];
  /** For the accomplice to choose from. Each contradicts the deck. */
  forgeries: Clue[];
}

type Card = (typeof CLUES)[number];

const allowedBy = (cards: Card[]) => cards.reduce((ways, card) => ways & card.ways, EVERY_WAY);
const isTrueIn = (way: Ways) => (card: Card) => (card.ways & way) !== 0n;

/** Whether some hand of this size rules out all the `wrong` ways. */
const hasSolvingHand = (cards: Card[], size: number, wrong: Ways): boolean =>
  wrong === 0n ||
  (size > 0 && cards.some(({ ways }, index) => hasSolvingHand(cards.slice(index + 1), size - 1, wrong & ways)));

/** Clues that rule out every wrong answer, none of which can be spared. */
function keysAmong(cards: Card[], wrong: Ways): Card[] {
  const enough: Card[] = [];
  let left = wrong;
  for (const card of cards) {
    if ((left & card.ways) !== left) enough.push(card);
    left &= card.ways;
  }
  // A place that is simply crossed off takes no thought, so those are the first to go.
  const bluntFirst = enough.toSorted((a, b) => Number(b.clue.kind === 'clean') - Number(a.clue.kind === 'clean'));
  return bluntFirst.reduce((kept, card) => {
    const without = kept.filter((each) => each !== card);
    return (allowedBy(without) & wrong) === 0n ? without : kept;
  }, enough);
}

/** Leaves out any that merely says more or less of what another does, such as "here or there" beside "here". */
function addingTo(keys: Card[], cards: Card[]): Card[] {
  const overlap = (a: Card, b: Card) => [a.ways, b.ways].includes(a.ways & b.ways);
  const kept = [...keys];
  for (const card of cards) if (!kept.some((each) => overlap(each, card))) kept.push(card);
  return kept.slice(keys.length);
}

/** One of these ways: the first from a random bit on. */
function oneOf(ways: Ways, random: Random): Ways {
  const from = BigInt(between(random, [0, WAY_COUNT - 1]));
  const later = (ways >> from) << from || ways;
  return later & -later;
}

function tryPuzzle(players: number, random: Random): Puzzle | undefined {
  const rounds = roundsFor(players);
  const size = players * rounds;
  const bit = between(random, [0, WAY_COUNT - 1]);
  const truth = truthAt(bit);
  const isTrue = isTrueIn(1n << BigInt(bit));
  // Two who vouch for each other are one clue, whichever of them says it.
  const isFirst = random() < 0.5;
  const isEcho = ({ kind, about: [who = 0, other = 0] }: Clue) => kind === 'with' && who < other === isFirst;
  const all = shuffled(random, CLUES).filter(({ clue }) => !isEcho(clue));
  const wrong = EVERY_WAY ^ waysAnswering(answerTo(truth));
  const keys = keysAmong(all.filter(isTrue), wrong);
  if (keys.length > size) return undefined;

  // A cover story that one key and its witnesses disprove. Every other clue fits it, so a forgery has a chance.
  const fitsCover = isTrueIn(oneOf(allowedBy(keys.slice(1)) & wrong, random));
  const others = addingTo(keys, all.filter(isTrue));
  const witnesses = others.filter((card) => !fitsCover(card)).slice(0, witnessesIn(size, random));
  const usable = [...keys, ...witnesses, ...others.filter(fitsCover)];
  // So that every lead has something to tell, if there is room.
  const firsts = Array.from(Map.groupBy(usable, ({ clue }) => leadOf(clue)).values(), (cards) => cards.slice(0, 1));
  const deck = [...new Set([...keys, ...witnesses, ...firsts.flat(), ...usable])].slice(0, size);
  if (deck.length < size || (players > 1 && hasSolvingHand(deck, rounds, wrong))) return undefined;

  const [proven, leads] = [allowedBy(deck), deck.map(({ clue }) => leadOf(clue))];
  const lies = all.filter((card) => fitsCover(card) && !isTrueIn(proven)(card) && leads.includes(leadOf(card.clue)));
  const forgeries = players < LEAST_FOR_ACCOMPLICE ? [] : lies.slice(0, FORGERIES);
  if (players >= LEAST_FOR_ACCOMPLICE && forgeries.length < FORGERIES) return undefined;
  const cluesOf = (cards: Card[]) => cards.map(({ clue }) => clue);
  return { truth, deck: cluesOf(shuffled(random, deck)), forgeries: cluesOf(forgeries) };
}

export function puzzleFor(players: number, seed: number): Puzzle {
  const random = seededRandom(seed);
  let puzzle: Puzzle | undefined;
  while (!puzzle) puzzle = tryPuzzle(players, random);
  return puzzle;
}
