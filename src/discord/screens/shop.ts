import { z } from 'zod';
import type { Translate } from '../../content/words.ts';
import { held } from '../../engine/bag.ts';
import { actionType } from '../../engine/core/action.ts';
import { type Amount, badQuantity, halfOfOne, MAX_QUANTITY } from '../../engine/core/amount.ts';
import { shorten } from '../../engine/core/markdown.ts';
import type { EventOf } from '../../engine/core/rule.ts';
import { buy, noCommonFish, notForSale, sell, sellCommon, sellSpare, spareChanged } from '../../engine/shop.ts';
import { requirePlaceFor, whereIs } from '../../engine/travel.ts';
import { type Content, type Item, SHOP, sourceOf } from '../../engine/world.ts';
import { goodsText, itemName, purse } from '../kit/goods.ts';
import { after, asking, explaining, type Form, showing } from '../kit/handlers.ts';
import { ADVENTURE, BAG, cancel, goTo, PLACES, paged, SELL, SHOP_FRONT, shelfView, shopView } from '../kit/links.ts';
import { refusalScreen, withWays } from '../kit/refusals.ts';
import { button, details, lines, phrase, type Scene, type Screen } from '../kit/screen.ts';
import { spendButton } from '../kit/spending.ts';
import { titled } from '../kit/text.ts';
import { surelyNames } from '../reading/names.ts';
import { withAmount } from '../reading/typed.ts';
import { unclearAmount } from '../reading/unclear.ts';
import { guided } from './guide.ts';

const SHELF_SIZE = 15;
const RARE_OFFERED = 9;
const QUICK_AMOUNTS = [1, 4, 10];
const DEALS = { buy, sell };

type Side = keyof typeof DEALS;

const itemOnSide = { side: shelfView.fields.side, item: z.string() };
const counterView = actionType('counter', itemOnSide);
const quantityForm = actionType('askQuantity', itemOnSide);

const CANCEL = cancel(shopView());
const BUY = button(phrase('shop-buy'), shelfView({ side: 'buy', page: 0 }), '🛒');

export const shopButtons = (scene: Scene) => [BUY, SELL, spendButton(scene, sellCommon())];

const isAway = ({ player, content }: Scene) => whereIs(player, content).id !== SHOP;

/** The shop's frame. Anyone may look from anywhere, and is offered the trip. */
function atShop(scene: Scene, text: string, ...blocks: Screen['blocks']): Screen {
  const shop = scene.content.places.get(SHOP);
  const trip = isAway(scene) ? [scene.t('shop-away'), [goTo(shop, 'primary')]] : [];
  return { colour: shop.colour, blocks: [text, ...trip, ...blocks] };
}

function front(scene: Scene, news?: string): Screen {
  const shop = scene.content.places.get(SHOP);
  const rows = [shopButtons(scene), [BAG, PLACES]];
  const heading = news ?? lines(`## ${titled(shop)}`, shop.blurb);
  return atShop(scene, heading, purse(scene), ...(isAway(scene) ? rows : guided(scene, ...rows)));
}

const priceOf = (side: Side, item: Item) => (side === 'buy' && item.kind === 'good' ? item.price : item.sellsFor);

const shelfEntry = (side: Side, item: Item, { player, t }: Scene) =>
  t('shelf-entry', { side, item: titled(item), count: held(player, item.id), coins: priceOf(side, item) });

function shelf(scene: Scene, { side, page }: { side: Side; page: number }): Screen {
  const { player, content, t } = scene;
  const items = side === 'buy' ? content.goods.all : content.items.all.filter(({ id }) => held(player, id) > 0);
  const { shown, turn } = paged<Item>(items, SHELF_SIZE, page, (page) => shelfView({ side, page }));
  return atShop(
    scene,
    lines(t('shelf-title', { side }), purse(scene)),
    lines(...shown.map((item) => shelfEntry(side, item, scene))) || t('shelf-empty'),
    [side === 'sell' && spendButton(scene, sellCommon())],
    shown.map(({ id, name, emoji }) => button(name, counterView({ side, item: id }), emoji)),
    [...turn, CANCEL, PLACES],
  );
}

/** For `/sell all rare`: a button for each species in the bag, since those are never sold in bulk. */
export function rareByName(scene: Scene, quantity: Amount): Screen {
  const { player, content, t } = scene;
  const rare = content.fish.all.filter(({ id, rare }) => rare && held(player, id) > 0);
  if (rare.length === 0) return refusalScreen(t('sell-rare-none'), SELL);
  requirePlaceFor('shop', player, content);
  const shown = rare.slice(0, RARE_OFFERED);
  return refusalScreen(
    lines(t('sell-rare'), ...shown.map((fish) => shelfEntry('sell', fish, scene))),
    ...shown.map(({ id }) => spendButton(scene, sell({ item: id, quantity }))),
    SELL,
  );
}

