import fc from 'fast-check';
import { expect, test } from 'vitest';
import { held } from '../../src/engine/bag.ts';
import { brew, buyMissing, mostFor, planFor, shoppingFor } from '../../src/engine/brewing.ts';
import { dayOf } from '../../src/engine/core/calendar.ts';
import { craft, timesBrewed } from '../../src/engine/crafting.ts';
import { deliver, ordersOn } from '../../src/engine/orders.ts';
import { buy, sellSpare, spareLot } from '../../src/engine/shop.ts';
import { travel } from '../../src/engine/travel.ts';
import { HOME, SHOP } from '../../src/engine/world.ts';
import { anySaveIn, anyTime } from '../support/saves.ts';
import { act, content, contextWith } from './context.ts';

const anySave = anySaveIn(content);
const anyPotion = fc.constantFrom(...content.potions.all);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });

/** Undefined once anything has been refused. */
const after = (player, actions, context = contextWith()) =>
  actions.reduce((each, action) => each && act(each, action, context).player, player);

/** Has one of an item in the bag, by the trips, purchases and crafts that a player could make by hand. */
function obtained(player, id) {
  const item = content.items.get(id);
  if (!player || held(player, id) > 0) return player;
  if (item.kind === 'potion') return crafted(player, item);
  return after(player, [travel({ place: SHOP }), buy({ item: id, quantity: 1 })]);
}

function crafted(player, { id, recipe }) {
  const ready = recipe.reduce(obtained, player);
  return ready && after(ready, [travel({ place: HOME }), craft({ potion: id, brewed: timesBrewed(ready, id) })]);
}

const byHand = (player, potion, count) => Array.from({ length: count }).reduce((each) => crafted(each, potion), player);

test('a batch comes to exactly what separate purchases and crafts would, and acts once', () => {
  check(anySave, anyPotion, fc.integer({ min: 1, max: 4 }), (player, potion, count) => {
    const action = brew({ potion: potion.id, count, brewed: 0, coins: planFor(potion, count, player, content).coins });
    expect(after(player, [action])).toEqual(byHand(player, potion, count));
    expect(after(player, [action, action])).toBeUndefined();
  });
});

test('the largest batch on offer is the most that could be made by hand', () => {
  check(anySave, anyPotion, (player, potion) => {
    const most = byHand(player, potion, mostFor(potion, player.coins, player, content));
    expect(most).toBeDefined();
    expect(crafted(most, potion)).toBeUndefined();
  });
});

test('buying what is missing comes to exactly what separate purchases would, and acts once', () => {
  check(anySave, anyPotion, (player, potion) => {
    const goods = potion.recipe.filter((id) => content.goods.find(id) && held(player, id) === 0);
    const action = buyMissing({ potion: potion.id, coins: shoppingFor(potion, player, content).coins });
    const expected = goods.length > 0 ? after(goods.reduce(obtained, player), [travel({ place: HOME })]) : undefined;
    expect(after(player, [action])).toEqual(expected);
    expect(after(player, [action, action])).toBeUndefined();
  });
});

/** The slots that somebody with coins to spare can fill, in order, crafting as they go. */
function fillable(start, context) {
  const day = dayOf(context.now);
  let player = { ...start, coins: 1e9 };
  return ordersOn(day, player, content).flatMap(({ slot, item, quantity }) => {
    const toCraft = item.kind === 'potion' ? Math.max(0, quantity - held(player, item.id)) : 0;
    const paid = after(byHand(player, item, toCraft), [deliver({ day, slot, item: item.id })], context);
    player = paid ?? player;
    return paid ? slot : [];
  });
}

test('selling spare fish pays their prices, once, and costs no order and no legend', () => {
  const fewPotions = Object.fromEntries(content.potions.all.map(({ id }) => [id, fc.integer({ min: 1, max: 2 })]));
  const plenty = Object.fromEntries(content.fish.all.map(({ id }) => [id, 200]));
  check(anySave, fc.record(fewPotions), anyTime, (save, potions, now) => {
    const [player, context] = [{ ...save, location: SHOP, bag: { ...plenty, ...potions } }, contextWith({ now })];
    const { coins, named } = spareLot(player, context);
    const action = sellSpare({ coins, named });
    const sold = after(player, [action], context);
    const gone = content.items.all.map((item) => (held(player, item.id) - held(sold, item.id)) * item.sellsFor);
    expect(sold.coins).toBe(gone.reduce((total, coins) => total + coins, player.coins));
    expect(fillable(sold, context)).toEqual(fillable(player, context));
    expect(sold.bag['old-whiskers']).toBe(200);
    expect(after(sold, [action], context)).toBeUndefined();
  });
});
