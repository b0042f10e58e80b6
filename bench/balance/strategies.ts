import { held } from '../../src/engine/bag.ts';
import { AVATAR_POTION, RELIC, SHOP } from '../../src/engine/world.ts';
import { adventure, baitPays, claim, climb, deliver, fillOrders, followBlue, openOrders } from './habits.ts';
import type { Habit } from './session.ts';
import { at, BEST_WATER, cast, obtain, restock } from './shopping.ts';

/** Ways to spend a month. */
export const STRATEGIES = {
  'Blue button': followBlue,
  Angler: (turn) => climb(turn, false),
  'Angler with bait': (turn) => climb(turn, baitPays(turn)),
  Adventurer: adventure,
  'All-rounder': (turn) =>
    claim(turn) ?? (turn.spent > 0.8 ? adventure(turn) : (fillOrders(turn) ?? climb(turn, baitPays(turn)))),
} satisfies Record<string, Habit>;

/** Ways to spend a sitting on nothing but earning. */
export const ACTIVITIES = {
  plain: (turn) => cast(turn, BEST_WATER, false),
  baited: (turn) => cast(turn, BEST_WATER, true),
  encounters: adventure,
} satisfies Record<string, Habit>;

const sellAll =
  (item: string): Habit =>
  (turn) => {
    const quantity = held(turn.player, item);
    return quantity > 0 ? at(SHOP, turn, { type: 'sell', item, quantity }) : undefined;
  };

/** Attempts to make coins with no cast and no encounter. Achievements pay only once, so they are left out. */
export const SCHEMES = {
  'Buy and sell back': (turn) => sellAll(RELIC)(turn) ?? restock(turn, RELIC, 1),
  'Buy and deliver': (turn) => {
    const order = openOrders(turn).find(({ item }) => item.kind === 'good');
    return order && (deliver(turn, [order]) ?? restock(turn, order.item.id, order.quantity));
  },
  'Buy, craft and sell': (turn) => {
    const move = sellAll(AVATAR_POTION)(turn) ?? obtain(turn, AVATAR_POTION, 1, false);
    return move?.type === 'fish' ? undefined : move;
  },
} satisfies Record<string, Habit>;
