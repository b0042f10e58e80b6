import type { Actor } from '../loopback/types.ts';

export const GUILD_ID = '200000000000000000';

// The ids are fixed so that each player finds their save again after a restart.
export const PLAYERS = [
  { id: '200000000000000001', name: 'Emberfox', guildId: GUILD_ID },
  { id: '200000000000000002', name: 'Moonwhisk', guildId: GUILD_ID },
  { id: '200000000000000003', name: 'Thistle', guildId: GUILD_ID },
  { id: '200000000000000004', name: 'Quillwing', guildId: GUILD_ID },
] as const satisfies Actor[];

export const findPlayer = (id: string | null): Actor | undefined => PLAYERS.find((player) => player.id === id);
