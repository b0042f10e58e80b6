import { z } from 'zod';
import { potionsToGo } from './avatar/ranks.ts';
import { gain, held, spend } from './bag.ts';
import { planToHave } from './brewing.ts';
import { amountSchema, quantityOf } from './core/amount.ts';
import { dayOf } from './core/calendar.ts';
import { countIn, lookUp, type Tally } from './core/goods.ts';
import { refusal, refuse } from './core/refusal.ts';
import { type Context, rule } from './core/rule.ts';
import { isOutdone, owns } from './gear.ts';
import { ordersOn } from './orders.ts';
import type { Player } from './player.ts';
import { requirePlaceFor } from './travel.ts';
import { AVATAR_POTION, type Content, type Item } from './world.ts';

export const notForSale = refusal<{ item: string }>('not-for-sale');
export const noCommonFish = refusal('no-common-fish');

/** What selling some of each would hand over and earn. */
function appraise<Sold extends Item>(items: readonly Sold[], countOf: (item: Sold) => number) {
  const lot = { items: {} as Tally, count: 0, coins: 0 };
  for (const item of items) {
    const count = countOf(item);
    if (count <= 0) continue;
    lot.items[item.id] = count;
    lot.count += count;
    lot.coins += item.sellsFor * count;
  }
  return lot;
}

export const commonCatch = (player: Player, { fish }: Content) =>
  appraise(fish.all, ({ id, rare }) => (rare ? 0 : held(player, id)));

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

export const spareChanged = refusal('spare-changed');

/** The fish that no open order, unbought gear or next rank is waiting for. A legend is never spare. */
export function spareCatch(player: Player, { content, now }: Pick<Context, 'content' | 'now'>) {
  const wanted = { [AVATAR_POTION]: held(player, AVATAR_POTION) + potionsToGo(player) };
  for (const { item, quantity, filled } of ordersOn(dayOf(now), player, content))
    if (!filled) countIn(wanted, item.id, quantity);
  for (const gear of content.gear.all.filter((each) => !owns(player, each) && !isOutdone(each, player, content)))
    for (const [id, count] of Object.entries(gear.items)) countIn(wanted, id, count);
  const kept = planToHave(Object.entries(wanted), player, content).uses;
  const inBag = content.fish.all.filter(({ id, legend }) => !legend && held(player, id) > 0);
  return appraise(inBag, ({ id }) => held(player, id) - (lookUp(kept, id) ?? 0));
}

/** As many rare species as can be named above a button. Any others wait for the next press. */
const RARE_AT_ONCE = 8;

/** A few digits that stand for these counts in a button. None is 0. */
const digestOf = (items: Tally) =>
  [...Object.entries(items).join()].reduce((mix, letter) => (mix * 31 + letter.charCodeAt(0)) % 1_000_003, 0);

/** The spare fish that one press sells, with the `rare` ones, dearest first, that must be named before it. */
export function spareLot(
  player: Player,
  context: Pick<Context, 'content' | 'now'>,
  { items: spare } = spareCatch(player, context),
) {
  const fish = Object.keys(spare).map((id) => context.content.fish.get(id));
  const countOf = ({ id }: Item) => lookUp(spare, id) ?? 0;
  const named = fish
    .filter(({ rare }) => rare)
    .map((each) => ({ each, worth: each.sellsFor * countOf(each) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, RARE_AT_ONCE)
    .map(({ each }) => each);
  const rare = appraise(named, countOf).items;
  return { ...appraise([...named, ...fish.filter((each) => !each.rare)], countOf), rare, named: digestOf(rare) };
}

/** It acts only for the `coins` that its button showed, and the rare fish that were `named` with it. */
export const sellSpare = rule('sellSpare', { coins: z.int(), named: z.int().default(0) }, (player, args, context) => {
  requirePlaceFor('shop', player, context.content);
  const { items, count, coins, named } = spareLot(player, context);
  if (count === 0 || coins !== args.coins || named !== args.named) refuse(spareChanged());
  return { player: gain(spend(player, { items }), { coins }), event: { items, count, coins } };
});
