import type { Index, Records } from './core/records.ts';
import { nameIn } from './leaderboard.ts';
import type { Player } from './player.ts';

/** What a list shows of somebody: their name in that server, and the id of their title, if any. */
export interface Nameplate {
  name: string | null;
  title: string;
}

/** PostgreSQL takes keys of 255 characters, and the rest of one is up to 75. */
const LONGEST_PLATE = 180;

export const nameplateIn = (serverId: string | undefined, player: Player): Nameplate => ({
  name: nameIn(serverId, player),
  title: player.using.title ?? '',
});

/** Lets a board or a night's card name many people without reading their whole saves. */
export const nameplateIndex: Index<Player> = {
  name: 'plate',
  version: '1',
  keys({ id, servers, using }, other) {
    const same = other?.using.title === using.title ? other?.servers : undefined;
    if (same === servers) return [];
    return servers.flatMap(({ id: serverId, name }) => {
      if (!name || same?.some((each) => each.id === serverId && each.name === name)) return [];
      const plate = [name, using.title ?? ''].map((part) => encodeURIComponent(part.toWellFormed())).join(':');
      return plate.length > LONGEST_PLATE ? [] : `${serverId}:${id}:${plate}`;
    });
  },
};

/** Those that the index has. It lacks any that is too long, or that a rebuild has yet to reach. */
export function indexedNameplates(serverId: string, userIds: readonly string[], records: Records) {
  const listed = records.listEach(
    nameplateIndex,
    userIds.map((userId) => [serverId, userId]),
    1,
  );
  return new Map<string, Nameplate>(
    listed
      .flat()
      .map(([name = '', title = '', userId = '']) => [
        userId,
        { name: decodeURIComponent(name), title: decodeURIComponent(title) },
      ]),
  );
}
