import { z } from 'zod';
import { encounterBonus, encounterCoinFactor } from '../avatar/powers.ts';
import { gain } from '../bag.ts';
import { between, pick, type Random } from '../core/random.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import { type Context, rule } from '../core/rule.ts';
import { sum } from '../core/sum.ts';
import { endOfWait } from '../core/wait.ts';
import { requireLevel } from '../gear.ts';
import type { Player } from '../player.ts';
import { runErrand } from '../serial/errands.ts';
import { whereIs } from '../travel.ts';
import { EFFORT, earn } from '../week.ts';
import type { WayIn } from '../world.ts';
import { oddsOf, roll } from './dice.ts';
import { characterOf } from './healing.ts';
import { XP_PER_LEVEL } from './scales.ts';
import { type Character, STATS, type Stat } from './sheet.ts';

const COIN_CHANCE = 0.8;

export const fainted = refusal('fainted');
export const encounterElsewhere = refusal<{ encounter: string }>('encounter-elsewhere');
export const catchingBreath = refusal<{ readyAt: number; encounter: string; approach: number }>('catching-breath');

export const whichApproach = refusal<{ encounter: string }>('which-approach');

/** Experience halves by this level, and goes on slowing. */
const SLOWS_BY = 8;
/** Any slower, and every win would round to 1, so that the safest encounter taught the most. */
const SLOWEST = 25;
/** The share of it that is left, from each of these odds upward. */
const OUTGROWN = [
  { odds: 0.9, share: 0.2 },
  { odds: 0.75, share: 0.5 },
];

export const xpAt = (level: number, xp: number) =>
  Math.max(1, Math.round(xp / Math.min(SLOWEST, 1 + (level / SLOWS_BY) ** 2)));

/** How one approach stands for a player. Whether it is outgrown is judged without boosts, so that they never cost experience. */
export function prospectOf({ stats, difficulty: usual, least, xp }: WayIn, { character, avatar }: Player) {
  const own = sum(stats.map((stat) => character?.stats[stat] ?? 0));
  const difficulty = least ? Math.max(usual, own + least) : usual;
  const bonus = own + sum(stats.map((stat) => character?.buffs[stat] ?? 0)) + encounterBonus(avatar.powers.fire);
  const { share = 1 } = OUTGROWN.find(({ odds }) => oddsOf(own, difficulty) >= odds) ?? {};
  return {
    bonus,
    difficulty,
    odds: oddsOf(bonus, difficulty),
    xp: xpAt(character?.level ?? 1, xp * share),
    isOutgrown: share < 1,
  };
}

export const nextEncounterAt = (character: Character, { tuning, now }: Pick<Context, 'tuning' | 'now'>) =>
  endOfWait(character.lastEncounterAt, tuning.encounterCooldownMs, now);

function spoilsOf({ coins, loot }: WayIn, fire: number, random: Random) {
  return {
    coins: random() < COIN_CHANCE ? Math.round(between(random, coins) * encounterCoinFactor(fire)) : 0,
    items: Object.fromEntries(Object.entries(loot).flatMap(([item, chance]) => (random() < chance ? [[item, 1]] : []))),
  };
}

export function levelUp(character: Character, random: Random): { character: Character; raised: Stat[] } {
  const raised = Array.from({ length: Math.floor(character.xp / XP_PER_LEVEL) }, () => pick(random, STATS));
  const stats = { ...character.stats };
  for (const stat of raised) stats[stat]++;
  return {
    character: { ...character, stats, level: character.level + raised.length, xp: character.xp % XP_PER_LEVEL },
    raised,
  };
}

export const adventure = rule(
  'adventure',
  { encounter: z.string(), approach: z.int().nonnegative().nullable().default(null) },
  (player, args, context) => {
    const { content, tuning, random, now } = context;
    const encounter = content.encounters.get(args.encounter);
    const before = characterOf(player, now);
    if (before.health === 0) refuse(fainted());
    if (whereIs(player, content).id !== encounter.place) refuse(encounterElsewhere({ encounter: encounter.id }));
    requireLevel(encounter.level, player);
    const approach =
      args.approach ?? (encounter.approaches.length > 1 ? refuse(whichApproach({ encounter: encounter.id })) : 0);
    const way = encounter.approaches[approach] ?? refuse(outdated());
    const readyAt = nextEncounterAt(before, { tuning, now });
    if (now < readyAt) refuse(catchingBreath({ readyAt, encounter: encounter.id, approach }));

    const prospect = prospectOf(way, player);
    const rolled = roll(random, prospect.bonus, prospect.difficulty);
    const xp = rolled.won ? prospect.xp : 0;
    const spoils = rolled.won ? spoilsOf(way, player.avatar.powers.fire, random) : {};
    const damage = rolled.won ? 0 : Math.min(before.health, between(random, way.damage));
    const { character, raised } = levelUp(
      {
        ...before,
        xp: before.xp + xp,
        health: before.health - damage,
        wins: before.wins + Number(rolled.won),
        buffs: {},
        restingSince: null,
        lastEncounterAt: now,
      },
      random,
    );
    const tale = pick(random, rolled.won ? way.wins : way.losses);
    const after = earn({ ...gain(player, spoils), character }, EFFORT.encounter, context);
    const { event: errand, ...change } = rolled.won
      ? runErrand(encounter.id, after, context)
      : { player: after, event: null };
    return {
      ...change,
      event: { encounter, approach, roll: rolled, tale, xp, spoils, damage, raised, errand, buffs: before.buffs },
    };
  },
);
