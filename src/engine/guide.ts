import { canDrink, powersGrown } from './avatar/ranks.ts';
import { held } from './bag.ts';
import { sum } from './core/sum.ts';
import { missingFor } from './crafting.ts';
import type { Player } from './player.ts';
import { commonCatch } from './shop.ts';
import { whereIs } from './travel.ts';
import { AVATAR_POTION, type Content, type Fish, type Good, type Potion } from './world.ts';

export type Step =
  | { to: 'catch'; fish: Fish; potion: Potion }
  | { to: 'earn'; missing: number; water: string }
  | { to: 'sell-common' }
  | { to: 'sell-spare'; fish: Fish }
  | { to: 'buy'; good: Good }
  | { to: 'craft'; potion: Potion }
  | { to: 'drink' }
  | { to: 'grow' };

function waterToEarnAt(player: Player, content: Content): string {
  const here = whereIs(player, content);
  if (here.activity === 'fish') return here.id;
  return content.fish.all.filter(({ rare }) => !rare).reduce((a, b) => (b.sellsFor > a.sellsFor ? b : a)).water;
}

/** The purchase or sale that brings a potion nearer, or fishing, if selling all that is spare would not pay for it. */
function shopFor(potion: Potion, unmade: Potion[], player: Player, content: Content): Step {
  const goods = content.goods.all.filter(({ id }) => potion.recipe.includes(id) && held(player, id) === 0);
  const missing = sum(goods.map(({ price }) => price)) - player.coins;
  if (missing <= 0 && goods[0]) return { to: 'buy', good: goods[0] };

  const needed = (fish: Fish) => unmade.filter(({ recipe }) => recipe.includes(fish.id)).length;
  const spares = content.fish.all.filter((fish) => fish.rare && held(player, fish.id) > needed(fish));
  const common = commonCatch(player, content).coins;
  const spareValue = sum(spares.map((fish) => fish.sellsFor * (held(player, fish.id) - needed(fish))));
  if (missing > common + spareValue) {
    return { to: 'earn', missing: missing - common - spareValue, water: waterToEarnAt(player, content) };
  }
  return common === 0 && spares[0] ? { to: 'sell-spare', fish: spares[0] } : { to: 'sell-common' };
}

/** The next thing to do on the way to Ymir's Avatar Potion, and from there to the next rank. Following it always gets there. */
export function nextStep(player: Player, content: Content): Step {
  if (powersGrown(player) < player.avatar.rank) return { to: 'grow' };
  if (canDrink(player)) return { to: 'drink' };

  const avatar = content.potions.get(AVATAR_POTION);
  const unmade = missingFor(player, avatar).map((id) => content.potions.get(id));
  const craftable = [avatar, ...unmade].find((potion) => missingFor(player, potion).length === 0);
  if (craftable) return { to: 'craft', potion: craftable };

  const uncaught = content.fish.all.flatMap((fish) => {
    const potion = held(player, fish.id) === 0 && unmade.find(({ recipe }) => recipe.includes(fish.id));
    return potion ? { to: 'catch' as const, fish, potion } : [];
  });
  const here = whereIs(player, content);
  const toCatch = uncaught.find(({ fish }) => fish.water === here.id) ?? uncaught[0];
  // One potion at a time, so that the first comes early and costs only its own materials.
  const started = unmade.find((potion) => !uncaught.some((step) => step.potion === potion));
  const shopping = started && shopFor(started, unmade, player, content);
  if (shopping && shopping.to !== 'earn') return shopping;
  // Fishing for what is still uncaught earns coins too.
  return toCatch ?? shopping ?? { to: 'craft', potion: avatar };
}
