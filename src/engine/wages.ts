import { gain } from './bag.ts';
import { dayOf } from './core/calendar.ts';
import { saving } from './core/records.ts';
import type { Context } from './core/rule.ts';
import { coarsened, lengthBeyond, type Spans, union } from './core/spans.ts';
import type { Gathered } from './gathering/gathering.ts';
import type { Player } from './player.ts';
import { players } from './saves/players.ts';
import { earn } from './week.ts';

/** A little under what a minute of a newcomer's fishing brings. `npm run balance` holds it to that. */
export const COINS_A_MINUTE = 2500;
export const PAID_MINUTES_A_DAY = 120;

type Timed = Gathered & { played: Spans };

/** So that a game which is left lying about earns nothing by it. */
const LONGEST_PAID_ROUND_MS = 3 * 60_000;
/** A game's are at least a longest round each, so this many hold all that a day can pay. A save's nearest ones are joined. */
const SPANS = { played: 40, paid: 12 };

/** When a game has been played, with the round that is now ending. */
export const playedAfterRound = ({ played, gathering: { beganAt } }: Timed, now: number) =>
  union(played, [[beganAt, Math.min(now, beganAt + LONGEST_PAID_ROUND_MS)]]).slice(-SPANS.played);

/** Pays for time spent playing in company. No minute is paid twice, at however many tables it was spent. */
export function paidForTime(player: Player, played: Spans, now: number): Player {
  const { at, minutes: earlier, paid } = player.wages;
  const today = dayOf(at) >= dayOf(now) ? earlier : 0;
  const minutes = Math.min(Math.floor(lengthBeyond(played, paid) / 60_000), PAID_MINUTES_A_DAY - today);
  if (minutes <= 0) return player;
  const wages = { at: now, minutes: today + minutes, paid: coarsened(union(paid, played), SPANS.paid) };
  return { ...gain(player, { coins: minutes * COINS_A_MINUTE }), wages };
}

/** Pays those who finished a game, win or lose, so that nobody gains by throwing it. Time alone earns no coins. */
export function paidForGame(
  { played, gathering }: Timed,
  userIds: string[],
  effortOf: (userId: string) => number,
  context: Context,
) {
  const there = { ...context, serverId: gathering.address.serverId };
  const saves = context.records.getReadable(players, userIds).map((save) => {
    const paid = userIds.length > 1 ? paidForTime(save, played, context.now) : save;
    return { after: earn(paid, effortOf(save.id), there), wage: paid.coins - save.coins };
  });
  return {
    wage: Math.max(0, ...saves.map(({ wage }) => wage)),
    also: saves.map(({ after }) => saving(players, after)),
  };
}
