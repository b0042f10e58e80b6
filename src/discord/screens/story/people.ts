import { plain, shorten } from '../../../engine/core/markdown.ts';
import { players } from '../../../engine/saves/players.ts';
import { characterName, nameOf } from '../../kit/people.ts';
import type { Scene } from '../../kit/screen.ts';

/** With their character, who is the one to roll. */
export function rollerName(userId: string, scene: Scene): string {
  const [player] = scene.records.getReadable(players, [userId]);
  const name = nameOf(userId, scene);
  return player?.character
    ? scene.t('player-as-character', { name, character: plain(shorten(characterName(player, scene), 32)) })
    : name;
}
