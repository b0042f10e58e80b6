import { potionsToGo } from '../avatar/ranks.ts';
import { held } from '../bag.ts';
import { brewAction, hasFishFor, planFor } from '../brewing.ts';
import { missingFor } from '../crafting.ts';
import { cast } from '../fishing.ts';
import { inUse } from '../gear.ts';
import type { Order } from '../orders.ts';
import { sellSpare, spareCatch, spareLot } from '../shop.ts';
import { setUp, whereIs } from '../travel.ts';
import { bitesIn, canReach, type FishingSpot, spotsFor } from '../waters/bites.ts';
import { AVATAR_POTION, commonFirstFish, type Fish, type Potion, SHOP } from '../world.ts';
import { at, type NextStep, type Outlook } from './step.ts';

/** A better spot must pay this much more to be worth the trip. */
const WORTH_MOVING = 1.15;

export function castIn(water: string, tackle: string | undefined, outlook: Outlook) {
  const isReady = !tackle || inUse('tackle', outlook.player, outlook.content)?.id === tackle;
  return isReady ? at(water, cast({ bait: false }), outlook) : setUp({ place: water, gear: tackle });
}

export const castAt = ({ water, tackle }: FishingSpot, outlook: Outlook) => ({
  water: water.id,
  action: castIn(water.id, tackle, outlook),
});

export function castForCoins(outlook: Outlook) {
  const { player, content, now } = outlook;
  const here = whereIs(player, content);
  const dearest = () => commonFirstFish(content).reduce((a, b) => (b.sellsFor > a.sellsFor ? b : a)).water;
  const water = here.activity === 'fish' ? here.id : dearest();
  const [best] = spotsFor(player, content, now);
  const { worth } = bitesIn(water, player, content, now);
  return best && best.bites.worth > worth * WORTH_MOVING
    ? castAt(best, outlook)
    : { water, action: castIn(water, undefined, outlook) };
}

export function sale(outlook: Outlook, spare = spareCatch(outlook.player, outlook)): NextStep {
  const { coins, rare, named } = spareLot(outlook.player, outlook, spare);
  return { to: 'sell', coins, rare, action: at(SHOP, sellSpare({ coins, named }), outlook) };
}

const toCatch = (fish: Fish, count: number, aim: 'rank' | 'order', outlook: Outlook): NextStep => ({
  to: 'catch',
  fish,
  count,
  aim,
  action: castIn(fish.water, fish.bites.tackle, outlook),
});

/** A brew that lacks only coins. Finding them is the costly part, so it waits until this step is the one chosen. */
type Unpaid = { to: 'afford'; missing: number };

function withCoinsFound(step: NextStep | Unpaid | undefined, outlook: Outlook): NextStep | undefined {
  if (step?.to !== 'afford') return step;
  const spare = spareCatch(outlook.player, outlook);
  const missing = step.missing - spare.coins;
  return missing <= 0 ? sale(outlook, spare) : { to: 'earn', missing, ...castForCoins(outlook) };
}

/** First the fish, starting with any that live here, then the coins, and then it is one press. */
function toBrew(potion: Potion, count: number, aim: 'rank' | 'order', outlook: Outlook): NextStep | Unpaid | undefined {
  const { player, content } = outlook;
  const plan = planFor(potion, count, player, content);
  if (!hasFishFor(plan)) {
    // A recipe may also take a find, or a fish that is out of reach, and no press brings those.
    const lacking = Object.keys(plan.lacks)
      .flatMap((id) => content.fish.find(id) ?? [])
      .filter((fish) => canReach(player, fish, content));
    const fish = lacking.find(({ water }) => water === player.location) ?? lacking[0];
    return fish && toCatch(fish, plan.lacks[fish.id] ?? 1, aim, outlook);
  }
  const missing = plan.coins - player.coins;
  if (missing > 0) return { to: 'afford', missing };
  return { to: 'brew', potion, count, uses: plan.uses, action: brewAction(potion, count, player, content) };
}

/** Relics only turn up, so no order for one is chased. */
export function towardOrder({ item, quantity }: Order, outlook: Outlook): NextStep | undefined {
  const count = quantity - held(outlook.player, item.id);
  if (item.kind === 'potion') return withCoinsFound(toBrew(item, count, 'order', outlook), outlook);
  return item.kind === 'fish' ? toCatch(item, count, 'order', outlook) : undefined;
}

/** Avatar Potions come in batches of about a sitting. A newcomer makes each Chakra Potion as soon as they can. */
export function towardRank(outlook: Outlook): NextStep | undefined {
  const { player, content } = outlook;
  const [avatar, { rank }] = [content.potions.get(AVATAR_POTION), player.avatar];
  const firsts =
    rank > 0
      ? []
      : missingFor(player, avatar).flatMap((id) => toBrew(content.potions.get(id), 1, 'rank', outlook) ?? []);
  const count = Math.min(potionsToGo(player), 2 + rank);
  // Fishing for what is still uncaught earns coins too.
  const [cheapest] = firsts.filter((step) => step.to === 'afford').sort((a, b) => a.missing - b.missing);
  const first = withCoinsFound(firsts.find(({ to }) => to === 'brew') ?? cheapest, outlook);
  if (first && first.to !== 'earn') return first;
  if (count === 0) return undefined;
  const step = toBrew(avatar, count, 'rank', outlook);
  return step?.to === 'catch' ? step : withCoinsFound(firsts[0] ?? step, outlook);
}
