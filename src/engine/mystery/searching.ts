import { STATS, statsByStrength } from '../character/sheet.ts';
import { outdated, refuse } from '../core/refusal.ts';
import type { Phase } from '../gathering/game.ts';
import { pickers } from '../gathering/gathering.ts';
import type { Player } from '../player.ts';
import type { Case } from './cases.ts';
import { LEADS, leadOf, STAT_FOR } from './clues.ts';
import { leadsIn } from './opening.ts';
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
  const find = { ...card, seat, round, isDetour: leadOf(card.clue) !== lead, pinned: null, isForged: false };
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
  onPick(state, player, lead) {
    if (lead === ACCUSE_NOW) return state;
    const seat = detectives.indexOf(player.id);
    return state.openLeads.includes(Number(lead))
      ? withFind(state, seat, Number(lead), eyesOf(player, seat))
      : refuse(outdated());
  },
  end(before) {
    const { seats, picks } = before.gathering;
    if (pickers(before.gathering).length === 0) return { state: { ...before, step: 'dropped' } };
    // Whoever has left still sends in their clue, so that the case can be solved without them.
    const state = detectives.reduce((each, id, seat) => (seats.includes(id) ? each : withFind(each, seat)), before);
    const round = state.round + 1;
    const isDone = round === roundsFor(detectives.length) || Object.values(picks).includes(ACCUSE_NOW);
    return {
      state: { ...state, round, step: isDone ? 'who' : 'search', openLeads: leadsIn(state.secret?.deck ?? []) },
    };
  },
});
