import { z } from 'zod';
import { dayOf } from '../core/calendar.ts';
import { count } from '../core/count.ts';
import type { Kind, Update } from '../core/records.ts';
import { saving } from '../core/records.ts';
import type { Context, Origin } from '../core/rule.ts';
import type { Player } from '../player.ts';
import type { Activity } from './activity.ts';
import { activities, activityOf, DAYS_KEPT, pruned, recounted } from './activity.ts';

/** A player is on the leaderboards of this many servers: the ones that they played in most recently. */
export const MAX_SERVERS = 10;
/** More than Discord lets anybody belong to. Past it, a player is not counted in further servers that month. */
const MAX_VISITED = 250;

const visitedSchema = z.strictObject({
  server: z.string(),
  /** When they were last counted. If the server's counts have been erased since, they are in none of them. */
  at: count,
  days: z.array(count),
  newOn: count.nullable(),
});
const logSchema = z.strictObject({ id: z.string(), visited: z.array(visitedSchema) });

type Visited = z.infer<typeof visitedSchema>;

const uncounted = (activity: Activity, visited: Visited) =>
  visited.at >= activity.since ? recounted(activity, visited, -1) : activity;

/**
 * Which servers' counts one player is part of. It lets each count them once, and take them out again when they delete
 * their data. It is read only for their first action of a day in a server.
 */
export const visitLogs: Kind<z.infer<typeof logSchema>> = {
  name: 'visits',
  schema: logSchema,
  isDisposable: true,
  people: ({ id }) => [id],
  export: ({ visited }) => ({ visited }),
  forget: () => undefined,
  alsoForget({ visited }, _userId, records) {
    const servers = new Map(
      records
        .getReadable(
          activities,
          visited.map(({ server }) => server),
        )
        .map((each) => [each.id, each]),
    );
    return visited.flatMap((each) => {
      const activity = servers.get(each.server);
      return activity ? saving(activities, uncounted(activity, each)) : [];
    });
  },
  ownerOf: (id) => id,
};

type Reach = Pick<Context, 'records' | 'now'>;

/** A save from before there were visit logs knows just its latest visit. */
function visitedBy({ servers }: Player, server: string, today: number): Visited {
  const known = servers.find(({ id }) => id === server);
  if (!known?.visit) return { server, at: 0, days: [], newOn: known ? null : today };
  const { at, isReturn } = known.visit;
  return { server, at, days: [dayOf(at)], newOn: isReturn ? null : dayOf(at) };
}

function countVisit(player: Player, server: string, reach: Reach): Update[] {
  const { records, now } = reach;
  const today = dayOf(now);
  const isRecent = (day: number) => day > today - DAYS_KEPT;
  const all = records.get(visitLogs, player.id)?.visited ?? [];
  const activity = activityOf(server, reach);
  const before = all.find((each) => each.server === server) ?? visitedBy(player, server, today);
  const others = all.filter((each) => each !== before && isRecent(dayOf(each.at)));
  if (before.days.includes(today) || others.length >= MAX_VISITED) return [];

  const earlier = before.at >= activity.since ? before.days.filter(isRecent) : [];
  const after = { ...before, at: now, days: [...earlier, today] };
  return [
    saving(activities, pruned(recounted(uncounted(activity, before), after, +1), now)),
    saving(visitLogs, { id: player.id, visited: [...others, after] }),
  ];
}

/** Puts a player on a server's boards under their name there, and counts them if it is their first action of the day. */
export function playingIn(
  player: Player,
  name: string | null,
  reach: Reach & Origin,
): { player: Player; also: Update[] } {
  const id = reach.serverId;
  if (!id) return { player, also: [] };
  const known = player.servers.find((server) => server.id === id);
  const isCounted = known?.visit && dayOf(known.visit.at) === dayOf(reach.now);
  if (isCounted && known.name === name && known === player.servers.at(-1)) return { player, also: [] };

  const visit = (isCounted && known.visit) || { at: reach.now, isReturn: Boolean(known) };
  const others = player.servers.filter((server) => server !== known);
  return {
    player: { ...player, servers: [...others.slice(1 - MAX_SERVERS), { id, name, visit }] },
    also: isCounted ? [] : countVisit(player, id, reach),
  };
}
