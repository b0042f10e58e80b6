import { newPlayer, type Player } from '../engine/player.ts';
import { forget, tracesIn } from '../engine/privacy.ts';
import type { Saves } from '../store/batch.ts';
import { UnreadableSave } from '../store/format.ts';
import { boardOf, mentionsOf, parseScore } from '../store/indexes.ts';
import type { Errand, ErrandType } from './actions.ts';
import { type Game, sceneFor, type Visit } from './perform.ts';
import type { Screen } from './screen.ts';
import { confirmErase, erased, exported } from './screens/data.ts';
import { outdated } from './screens/failures.ts';
import { boardsOf, leaderboard, RANKED, serversOnly } from './screens/leaderboard.ts';

/** One update over a user's own save and every readable save that mentions them. */
async function withMentions<Result>(userId: string, { store }: Game, work: (saves: Saves, others: Player[]) => Result) {
  const otherIds = await store.list(mentionsOf(userId));
  return store.update([userId, ...otherIds], (saves) => {
    const others = otherIds.flatMap((otherId) => {
      try {
        return saves.get(otherId) ?? [];
      } catch (error) {
        // Somebody else's damaged save must not stand between a player and their own data.
        if (error instanceof UnreadableSave) return [];
        throw error;
      }
    });
    return work(saves, others);
  });
}

/** Actions that reach beyond one player's save, and so are neither a rule nor a plain view. */
export const errands: { [Type in ErrandType]: (errand: Errand<Type>, visit: Visit, game: Game) => Promise<Screen> } = {
  async leaderboard(errand, { actorId, serverId }, game) {
    const board = boardsOf(game.content).find(errand.board);
    if (!board) return outdated;
    if (!serverId) return serversOnly;
    const scene = await sceneFor(actorId, game);
    const top = await game.store.list(boardOf(serverId, board.id), RANKED);
    return leaderboard(scene, board, top.map(parseScore));
  },

  exportData: (_errand, { actorId }, game) =>
    withMentions(actorId, game, (saves, others) => {
      const now = game.clock();
      const traces = others.map((other) => tracesIn(other, actorId));
      return exported(saves.get(actorId) ?? newPlayer(actorId, now), traces, now);
    }),

  eraseData: ({ createdAt }, { actorId }, game) =>
    withMentions(actorId, game, (saves, others) => {
      const player = saves.get(actorId);
      // A confirmation is for the save that it was shown with, not for one begun since.
      if (player && player.createdAt !== createdAt) return confirmErase({ player });
      for (const other of others) saves.set(forget(other, actorId));
      saves.delete(actorId);
      return erased;
    }),
};
