import { z } from 'zod';
import { gain, type Player, spend } from './player.ts';
import { pick } from './random.ts';
import { refuse } from './refusal.ts';
import { endOfCooldown, rule, type Tuning } from './rule.ts';
import { requirePlaceFor } from './travel.ts';
import { BAIT } from './world.ts';

export const RARE_CHANCE = { plain: 0.1, baited: 0.3 };

export const nextCastAt = (player: Player, tuning: Tuning) => endOfCooldown(player.lastCastAt, tuning.castCooldownMs);

export const fish = rule({ bait: z.boolean() }, (player, { bait }, { content, tuning, random, now }) => {
  const water = requirePlaceFor('fish', player, content);
  const readyAt = nextCastAt(player, tuning);
  if (now < readyAt) refuse({ code: 'line-not-ready', readyAt, bait });
  const angler = bait ? spend(player, { items: { [BAIT]: 1 } }) : player;

  const rare = random() < (bait ? RARE_CHANCE.baited : RARE_CHANCE.plain);
  const caught = pick(
    random,
    content.fish.all.filter((each) => each.water === water.id && each.rare === rare),
  );
  return {
    player: { ...gain(angler, { items: { [caught.id]: 1 } }), lastCastAt: now },
    event: { caught, bait, quip: pick(random, caught.quips) },
  };
});
