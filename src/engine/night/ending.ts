import { dayOf } from '../core/calendar.ts';
import type { Update } from '../core/records.ts';
import { saving } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import { KEPT_MS } from '../gathering/gathering.ts';
import { freshId } from '../gathering/pressing.ts';
import { withFeatOnce } from '../player.ts';
import { players } from '../saves/players.ts';
import type { Night } from './nights.ts';
import { nights, owingCard, owingNotice, plannedNight, savingNight, whoSaid } from './nights.ts';
import { nextWeekly } from './weekly.ts';

/** A weekly night stops once this many in a row have had nobody. */
const EMPTY_NIGHTS = 2;

/** Ends a night, and plans the next of its series. A podium that answers a press is not posted as well. */
export function endNight(
  night: Night,
  how: 'finished' | 'missed' | 'cancelled',
  context: Context,
  isAnswered = false,
): Update[] {
  const { records, now } = context;
  const guestIds = Object.keys(night.scores);
  const stage = how !== 'finished' ? how : guestIds.length > 0 ? 'played' : 'empty';
  const emptyBefore = stage === 'played' ? 0 : night.emptyBefore + Number(stage === 'empty');
  const isStopped = night.weekly !== null && emptyBefore >= EMPTY_NIGHTS;

  const {
    organiserId,
    weekly,
    address: { messageId: _card, ...address },
  } = night;
  const next =
    weekly &&
    !isStopped &&
    stage !== 'cancelled' &&
    plannedNight({
      id: freshId(nights, context),
      organiserId,
      address,
      weekly,
      emptyBefore,
      at: nextWeekly(weekly.from, weekly.zone, Math.max(now, night.at)),
    });
  const ended: Night = {
    ...night,
    stage,
    current: null,
    next: next ? { id: next.id, at: next.at } : null,
    dueAt: now + (next ? next.at - now : KEPT_MS),
  };

  const hasComers = whoSaid(night, 'going').some((id) => id !== context.ownerId);
  const notice =
    stage === 'played'
      ? !isAnswered && 'podium'
      : stage === 'empty'
        ? isStopped && 'stopped'
        : (stage === 'missed' || hasComers) && stage;
  return [
    savingNight(ended, now),
    owingCard(ended, now),
    ...(notice ? [owingNotice(ended, notice, now)] : []),
    // A moment later, so that it comes after the podium.
    ...(next ? [savingNight(next, now), owingCard(next, now + 1, true)] : []),
    ...records
      .getReadable(players, guestIds)
      .map((save) => saving(players, withFeatOnce(save, 'night', dayOf(Math.min(night.at, now))))),
  ];
}
