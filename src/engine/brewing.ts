import { z } from 'zod';
import { gain, held, spend } from './bag.ts';
import { MAX_QUANTITY } from './core/amount.ts';
import { addTo, countIn, type Tally } from './core/goods.ts';
import { refusal, refuse } from './core/refusal.ts';
import { rule } from './core/rule.ts';
import { sum } from './core/sum.ts';
import { alreadyCrafted, timesBrewed } from './crafting.ts';
import type { Player } from './player.ts';
import { type Content, HOME, type Potion } from './world.ts';

/* Shopping and crafting in one press. It comes to just what the separate trips would, and ends in Geffen. */

export const priceChanged = refusal<{ potion: string }>('price-changed');

/** All that goes into some potions. What the bag has is used first. */
export interface Plan {
  /** From the bag, with any fish that it lacks. */
  uses: Tally;
  lacks: Tally;
  coins: number;
  /** The potions that are made on the way. */
  crafts: Tally;
}

/** To end up with all of these. Nothing in the bag is counted twice. */
export function planToHave(items: [id: string, count: number][], player: Player, content: Content): Plan {
  const plan: Plan = { uses: {}, lacks: {}, coins: 0, crafts: {} };
  function need(id: string, wanted: number): void {
    const item = content.items.get(id);
    const missing = Math.max(0, wanted - Math.max(0, held(player, id) - (plan.uses[id] ?? 0)));
    const canGet = item.kind === 'good' || item.kind === 'potion';
    countIn(plan.uses, id, canGet ? wanted - missing : wanted);
    if (!canGet) countIn(plan.lacks, id, missing);
    if (item.kind === 'good') plan.coins += item.price * missing;
    if (item.kind !== 'potion' || missing === 0) return;
    countIn(plan.crafts, id, missing);
    for (const material of item.recipe) need(material, missing);
  }
  for (const [id, count] of items) need(id, count);
  return plan;
}

/** To craft this many more. */
export const planFor = ({ recipe }: Potion, count: number, player: Player, content: Content) =>
  planToHave(
    recipe.map((material) => [material, count]),
    player,
    content,
  );

export const hasFishFor = ({ lacks }: Plan) => Object.keys(lacks).length === 0;

/** How many the bag's fish allow, for no more than these coins. */
export function mostFor(potion: Potion, coins: number, player: Player, content: Content): number {
  let [most, tooMany] = [0, MAX_QUANTITY + 1];
  while (tooMany - most > 1) {
    const count = Math.min(2 * most + 1, Math.floor((most + tooMany) / 2));
    const plan = planFor(potion, count, player, content);
    if (hasFishFor(plan) && plan.coins <= coins) most = count;
    else tooMany = count;
  }
  return most;
}

/** A button names the price that it was shown with, and the count of potions brewed, so it acts once and as shown. */
export const brew = rule(
  'brew',
  { potion: z.string(), coins: z.int(), brewed: z.int(), count: z.int().min(1).max(MAX_QUANTITY) },
  (player, args, { content }) => {
    const potion = content.potions.get(args.potion);
    if (args.brewed !== timesBrewed(player, potion.id)) refuse(alreadyCrafted({ potion: potion.id }));
    const { uses, coins, crafts } = planFor(potion, args.count, player, content);
    if (coins !== args.coins) refuse(priceChanged({ potion: potion.id }));
    const made = { [potion.id]: args.count };
    const brewer = gain(spend(player, { coins, items: uses }), { items: made });
    return {
      player: { ...brewer, brewed: addTo(addTo(player.brewed, crafts), made), location: HOME },
      event: { potion, count: args.count, coins },
    };
  },
);

/** The action that brews this many, at what they would cost now. */
export const brewAction = (potion: Potion, count: number, player: Player, content: Content) =>
  brew({
    potion: potion.id,
    count,
    coins: planFor(potion, count, player, content).coins,
    brewed: timesBrewed(player, potion.id),
  });

/** What one potion lacks that the store has. Its fish may still be to catch. */
export function shoppingFor(potion: Potion, player: Player, { goods }: Content) {
  const missing = goods.all.filter(({ id }) => potion.recipe.includes(id) && held(player, id) === 0);
  return { items: Object.fromEntries(missing.map(({ id }) => [id, 1])), coins: sum(missing.map(({ price }) => price)) };
}

export const buyMissing = rule('buyMissing', { potion: z.string(), coins: z.int() }, (player, args, { content }) => {
  const potion = content.potions.get(args.potion);
  const { items, coins } = shoppingFor(potion, player, content);
  if (coins === 0 || coins !== args.coins) refuse(priceChanged({ potion: potion.id }));
  return { player: { ...gain(spend(player, { coins }), { items }), location: HOME }, event: { potion, coins, items } };
});
