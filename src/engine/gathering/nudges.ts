import { z } from 'zod';
import type { Kind } from '../core/records.ts';
import { deleting, NAMES_NOBODY, saving } from '../core/records.ts';

const nudgeSchema = z.strictObject({ id: z.string(), serverId: z.string(), type: z.string(), about: z.string() });

/** Has the clock run a rule at once, for a feature that cannot import that rule. The rule deletes its nudge. */
export const nudges: Kind<z.infer<typeof nudgeSchema>> = {
  name: 'nudge',
  schema: nudgeSchema,
  isDisposable: true,
  due: ({ serverId, type, about }) => ({ at: 0, action: { type, id: about }, serverId }),
  ...NAMES_NOBODY,
};

export const nudge = (type: string, about: string, serverId: string) =>
  saving(nudges, { id: `${type}.${about}`, serverId, type, about });
export const nudged = (type: string, about: string) => deleting(nudges, `${type}.${about}`);

/** A server's settings or stories have changed, which may bear on the games that are being played there. */
export const recheckIn = (serverId: string) => nudge('recheck', serverId, serverId);
