import { holdsLink } from '../../engine/character/naming.ts';
import { plain } from '../../engine/core/markdown.ts';
import { nameIn } from '../../engine/leaderboard.ts';
import { blockedWordIn } from '../../engine/moderation/filter.ts';
import { NOBODY, type Player } from '../../engine/player.ts';
import { nameplatesOf, savedNameplates } from '../../engine/saves/players.ts';
import { isUnder } from '../../engine/server/settings.ts';
import type { Scene } from './screen.ts';

export const mention = (userId: string) => `<@${userId}>`;

/** As many as a game seats. Their saves are most likely at hand already, while a crowd's are not. */
const FEW = 12;

type Naming = Pick<Scene, 'serverId' | 'records' | 'hidesNames'>;

const isUnfit = (name: string, userId: string, scene: Naming) =>
  scene.hidesNames || holdsLink(name) || isUnder('masked', userId, scene) || blockedWordIn(name, scene) !== undefined;

/** A mention is the last resort, since it shows as a number to anybody who has not seen that person lately. */
export const nameOrMention = (name: string | null | undefined, userId: string, scene: Naming) =>
  name && !isUnfit(name, userId, scene) ? `**${plain(name)}**` : mention(userId);

/** Names people as a server last saw them. */
export function namesIn(scene: Naming, userIds: string[]): (userId: string) => string {
  const { serverId, records } = scene;
  const plates =
    serverId && userIds.length > FEW
      ? nameplatesOf(serverId, userIds, records)
      : savedNameplates(serverId, userIds, records);
  return (userId) => nameOrMention(plates.get(userId)?.name, userId, scene);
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
