import { rested } from '../character/sheet.ts';
import { lookUp } from '../core/goods.ts';
import { type Kind, type Records, saving } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import { scoreIndex } from '../leaderboard.ts';
import { newPlayer, type Player, playerSchema } from '../player.ts';
import { weekIndex } from '../week.ts';
import { toVersion2, toVersion3 } from './migrations.ts';

export const players: Kind<Player> = {
  name: 'player',
  schema: playerSchema,
  migrations: [toVersion2, toVersion3],
  indexes: [scoreIndex, weekIndex],
  people: ({ id }) => [id],
  export({ endings, ...player }, _userId, now) {
    const stories = Object.keys({ ...player.stories, ...endings }).map((id) => {
      const progress = lookUp(player.stories, id);
      const flags = Object.fromEntries(progress?.flags.map((flag) => [flag, true]) ?? []);
      return [
        id,
        { path: [], ...progress, flags, finished: Boolean(progress?.ending), found: lookUp(endings, id) ?? [] },
      ];
    });
    const character = player.character && rested(player.character, now);
    return { ...player, character, stories: Object.fromEntries(stories) };
  },
  forget: () => undefined,
  ownerOf: (id) => id,
};

/** Somebody with no save is a newcomer. */
export const playerOf = (userId: string, { records, now }: Pick<Context, 'records' | 'now'>) =>
  records.get(players, userId) ?? newPlayer(userId, now);

/** Other people's saves, by user id. One that is missing or cannot be read is left out. */
export const savesOf = (userIds: readonly string[], records: Records) =>
  new Map(records.getReadable(players, userIds).map((save) => [save.id, save]));

/** For a rule that changes several saves, which may or may not include the sender's own. */
export const changingSaves = (player: Player, saves: Player[]) => ({
  player: saves.find(({ id }) => id === player.id) ?? player,
  also: saves.filter(({ id }) => id !== player.id).map((each) => saving(players, each)),
});
