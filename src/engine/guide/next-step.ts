import { canDrink, drink, powersGrown } from '../avatar/ranks.ts';
import { held } from '../bag.ts';
import { cauldronOf } from '../cauldron/cauldrons.ts';
import { claimBrew, rewardFor } from '../cauldron/giving.ts';
import { adventure, prospectOf } from '../character/encounters.ts';
import { HURT, rest } from '../character/healing.ts';
import { rested } from '../character/sheet.ts';
import { dayOf } from '../core/calendar.ts';
import { claim, claimable } from '../journal.ts';
import { deliver, ordersOn } from '../orders.ts';
import { spareCatch } from '../shop.ts';
import { whereIs } from '../travel.ts';
import { type FishingSpot, isFound, spotsFor } from '../waters/bites.ts';
import { haulNet, netOf, setNet } from '../waters/net.ts';
import { type Fish, HOME } from '../world.ts';
import { castAt, castForCoins, sale, towardOrder, towardRank } from './errands.ts';
import { meet, nextIntroduction } from './introductions.ts';
import { type Advice, isBetweenCasts, type NextStep, type Outlook } from './step.ts';
import { errands, expedition, gifts, mystery, todaysPage, tonight, visitors } from './today.ts';

/** Between two encounters that the guide points out. */
const BETWEEN_ENCOUNTERS_MS = 60_000;
const FAIR_ODDS = 0.5;
/** With no rank left to save for, spare fish are sold once they are worth this. */
const WORTH_SELLING = 50_000;

const ranks: Advice = ({ player }) =>
  powersGrown(player) < player.avatar.rank
    ? { to: 'grow', action: null }
    : canDrink(player) && { to: 'drink', action: drink({ rank: player.avatar.rank + 1 }) };

const rewards: Advice = (outlook) => {
  const { player, content, serverId } = outlook;
  if (claimable(player, content).length > 0) return { to: 'claim', action: claim() };
  const net = netOf(player, outlook);
  if (net.count > 0 && net.count >= net.holds / 4) return { to: 'haul', action: haulNet() };
  if (net.holds > 0 && !net.water && whereIs(player, content).activity === 'fish')
    return { to: 'set-net', action: setNet() };
  // The cauldron is another record, so it is not looked at between casts.
  const mayBeOwed = serverId && !isBetweenCasts(outlook) && player.ladles.some(({ server }) => server === serverId);
  return mayBeOwed && rewardFor(player, cauldronOf(serverId, outlook)) > 0
    ? { to: 'claim-brew', action: claimBrew() }
    : undefined;
};

const introductions: Advice = (outlook) => {
  const what = nextIntroduction(outlook);
  return what !== undefined && { to: 'meet', what, action: meet({ what }) };
};

/** A newcomer keeps their rare fish and potions for the Avatar Potion. */
const openOrders = ({ player, content, now }: Outlook) =>
  ordersOn(dayOf(now), player, content).filter(
    ({ filled, item }) => !filled && (player.avatar.rank > 0 || (item.kind === 'fish' && !item.rare)),
  );

const deliveries: Advice = (outlook) => {
  const { player, now } = outlook;
  const knowsOrders = player.orders.total > 0 || player.met.includes('orders');
  const order = knowsOrders && openOrders(outlook).find(({ item, quantity }) => held(player, item.id) >= quantity);
  return order && { to: 'deliver', order, action: deliver({ day: dayOf(now), slot: order.slot, item: order.item.id }) };
};

/** Whatever is at hand teaches the most. It never makes a trip for one. */
const trouble: Advice = ({ player, content, tuning, now }) => {
  const character = player.character && rested(player.character, now);
  if (!character || character.restingSince !== null) return undefined;
  const here = whereIs(player, content).id;
  if (character.health < HURT) return here === HOME && { to: 'rest', action: rest() };
  if (
    now - character.lastEncounterAt < Math.max(BETWEEN_ENCOUNTERS_MS, tuning.encounterCooldownMs) ||
    player.lastCastAt <= character.lastEncounterAt
  )
    return undefined;
  const [best] = content.encounters.all
    .filter(({ place, level }) => place === here && level <= character.level)
    .flatMap((encounter) =>
      encounter.approaches.map((way, approach) => ({ encounter, approach, ...prospectOf(way, player) })),
    )
    .filter(({ odds }) => odds >= FAIR_ODDS)
    .sort((a, b) => b.odds * b.xp - a.odds * a.xp);
  return (
    best && {
      to: 'adventure',
      encounter: best.encounter,
      odds: best.odds,
      action: adventure({ encounter: best.encounter.id, approach: best.approach }),
    }
  );
};

const orders: Advice = (outlook) => {
  const { player } = outlook;
  const steps = player.avatar.rank > 0 ? openOrders(outlook).flatMap((order) => towardOrder(order, outlook) ?? []) : [];
  return steps.find(({ action }) => action?.type === 'fish') ?? steps[0];
};

/** One order keeps a streak going. The rest wait until the day's outings have been offered. */
const streak: Advice = (outlook) => {
  const { player, content, now } = outlook;
  return !ordersOn(dayOf(now), player, content).some(({ filled }) => filled) && orders(outlook);
};

/** Where something that is not yet in the journal is biting, and best of all here. */
function spotFor(wanted: (spot: FishingSpot) => Fish[], { player, content, now }: Outlook): FishingSpot | undefined {
  const spots = spotsFor(player, content, now).filter((spot) => wanted(spot).some((fish) => !isFound(player, fish)));
  return spots.find(({ water }) => water.id === player.location) ?? spots[0];
}

const discoveries: Advice = (outlook) => {
  const spot = spotFor(({ bites }) => [...bites.commons, ...bites.rares], outlook);
  return spot && { to: 'discover', ...castAt(spot, outlook) };
};

function withNothingToChase(outlook: Outlook): NextStep {
  const spare = spareCatch(outlook.player, outlook);
  if (spare.coins >= WORTH_SELLING) return sale(outlook, spare);
  const spot = spotFor(({ bites }) => bites.legends, outlook);
  return spot ? { to: 'hunt', ...castAt(spot, outlook) } : { to: 'prosper', ...castForCoins(outlook) };
}

/** The first of these that has anything to say is the next step. */
const ADVICE: Advice[] = [
  ranks,
  todaysPage,
  tonight,
  rewards,
  deliveries,
  visitors,
  gifts,
  introductions,
  errands,
  trouble,
  streak,
  expedition,
  mystery,
  orders,
  discoveries,
  towardRank,
];

export function nextStep(outlook: Outlook): NextStep {
  for (const advise of ADVICE) {
    const step = advise(outlook);
    if (step) return step;
  }
  return withNothingToChase(outlook);
}
