import type { Player } from '../engine/player.ts';
import { peopleIn } from '../engine/privacy.ts';
import { scoresOf } from '../engine/scores.ts';
import type { Write } from './database.ts';

/*
 * An index is a set of keyv entries whose keys sort in a useful order. They are worked out from a save and written
 * in the same commit, so they never disagree with it, and a backup needs to know nothing about them. Each key belongs
 * to one player, so no two players ever wait on the same row.
 */

/** Under this prefix are the ids of the players whose saves mention somebody. */
export const mentionsOf = (userId: string) => `index:mention:${userId}:`;

/** Under this prefix are one leaderboard's entries, the highest score first. */
export const boardOf = (serverId: string, board: string) => `index:score:${serverId}:${board}:`;

const invert = (score: number) => Number.MAX_SAFE_INTEGER - score;

export function parseScore(entry: string): { userId: string; score: number } {
  const [inverted, userId = ''] = entry.split(':');
  return { userId, score: invert(Number(inverted)) };
}

function keysOf(player: Player | undefined, scores: [board: string, score: number][]): Set<string> {
  if (!player) return new Set();
  const keys = new Set(peopleIn(player).map((userId) => mentionsOf(userId) + player.id));
  for (const [board, score] of scores.filter(([, score]) => score > 0)) {
    const entry = `${String(invert(score)).padStart(16, '0')}:${player.id}`;
    for (const server of player.servers) keys.add(boardOf(server.id, board) + entry);
  }
  return keys;
}

/** The keys that a change of save adds and removes. An ordinary cast changes none, and builds none. */
export function indexChanges(before: Player | undefined, after: Player | undefined): Omit<Write, 'swaps'> {
  const [old, current] = [before && scoresOf(before), after && scoresOf(after)];
  const sameServers = before?.servers === after?.servers;
  const differing = (scores: typeof old, others: typeof old) =>
    [...(scores ?? [])].filter(([board, score]) => !sameServers || others?.get(board) !== score);
  const [oldKeys, newKeys] = [keysOf(before, differing(old, current)), keysOf(after, differing(current, old))];
  return { addKeys: [...newKeys.difference(oldKeys)], removeKeys: [...oldKeys.difference(newKeys)] };
}
