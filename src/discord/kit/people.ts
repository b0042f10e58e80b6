import { holdsLink } from '../../engine/character/naming.ts';
import type { Records } from '../../engine/core/records.ts';
import { nameIn } from '../../engine/leaderboard.ts';
import type { Player } from '../../engine/player.ts';
import { players } from '../../engine/saves/players.ts';
import { type Here, isUnder } from '../../engine/server/settings.ts';
import type { Scene } from './screen.ts';
import { plain } from './text.ts';

export const mention = (userId: string) => `<@${userId}>`;

/**
 * Names people as a server last saw them. A mention is the last resort, since it shows as a number to anybody who has
 * not seen that person lately.
 */
export function namesIn(serverId: string | undefined, userIds: string[], records: Records): (userId: string) => string {
  const known = new Map(records.getReadable(players, userIds).map((player) => [player.id, nameIn(serverId, player)]));
  return (userId) => {
    const name = known.get(userId);
    return name ? `**${plain(name)}**` : mention(userId);
  };
}

export const nameOf = (userId: string, { serverId, records }: Scene) => namesIn(serverId, [userId], records)(userId);

/** The only way to a character's name for a message or a picture. It is not yet escaped. */
export function characterName({ id, character }: Player, scene: Here & Pick<Scene, 't'>): string {
  const name = character?.name ?? '';
  return name && (holdsLink(name) || isUnder('masked', id, scene)) ? scene.t('masked-name') : name;
}
