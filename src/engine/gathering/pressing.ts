import { bannedAmong } from '../bans.ts';
import { between } from '../core/random.ts';
import type { Kind, Records } from '../core/records.ts';
import { deleting } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import type { Change, Context } from '../core/rule.ts';
import type { Player } from '../player.ts';
import { NOBODY } from '../player.ts';
import { addressOf, isElsewhere } from '../posting/address.ts';
import { canShowAt } from '../posting/closed-channels.ts';
import { isPlayChannel, wrongChannel } from '../server/admission.ts';
import { requireWelcome } from '../server/settings.ts';
import type { GroupGame, Phase } from './game.ts';
import type { Gathered, Gathering } from './gathering.ts';
import {
  ABANDONED_MS,
  AT_ONCE,
  hostOf,
  isLive,
  KEPT_MS,
  NO_GATHERING,
  pickers,
  QUIET_MS,
  SOON,
  unseated,
} from './gathering.ts';
import type { Shown } from './sitting.ts';
import { Sitting } from './sitting.ts';
import { nextRound } from './timing.ts';

export const gameGone = refusal('game-gone');
export const privateGame = refusal('private-game');
export const gameElsewhere = refusal('game-elsewhere');
export const gameBegunAgain = refusal('game-begun-again');
export const wouldHide = refusal('would-hide');

/** No live message has this number. A press that carries it was made on some other screen, which then points there. */
export const FROM_ELSEWHERE = -1;

/** A game's record, for somebody who may look at it. */
export function gameOf<State extends Gathered>(
  { kind }: GroupGame<State>,
  id: string,
  userId: string,
  records: Records,
) {
  const state = records.get(kind, id) ?? refuse(gameGone());
  return state.gathering.isPrivate && userId !== hostOf(state.gathering) ? refuse(privateGame()) : state;
}

/** A public game is shared play both where it is pressed and where its live message is. */
function requireWelcomeAt({ gathering: { isPrivate, address } }: Gathered, userId: string, context: Context): void {
  if (isPrivate) return;
  for (const serverId of [context.serverId, address.serverId]) requireWelcome(userId, { ...context, serverId });
}

/** Whether somebody else has picked in this round, or has pressed in it lately. */
const hasCompany = (gathering: Gathering, userId: string, now: number) =>
  pickers(gathering).some((each) => each !== userId) ||
  (gathering.latest?.round === gathering.round && now <= gathering.latest.at + QUIET_MS);

/**
 * A press on a gathering, by way of one of its messages or, with no `panel`, of a screen that leaves them alone. The press
 * counts first, and then the round ends if it is due. `act` is not asked once the game is over.
 */
export function press<State extends Gathered>(
  game: GroupGame<State>,
  player: Player,
  { id, panel, isLeaving }: { id: string; panel?: number; isLeaving?: boolean },
  context: Context,
  act: (sitting: Sitting<State>, phase: Phase<State>) => void,
): Change<Shown> {
  const found = gameOf(game, id, player.id, context.records);
  const before = found.gathering;
  const sitting = new Sitting(game, found, player, context);
  requireWelcomeAt(found, player.id, context);
  if (isElsewhere(before.address, context) && !before.seats.includes(player.id)) refuse(gameElsewhere());
  if (panel !== undefined && panel !== FROM_ELSEWHERE && panel < before.firstPanel) refuse(gameBegunAgain());

  const isOnLive = panel === before.panel || (before.isPrivate && panel !== undefined);
  const { commonLocale = context.commonLocale, messageId } = before.address;
  if (isOnLive) sitting.moveTo({ ...addressOf(context), commonLocale, messageId: context.messageId ?? messageId });
  const stop = sitting.catchUp();
  // Nobody is held in a game that can't go on.
  if (stop && !isLeaving) refuse(stop);
  const { phase } = sitting;
  const answer = isOnLive ? before.panel : (panel ?? before.panel);
  if (!phase && !isLive(before)) return { player, event: { id, panel: answer } };

  // Leaving and coming back does not make somebody their own company.
  const isSame = before.latest?.userId === (before.seats.includes(player.id) ? player.id : NOBODY);
  const votes = isSame ? (before.latest?.votes ?? 0) : Number(!hasCompany(before, player.id, context.now));
  sitting.change({ latest: { userId: player.id, round: before.round, at: context.now, votes } });
  if (phase) act(sitting, phase);
  // Somebody who has no seat is no company.
  if (!sitting.gathering.seats.includes(player.id)) sitting.change({ latest: unseated(before, player.id).latest });
  sitting.endRoundIfDue();
  sitting.settle();
  const { round, closesAt, stage } = sitting.gathering;
  const isNews = panel !== undefined || stage === 'lobby' || round !== before.round || closesAt !== before.closesAt;
  if (!isOnLive && isNews) sitting.oweRedraw(sitting.gathering);
  return sitting.saved(answer);
}

