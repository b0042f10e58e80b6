import { dayOf, weekOf } from './core/calendar.ts';
import type { Index, Records } from './core/records.ts';
import type { Context } from './core/rule.ts';
import { leadersOf, placeKey } from './leaderboard.ts';
import type { Player } from './player.ts';
import { withFeatOnce } from './player.ts';
import { isUnder } from './server/settings.ts';

/**
 * Points come from doing things, never from what they are worth. So no gift, trade or rank can raise them, and each is
 * about the seconds that the thing takes, in threes.
 */
export const EFFORT = { cast: 1, encounter: 4, room: 15, vote: 15, ending: 200 };
export const POINTS_A_DAY = 100;
/** About 45 minutes' play. A third of it gives nine tenths of the points. */
const FULL_EFFORT = 900;
const SERVERS_KEPT = 10;
const MOST_WINNERS = 10;

export const pointsFor = (effort: number) => Math.ceil(POINTS_A_DAY * (1 - (1 - effort / FULL_EFFORT) ** 6));

type Standing = Player['weeks'][number];

const totalOf = ({ earlier, effort }: Standing) => earlier + pointsFor(effort);

const scoresAlike = (a: Standing, b: Standing) =>
  a.server === b.server && a.week === b.week && a.last === b.last && totalOf(a) === totalOf(b);

/** Its keys are replaced as a player moves on, so each has two at most in a server, however many weeks go by. */
export const weekIndex: Index<Player> = {
  name: 'week',
  version: '1',
  keys: ({ weeks }, other) =>
    weeks
      .filter((each) => !other?.weeks.some((twin) => scoresAlike(each, twin)))
      .flatMap((each) => [
        placeKey(each.server, String(each.week), totalOf(each)),
        ...(each.last > 0 ? [placeKey(each.server, String(each.week - 1), each.last)] : []),
      ]),
};

export const leadersIn = (week: number, serverId: string, limit: number, records: Records) =>
  leadersOf(String(week), serverId, limit, records, weekIndex);

/** Those who came top of last week, if there was anybody to beat. */
export function championsOf(serverId: string, { records, now }: Pick<Context, 'records' | 'now'>) {
  const top = leadersIn(weekOf(now) - 1, serverId, MOST_WINNERS, records);
  return top.filter(({ score }) => top.length > 1 && score === top[0]?.score);
}

/** A player's standing in a server as of now, whenever they last played. */
export function standingIn(server: string, player: Player, now: number): Standing {
  const [day, week] = [dayOf(now), weekOf(now)];
  const saved = player.weeks.find((each) => each.server === server);
  if (!saved || saved.week < week)
    return { server, week, day, earlier: 0, effort: 0, last: saved?.week === week - 1 ? totalOf(saved) : 0 };
  // A clock that is put back gives no day twice, and takes no week away.
  return day > saved.day ? { ...saved, day, earlier: totalOf(saved), effort: 0 } : saved;
}

export const pointsIn = (server: string, player: Player, now: number) => {
  const standing = standingIn(server, player, now);
  return { week: totalOf(standing), today: pointsFor(standing.effort) };
};

export function isChampion(player: Player, serverId: string, context: Pick<Context, 'records' | 'now'>): boolean {
  const { last } = standingIn(serverId, player, context.now);
  return (
    last > 0 &&
    last === championsOf(serverId, context)[0]?.score &&
    !isUnder('hidden', player.id, { ...context, serverId })
  );
}

/** Counts some play toward the week, in the server where it happened. A champion's first play keeps their title. */
export function earn(player: Player, effort: number, context: Pick<Context, 'records' | 'now' | 'serverId'>): Player {
  const { serverId, now } = context;
  if (!serverId) return player;
  const standing = standingIn(serverId, player, now);
  if (standing.effort === FULL_EFFORT) return player;
  const isCrowned = totalOf(standing) === 0 && isChampion(player, serverId, context);
  const others = player.weeks.filter(({ server, week }) => server !== serverId && week >= standing.week - 1);
  return {
    ...(isCrowned ? withFeatOnce(player, 'week', standing.week) : player),
    weeks: [
      ...others.slice(1 - SERVERS_KEPT),
      { ...standing, effort: Math.min(FULL_EFFORT, standing.effort + effort) },
    ],
  };
}
