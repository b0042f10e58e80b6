import type { Logger } from 'pino';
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
import { boardsOf, leaderboard, RANKED, SHOWN, serversOnly } from './screens/leaderboard.ts';
import { offers } from './screens/trade.ts';

/** Somebody else's damaged save must not stand between a player and what they asked for. */
function readable(userIds: string[], saves: Saves) {
  const others: Player[] = [];
  const unreadable: UnreadableSave[] = [];
  for (const userId of userIds) {
    try {
      const other = saves.get(userId);
      if (other) others.push(other);
    } catch (error) {
      if (!(error instanceof UnreadableSave)) throw error;
      unreadable.push(error);
    }
  }
  return { others, unreadable };
}

/** One update over a user's own save and every readable save that mentions them. */
async function withMentions(
  userId: string,
  { store }: Game,
  log: Logger,
  work: (saves: Saves, others: Player[], complete: boolean) => Screen,
) {
  const otherIds = await store.list(mentionsOf(userId));
  const { screen, unreadable } = await store.update([userId, ...otherIds], (saves) => {
    const { others, unreadable } = readable(otherIds, saves);
    return { screen: work(saves, others, unreadable.length === 0), unreadable };
  });
  for (const err of unreadable) log.error({ err, user: userId }, 'A save that mentions this user could not be read');
  return screen;
}

/** Actions that reach beyond one player's save, and so are neither a rule nor a plain view. */
export const errands: {
  [Type in ErrandType]: (errand: Errand<Type>, visit: Visit, game: Game, log: Logger) => Promise<Screen>;
} = {
  async leaderboard(errand, { actorId, server }, game) {
    const board = boardsOf(game.content).find(errand.board);
    if (!board) return outdated;
    if (!server) return serversOnly;
    const top = (await game.store.list(boardOf(server.id, board.id), RANKED)).map(parseScore);
    const shownIds = top.slice(0, SHOWN).map(({ userId }) => userId);
    const [scene, { others }] = await Promise.all([
      sceneFor(actorId, game),
      game.store.update(shownIds, (saves) => readable(shownIds, saves)),
    ]);
    return leaderboard({ ...scene, serverId: server.id }, board, top, others);
  },

  offers: ({ page }, { actorId, server }, game, log) =>
    withMentions(actorId, game, log, (saves, others) => {
      const now = game.clock();
      const player = saves.get(actorId) ?? newPlayer(actorId, now);
      return offers({ ...game, now, player, serverId: server?.id }, others, page);
    }),

  exportData: (_errand, { actorId }, game, log) =>
    withMentions(actorId, game, log, (saves, others, complete) => {
      const traces = others.map((other) => tracesIn(other, actorId));
      return exported(actorId, saves.get(actorId), traces, complete, game.clock());
    }),

  eraseData: ({ createdAt }, { actorId }, game, log) =>
    withMentions(actorId, game, log, (saves, others, complete) => {
      const player = saves.get(actorId);
      // A confirmation is for the save that it was shown with, not for one begun since.
      if (player && player.createdAt !== createdAt) return confirmErase({ player });
      for (const other of others) saves.set(forget(other, actorId));
      saves.delete(actorId);
      return erased(complete);
    }),
};