/** The number comes from the clock, so that not even a record made anew reuses that of an old message. */
const nextPanel = ({ panel }: Gathering, now: number) => Math.max(Math.floor(now / 1000), panel + 1);

/**
 * Begins a game on a new message, with the sender as its host. `state` holds the gathering of an earlier game in the
 * same record, if there was one. `begin` may skip the lobby. In a night's game, it does the seating.
 */
export function open<State extends Gathered>(
  game: GroupGame<State>,
  state: State,
  player: Player,
  context: Context,
  begin?: (sitting: Sitting<State>) => void,
  nightId: string | null = null,
): Change<Shown> {
  const earlier = state.gathering;
  const panel = nextPanel(earlier, context.now);
  const { round, revision } = earlier;
  const fresh = { ...NO_GATHERING, nightId, round, revision, panel, firstPanel: panel, address: addressOf(context) };
  const sitting = new Sitting(game, { ...state, gathering: nextRound(fresh, context.now) }, player, context);
  if (!nightId) sitting.seat();
  begin?.(sitting);
  requireWelcomeAt(sitting.state, player.id, context);
  sitting.settle();
  if (earlier.stage === 'playing') sitting.oweRedraw(earlier);
  // With no interaction to answer, the bot posts it.
  if (player.id === NOBODY) sitting.oweRedraw(sitting.gathering, true);
  return sitting.saved();
}

/** An id that no record of this kind has. It is not from the clock, since a rule that runs again must ask for the same. */
export function freshId(
  kind: Kind,
  { random, records }: Context,
  idOf = (number: number) => number.toString(36),
): string {
  let number = between(random, [0, 2 ** 48]);
  while (records.get(kind, idOf(number))) number++;
  return idOf(number);
}

/**
 * Makes the answer to this interaction the live message, with every pick kept. Anybody can bring a game to the bottom of
 * its channel. It goes to another only with its owner, with its one player outside a night, or with any player once it
 * has gone quiet or cannot go on where it is.
 */
export function moveHere<State extends Gathered>(
  game: GroupGame<State>,
  id: string,
  player: Player,
  context: Context,
  act?: (sitting: Sitting<State>) => void,
): Change<Shown> {
  const found = gameOf(game, id, player.id, context.records);
  const before = found.gathering;
  const sitting = new Sitting(game, found, player, context);
  const { seats, address } = before;
  const isAway = isElsewhere(address, context);
  const isTheirs = seats[0] === player.id && (sitting.isOwned || (seats.length === 1 && !before.nightId));
  const isIdle = context.now > before.revision + QUIET_MS || !isPlayChannel({ ...address, records: context.records });
  const isRescue = !isAway && !sitting.isOwned && seats.includes(player.id) && isIdle;
  if (!isTheirs && !isRescue && (address.channelId ?? context.channelId) !== context.channelId) refuse(gameElsewhere());
  if (!isTheirs && context.isForcedPrivate) refuse(wouldHide());

  sitting.moveTo(addressOf(context));
  sitting.change({ panel: nextPanel(before, context.now) });
  act?.(sitting);
  requireWelcomeAt(sitting.state, player.id, context);
  const stop = sitting.catchUp();
  if (stop) refuse(stop);
  sitting.endRoundIfDue();
  sitting.settle();
  // A message that shows an ending stays as it is, and so do its buttons' claims on an earlier game.
  if (isLive(before)) sitting.oweRedraw(before);
  else sitting.change({ firstPanel: sitting.gathering.panel });
  return sitting.saved();
}

