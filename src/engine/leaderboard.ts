import { withoutBanned } from './bans.ts';
import type { Index, Records } from './core/records.ts';
import type { Player } from './player.ts';
import { settingsOf } from './server/settings.ts';

/** Every board but those of the fish. A score of 0 is on no board. */
export const SCORES = {
  coins: ({ coins }: Player) => coins,
  rank: ({ avatar }: Player) => avatar.rank,
  level: ({ character }: Player) => character?.level ?? 0,
};

const BOARDS = Object.entries(SCORES);

export const fishBoard = (fish: string) => `fish.${fish}`;

export function scoresOf(player: Player): Map<string, number> {
  const scores = new Map(BOARDS.map(([board, scoreOf]) => [board, scoreOf(player)]));
  for (const [fish, { best }] of Object.entries(player.journal)) scores.set(fishBoard(fish), best);
  return scores;
}

/** Keys sort upward, and a board downward. */
const invert = (score: number) => Number.MAX_SAFE_INTEGER - score;

export const placeKey = (serverId: string, board: string, score: number) =>
  `${serverId}:${board}:${String(invert(score)).padStart(16, '0')}`;

const isInSameServers = ({ servers }: Player, other: Player) =>
  other.servers === servers ||
  (other.servers.length === servers.length && other.servers.every(({ id }) => servers.some((each) => each.id === id)));

/** Each key belongs to one player, so no two players ever wait on the same row. */
export const scoreIndex: Index<Player> = {
  name: 'score',
  version: [...Object.keys(SCORES), 'fish'].join(' '),
  keys(player, other) {
    const same = other && isInSameServers(player, other) ? other : undefined;
    const keys: string[] = [];
    const add = (board: string, score: number) => {
      if (score > 0) keys.push(...player.servers.map(({ id }) => placeKey(id, board, score)));
    };
    for (const [board, scoreOf] of BOARDS) if (!same || scoreOf(same) !== scoreOf(player)) add(board, scoreOf(player));
    for (const fish of same?.journal === player.journal ? [] : Object.keys(player.journal)) {
      const best = player.journal[fish]?.best ?? 0;
      if (same?.journal[fish]?.best !== best) add(fishBoard(fish), best);
    }
    return keys;
  },
};

/** The best on one of a server's boards, highest first, without those who are banned or have been taken off. */
export function leadersOf(board: string, serverId: string, limit: number, records: Records, index = scoreIndex) {
  const hidden = new Set(settingsOf({ serverId, records }).hidden);
  // Nothing says beforehand how many are banned, so a list that falls short is asked for again, longer.
  for (let most = limit; ; most = 2 * most + hidden.size) {
    const listed = records.list(index, [serverId, board], most);
    const scores = listed
      .map(([inverted, userId = '']) => ({ userId, score: invert(Number(inverted)) }))
      .filter(({ userId }) => !hidden.has(userId));
    const shown = withoutBanned(scores, ({ userId }) => userId, records);
    if (shown.length >= limit || listed.length < most) return shown.slice(0, limit);
  }
}

export const nameIn = (serverId: string | undefined, player: Player | undefined) =>
  player?.servers.find(({ id }) => id === serverId)?.name ?? null;
