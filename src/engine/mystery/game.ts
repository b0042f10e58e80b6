import { z } from 'zod';
import { count } from '../core/count.ts';
import { pick } from '../core/random.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import { rule } from '../core/rule.ts';
import type { GroupGame, Phase } from '../gathering/game.ts';
import { movesOf } from '../gathering/moves.ts';
import { call, FROM_ELSEWHERE, freshId, press } from '../gathering/pressing.ts';
import { playedAfterRound } from '../wages.ts';
import type { World } from '../world.ts';
import type { Case, Setting, Vote } from './cases.ts';
import { cases, emptyCase, findsOf, hide, isAccomplice, PATIENCE_MS, VOTES } from './cases.ts';
import { closeCase, resultsOf } from './closing.ts';
import { FOUR } from './clues.ts';
import { openCase } from './opening.ts';
import { LEAST_FOR_ACCOMPLICE, MAX_DETECTIVES } from './puzzle.ts';
import { searching } from './searching.ts';

/** The first vote is where the table talks it over. */
const VOTE_LENGTHS: Record<Vote, number> = { who: 4, where: 1, what: 1, accomplice: 2 };

const voting = ({ detectives }: Case, vote: Vote): Phase<Case> => ({
  takes: { choices: vote === 'accomplice' ? detectives.length : FOUR.length },
  endsWith: 'everybody',
  lasts: VOTE_LENGTHS[vote],
  idlesAfterMs: PATIENCE_MS,
  isOpen: true,
  end(before, context) {
    const state = { ...before, played: playedAfterRound(before, context.now) };
    const tallies = [...Map.groupBy(Object.values(state.gathering.picks), Number)];
    const most = Math.max(...tallies.map(([, { length }]) => length));
    const tied = tallies.flatMap(([choice, { length }]) => (length === most ? choice : []));
    if (tied.length === 0)
      return vote === 'accomplice' ? closeCase(state, context) : { state: { ...state, step: 'dropped' } };
    const verdict = [...state.verdict, { pick: pick(context.random, tied), isByLot: tied.length > 1 }];
    const next = VOTES[verdict.length];
    return !next || (next === 'accomplice' && detectives.length < LEAST_FOR_ACCOMPLICE)
      ? closeCase({ ...state, verdict }, context)
      : { state: { ...state, verdict, step: next } };
  },
});

const isWhole = ({ crime, suspects, places, things }: Setting, content: World) =>
  content.crimes.find(crime) &&
  suspects.every((id) => content.suspects.find(id)) &&
  places.every((id) => content.haunts.find(id)) &&
  things.every((id) => content.props.find(id));

export const contentGone = refusal('content-gone');

export const mysteryGame: GroupGame<Case> = {
  kind: cases,
  seats: { least: 1, most: MAX_DETECTIVES },
  create: (context) => emptyCase(freshId(cases, context)),
  start: openCase,
  phaseOf(state, { content }) {
    const { step, setting } = state;
    if (step === 'closed' || step === 'dropped') return undefined;
    if (setting && !isWhole(setting, content)) refuse(contentGone());
    return step === 'search' ? searching(state) : voting(state, step);
  },
  hide,
  results: resultsOf,
};

export const mysteryMoves = movesOf(mysteryGame);

export const callMystery = rule('callMystery', {}, (player, _args, context) => call(mysteryGame, player, context));

export const forgedAlready = refusal('forged-already');

/** Puts one of the sender's finds on the board for good. The accomplice can, once, put a forgery there in its place. */
export const pinClue = rule(
  'pinClue',
  { id: z.string(), round: count, forgery: count.nullable() },
  (player, { id, round, forgery }, context) =>
    press(mysteryGame, player, { id, panel: FROM_ELSEWHERE }, context, (sitting) => {
      sitting.requireSeat();
      const { state } = sitting;
      const own = findsOf(state, player.id);
      const find = own.find((each) => each.round === round) ?? refuse(outdated());
      if (find.pinned) return;
      const isForged = forgery !== null;
      if (isForged && own.some((each) => each.isForged)) refuse(forgedAlready());
      const forgeries = isAccomplice(state, player.id) ? state.secret?.forgeries : [];
      const pinned = isForged ? (forgeries?.[forgery] ?? refuse(outdated())) : find.clue;
      sitting.state = {
        ...state,
        finds: state.finds.map((each) => (each === find ? { ...find, pinned, isForged } : each)),
      };
    }),
);
