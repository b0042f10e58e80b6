import { own, type Player } from '../engine/player.ts';
import { fishBoard } from '../engine/scores.ts';
import { boardOf, parseScore } from '../store/indexes.ts';
import type { Store } from '../store/store.ts';

/** The species of which a change of save made a new personal best. Only such a catch can be a server record. */
export const newBests = (before: Player, after: Player) =>
  Object.entries(after.journal).flatMap(([fish, { best }]) =>
    best > (own(before.journal, fish)?.best ?? 0) ? fish : [],
  );

/** Those of these species in which the player now stands alone at the top of a server's board. */
export async function recordsAmong(species: string[], player: Player, serverId: string, store: Store) {
  const holds = async (fish: string) => {
    // The catch is saved already, and must be shown even if this read fails.
    const top = await store.list(boardOf(serverId, fishBoard(fish)), 2).catch(() => []);
    const [first, second] = top.map(parseScore);
    const best = player.journal[fish]?.best;
    return first?.userId === player.id && first.score === best && second?.score !== best ? [fish] : [];
  };
  return (await Promise.all(species.map(holds))).flat();
}
