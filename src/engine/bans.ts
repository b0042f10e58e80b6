import { z } from 'zod';
import { count } from './core/count.ts';
import type { Kind } from './core/records.ts';

const banSchema = z.strictObject({ id: z.string(), since: count });

/** The host has shut this user out. It is no part of their save, so it outlasts that. */
export const bans: Kind<z.infer<typeof banSchema>> = {
  name: 'ban',
  schema: banSchema,
  people: ({ id }) => [id],
  export: ({ since }) => ({ bannedSince: since }),
  forget: (ban) => ban,
};
