import { z } from 'zod';
import { gain, held, spend } from './bag.ts';
import { amountSchema, quantityOf } from './core/amount.ts';
import { refusal, refuse } from './core/refusal.ts';
import { rule } from './core/rule.ts';
import { sum } from './core/sum.ts';
import type { Player } from './player.ts';
import { requirePlaceFor } from './travel.ts';
import type { Content, Item } from './world.ts';

export const notForSale = refusal<{ item: string }>('not-for-sale');
export const noCommonFish = refusal('no-common-fish');

/** What selling all of these would hand over and earn. */
function appraise(player: Player, items: readonly Item[]) {
  const owned = items.filter(({ id }) => held(player, id) > 0);
  return {
    items: Object.fromEntries(owned.map(({ id }) => [id, held(player, id)])),
    count: sum(owned.map(({ id }) => held(player, id))),
    coins: sum(owned.map(({ id, sellsFor }) => held(player, id) * sellsFor)),
  };
}

export const commonCatch = (player: Player, content: Content) =>
  appraise(
    player,
    content.fish.all.filter(({ rare }) => !rare),
  );

const deal = { item: z.string(), quantity: amountSchema };

export const buy = rule('buy', deal, (player, { item, quantity: amount }, { content }) => {
  const good = content.goods.find(item) ?? refuse(notForSale({ item: content.items.get(item).id }));
  const quantity = quantityOf(amount, Math.floor(player.coins / good.price));
  requirePlaceFor('shop', player, content);
  const coins = good.price * quantity;
  return {
    player: gain(spend(player, { coins }), { items: { [item]: quantity } }),
    event: { item: good, quantity, coins },
  };
});

export const sell = rule('sell', deal, (player, { item, quantity: amount }, { content }) => {
  const sold = content.items.get(item);
  const quantity = quantityOf(amount, held(player, item));
  requirePlaceFor('shop', player, content);
  const coins = sold.sellsFor * quantity;
  return {
    player: gain(spend(player, { items: { [item]: quantity } }), { coins }),
    event: { item: sold, quantity, coins },
  };
});

export const sellCommon = rule('sellCommon', {}, (player, _args, { content }) => {
  requirePlaceFor('shop', player, content);
  const { items, count, coins } = commonCatch(player, content);
  if (count === 0) refuse(noCommonFish());
  return { player: gain(spend(player, { items }), { coins }), event: { count, coins } };
});
