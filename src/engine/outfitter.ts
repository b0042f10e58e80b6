import { z } from 'zod';
import { spend } from './bag.ts';
import { addTo } from './core/goods.ts';
import { refuse } from './core/refusal.ts';
import { rule } from './core/rule.ts';
import { costOf, equipped, isOutdone, netTooSmall, ownedAlready, owns, requireLevel, timesBought } from './gear.ts';
import { keepingFarOrder } from './orders.ts';

/** `bought` is the count that its button was shown with, so that a double press buys one. */
export const buyGear = rule('buyGear', { gear: z.string(), bought: z.int() }, (player, args, context) => {
  const { content } = context;
  const gear = content.gear.get(args.gear);
  if (args.bought !== timesBought(player, gear) || (owns(player, gear) && gear.kind !== 'monument'))
    refuse(ownedAlready());
  if (isOutdone(gear, player, content)) refuse(netTooSmall());
  requireLevel(gear.level, player);
  const cost = costOf(gear, player);
  const owner = { ...spend(keepingFarOrder(player, context), cost), gear: addTo(player.gear, { [gear.id]: 1 }) };
  return { player: equipped(owner, gear), event: { gear, cost } };
});
