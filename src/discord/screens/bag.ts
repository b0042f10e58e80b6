import { held } from '../../engine/player.ts';
import { whereIs } from '../../engine/travel.ts';
import { lines, type Scene, type Screen } from '../screen.ts';
import { shorten } from '../text.ts';
import { USE_ITEM, usables } from './character.ts';
import { guided } from './next-step.ts';
import { itemLines, PLACES, purse } from './parts.ts';
import { SELL } from './store.ts';
import { OFFERS } from './trade.ts';

const MAX_LIST_LENGTH = 3500;

export function bag(scene: Scene): Screen {
  const { player, content } = scene;
  const known = content.items.all.filter(({ id }) => held(player, id) > 0).map(({ id }) => [id, 0]);
  // Spreading the bag over the known ids lists it in the content's order, with anything retired last.
  const list = lines(...itemLines({ ...Object.fromEntries(known), ...player.bag }, content));
  return {
    colour: whereIs(player, content).colour,
    blocks: [
      lines('## 🎒 Your bag', purse(player)),
      shorten(list, MAX_LIST_LENGTH) || 'Empty, but for some lint and a great deal of potential.',
      ...guided(scene, [usables(scene).length > 0 && USE_ITEM, list !== '' && SELL, list !== '' && OFFERS, PLACES]),
    ],
  };
}
