import type { Index, Records } from './core/records.ts';
import type { Player } from './player.ts';

/** A player is on the leaderboards of this many servers: the ones that they played in most recently. */
export const MAX_SERVERS = 10;

/** Every board but those of the fish. A score of 0 is on no board. */
export const SCORES = {
  coins: ({ coins }: Player) => coins,
  rank: ({ avatar }: Player) => avatar.rank,
  level: ({ character }: Player) => character?.level ?? 0,
};

export const fishBoard = (fish: string) => `fish.${fish}`;

export function scoresOf(player: Player): Map<string, number> {
  const scores = new Map(Object.entries(SCORES).map(([board, scoreOf]) => [board, scoreOf(player)]));
  for (const [fish, { best }] of Object.entries(player.journal)) scores.set(fishBoard(fish), best);
  return scores;
}

/** Keys sort upward, and a board downward. */
const invert = (score: number) => Number.MAX_SAFE_INTEGER - score;

/** Each key belongs to one player, so no two players ever wait on the same row. */
export const scoreIndex: Index<Player> = {
  name: 'score',
  version: [...Object.keys(SCORES), 'fish'].join(' '),
  keys: (player) =>
    [...scoresOf(player)].flatMap(([board, score]) => {
      const place = `${board}:${String(invert(score)).padStart(16, '0')}`;
      return score > 0 ? player.servers.map((server) => `${server.id}:${place}`) : [];
    }),
  isUnchanged: (before, after) =>
    before.servers === after.servers &&
    Object.values(SCORES).every((scoreOf) => scoreOf(before) === scoreOf(after)) &&
    Object.keys({ ...before.journal, ...after.journal }).every(
      (fish) => before.journal[fish]?.best === after.journal[fish]?.best,
    ),
};

/** The best on one of a server's boards, highest first. */
export const leadersOf = (board: string, serverId: string, limit: number, records: Records) =>
  records
    .list(scoreIndex, [serverId, board], limit)
    .map(([inverted, userId = '']) => ({ userId, score: invert(Number(inverted)) }));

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
