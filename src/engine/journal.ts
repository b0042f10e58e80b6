import { gain } from './bag.ts';
import { refusal, refuse } from './core/refusal.ts';
import { rule } from './core/rule.ts';
import { sum } from './core/sum.ts';
import type { Player } from './player.ts';
import type { Achievement, Content, Measure } from './world.ts';

/** Each is worked out from the save and never falls, so achievements need no bookkeeping in other rules. */
const measures: Record<Measure, (player: Player, content: Content) => number> = {
  fish: ({ journal }) => sum(Object.values(journal).map(({ count }) => count)),
  rareFish: ({ journal }, { fish }) =>
    sum(Object.entries(journal).map(([id, { count }]) => (fish.find(id)?.rare ? count : 0))),
  species: ({ journal }) => Object.keys(journal).length,
  legends: ({ journal }, { fish }) => Object.keys(journal).filter((id) => fish.find(id)?.legend).length,
  gear: ({ gear }) => Object.keys(gear).length,
  heaviestKg: ({ journal }) => Math.floor(Math.max(0, ...Object.values(journal).map(({ best }) => best)) / 1000),
  potions: ({ brewed }) => sum(Object.values(brewed)),
  rank: ({ avatar }) => avatar.rank,
  wins: ({ character }) => character?.wins ?? 0,
  level: ({ character }) => character?.level ?? 0,
  endings: ({ feats }) => feats.ending ?? 0,
  orders: ({ orders }) => orders.total,
  streak: ({ orders }) => orders.bestStreak,
};

export const measure = (name: Measure, player: Player, content: Content) => measures[name](player, content);

export const nothingToClaim = refusal('nothing-to-claim');

export function claimable(player: Player, content: Content): Achievement[] {
  const known: Partial<Record<Measure, number>> = {};
  return content.achievements.all.filter((each) => {
    if (player.claimed.includes(each.id)) return false;
    known[each.measure] ??= measure(each.measure, player, content);
    return (known[each.measure] ?? 0) >= each.goal;
  });
}

export const claim = rule('claim', {}, (player, _args, { content }) => {
  const earned = claimable(player, content);
  if (earned.length === 0) refuse(nothingToClaim());
  const coins = sum(earned.map((each) => each.coins));
  return {
    player: { ...gain(player, { coins }), claimed: [...player.claimed, ...earned.map(({ id }) => id)] },
    event: { earned, coins },
  };
});
