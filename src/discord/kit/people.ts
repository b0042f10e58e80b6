import { holdsLink } from '../../engine/character/naming.ts';
import { plain } from '../../engine/core/markdown.ts';
import { nameIn } from '../../engine/leaderboard.ts';
import { blockedWordIn } from '../../engine/moderation/filter.ts';
import { NOBODY, type Player } from '../../engine/player.ts';
import { players } from '../../engine/saves/players.ts';
import { isUnder } from '../../engine/server/settings.ts';
import type { Scene } from './screen.ts';

export const mention = (userId: string) => `<@${userId}>`;

type Naming = Pick<Scene, 'serverId' | 'records' | 'hidesNames'>;

const isUnfit = (name: string, userId: string, scene: Naming) =>
  scene.hidesNames || holdsLink(name) || isUnder('masked', userId, scene) || blockedWordIn(name, scene) !== undefined;

/**
 * Names people as a server last saw them. A mention is the last resort, since it shows as a number to anybody who has
 * not seen that person lately.
 */
export function namesIn(scene: Naming, userIds: string[]): (userId: string) => string {
  const saves = scene.records.getReadable(players, userIds);
  const known = new Map(saves.map((player) => [player.id, nameIn(scene.serverId, player)]));
  return (userId) => {
    const name = known.get(userId);
    return name && !isUnfit(name, userId, scene) ? `**${plain(name)}**` : mention(userId);
  };
}

export const nameOf = (userId: string, scene: Scene) => namesIn(scene, [userId])(userId);

/** Names the authors of members' stories. A tale has no one author. */
export function authorsIn(scene: Scene, userIds: string[]): (userId: string) => string {
  const names = namesIn(scene, userIds);
  return (userId) => (userId === NOBODY ? scene.t('tale-authors') : names(userId));
}

/** The only way to a character's name for a message or a picture. It is not yet escaped. */
export function characterName({ id, character }: Player, scene: Scene): string {
  const name = character?.name ?? '';
  return name && isUnfit(name, id, scene) ? scene.t('masked-name') : name;
}

/** A name for a button or a picture, where no mention can stand in for it. */
export function labelFor(player: Player | undefined, scene: Scene): string {
  const name = nameIn(scene.serverId, player);
  if (player && name && !isUnfit(name, player.id, scene)) return name;
  return (player && characterName(player, scene)) || scene.t('masked-name');
}
