import { z } from 'zod';
import { actionType } from '../core/action.ts';
import { count } from '../core/count.ts';
import { saving } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Change, Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import type { Player } from '../player.ts';
import type { GroupGame, Phase } from './game.ts';
import type { Gathered, Gathering, Pace, Picked } from './gathering.ts';
import { hostOf, isLive, PACES, pickers } from './gathering.ts';
import { gameOf, moveHere, press, tick } from './pressing.ts';
import type { Shown } from './sitting.ts';
import { alreadyStarted, notSeated, type Sitting } from './sitting.ts';
import { deadlineOf, expecting, isTimed, paced, withPick } from './timing.ts';
import { tidyText, typedTooLate } from './typed-text.ts';

const MAX_LATE = 20;

export const tooFewSeated = refusal<{ least: number }>('too-few-seated');
export const voteOpen = refusal<{ until: number }>('vote-open');
export const noVotes = refusal('no-votes');

const VERBS = ['join', 'leave', 'start', 'close', 'down', ...PACES] as const;
export type Verb = (typeof VERBS)[number];

/** A verb, or else a pick. */
const moveSchema = z.union([z.enum(VERBS), count, z.string().regex(/^\d{1,20}$/), z.array(z.string())]);
export type GatheringMove = z.infer<typeof moveSchema>;

/** Names the message and the round that a button is drawn for, in few enough characters for a custom id. */
export const tokenOf = ({ panel, round }: Pick<Gathering, 'panel' | 'round'>) =>
  `${panel.toString(36)}.${round.toString(36)}`;

function fromToken(at: string) {
  const [panel = 0, round = 0] = at.split('.').map((part) => Number.parseInt(part, 36));
  return { panel, round };
}

/** The pick in its stored form, if the phase takes it. */
function checked(
  pick: Picked,
  { takes }: Pick<Phase<unknown>, 'takes'>,
  { seats }: Gathering,
  context: Context,
): Picked {
  if (typeof pick === 'number') return pick < (takes.choices ?? 0) ? pick : refuse(outdated());
  if (typeof pick === 'string') return takes.person && seats.includes(pick) ? pick : refuse(outdated());
  return takes.texts?.map((most, field) => tidyText(pick[field] ?? '', most, context)) ?? refuse(outdated());
}

/** A pick that missed its round is not dropped without a word, and the next round waits for whoever made it. */
function noteLate<State extends Gathered>(sitting: Sitting<State>, phase: Phase<State>, round: number, pick: Picked) {
  const { id } = sitting.player;
  const { previous, picks, late } = sitting.gathering;
  const wasCounted = previous.picks[id] === pick || id in picks;
  const isDecider = phase.endsWith === 'host' && id === hostOf(sitting.gathering);
  if (round !== previous.round || wasCounted || isDecider || late.includes(id)) return;
  sitting.requireSeat();
  sitting.gathering = { ...expecting(sitting.gathering, id), late: [...late, id].slice(-MAX_LATE) };
}

/** A pick can be changed until its round ends. */
function makePick<State extends Gathered>(sitting: Sitting<State>, phase: Phase<State>, typed: Picked): void {
  if (!phase.hasAudience) sitting.requireSeat();
  const { player, context } = sitting;
  const pick = checked(typed, phase, sitting.gathering, context);
  sitting.state = phase.onPick?.(sitting.state, player, pick, context) ?? sitting.state;
  sitting.gathering = withPick(sitting.gathering, player.id, pick, context.now);
}

/** Whoever presses it is in. The host need not wait for the others to be ready, and anybody else starts the lobby's clock. */
function start<State extends Gathered>(sitting: Sitting<State>, lobby: Phase<State>): void {
  const { least } = sitting.game.seats;
  sitting.seat();
  makePick(sitting, lobby, 0);
  if (sitting.gathering.seats.length < least) refuse(tooFewSeated({ least }));
  if (sitting.player.id === hostOf(sitting.gathering)) sitting.endRound(lobby);
}

/** The host can end a vote early. Anybody else's press only finds whether its time is up. */
function close<State extends Gathered>(sitting: Sitting<State>, phase: Phase<State>): void {
  const { gathering, player, context } = sitting;
  if (pickers(gathering).length === 0) refuse(noVotes());
  const until = deadlineOf(gathering, phase, context) ?? context.now;
  if (player.id === hostOf(gathering)) sitting.endRound(phase);
  else if (context.now < until) refuse(voteOpen({ until }));
}

