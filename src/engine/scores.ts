import type { Player } from './player.ts';

/** A player is on the leaderboards of this many servers: the ones that they most recently began playing in. */
export const MAX_SERVERS = 10;

export const fishBoard = (fish: string) => `fish.${fish}`;

/** The player's score on each board. A score of 0 is on no board. */
export function scoresOf({ coins, avatar, character, journal }: Player): Map<string, number> {
  const scores = new Map([
    ['coins', coins],
    ['rank', avatar.rank],
    ['level', character?.level ?? 0],
  ]);
  for (const [fish, { best }] of Object.entries(journal)) scores.set(fishBoard(fish), best);
  return scores;
}

export function playingIn(player: Player, serverId: string | null): Player {
  if (serverId === null || player.servers.includes(serverId)) return player;
  return { ...player, servers: [...player.servers.slice(1 - MAX_SERVERS), serverId] };
}
