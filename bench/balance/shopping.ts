import { held } from '../../src/engine/bag.ts';
import { addTo, lookUp, type Tally } from '../../src/engine/core/goods.ts';
import { sum } from '../../src/engine/core/sum.ts';
import { timesBrewed } from '../../src/engine/crafting.ts';
import { commonCatch } from '../../src/engine/shop.ts';
import { BAIT, HOME, RELIC, SHOP } from '../../src/engine/world.ts';
import type { Move, Turn } from './session.ts';

/** Fewer are not worth the trip to the store. */
const BAIT_LOT = { least: 10, most: 50 };
export const BEST_WATER = 'dagupan-mangrove-forests';

export const at = (place: string, { player }: Turn, move: Move): Move =>
  player.location === place ? move : { type: 'travel', place };

/** Raises a price by selling fish and relics beyond `keep`, and then makes the purchase. Nothing if it is too dear. */
export function afford(turn: Turn, price: number, keep: Tally, purchase: Move): Move | undefined {
  const { player, content } = turn;
  if (player.coins >= price) return at(SHOP, turn, purchase);
  const spares = [...content.fish.all.filter(({ rare }) => rare), content.items.get(RELIC)]
    .map(({ id, sellsFor }) => ({ item: id, sellsFor, quantity: held(player, id) - (lookUp(keep, id) ?? 0) }))
    .filter(({ quantity }) => quantity > 0)
    .sort((a, b) => b.quantity - a.quantity);
  const common = commonCatch(player, content).coins;
  if (player.coins + common + sum(spares.map((each) => each.quantity * each.sellsFor)) < price) return undefined;
  const [spare] = spares;
  return at(SHOP, turn, common === 0 && spare ? { type: 'sell', ...spare } : { type: 'sellCommon', presses: 1 });
}

export function restock(turn: Turn, item: string, quantity: number, keep: Tally = {}): Move | undefined {
  return afford(turn, turn.content.goods.get(item).price * quantity, keep, { type: 'buy', item, quantity });
}

export function cast(turn: Turn, water: string, baited: boolean, keep: Tally = {}): Move {
  const bait = baited && held(turn.player, BAIT) > 0;
  const shopping =
    baited && !bait
      ? (restock(turn, BAIT, BAIT_LOT.most, keep) ?? restock(turn, BAIT, BAIT_LOT.least, keep))
      : undefined;
  return shopping ?? at(water, turn, { type: 'fish', bait });
}

/** The item, and the materials for as many as are still to be crafted, all the way down. */
function billFor(turn: Turn, item: string, quantity: number): Tally {
  const short = quantity - held(turn.player, item);
  const recipe = (short > 0 && turn.content.potions.find(item)?.recipe) || [];
  return recipe.reduce((bill, material) => addTo(bill, billFor(turn, material, short)), { [item]: quantity });
}

/** Works toward a number of fish or potions in one batch: catch, earn, buy, craft. */
export function obtain(turn: Turn, item: string, quantity: number, baited: boolean): Move | undefined {
  const { player, content } = turn;
  const bill = billFor(turn, item, quantity);
  const short = ({ id }: { id: string }) => (lookUp(bill, id) ?? 0) - held(player, id);
  const uncaught = content.fish.all.filter((each) => short(each) > 0);
  const fish = uncaught.find(({ water }) => water === player.location) ?? uncaught[0];
  if (fish) return cast(turn, fish.water, baited && fish.rare, bill);

  const goods = content.goods.all.filter((each) => short(each) > 0);
  if (goods[0]) {
    const price = sum(goods.map((each) => each.price * short(each)));
    const purchase = afford(turn, price, bill, { type: 'buy', item: goods[0].id, quantity: short(goods[0]) });
    return purchase ?? cast(turn, BEST_WATER, baited, bill);
  }
  const potion = content.potions.all.find((each) => short(each) > 0);
  return potion && at(HOME, turn, { type: 'craft', potion: potion.id, brewed: timesBrewed(player, potion.id) });
}