function amountButtons(scene: Scene, side: Side, item: Item) {
  const { player, t } = scene;
  const owned = held(player, item.id);
  const deal = (quantity: number) => spendButton(scene, DEALS[side]({ item: item.id, quantity }));
  const all = side === 'sell' && owned > 1 && deal(owned);
  return [
    ...QUICK_AMOUNTS.filter((quantity) => !all || quantity !== owned).map(deal),
    all && { ...all, label: t('counter-sell-all', { count: owned, item: item.name }) },
    deal(1) && button(t('counter-other-amount'), quantityForm({ side, item: item.id })),
  ];
}

const holding = (scene: Scene, item: Item) =>
  details(purse(scene), scene.t('counter-holding', { count: held(scene.player, item.id) }));

function counter(scene: Scene, { side, item: id }: { side: Side; item: string }): Screen {
  const { player, content, t } = scene;
  const item = content.items.get(id);
  const price = priceOf(side, item);
  const short = side === 'buy' ? price - player.coins : 0;
  const prompt = short > 0 ? t('counter-short', { coins: short }) : t('counter-how-many');
  return atShop(
    scene,
    lines(`## ${t('counter-title', { side, item: titled(item) })}`, 'blurb' in item && item.blurb),
    lines(`${t('counter-price', { coins: price })} ${prompt}`, holding(scene, item)),
    amountButtons(scene, side, item),
    [short > 0 && SELL, CANCEL, PLACES],
  );
}

function askQuantity({ side, item: id }: { side: Side; item: string }, { items }: Content, t: Translate): Form {
  const item = items.find(id);
  return {
    title: t('counter-title', { side, item: item?.name ?? id }),
    fields: [
      {
        label: t('counter-how-many'),
        hint: t('counter-how-many.hint'),
        maxLength: 60,
      },
    ],
    answer: (typed) =>
      withAmount(typed, null, item ? [item] : [], t, (name, quantity) =>
        quantity !== null && (!name || (item && surelyNames(name, item)))
          ? DEALS[side]({ item: id, quantity })
          : unclearAmount({ problem: 'unreadable', typed }),
      ),
  };
}

const afterDeal = (side: Side) =>
  after<typeof sell.fields, EventOf<typeof sell>>(
    DEALS[side],
    (scene, { item, quantity, coins }) =>
      atShop(
        scene,
        lines(
          scene.t('shop-receipt', { side, emoji: item.emoji, count: quantity, item: item.name, coins }),
          holding(scene, item),
        ),
        ...guided(
          scene,
          [spendButton(scene, DEALS[side]({ item: item.id, quantity })), ...shopButtons(scene)],
          [BAG, PLACES],
        ),
      ),
    {
      spendButton: ({ t }, { item, quantity }) =>
        button(
          t('shop-deal', { side, count: quantity, item: item.name }),
          DEALS[side]({ item: item.id, quantity }),
          item.emoji,
        ),
    },
  );

export const shopScreens = [
  showing(shopView, (scene) => front(scene)),
  showing(shelfView, shelf),
  showing(counterView, counter),
  asking(quantityForm, askQuantity),
  afterDeal('buy'),
  afterDeal('sell'),
  after(sellCommon, (scene, { count, coins }) => front(scene, scene.t('shop-sold-common', { count, coins })), {
    spendButton: ({ t }) => button(t('shop-sell-common'), sellCommon(), '🐟'),
  }),
  after(
    sellSpare,
    (scene, { items, coins }) =>
      front(scene, lines(scene.t('shop-sold-spare', { coins }), `-# ${shorten(goodsText({ items }, scene), 1500)}`)),
    {
      spendButton: ({ t }, { count, coins }, args) =>
        button(t('shop-sell-spare', { count, coins }), sellSpare(args), '🐟'),
    },
  ),
  withWays(spareChanged, SHOP_FRONT),
  explaining(badQuantity, ({ t }) => refusalScreen(t('refusal-bad-quantity', { most: MAX_QUANTITY }), SHOP_FRONT)),
  explaining(notForSale, (scene, { item }) => {
    const wanted = scene.content.items.get(item);
    const source = scene.content.places.get(sourceOf(wanted));
    const isFind = wanted.kind === 'find';
    return refusalScreen(
      scene.t(isFind ? 'refusal-not-for-sale.find' : 'refusal-not-for-sale', {
        item: itemName(item, scene),
        place: source.name,
      }),
      isFind ? ADVENTURE : goTo(source),
    );
  }),
  withWays(halfOfOne, SHOP_FRONT),
  withWays(noCommonFish, SHOP_FRONT),
];
