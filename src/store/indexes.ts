import type { Player } from '../engine/player.ts';
import { peopleIn } from '../engine/privacy.ts';

/*
 * An index is a set of keyv entries whose keys sort in a useful order. They are worked out from a save and written
 * in the same commit, so they never disagree with it, and a backup needs to know nothing about them.
 */

/** Under this prefix are the ids of the players whose saves mention somebody. */
export const mentionsOf = (userId: string) => `index:mention:${userId}:`;

export function indexKeysOf(player: Player | undefined): Set<string> {
  return new Set(player ? peopleIn(player).map((userId) => mentionsOf(userId) + player.id) : []);
}
