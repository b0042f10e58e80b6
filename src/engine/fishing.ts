import { z } from 'zod';
import { linesPerCast, weightFactor } from './avatar/powers.ts';
import { gain, spend } from './bag.ts';
import { addTo, lookUp, type Tally } from './core/goods.ts';
import { pick, type Random } from './core/random.ts';
import { refusal, refuse } from './core/refusal.ts';
import { type Context, rule } from './core/rule.ts';
import { endOfWait } from './core/wait.ts';
import { inUse } from './gear.ts';
import { fishBoard, leadersOf } from './leaderboard.ts';
import type { Player } from './player.ts';
import { runErrand } from './serial/errands.ts';
import { isUnder } from './server/settings.ts';
import { requirePlaceFor } from './travel.ts';
import { bitesIn } from './waters/bites.ts';
import { EFFORT, earn } from './week.ts';
import { BAIT, type Fish, isFar } from './world.ts';

export interface Catch {
  fish: Fish;
  grams: number;
  /** How it stands in the player's journal. */
  mark: 'first' | 'best' | null;
}

export const lineNotReady = refusal<{ readyAt: number }>('line-not-ready');

export const baitWasted = refusal('bait-wasted');

export const nextCastAt = (player: Player, { tuning, now }: Pick<Context, 'tuning' | 'now'>) =>
  endOfWait(player.lastCastAt, tuning.castCooldownMs, now);

/** Small fish are the most common, and the very largest stay rare for months. Bait shifts the whole curve up. */
function weigh({ grams: [least, most] }: Fish, bait: boolean, factor: number, random: Random): number {
  const size = 1 - random() ** (bait ? 1 / 2 : 1 / 4);
  return Math.round((least + (most - least) * size) * factor);
}

/** Only a personal best can be a server's record, and a tie is none. */
function recordsAmong(catches: Catch[], player: Player, context: Context): Catch[] {
  const { serverId, records } = context;
  if (!serverId || !catches.some(({ mark }) => mark) || isUnder('hidden', player.id, context)) return [];
  const bests = new Map(catches.filter(({ mark }) => mark).map((each) => [each.fish.id, each]));
  return [...bests.values()].filter(
    ({ fish, grams }) => grams > (leadersOf(fishBoard(fish.id), serverId, 1, records)[0]?.score ?? 0),
  );
}

export const cast = rule('fish', { bait: z.boolean() }, (player, { bait }, context) => {
  const { content, tuning, random, now } = context;
  const water = requirePlaceFor('fish', player, content);
  const readyAt = nextCastAt(player, { tuning, now });
  if (now < readyAt) refuse(lineNotReady({ readyAt }));
  const angler = bait ? spend(player, { items: { [BAIT]: 1 } }) : player;

  const { powers } = player.avatar;
  const bites = bitesIn(water.id, player, content, now);
  if (bait && bites.rares.length === 0) refuse(baitWasted());
  const factor = weightFactor(powers.earth) * ((isFar(water) && inUse('rod', player, content)?.weight) || 1);
  const journal = { ...player.journal };
  let items: Tally = {};
  const catches = Array.from({ length: linesPerCast(powers.water) }, (_, line): Catch => {
    const isLegend = line === 0 && bites.legends.length > 0 && random() < bites.legendChance;
    const isRare = random() < bites.rareChance[bait ? 'baited' : 'plain'];
    const fish = pick(random, isLegend ? bites.legends : isRare ? bites.rares : bites.commons);
    const grams = weigh(fish, bait, factor, random);
    const { count, best, ...more } = lookUp(journal, fish.id) ?? { count: 0, best: 0 };
    journal[fish.id] = { ...more, count: count + 1, best: Math.max(best, grams) };
    items = addTo(items, { [fish.id]: 1 });
    return { fish, grams, mark: count === 0 ? 'first' : grams > best ? 'best' : null };
  });

  const broken = recordsAmong(catches, player, context);
  for (const { fish } of broken) {
    const entry = journal[fish.id];
    if (entry && context.serverId) journal[fish.id] = { ...entry, record: { server: context.serverId, at: now } };
  }
  const star = catches.reduce((best, each) => (each.fish.rare && !best.fish.rare ? each : best));
  const after = earn({ ...gain(angler, { items }), journal, lastCastAt: now }, EFFORT.cast, context);
  const change = star.fish.rare ? runErrand(water.id, after, context) : { player: after, event: null };
  return {
    ...change,
    event: { catches, star, broken, bait, errand: change.event, quip: pick(random, star.fish.quips) },
  };
});
