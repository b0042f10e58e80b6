import { held, tooFewCoins, tooFewItems } from '../../engine/bag.ts';
import { whereIs } from '../../engine/travel.ts';
import { itemLines, itemName, purse } from '../kit/goods.ts';
import { explaining, showing } from '../kit/handlers.ts';
import { bagView, PLACES, paged, SELL, SHOP_FRONT, TRADE, tripsFor, USE_ITEM } from '../kit/links.ts';
import { refusalScreen } from '../kit/refusals.ts';
import { lines, type Scene, type Screen } from '../kit/screen.ts';
import { usables } from './character/healing.ts';
import { guided } from './guide.ts';

const ITEMS_A_PAGE = 40;

function bag(scene: Scene, { page }: { page: number }): Screen {
  const { player, content, t } = scene;
  const known = content.items.all.filter(({ id }) => held(player, id) > 0).map(({ id }) => [id, 0]);
  // Spreading the bag over the known ids lists it in the content's order, with anything retired last.
  const all = itemLines({ ...Object.fromEntries(known), ...player.bag }, scene);
  const { shown, turn } = paged(all, ITEMS_A_PAGE, page, (page) => bagView({ page }));
  return {
    colour: whereIs(player, content).colour,
    blocks: [
      lines(t('bag-title'), purse(scene)),
      lines(...shown) || t('bag-empty'),
      ...guided(scene, turn, [
        usables(scene).length > 0 && USE_ITEM,
        all.length > 0 && SELL,
        all.length > 0 && TRADE,
        PLACES,
      ]),
    ],
  };
}

export const bagScreens = [
  showing(bagView, bag),
  explaining(tooFewCoins, ({ t }, { missing }) =>
    refusalScreen(t('refusal-too-few-coins', { coins: missing }), SELL, SHOP_FRONT),
  ),
  explaining(tooFewItems, (scene, { shortfalls }) =>
    refusalScreen(
      lines(
        scene.t('refusal-too-few-items'),
        ...shortfalls.map(({ item, missing }) =>
          scene.t('bag-shortfall', { count: missing, item: itemName(item, scene) }),
        ),
      ),
      ...tripsFor(
        shortfalls.map(({ item }) => item),
        scene.content,
      ),
    ),
  ),
];
