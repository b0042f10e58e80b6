import { z } from 'zod';
import { DAY_MS, dayOf } from '../core/calendar.ts';
import { count } from '../core/count.ts';
import type { Index, Kind, Update } from '../core/records.ts';
import { deleting, NAMES_NOBODY, saving } from '../core/records.ts';
import type { Change, Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { activityOf } from './activity.ts';
import { erasureOfServer } from './managing.ts';

/** How long a server's data outlasts the bot's removal, and the last play there through somebody's own install. */
export const GRACE_DAYS = 30;

const SETTLING_MS = 10 * 60_000;

const installSchema = z.strictObject({ id: z.string(), eraseAt: count.nullable() });
type Install = z.infer<typeof installSchema>;

/** The servers that the bot is in. One that is missing from Discord's list at a login has removed it meanwhile. */
export const installedIndex: Index<Install> = {
  name: 'installed',
  version: '1',
  keys: ({ eraseAt }) => (eraseAt === null ? ['in'] : []),
};

export const installs: Kind<Install> = {
  name: 'install',
  schema: installSchema,
  isDisposable: true,
  indexes: [installedIndex],
  due: ({ id, eraseAt }) =>
    eraseAt === null ? undefined : { at: eraseAt, action: forgetServer({ id }), serverId: id },
  ...NAMES_NOBODY,
};

/** Notes that the bot is in a server, or has been removed from it. Hearing the same again changes nothing. */
export function noteInstall(id: string, isIn: boolean, { records, now }: Pick<Context, 'records' | 'now'>): Update[] {
  const before = records.get(installs, id);
  if (before && (before.eraseAt === null) === isIn) return [];
  return [saving(installs, { id, eraseAt: isIn ? null : now + GRACE_DAYS * DAY_MS })];
}

/** As an `eraseAt`, for a server whose grace has yet to start. A login clears it if the bot is there after all. */
export const UNDATED = 0;

/**
 * What an interaction tells of a server that the gateway never lists. One that only members' own installs play in gets
 * a date. One that has added the commands without the bot loses its date, since its removal would never be heard of.
 */
export function noteUnlisted({ serverId, lacks, ...reach }: Omit<Context, 'random'>): Update[] {
  if (!serverId) return [];
  const known = reach.records.get(installs, serverId);
  if (lacks?.includes('install')) return known ? [] : noteInstall(serverId, false, reach);
  return known && known.eraseAt !== null ? [deleting(installs, serverId)] : [];
}

export const forgetServer = rule('forgetServer', { id: z.string() }, (player, { id }, context): Change<object> => {
  const { records, now, awakeSince = 0 } = context;
  const dueAt = records.get(installs, id)?.eraseAt ?? Number.POSITIVE_INFINITY;
  if (now < dueAt) return { player, event: {} };
  const lastDay = Math.max(0, ...Object.keys(activityOf(id, context).days).map(Number));
  // After a start, Discord first has to say whether the server has taken the bot back meanwhile.
  const eraseAt = Math.max(
    ((dueAt === UNDATED ? dayOf(now) : lastDay) + 1 + GRACE_DAYS) * DAY_MS,
    awakeSince + SETTLING_MS,
  );
  if (now < eraseAt) return { player, also: [saving(installs, { id, eraseAt })], event: {} };
  return { player, also: [...erasureOfServer(id, context), deleting(installs, id)], erases: true, event: {} };
});