/** Of one player's latest games of a kind. */
const LOOKED_AT = 20;

/** What a game's command does: it opens a lobby, or fetches the sender's game from a channel that has been closed. */
export function call<State extends Gathered>(game: GroupGame<State>, player: Player, context: Context): Change<Shown> {
  const { records, serverId } = context;
  const isStranded = ({ gathering }: State) =>
    gathering.stoppedBy === wrongChannel.code &&
    gathering.address.serverId === serverId &&
    gathering.seats.includes(player.id);
  const stranded = records.mentioning(game.kind, player.id, LOOKED_AT).find(isStranded);
  return stranded
    ? moveHere(game, stranded.id, player, context)
    : open(game, game.create(context, ''), player, context);
}

/** What a screen of a gathering shows of its rounds. If none of this has changed, there is nothing to redraw. */
const gistOf = ({ stage, round, seats, closesAt, pausedAt, stoppedBy }: Gathering) =>
  [stage, round, seats.length, closesAt, pausedAt, stoppedBy].join();

/** A game that has ended or been abandoned is deleted when its time is up. Until then, it can only be redrawn. */
function clearAway<State extends Gathered>(sitting: Sitting<State>): Change<object> {
  const { game, state, gathering, player, context } = sitting;
  if (!isLive(gathering) && gathering.dueAt === AT_ONCE) {
    sitting.change({ revision: gathering.revision + 1, dueAt: Math.max(gathering.revision + KEPT_MS, context.now) });
    sitting.oweRedraw(sitting.gathering);
    return sitting.saved();
  }
  if (context.now < (gathering.dueAt ?? 0)) return { player, event: {} };
  // Whoever is still in it takes home what they would on leaving.
  if (isLive(gathering)) for (const userId of gathering.seats) sitting.unseat(userId);
  return { player, also: [...(sitting.saved().also ?? []), deleting(game.kind, state.id)], event: {} };
}

/** The clock's look at a gathering. It changes nothing that a press at the same moment would not. */
export function tick<State extends Gathered>(
  game: GroupGame<State>,
  id: string,
  player: Player,
  context: Context,
): Change<object> {
  const found = context.records.get(game.kind, id);
  if (!found) return { player, event: {} };
  const before = found.gathering;
  const sitting = new Sitting(game, found, player, context);
  const isAbandoned = context.now >= before.revision + ABANDONED_MS;
  if ((!isLive(before) || isAbandoned) && !sitting.isOwned) return clearAway(sitting);

  // Each ban is a record, too many for every press to read, so a ban has the clock look at once.
  sitting.catchUp(before.dueAt === AT_ONCE ? bannedAmong(before.seats, context.records) : []);
  // A round that ended unseen would turn the next press into a late one. So it waits for that press.
  const canShow = canShowAt(before.address, context);
  if (canShow) sitting.endRoundIfDue();
  // Taking in a change from outside is not play, so an old game neither shows as on now nor is kept longer.
  const isFromOutside = (before.dueAt === AT_ONCE || before.dueAt === SOON) && before.round === sitting.gathering.round;
  sitting.settle(isFromOutside ? before.revision : context.now);
  const abandonedAt = sitting.isOwned ? null : sitting.gathering.revision + ABANDONED_MS;
  if (!canShow && isLive(sitting.gathering)) sitting.change({ dueAt: abandonedAt });
  if (before.dueAt === AT_ONCE || gistOf(before) !== gistOf(sitting.gathering))
    sitting.oweRedraw(
      sitting.gathering,
      sitting.gathering.stage === 'playing' && before.round !== sitting.gathering.round,
    );
  return sitting.saved();
}
