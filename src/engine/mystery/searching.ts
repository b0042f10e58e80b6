import { STATS, statsByStrength } from '../character/sheet.ts';
import type { Phase } from '../gathering/game.ts';
import type { Player } from '../player.ts';
import { playedAfterRound } from '../wages.ts';
import type { Case, Find } from './cases.ts';
import { PATIENCE_MS } from './cases.ts';
import { LEADS, leadOf, STAT_FOR } from './clues.ts';
import { roundsFor } from './puzzle.ts';

/** Somebody alone can stop searching, and try for a record. */
export const ACCUSE_NOW = LEADS;

/** Stats decide which clue is noticed, and never whether. With no character, the seat does. */
const eyesOf = ({ character }: Player, seat: number) =>
  character ? statsByStrength(character) : [...STATS, ...STATS].slice(seat % STATS.length);

/** Deals a seat the clue at this lead that suits its eyes best, or any other if none is left there. */
function withFind(state: Case, seat: number, lead?: number, eyes: readonly string[] = STATS): Case {
  const { secret, finds, round } = state;
  if (!secret || finds.some((find) => find.seat === seat && find.round === round)) return state;
  const byNotice = secret.deck.toSorted(
    (a, b) => eyes.indexOf(STAT_FOR[a.clue.kind]) - eyes.indexOf(STAT_FOR[b.clue.kind]),
  );
  const card = byNotice.find(({ clue }) => leadOf(clue) === lead) ?? byNotice[0];
  if (!card) return state;
  const how = lead === undefined ? 'by-post' : leadOf(card.clue) === lead ? 'lead' : 'detour';
  const find: Find = { ...card, seat, round, how, pinned: lead === undefined ? card.clue : null, isForged: false };
  return {
    ...state,
    finds: [...finds, find],
    secret: { ...secret, deck: secret.deck.filter((each) => each !== card) },
  };
}

/** A clue is dealt at the press, so a second pick in the round changes nothing. */
export const searching = ({ detectives, finds }: Case): Phase<Case> => ({
  takes: { choices: LEADS + Number(detectives.length === 1 && finds.length > 0) },
  endsWith: 'everybody',
  lasts: 2,
  idlesAfterMs: PATIENCE_MS,
  onPick(state, player, lead) {
    const seat = detectives.indexOf(player.id);
    return lead === ACCUSE_NOW ? state : withFind(state, seat, Number(lead), eyesOf(player, seat));
  },
  end(before, { now }) {
    const picks = Object.values(before.gathering.picks);
    if (picks.length === 0) return { state: { ...before, step: 'dropped' } };
    const isEarly = picks.includes(ACCUSE_NOW);
    // Whoever was slow or has left still gets their clue, on the board, so that the case can always be solved.
    const state = isEarly ? before : detectives.reduce((each, _id, seat) => withFind(each, seat), before);
    const round = state.round + 1;
    const step = isEarly || round === roundsFor(detectives.length) ? 'who' : 'search';
    return { state: { ...state, round, step, played: playedAfterRound(state, now) } };
  },
});
