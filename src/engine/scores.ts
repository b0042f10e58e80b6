import type { Player } from './player.ts';

/** A player is on the leaderboards of this many servers: the ones that they played in most recently. */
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

/** A server, and the name by which it knows the player. */
export type Membership = Player['servers'][number];

export function playingIn(player: Player, server: Membership | null): Player {
  const latest = player.servers.at(-1);
  if (server === null || (latest?.id === server.id && latest.name === server.name)) return player;
  const others = player.servers.filter(({ id }) => id !== server.id);
  return { ...player, servers: [...others.slice(1 - MAX_SERVERS), server] };
}

export const nameIn = (serverId: string | undefined, player: Player | undefined) =>
  player?.servers.find(({ id }) => id === serverId)?.name ?? null;
