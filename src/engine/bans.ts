import { z } from 'zod';
import { count } from './core/count.ts';
import type { Kind, Records } from './core/records.ts';

const banSchema = z.strictObject({ id: z.string(), since: count });

/** The host has shut this user out. It is no part of their save, so it outlasts that. */
export const bans: Kind<z.infer<typeof banSchema>> = {
  name: 'ban',
  schema: banSchema,
  people: ({ id }) => [id],
  export: ({ since }) => ({ bannedSince: since }),
  forget: (ban) => ban,
};

export const isBanned = (userId: string, records: Records) => records.peek(bans, userId) !== undefined;

export const bannedAmong = (userIds: string[], records: Records) =>
  records.getReadable(bans, [...new Set(userIds)]).map(({ id }) => id);

/** What a banned user has made or won is kept, but shown to nobody, so that lifting the ban brings it back. */
export function withoutBanned<Entry>(entries: Entry[], userOf: (entry: Entry) => string, records: Records): Entry[] {
  const banned = new Set(bannedAmong(entries.map(userOf), records));
  return entries.filter((entry) => !banned.has(userOf(entry)));
}
