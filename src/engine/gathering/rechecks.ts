import { z } from 'zod';
import type { Kind } from '../core/records.ts';
import { NAMES_NOBODY, saving } from '../core/records.ts';

const recheckSchema = z.strictObject({ id: z.string() });

/** Says that a server's settings or stories have changed, which may bear on the games that are being played there. */
export const rechecks: Kind<z.infer<typeof recheckSchema>> = {
  name: 'recheck',
  schema: recheckSchema,
  isDisposable: true,
  due: ({ id }) => ({ at: 0, action: { type: 'recheck', id }, serverId: id }),
  ...NAMES_NOBODY,
};

export const recheckIn = (serverId: string) => saving(rechecks, { id: serverId });
