import { z } from 'zod';
import type { Action } from '../core/action.ts';
import type { Update } from '../core/records.ts';
import { deleting } from '../core/records.ts';
import { attempt, refusal, refuse } from '../core/refusal.ts';
import type { Change, Context, Origin } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import type { GroupGame, Result } from '../gathering/game.ts';
import type { Gathered } from '../gathering/gathering.ts';
import { isLive } from '../gathering/gathering.ts';
import { nudged } from '../gathering/nudges.ts';
import { gameElsewhere, moveHere, open } from '../gathering/pressing.ts';
import type { Shown, Sitting } from '../gathering/sitting.ts';
import { idleDeadlineOf, NIGHT_LOBBY_MS } from '../gathering/timing.ts';
import type { Player } from '../player.ts';
import { NOBODY } from '../player.ts';
import { isElsewhere } from '../posting/address.ts';
import { isOpenAt } from '../posting/closed-channels.ts';
import { playerOf, players } from '../saves/players.ts';
import { isPlayChannel } from '../server/admission.ts';
import { requireWelcome, welcomeAmong } from '../server/settings.ts';
import { endNight } from './ending.ts';
import type { Night } from './nights.ts';
import { isAhead, nights, noticeView, owingCard, owingNotice, REMINDER_MS, savingNight, whoSaid } from './nights.ts';
import { gameIn, programmeFor, programmeOptions } from './programme.ts';

/** Any later than this, a night or its next game is not opened by the clock, since everybody has gone to bed. */
const TOO_LATE_MS = 30 * 60_000;
/** Where the bot can't post, a night waits this long for somebody to press its card. */
const WAITS_FOR_PRESS_MS = 3 * 3_600_000;
/** A game that nobody has pressed for this long has ended the night. It can still be played by itself. */
const GONE_QUIET_MS = NIGHT_LOBBY_MS + 10 * 60_000;
const POINTS = { played: 1, scored: 2, best: 3 };

export const nightGone = refusal('night-gone');
export const tooEarlyForNight = refusal<{ from: number }>('too-early-for-night');

export const nightOf = (id: string, { records }: Pick<Context, 'records'>) =>
  records.get(nights, id) ?? refuse(nightGone());

export const mayManage = (night: Night, player: Player, { isManager }: Origin) =>
  isManager || player.id === night.organiserId;

function currentOf({ current }: Night, { records }: Context) {
  const { game } = gameIn(current?.game ?? '');
  const [state] = game && current ? records.getReadable(game.kind, [current.id]) : [];
  return game && state && { game, state };
}

/** Adds the game that was on to the scores. If nobody played it, the night has no more games. */
function withResults(night: Night, context: Context): Night {
  const { game, state } = currentOf(night, context) ?? {};
  const { stage = 'off', seats = [] } = state?.gathering ?? {};
  const everybody = () => seats.map((userId): Result => ({ userId, score: 0, moment: 'there' }));
  const results =
    game && state && stage !== 'off' && stage !== 'lobby' ? (game.results?.(state, context) ?? everybody()) : [];
  const top = Math.max(...results.map(({ score }) => score));
  const scores = { ...night.scores };
  for (const { userId, score, moment, amount = 0 } of results) {
    const points = score <= 0 ? POINTS.played : score === top ? POINTS.best : POINTS.scored;
    const before = scores[userId];
    const isBetter = !before || points > before.best || (moment === before.moment && amount > before.amount);
    const best = isBetter ? { best: Math.max(points, before?.best ?? 0), moment, amount } : before;
    scores[userId] = { ...best, points: (before?.points ?? 0) + points };
  }
  const roster = results.map(({ userId }) => userId);
  return { ...night, scores, roster, current: null, programme: roster.length > 0 ? night.programme : [] };
}

/** What the sender is to be shown. */
type Next = Change<{ view: Action }>;

const showing = ({ kind }: GroupGame<Gathered>, { event, ...change }: Change<Shown>): Next => ({
  ...change,
  event: { view: { type: `${kind.name}Show`, ...event } },
});

/** Opens the next game's lobby, with the last one's players seated. After the last game comes the podium. */
function openNext(night: Night, player: Player, context: Context): Next {
  const { records, now } = context;
  const offered = new Set(programmeOptions(context).map(({ id }) => id));
  // Before the first game, nobody knows how many will come.
  const hasEnough = (option: string) =>
    night.stage === 'planned' || night.roster.length >= (gameIn(option).game?.seats.least ?? 0);
  const [option = '', ...programme] = night.programme.filter((each) => offered.has(each) && hasEnough(each));
  const { game, variant } = gameIn(option);
  if (!game) return wrapUp(night, player, context);

  const people = records.getReadable(players, welcomeAmong(night.roster, context));
  const seatAll = (sitting: Sitting<Gathered>) => {
    // Whoever can't be seated, for want of a character say, is told why when they press Join.
    for (const { id } of player.id === NOBODY ? people : [...people, player])
      attempt(() => sitting.seat(playerOf(id, sitting.context)));
  };
  const opened = open(game, game.create(context, variant), player, context, seatAll, night.id);
  const current = { game: game.kind.name, id: opened.event.id };
  const playing: Night = { ...night, stage: 'playing', programme, current, dueAt: now + GONE_QUIET_MS };
  const card = night.stage === 'planned' ? [owingCard(playing, now)] : [];
  return showing(game, { ...opened, also: [...(opened.also ?? []), savingNight(playing, now), ...card] });
}

