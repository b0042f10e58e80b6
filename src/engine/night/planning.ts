import { z } from 'zod';
import type { Action } from '../core/action.ts';
import { DAY_MS } from '../core/calendar.ts';
import { count } from '../core/count.ts';
import { saving, withUpdates } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Change, Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { freshId, gameElsewhere, wouldHide } from '../gathering/pressing.ts';
import type { Player } from '../player.ts';
import { addressOf } from '../posting/address.ts';
import { requireWelcome, settingsOf } from '../server/settings.ts';
import { endNight } from './ending.ts';
import type { Night } from './nights.ts';
import {
  ANSWERS,
  cardView,
  MAX_NIGHTS,
  nightIdsIn,
  nights,
  owingCard,
  owingNotice,
  plannedNight,
  REMINDER_MS,
  savingNight,
  whoSaid,
} from './nights.ts';
import { programmeOptions } from './programme.ts';
import { endEarly, mayManage, nightNext, nightOf } from './running.ts';
import { localTimeOf, nextWeekly } from './weekly.ts';

const MAX_DAYS_AHEAD = 60;
/** Each move pings those who are going, so there are few. */
const MAX_MOVES = 3;
/** As many as one message can ping. */
const MAX_ANSWERS = 100;
/** A night that is asked for this soon starts at once. */
const NOW_MS = 60_000;

export const nightInServer = refusal('night-in-server');
export const managersPlan = refusal('managers-plan');
export const tooManyNights = refusal<{ whose: keyof typeof MAX_NIGHTS; most: number }>('too-many-nights');
export const nightOutOfRange = refusal<{ most: number }>('night-out-of-range');
export const notYourNight = refusal('not-your-night');
export const nightBegun = refusal('night-begun');
export const movedEnough = refusal<{ most: number }>('moved-enough');
export const nightFull = refusal<{ most: number }>('night-full');

/** Those that are planned or under way in this server, the soonest first. */
export const nightsHere = ({ serverId, records }: Pick<Context, 'serverId' | 'records'>) =>
  records.getReadable(nights, nightIdsIn(serverId ?? refuse(nightInServer()), records));

function requireInRange(at: number, now: number): void {
  if (at < now - NOW_MS || at > now + MAX_DAYS_AHEAD * DAY_MS) refuse(nightOutOfRange({ most: MAX_DAYS_AHEAD }));
}

const weeklyFrom = (at: number, zone: string) => ({ zone, from: localTimeOf(at, zone) });
const cardOf = ({ id, card }: Night) => ({ view: cardView({ id, card }) });

/** Somebody who plans one this close to its hour has just been told by its card. */
const timed = (at: number, now: number) => ({
  at,
  isReminded: at - now <= REMINDER_MS,
  dueAt: Math.max(0, at - REMINDER_MS),
});

export const setZone = rule('setZone', { zone: z.string() }, (player, { zone }) => ({
  player: { ...player, zone },
  event: {},
}));

/** A second press of the same button finds the night planned, and shows it. Asking again can make it weekly. */
export const planNight = rule(
  'planNight',
  { at: count, zone: z.string().nullable(), isWeekly: z.boolean() },
  (before, { at, isWeekly, ...args }, context): Change<{ view: Action }> => {
    const { records, isManager, now } = context;
    const planned = nightsHere(context);
    const zone = args.zone ?? before.zone;
    const player = { ...before, zone };
    requireWelcome(player.id, context);
    if (settingsOf(context).managersPlan && !isManager) refuse(managersPlan());
    requireInRange(at, now);

    const own = planned.filter(({ organiserId }) => organiserId === player.id);
    const weekly = isWeekly ? weeklyFrom(at, zone ?? refuse(outdated())) : null;
    const same = own.find((night) => night.at === at && night.address.channelId === context.channelId);
    if (same) return cardBrought({ ...same, weekly: same.weekly ?? weekly }, player, context);
    if (planned.length >= MAX_NIGHTS.server) refuse(tooManyNights({ whose: 'server', most: MAX_NIGHTS.server }));
    if (own.length >= MAX_NIGHTS.organiser && !isManager)
      refuse(tooManyNights({ whose: 'organiser', most: MAX_NIGHTS.organiser }));

    const night = plannedNight({
      id: freshId(nights, context),
      organiserId: player.id,
      address: addressOf(context),
      weekly,
      answers: { [player.id]: { answer: 'going', vote: null } },
      ...timed(at, now),
    });
    const saved = savingNight(night, now);
    if (at > now + NOW_MS) return { player, also: [saved], event: cardOf(night) };
    return nightNext.run(player, night, { ...context, records: withUpdates(records, [saved]) });
  },
);

