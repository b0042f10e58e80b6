import type { EventOf } from '../../engine/act.ts';
import { held } from '../../engine/player.ts';
import { whereIs } from '../../engine/travel.ts';
import { type Item, STORE } from '../../engine/world.ts';
import type { View } from '../actions.ts';
import { button, lines, type Scene, type Screen } from '../screen.ts';
import { coins, number, titled } from '../text.ts';
import { guided } from './next-step.ts';
import { BAG, goTo, PLACES, paged, purse } from './parts.ts';
import { spendButton } from './spending.ts';

type Side = View<'shelf'>['side'];

const SHELF_SIZE = 15;
const QUICK_AMOUNTS = [1, 4, 10];
const VERBS = { buy: 'Buy', sell: 'Sell' };
const CANCEL = button('Cancel', { type: 'store' });
const BUY = button('Buy', { type: 'shelf', side: 'buy', page: 0 }, '🛒');
export const STORE_FRONT = button('Store', { type: 'store' }, '🏪');
export const SELL = button('Sell', { type: 'shelf', side: 'sell', page: 0 }, '🪙');

const priceOf = (side: Side, item: Item) => (side === 'buy' && item.kind === 'good' ? item.price : item.sellsFor);

const sellCommonButton = (scene: Scene) => spendButton(scene, { type: 'sellCommon' });

export const storeButtons = (scene: Scene) => [BUY, SELL, sellCommonButton(scene)];

const isAway = ({ player, content }: Scene) => whereIs(player, content).id !== STORE;

/** The store's frame. Anyone may look from anywhere, and is offered the trip. */
function atStore(scene: Scene, text: string, ...blocks: Screen['blocks']): Screen {
  const store = scene.content.places.get(STORE);
  const trip = ['-# You are only peering through the window. To trade, step in.', [goTo(store, 'primary')]];
  return { colour: store.colour, blocks: [text, ...(isAway(scene) ? trip : []), ...blocks] };
}

export function storeFront(scene: Scene, news?: string): Screen {
  const store = scene.content.places.get(STORE);
  const rows = [storeButtons(scene), [BAG, PLACES]];
  const heading = news ?? lines(`## ${titled(store)}`, store.blurb);
  return atStore(scene, heading, purse(scene.player), ...(isAway(scene) ? rows : guided(scene, ...rows)));
}

export function shelf(scene: Scene, { side, page }: View<'shelf'>): Screen {
  const { player, content } = scene;
  const items = side === 'buy' ? content.goods.all : content.items.all.filter(({ id }) => held(player, id) > 0);
  const { shown, turn } = paged<Item>(items, SHELF_SIZE, page, (page) => ({ type: 'shelf', side, page }));
  const entry = (item: Item) =>
    side === 'buy'
      ? `${titled(item)} · **${coins(priceOf(side, item))}**`
      : `${titled(item)} × ${number(held(player, item.id))} · **${coins(item.sellsFor)}** each`;
  return atStore(
    scene,
    lines(`## ${VERBS[side]} at Holgrehenn's`, purse(player)),
    lines(...shown.map(entry)) || 'Holgrehenn looks into your empty bag, and then at you. Try fishing.',
    [side === 'sell' && sellCommonButton(scene)],
    shown.map(({ id, name, emoji }) => button(name, { type: 'counter', side, item: id }, emoji)),
    [...turn, CANCEL, PLACES],
  );
}

function amountButtons(scene: Scene, side: Side, item: Item) {
  const owned = held(scene.player, item.id);
  const deal = (quantity: number) => spendButton(scene, { type: side, item: item.id, quantity });
  const all = side === 'sell' && owned > 1 && deal(owned);
  return [
    ...QUICK_AMOUNTS.filter((quantity) => !all || quantity !== owned).map(deal),
    all && { ...all, label: `Sell all ${number(owned)} ${item.name}` },
    deal(1) && button('Other amount', { type: 'askQuantity', side, item: item.id }),
  ];
}

const holding = ({ player }: Scene, item: Item) => `${purse(player)} · ${number(held(player, item.id))} in your bag`;

export function counter(scene: Scene, { side, item: id }: View<'counter'>): Screen {
  const item = scene.content.items.get(id);
  const price = priceOf(side, item);
  const short = side === 'buy' ? price - scene.player.coins : 0;
  const prompt = short > 0 ? `You are ${coins(short)} short. Fish sell well.` : 'How many?';
  return atStore(
    scene,
    lines(`## ${VERBS[side]} ${titled(item)}`, 'blurb' in item && item.blurb),
    lines(`**${coins(price)}** each. ${prompt}`, holding(scene, item)),
    amountButtons(scene, side, item),
    [short > 0 && SELL, CANCEL, PLACES],
  );
}

export function receipt(scene: Scene, side: Side, { item, quantity, coins: total }: EventOf<'sell'>): Screen {
  const again = spendButton(scene, { type: side, item: item.id, quantity });
  const deal = `${side === 'buy' ? 'Bought' : 'Sold'} ${number(quantity)} ${item.name} for ${coins(total)}`;
  return atStore(
    scene,
    lines(`### ${item.emoji} ${deal}`, holding(scene, item)),
    ...guided(scene, [again, ...storeButtons(scene)], [BAG, PLACES]),
  );
}

export const soldCommon = (scene: Scene, { count, coins: total }: EventOf<'sellCommon'>) =>
  storeFront(
    scene,
    lines(
      `### 🐟 Sold ${number(count)} common fish for ${coins(total)}`,
      'Holgrehenn opens a window. Rare fish stay with you.',
    ),
  );