function wrapUp(night: Night, player: Player, context: Context): Next {
  const view = noticeView({ id: night.id, notice: 'podium', at: night.at });
  const isAnswered = player.id !== NOBODY && context.channelId === night.address.channelId;
  return { ...ownSaveIn(endNight(night, 'finished', context, isAnswered), player), event: { view } };
}

/** A rule returns the sender's save apart from its other updates. */
function ownSaveIn(updates: Update[], player: Player) {
  const own = updates.findLast(({ kind, id }) => kind === players && id === player.id);
  return { player: (own?.value as Player | undefined) ?? player, also: updates.filter((each) => each !== own) };
}

/** Starts a night, or goes on to whatever is next in it. A game that is still on is brought down the channel. */
export const nightNext = rule('nightNext', { id: z.string() }, (player, { id }, context): Next => {
  const night = nightOf(id, context);
  if (isElsewhere(night.address, context)) refuse(gameElsewhere());
  requireWelcome(player.id, context);
  if (!isAhead(night)) return { player, event: { view: noticeView({ id, notice: 'podium', at: night.at }) } };
  if (night.stage === 'planned') {
    const from = night.at - REMINDER_MS;
    // Those who are going have not been told yet, and a move would tell them.
    const isAlone = whoSaid(night, 'going').every((id) => id === player.id);
    if (context.now < from && !(isAlone && mayManage(night, player, context))) refuse(tooEarlyForNight({ from }));
    return openNext({ ...night, programme: programmeFor(night, context) }, player, context);
  }
  const on = currentOf(night, context);
  const isLeftWaiting = on?.game.isWaiting?.(on.state) && on.state.gathering.latest?.userId === player.id;
  if (on && isLive(on.state.gathering) && on.state.gathering.stoppedBy === null && !isLeftWaiting)
    return showing(on.game, moveHere(on.game, on.state.id, player, context));
  return openNext(night.current ? withResults(night, context) : night, player, context);
});

/** Goes straight to the podium. A game that is still on counts as far as it has got, and can be played on by itself. */
export function endEarly(night: Night, player: Player, context: Context): Next {
  return wrapUp(night.current ? withResults(night, context) : night, player, context);
}

function beforeTheHour(night: Night, canPost: boolean, bot: Player, context: Context): Update[] {
  const { now } = context;
  if (now < night.at - REMINDER_MS) return [];
  if (now < night.at) {
    const isWanted = !night.isReminded && whoSaid(night, 'going').length > 0;
    const reminded = { ...night, isReminded: true, dueAt: night.at };
    return [savingNight(reminded, now), ...(isWanted ? [owingNotice(reminded, 'reminder', now)] : [])];
  }
  if (!canPost) {
    const dueAt = night.at + WAITS_FOR_PRESS_MS;
    const wasAway = (context.awakeSince ?? 0) > night.at + TOO_LATE_MS;
    return now < dueAt
      ? [savingNight({ ...night, dueAt }, now)]
      : endNight(night, wasAway ? 'missed' : 'finished', context);
  }
  if (now > night.at + TOO_LATE_MS) return endNight(night, 'missed', context);
  return openNext({ ...night, programme: programmeFor(night, context) }, bot, context).also ?? [];
}

function underWay(night: Night, canPost: boolean, bot: Player, context: Context): Update[] {
  const { now, tuning, awakeSince = 0 } = context;
  const on = currentOf(night, context);
  if (on && isLive(on.state.gathering)) {
    const { gathering } = on.state;
    const resumesAt = gathering.pausedAt === null ? 0 : idleDeadlineOf(gathering, now);
    const dueAt = Math.max(gathering.revision, awakeSince, resumesAt) + GONE_QUIET_MS;
    return now < dueAt ? [savingNight({ ...night, dueAt }, now)] : (endEarly(night, bot, context).also ?? []);
  }
  if (night.current) {
    const scored = withResults(night, context);
    // There is a moment to read how the game ended. Where the bot can't post, it is for a press to go on.
    const dueAt = now + (canPost ? tuning.voteMs : TOO_LATE_MS);
    return scored.roster.length > 0 ? [savingNight({ ...scored, dueAt }, now)] : endNight(scored, 'finished', context);
  }
  if (now < night.dueAt) return [];
  const isOver = !canPost || now > night.dueAt + TOO_LATE_MS;
  return (isOver ? wrapUp(night, bot, context) : openNext(night, bot, context)).also ?? [];
}

/** The clock's look at a night: at its reminder, at its hour, as each game ends, and when it can be cleared away. */
export const nightTick = rule('nightTick', { id: z.string() }, (player, { id }, context) => {
  const night = context.records.get(nights, id);
  const looked = (updates: Update[]) => ({ player, also: [...updates, nudged('nightTick', id)], event: {} });
  if (!night) return looked([]);
  if (!isAhead(night)) return looked(context.now < night.dueAt ? [] : [deleting(nights, id)]);

  const there = { ...context, ...night.address, messageId: undefined };
  const canPost = isOpenAt(night.address, context.records) && isPlayChannel(there);
  return looked((night.stage === 'planned' ? beforeTheHour : underWay)(night, canPost, player, there));
});
