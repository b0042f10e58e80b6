import { type APIInteraction, Constants } from 'discord.js';
import { LRUCache } from 'lru-cache';

/** With no intents, discord.js drops an interaction's channel, so a thread's parent is noted from the raw event. */
const parents = new LRUCache<string, string>({ max: 1000 });

export function noteThread({ channel }: APIInteraction): void {
  const isThread = Constants.ThreadChannelTypes.some((type) => type === channel?.type);
  if (isThread && channel && 'parent_id' in channel && channel.parent_id) parents.set(channel.id, channel.parent_id);
}

export const parentOf = (channelId: string | null) => parents.get(channelId ?? '');
