import { z } from 'zod';
import { held } from '../../engine/bag.ts';
import { brew, brewAction, buyMissing, mostFor, planFor, priceChanged, shoppingFor } from '../../engine/brewing.ts';
import { actionType } from '../../engine/core/action.ts';
import { type Amount, amountSchema, quantityOf } from '../../engine/core/amount.ts';
import type { EventOf } from '../../engine/core/rule.ts';
import { alreadyCrafted, craft, missingFor, timesBrewed } from '../../engine/crafting.ts';
import type { Player } from '../../engine/player.ts';
import { whereIs } from '../../engine/travel.ts';
import { AVATAR_POTION, HOME, type Potion, sourceOf } from '../../engine/world.ts';
import { goodsText, itemName } from '../kit/goods.ts';
import { after, explaining, showing } from '../kit/handlers.ts';
import { cancel, goTo, PLACES, paged, potionsView, recipeView, tripsFor } from '../kit/links.ts';
import { refusalScreen } from '../kit/refusals.ts';
import {
  type Button,
  button,
  details,
  lines,
  type Optional,
  phrase,
  type Scene,
  type Screen,
  withNotice,
} from '../kit/screen.ts';
import { spendButton } from '../kit/spending.ts';
import { titled } from '../kit/text.ts';
import { guided } from './guide.ts';

const POTIONS_A_PAGE = 10;

export function readiness({ player, t }: Scene, potion: Potion): string {
  const total = potion.recipe.length;
  const missing = missingFor(player, potion).length;
  return missing === 0 ? t('potion-ready') : t('potion-materials', { count: total - missing, total });
}

function potions(scene: Scene, page: number, extra?: Optional<Button>): Screen {
  const { player, content, t } = scene;
  const { shown, turn } = paged(content.potions.all, POTIONS_A_PAGE, page, (page) => potionsView({ page }));
  const entry = (potion: Potion) => {
    const count = held(player, potion.id);
    return details(titled(potion), count > 0 && t('potion-held', { count }), readiness(scene, potion));
  };
  const open = ({ id, name, short = name, emoji }: Potion) => button(short, recipeView({ potion: id }), emoji);
  return {
    colour: content.places.get(HOME).colour,
    blocks: [
      lines(t('potions-title'), ...shown.map(entry)),
      ...guided(scene, shown.map(open), [...turn, extra, PLACES]),
    ],
  };
}

const craftButton = (player: Player, { id }: Potion, label: string) =>
  button(label, craft({ potion: id, brewed: timesBrewed(player, id) }), '⚗️', 'success');

/** The recipe, for somebody who typed how many they want. */
export const batchView = actionType('batch', { potion: z.string(), quantity: amountSchema });

/** The count that was typed, if it can be made. Otherwise as many as the bag allows as it is, and as the purse does. */
function batchesOf({ player, content }: Scene, potion: Potion, quantity: Amount | undefined) {
  const [free, most] = [0, player.coins].map((coins) => mostFor(potion, coins, player, content)) as [number, number];
  const wanted = quantity === undefined ? undefined : quantityOf(quantity, most);
  if (wanted && wanted <= most) return { counts: [wanted], most, isAsTyped: true };
  const isOneCraft = free === 1 && missingFor(player, potion).length === 0;
  return {
    counts: [...(free > 0 && !isOneCraft ? [free] : []), ...(most > free ? [most] : [])],
    most,
    isAsTyped: false,
  };
}

function recipe(scene: Scene, args: { potion: string; quantity?: Amount }): Screen {
  const { player, content, t } = scene;
  const potion = content.potions.get(args.potion);
  const { counts, most, isAsTyped } = batchesOf(scene, potion, args.quantity);
  // A batch may craft its materials on the way, out of things that the recipe does not list.
  const takings = counts.map((count) => {
    const items = planFor(potion, count, player, content).uses;
    const isListed = Object.keys(items).every((id) => potion.recipe.includes(id));
    return !isListed && t('brew-takes', { count, items: goodsText({ items }, scene) });
  });
  const home = content.places.get(HOME);
  const missing = missingFor(player, potion);
  const uncaught = Object.keys(planFor(potion, 1, player, content).lacks);
  const unlisted = uncaught.filter((id) => !missing.includes(id)).map((id) => itemName(id, scene));
  const away = missing.length === 0 && whereIs(player, content) !== home;
  const material = (id: string) => {
    const item = content.items.get(id);
    const place = content.places.get(sourceOf(item)).name;
    return lines(
      t('recipe-material', { mark: missing.includes(id) ? '▫️' : '✅', item: item.name, count: held(player, id) }),
      t('recipe-source', { kind: item.kind, place, coins: 'price' in item ? item.price : 0 }),
    );
  };
  return {
    colour: home.colour,
    blocks: [
      lines(`## ${titled(potion)}`, potion.blurb),
      lines(t('recipe-takes'), ...potion.recipe.map(material)),
      unlisted.length > 0 && t('recipe-uncaught', { fish: unlisted.join(', ') }),
      away && t('recipe-away'),
      lines(args.quantity !== undefined && !isAsTyped && t('recipe-too-many', { most }), ...takings),
      [!isAsTyped && craftButton(player, potion, t('recipe-craft')), cancel(potionsView({ page: 0 }))],
      [
        spendButton(scene, buyMissing({ potion: potion.id, coins: shoppingFor(potion, player, content).coins })),
        ...counts.map((count) => spendButton(scene, brewAction(potion, count, player, content))),
      ],
      [...tripsFor([...uncaught, ...missing], content), away && goTo(home), PLACES],
    ],
  };
}

function crafted(scene: Scene, { potion, count, coins }: EventOf<typeof craft>): Screen {
  const { player, t } = scene;
  const { id, name, emoji, blurb } = potion;
  const news = lines(
    t(id === AVATAR_POTION ? 'crafted-avatar' : 'crafted', { emoji, potion: name, blurb, count }),
    coins > 0 && t('crafted-cost', { coins }),
  );
  const again =
    missingFor(player, potion).length === 0 && craftButton(player, potion, t('craft-again', { potion: name }));
  return {
    ...withNotice(news, potions(scene, 0, again)),
    picture: {
      alt: t('potion-card', { potion: name }),
      of: { kind: 'potion', potion: id, name, heading: t('potion-card.heading') },
    },
  };
}

const backToRecipe = (potion: string) => button(phrase('recipe-reopen'), recipeView({ potion }), '📜', 'primary');

export const craftingScreens = [
  showing(potionsView, (scene, { page }) => potions(scene, page)),
  showing(recipeView, recipe),
  showing(batchView, recipe),
  after(craft, crafted),
  after(brew, crafted, {
    spendButton: ({ t }, { potion, count, coins }, args) =>
      button(t('brew', { count, coins, potion: potion.name }), brew(args), potion.emoji),
  }),
  after(
    buyMissing,
    (scene, { potion, items, coins }) =>
      withNotice(
        scene.t('missing-bought', { items: goodsText({ items }, scene), coins }),
        recipe(scene, { potion: potion.id }),
      ),
    { spendButton: ({ t }, { coins }, args) => button(t('missing-buy', { coins }), buyMissing(args), '🛒') },
  ),
  explaining(priceChanged, ({ t }, { potion }) => refusalScreen(t('refusal-price-changed'), backToRecipe(potion))),
  explaining(alreadyCrafted, (scene, { potion }) =>
    refusalScreen(scene.t('refusal-already-crafted', { potion: itemName(potion, scene) }), backToRecipe(potion)),
  ),
];
