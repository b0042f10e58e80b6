import { LOCALES } from '../loopback/commands.ts';
import type { Actor } from '../loopback/types.ts';
import type { Channel, Server } from './protocol.ts';

// The ids are fixed so that saves, settings and messages are found again after a restart.
const HILLTOP = '200000000000000000';
const HARBOUR = '200000000000000100';

export const PLAYERS = [
  { id: '200000000000000001', name: 'Emberfox', guildId: HILLTOP },
  { id: '200000000000000002', name: 'Moonwhisk', guildId: HILLTOP },
  { id: '200000000000000003', name: 'Thistle', guildId: HILLTOP },
  { id: '200000000000000004', name: 'Quillwing', guildId: HILLTOP },
] as const satisfies Actor[];

/** Every player is a member of both. */
export const SERVERS: Server[] = [
  { id: HILLTOP, name: 'Hilltop', managerId: PLAYERS[0].id },
  { id: HARBOUR, name: 'Harbour', managerId: PLAYERS[2].id },
];

/** A server's first channel shares its id. */
export const CHANNELS = [
  { id: HILLTOP, name: 'playground', guildId: HILLTOP },
  { id: '200000000000000010', name: 'general', guildId: HILLTOP },
  { id: HARBOUR, name: 'lounge', guildId: HARBOUR },
] as const satisfies Channel[];

export const findPlayer = (id: string | null): Actor | undefined => PLAYERS.find((player) => player.id === id);

function nearestLocale(tag: string): string | undefined {
  if (LOCALES.includes(tag)) return tag;
  const [language, region] = tag.split('-');
  if (language === 'es') return region ? 'es-419' : 'es-ES';
  return LOCALES.find((locale) => locale.split('-')[0] === language);
}

/** Discord's locale for the first of these that it has one for. They may be a browser's, such as `es-MX` or `pt`. */
export const findLocale = (tags: string[]): string => tags.map(nearestLocale).find(Boolean) ?? 'en-US';

export const findChannel = (id: string | null): Channel => CHANNELS.find((channel) => channel.id === id) ?? CHANNELS[0];

/** The player as Discord sees them in that channel. */
export function actorIn({ id: channelId, guildId }: Channel, player: Actor): Actor {
  const isManager = SERVERS.some(({ id, managerId }) => id === guildId && managerId === player.id);
  return { ...player, guildId, channelId, granted: isManager ? ['ManageGuild'] : [] };
}
