import { z } from 'zod';
import { count } from '../core/count.ts';
import type { Kind, Records, Update } from '../core/records.ts';
import { deleting, NAMES_NOBODY, saving } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import { LACKS } from '../core/rule.ts';
import type { Address } from './address.ts';
import { TOKEN_LIFE_MS } from './address.ts';

const CHANNELS_KEPT = 25;

const closedSchema = z.strictObject({
  id: z.string(),
  /** The latest last. `refused` is all that Discord says when it turns a post down. */
  channels: z.array(z.strictObject({ id: z.string(), at: count, why: z.enum([...LACKS, 'refused', 'gone']) })),
});

export type ClosedChannel = z.infer<typeof closedSchema>['channels'][number];

/** Where the bot could not post in a server. It stops knocking there, and `/server` tells the managers. */
export const closedChannels: Kind<z.infer<typeof closedSchema>> = {
  name: 'closed-channels',
  schema: closedSchema,
  isDisposable: true,
  ...NAMES_NOBODY,
};

export const closedIn = (serverId: string | undefined, records: Records) =>
  (serverId && records.get(closedChannels, serverId)?.channels) || [];

/** Whether the bot may post there. After a refusal, that takes a later interaction, which tells its permissions afresh. */
export const isOpenAt = (address: Address, records: Records) =>
  address.serverId !== undefined &&
  address.lacks.every((lack) => lack === 'attach') &&
  !closedIn(address.serverId, records).some(({ id, at }) => id === address.channelId && at >= address.seenAt);

/** Whether a change could be shown there with nobody pressing. Tokens are kept in memory, so a restart loses them. */
export const canShowAt = (address: Address, { records, now, awakeSince = 0 }: Omit<Context, 'random'>) =>
  (address.seenAt >= awakeSince && now < address.seenAt + TOKEN_LIFE_MS) || isOpenAt(address, records);

/** Notes why a channel is closed to the bot or, with no reason, that a post has got through. */
export function noteChannel(
  { serverId, channelId, seenAt }: Address,
  why: ClosedChannel['why'] | undefined,
  records: Records,
): Update[] {
  const before = closedIn(serverId, records);
  const others = before.filter(({ id }) => id !== channelId);
  if (!serverId || !channelId || (!why && others.length === before.length)) return [];
  const channels = why ? [...others, { id: channelId, at: seenAt, why }].slice(-CHANNELS_KEPT) : others;
  return [
    channels.length > 0 ? saving(closedChannels, { id: serverId, channels }) : deleting(closedChannels, serverId),
  ];
}
