import { z } from 'zod';
import { count } from '../core/count.ts';
import type { Context, Origin } from '../core/rule.ts';
import { LACKS } from '../core/rule.ts';

/** A token can edit its message for 15 minutes. The last one is left for the edit to get there. */
export const TOKEN_LIFE_MS = 14 * 60_000;

/** Where a message is, or is to go, as the latest interaction there described it. */
export const addressSchema = z.strictObject({
  serverId: z.string().optional(),
  channelId: z.string().optional(),
  parentId: z.string().optional(),
  messageId: z.string().optional(),
  commonLocale: z.string().optional(),
  lacks: z.array(z.enum(LACKS)),
  seenAt: count,
});

export type Address = z.infer<typeof addressSchema>;

export const NOWHERE: Address = { lacks: ['install'], seenAt: 0 };

/** For a new message in the channel of this interaction. Its id is not known yet. */
export function addressOf({ serverId, channelId, parentId, commonLocale, lacks = [], now }: Context): Address {
  return { serverId, channelId, parentId, commonLocale, lacks, seenAt: now };
}

/** Whether this is another server, or another private chat. Nobody is named outside the one where they played. */
export const isElsewhere = (address: Address, { serverId, channelId }: Origin) =>
  address.channelId !== undefined &&
  channelId !== undefined &&
  (address.serverId ?? address.channelId) !== (serverId ?? channelId);
