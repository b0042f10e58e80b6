import { players } from '../../../engine/saves/players.ts';
import type { Reading } from '../../../engine/story/reading.ts';
import { characterName, namesIn } from '../../kit/people.ts';
import type { Scene } from '../../kit/screen.ts';
import { plain, shorten } from '../../kit/text.ts';

/** Names people as the table's server knows them: the first few, and then how many more. */
export function listPeople(userIds: string[], most: number, { table }: Reading, { records, t }: Scene): string {
  const shown = userIds.slice(0, most);
  const names = shown.map(namesIn(table.gathering.place.serverId, shown, records)).join(', ');
  return userIds.length > most ? t('people-and-more', { names, count: userIds.length - most }) : names;
}

export const nameAt = (userId: string, reading: Reading, scene: Scene) => listPeople([userId], 1, reading, scene);

/** With their character, who is the one to roll. */
export function rollerName(userId: string, reading: Reading, scene: Scene): string {
  const [player] = scene.records.getReadable(players, [userId]);
  const { serverId } = reading.table.gathering.place;
  const name = nameAt(userId, reading, scene);
  return player?.character
    ? scene.t('player-as-character', {
        name,
        character: plain(shorten(characterName(player, { ...scene, serverId }), 32)),
      })
    : name;
}