/** What a podium offers or, once that has passed, the same hour in a later week. If a friend has planned it already, it shows theirs. */
export const planAgain = rule('planAgain', { at: count }, (player, args, context): Change<{ view: Action }> => {
  const { channelId, now } = context;
  const zone = player.zone ?? 'UTC';
  const at = args.at > now ? args.at : nextWeekly(localTimeOf(args.at, zone), zone, now);
  const same = nightsHere(context).find((night) => night.at === at && night.address.channelId === channelId);
  return same
    ? cardBrought(same, player, context)
    : planNight.run(player, { at, zone: null, isWeekly: false }, context);
});

/** Shows a night's card on a new message, in its own channel. */
function cardBrought(night: Night, player: Player, context: Context) {
  if (night.address.channelId !== context.channelId) refuse(gameElsewhere());
  requireWelcome(player.id, context);
  if (context.isForcedPrivate) refuse(wouldHide());
  const moved = { ...night, card: night.card + 1, address: addressOf(context) };
  return { player, also: [savingNight(moved, context.now), owingCard(night, context.now)], event: cardOf(moved) };
}

export const bringCard = rule('bringCard', { id: z.string() }, (player, { id }, context) =>
  cardBrought(nightOf(id, context), player, context),
);

export const cardPosted = rule('cardPosted', cardView.fields, (player, { id, card }, { records, messageId }) => {
  const night = records.get(nights, id);
  const also = night?.card === card ? [saving(nights, { ...night, address: { ...night.address, messageId } })] : [];
  return { player, also, event: {} };
});

/** An answer, a vote, or both. Whoever votes without having answered is a maybe. */
export const answerNight = rule(
  'answerNight',
  { ...cardView.fields, answer: z.enum(ANSWERS).nullable(), vote: z.string().nullable() },
  (player, { id, card, answer, vote }, context) => {
    const night = nightOf(id, context);
    const event = { view: cardView({ id, card }) };
    if (night.stage !== 'planned') return { player, event };
    requireWelcome(player.id, context);
    const before = night.answers[player.id];
    if (!before && Object.keys(night.answers).length >= MAX_ANSWERS) refuse(nightFull({ most: MAX_ANSWERS }));
    if (vote && !programmeOptions(context).some((each) => each.id === vote)) refuse(outdated());

    const stands = before && before.answer !== 'no' ? before.answer : 'maybe';
    const answers = { ...night.answers, [player.id]: { answer: answer ?? stands, vote: vote ?? before?.vote ?? null } };
    // A press on the card also tells afresh whether the bot may post there.
    const address = card === night.card ? { ...addressOf(context), messageId: context.messageId } : night.address;
    const answered = { ...night, answers, address };
    const also = [
      savingNight(answered, context.now),
      ...(card === night.card ? [] : [owingCard(answered, context.now)]),
    ];
    return { player, also, event };
  },
);

export function managedNight(id: string, player: Player, context: Omit<Context, 'random'>): Night {
  const night = nightOf(id, context);
  if (!context.isManager) requireWelcome(player.id, context);
  const isAllowed = night.address.serverId === context.serverId && mayManage(night, player, context);
  return isAllowed ? night : refuse(notYourNight());
}

/** A weekly night keeps its new weekday and hour. */
export const moveNight = rule(
  'moveNight',
  { id: z.string(), at: count, zone: z.string().nullable() },
  (before, args, context) => {
    const { now } = context;
    const player = { ...before, zone: args.zone ?? before.zone };
    const night = managedNight(args.id, player, context);
    if (night.stage !== 'planned') refuse(nightBegun());
    if (night.at === args.at) return { player, event: { at: args.at } };
    if (night.timesMoved >= MAX_MOVES) refuse(movedEnough({ most: MAX_MOVES }));
    requireInRange(args.at, now);

    const weekly = night.weekly && weeklyFrom(args.at, night.weekly.zone);
    const moved = { ...night, ...timed(args.at, now), weekly, timesMoved: night.timesMoved + 1 };
    const isTold = whoSaid(night, 'going').some((id) => id !== player.id);
    const also = [
      savingNight(moved, now),
      owingCard(moved, now),
      ...(isTold ? [owingNotice(moved, 'moved', now)] : []),
    ];
    return { player, also, event: { at: args.at } };
  },
);

/** Cancels a night and its series or, if it is under way, goes straight to its podium. */
export const cancelNight = rule(
  'cancelNight',
  { id: z.string() },
  (player, { id }, context): Change<{ view: Action } | Pick<Night, 'stage'>> => {
    const night = managedNight(id, player, context);
    if (night.stage !== 'playing') {
      const also = night.stage === 'planned' ? endNight(night, 'cancelled', context) : [];
      return { player, also, event: { stage: 'cancelled' } };
    }
    const ended = endEarly(night, player, context);
    // The podium belongs in the night's own channel.
    return night.address.channelId === context.channelId ? ended : { ...ended, event: { stage: 'played' } };
  },
);
