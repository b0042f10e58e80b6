import type { Change, Context } from '../core/rule.ts';
import type { Player } from '../player.ts';
import { isUnder } from '../server/settings.ts';
import { followingOf, hasRoomFor, serialsFor, withFollowing } from './following.ts';
import type { Running } from './serials.ts';
import { isUnderWay, owingPage, savingSerial, withToday } from './serials.ts';

/** The next page names this many. */
const FINDERS_NAMED = 3;

/** How an errand stands once somebody has done their part. */
export interface ErrandNews {
  found: number;
  needed: number;
}

/** Today's errand, if it still wants this player's help. Each helps once, so one angler can't stand in for a town. */
export function errandFor(player: Player, serial: Running, context: Omit<Context, 'random'>) {
  const { errand } = serial.run.today;
  if (!errand || errand.found >= errand.needed) return undefined;
  const following = followingOf(player, serial);
  const isWelcome = !serial.address || !isUnder('barred', player.id, context);
  return isWelcome && following.helpedOn !== serial.run.day && hasRoomFor(following, player, context.now)
    ? errand
    : undefined;
}

/** Counts a rare catch in a water, or a win at an encounter, toward any errand that asks for it. */
export function runErrand(goal: string, player: Player, context: Context): Change<ErrandNews | null> {
  const change: Change<ErrandNews | null> = { player, event: null };
  for (const serial of serialsFor(player, context).filter(isUnderWay)) {
    const before = errandFor(change.player, serial, context);
    if (before?.goal !== goal) continue;
    const errand = {
      ...before,
      found: before.found + 1,
      finders: [...before.finders, player.id].slice(0, FINDERS_NAMED),
    };
    const after = withToday(serial, { errand });
    change.player = withFollowing(
      change.player,
      { ...followingOf(player, serial), helpedOn: serial.run.day, isSent: false },
      context.now,
    );
    change.also = [
      ...(change.also ?? []),
      savingSerial(after, context.now),
      ...owingPage(after, after.run.today, context.now),
    ];
    change.event ??= errand;
  }
  return change;
}
