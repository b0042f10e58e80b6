import { withoutHelper } from '../cauldron/cauldrons.ts';
import { rested } from '../character/sheet.ts';
import type { Kind, Records } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import { scoreIndex } from '../leaderboard.ts';
import { indexedNameplates, nameplateIn, nameplateIndex } from '../nameplates.ts';
import { newPlayer, type Player, playerSchema } from '../player.ts';
import { withoutReader } from '../serial/following.ts';
import { weekIndex } from '../week.ts';
import { toVersion2, toVersion3 } from './migrations.ts';

export const players: Kind<Player> = {
  name: 'player',
  schema: playerSchema,
  migrations: [toVersion2, toVersion3],
  indexes: [scoreIndex, weekIndex, nameplateIndex],
  people: ({ id }) => [id],
  export: (player, _userId, now) => ({
    ...player,
    character: player.character && rested(player.character, now),
    stories: {},
  }),
  forget: () => undefined,
  alsoForget: (player, _userId, records) => [...withoutHelper(player, records), ...withoutReader(player, records)],
  ownerOf: (id) => id,
};

/** Somebody with no save is a newcomer. */
export const playerOf = (userId: string, { records, now }: Pick<Context, 'records' | 'now'>) =>
  records.get(players, userId) ?? newPlayer(userId, now);

/** Other people's saves, by user id. One that is missing or cannot be read is left out. */
export const savesOf = (userIds: readonly string[], records: Records) =>
  new Map(records.getReadable(players, userIds).map((save) => [save.id, save]));

export const savedNameplates = (serverId: string | undefined, userIds: readonly string[], records: Records) =>
  new Map(records.getReadable(players, userIds).map((save) => [save.id, nameplateIn(serverId, save)]));

/** How a server shows these people, by user id. Only a save whose nameplate is not in the index is read. */
export function nameplatesOf(serverId: string, userIds: readonly string[], records: Records) {
  const plates = indexedNameplates(serverId, userIds, records);
  const others = userIds.filter((userId) => !plates.has(userId));
  return new Map([...plates, ...savedNameplates(serverId, others, records)]);
}