/** Those whose majority can do what the host can. Where anybody may drop in, that is whoever has been voting. */
export function electorsOf(gathering: Gathering, isDropIn = false): string[] {
  const { seats, expected, requests } = gathering;
  const present = isDropIn ? new Set([...expected, ...pickers(gathering), ...Object.keys(requests)]) : seats;
  return [...present].filter((id) => id !== hostOf(gathering));
}

function askFor<State extends Gathered>(sitting: Sitting<State>, pace: Pace): void {
  sitting.requireSeat();
  const { id } = sitting.player;
  const isHost = id === hostOf(sitting.gathering);
  if (!isHost) sitting.change({ requests: { ...sitting.gathering.requests, [id]: pace } });
  const { gathering } = sitting;
  const inFavour = Object.values(gathering.requests).filter((each) => each === pace).length;
  if (isHost || 2 * inFavour > electorsOf(gathering, sitting.game.isDropIn).length)
    sitting.gathering = paced(gathering, pace, sitting.context);
}

function make<State extends Gathered>(
  move: GatheringMove,
  round: number,
  sitting: Sitting<State>,
  phase: Phase<State>,
): void {
  const { gathering, player, context } = sitting;
  const [isLobby, isSeated] = [gathering.stage === 'lobby', gathering.seats.includes(player.id)];
  const isThisRound = round === gathering.round;
  switch (move) {
    case 'join':
      if (!isLobby && !isSeated && !sitting.game.isDropIn) refuse(alreadyStarted());
      sitting.seat();
      // A lobby is idle only from its latest arrival.
      if (isLobby) sitting.change({ beganAt: context.now });
      break;
    case 'leave':
      if (!isSeated) refuse(notSeated());
      if (!sitting.isOwned || player.id !== hostOf(gathering)) sitting.unseat(player.id);
      break;
    case 'start':
      if (isLobby) start(sitting, phase);
      break;
    case 'close':
      if (isThisRound && isTimed(phase)) close(sitting, phase);
      break;
    case 'pause':
    case 'resume':
    case 'more':
      if (isTimed(phase) && (isThisRound || move !== 'more')) askFor(sitting, move);
      break;
    default:
      if (isThisRound && !isLobby) makePick(sitting, phase, move);
      else noteLate(sitting, phase, round, move);
  }
}

/** A move by way of a button that was drawn for this message and this round. */
export function makeMove<State extends Gathered>(
  game: GroupGame<State>,
  player: Player,
  { id, panel, round, move }: Shown & { round: number; move: GatheringMove },
  context: Context,
): Change<Shown> {
  if (move === 'down') return moveHere(game, id, player, context);
  if (Array.isArray(move)) {
    // As it is stored, since a refusal would undo a round that only this press begins, as after an edit.
    const { gathering } = gameOf(game, id, player.id, context.records);
    if (!isLive(gathering) || round !== gathering.round) refuse(typedTooLate({ text: move.join(' ') }));
  }
  const target = { id, panel, isLeaving: move === 'leave' };
  return press(game, player, target, context, (sitting, phase) => make(move, round, sitting, phase));
}

/** The actions that every game on a gathering has, under its own name. */
export function movesOf<State extends Gathered>(game: GroupGame<State>) {
  const { name } = game.kind;
  const shownFields = { id: z.string(), panel: z.int() };
  return {
    move: rule(
      `${name}Move`,
      { id: z.string(), at: z.string(), move: moveSchema },
      (player, { id, at, move }, context) => makeMove(game, player, { id, move, ...fromToken(at) }, context),
    ),
    tick: rule(`${name}Tick`, { id: z.string() }, (player, { id }, context) => tick(game, id, player, context)),
    /** Discord has said which message it is, so it can be edited after its token is gone. */
    posted: rule(`${name}Posted`, shownFields, (player, { id, panel }, { records, messageId }) => {
      const state = records.get(game.kind, id);
      if (state?.gathering.panel !== panel || state.gathering.address.messageId) return { player, event: {} };
      const gathering = { ...state.gathering, address: { ...state.gathering.address, messageId } };
      return { player, also: [saving(game.kind, { ...state, gathering })], event: {} };
    }),
    show: actionType(`${name}Show`, shownFields),
  };
}

export type Moves = ReturnType<typeof movesOf>;
