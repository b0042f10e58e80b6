import type { Goods, Player, Tally } from '../../engine/player.ts';
import { COINS } from '../../engine/trade.ts';
import { type Content, HOME, type Place, RELIC, sourceOf } from '../../engine/world.ts';
import type { Action } from '../actions.ts';
import { type Button, button, type Optional, type Screen } from '../screen.ts';
import { coins, number, titled } from '../text.ts';

export const REFUSAL_COLOUR = 0x80848e;

export const MONEY = { id: COINS, name: 'Coins', emoji: '🪙', aliases: ['Ymir coins', 'money'] };

export const PLACES = button('Places', { type: 'menu' }, '🗺️');
export const BAG = button('Bag', { type: 'bag' }, '🎒');

export const ADVENTURE = button('Adventure', { type: 'encounters' }, '⚔️');
export const POTIONS = button('Craft potions', { type: 'potions' }, '⚗️');
export const AVATAR = button('Avatar', { type: 'avatar' }, '🌟');
export const ORDERS = button('Orders', { type: 'orders' }, '📜');
export const JOURNAL = button('Journal', { type: 'journal', tab: 'fish', page: 0 }, '📗');
export const LEADERBOARD = button('Leaderboard', { type: 'leaderboard', board: 'coins' }, '🏆');

export const goTo = (place: Place, style?: Button['style']) =>
  button(`Go to ${place.name}`, { type: 'travel', place: place.id }, place.emoji, style);

/** One button for each place where these items are to be had. */
export function tripsFor(items: string[], content: Content): Button[] {
  const places = new Set(content.items.all.filter(({ id }) => items.includes(id) && id !== RELIC).map(sourceOf));
  const trips = [...places].map((id) => (id === HOME ? POTIONS : goTo(content.places.get(id))));
  // The store has relics too, but at a price that no order repays.
  return items.includes(RELIC) ? [...trips, ADVENTURE] : trips;
}

export const purse = (player: Player) => `🪙 ${coins(player.coins)}`;

/** An item that the content has dropped stays in the bag, under its id. */
export function itemName(id: string, { items }: Content): string {
  const item = items.find(id);
  return item ? titled(item) : `📦 ${id} (retired)`;
}

export const itemLines = (items: Tally, content: Content) =>
  Object.entries(items).map(([id, count]) => `${itemName(id, content)} × **${number(count)}**`);

export function goodsText({ coins: amount, items = {} }: Goods, content: Content): string {
  return [...(amount ? [`🪙 **${coins(amount)}**`] : []), ...itemLines(items, content)].join(', ');
}

/** A private "no", with the ways forward. */
export const sorry = (text: string, ...ways: Optional<Button>[]): Screen => ({
  colour: REFUSAL_COLOUR,
  audience: 'owner',
  blocks: [text, [...ways, PLACES]],
});

/** One page of a list that could outgrow a message, and the buttons that turn it. */
export function paged<Entry>(entries: readonly Entry[], size: number, wanted: number, open: (page: number) => Action) {
  const last = Math.max(0, Math.ceil(entries.length / size) - 1);
  const page = Math.min(wanted, last);
  return {
    shown: entries.slice(page * size, (page + 1) * size),
    turn: [page > 0 && button('Previous', open(page - 1), '◀️'), page < last && button('More', open(page + 1), '▶️')],
  };
}
