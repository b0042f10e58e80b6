import { addTo, type Goods, lookUp, type Tally } from './core/goods.ts';
import { refusal, refuse } from './core/refusal.ts';
import type { Player } from './player.ts';

export const tooFewCoins = refusal<{ missing: number }>('too-few-coins');
export const tooFewItems = refusal<{ shortfalls: { item: string; missing: number }[] }>('too-few-items');

export const held = (player: Player, item: string) => lookUp(player.bag, item) ?? 0;

function shortfalls(player: Player, items: Tally) {
  return Object.entries(items)
    .map(([item, needed]) => ({ item, missing: needed - held(player, item) }))
    .filter(({ missing }) => missing > 0);
}

export function gain(player: Player, { coins = 0, items = {} }: Goods): Player {
  return { ...player, coins: player.coins + coins, bag: addTo(player.bag, items) };
}

export function requireGoods(player: Player, { coins = 0, items = {} }: Goods): void {
  if (coins > player.coins) refuse(tooFewCoins({ missing: coins - player.coins }));
  const lacking = shortfalls(player, items);
  if (lacking.length > 0) refuse(tooFewItems({ shortfalls: lacking }));
}

/** The only way that anything leaves a purse or bag, which is why no count can go negative. */
export function spend(player: Player, { coins = 0, items = {} }: Goods): Player {
  requireGoods(player, { coins, items });
  return { ...player, coins: player.coins - coins, bag: addTo(player.bag, items, -1) };
}
