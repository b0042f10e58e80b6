import { z } from 'zod';
import { gain } from '../player.ts';
import { between, pick, type Random } from '../random.ts';
import { refuse } from '../refusal.ts';
import { endOfCooldown, rule, type Tuning } from '../rule.ts';
import { whereIs } from '../travel.ts';
import type { Encounter } from '../world.ts';
import { characterOf } from './care.ts';
import { roll } from './dice.ts';
import { type Character, STATS, type Stat, XP_PER_LEVEL } from './sheet.ts';

const COIN_CHANCE = 0.8;

export const bonusFor = ({ stats, buffs }: Character, encounter: Encounter) =>
  encounter.stats.reduce((sum, stat) => sum + stats[stat] + (buffs[stat] ?? 0), 0);

export const nextEncounterAt = (character: Character, tuning: Tuning) =>
  endOfCooldown(character.lastEncounterAt, tuning.encounterCooldownMs);

function spoilsOf({ coins, loot }: Encounter, random: Random) {
  return {
    coins: random() < COIN_CHANCE ? between(random, coins) : 0,
    items: Object.fromEntries(Object.entries(loot).flatMap(([item, chance]) => (random() < chance ? [[item, 1]] : []))),
  };
}

function levelUp(character: Character, random: Random): { character: Character; raised: Stat[] } {
  const raised = Array.from({ length: Math.floor(character.xp / XP_PER_LEVEL) }, () => pick(random, STATS));
  const stats = { ...character.stats };
  for (const stat of raised) stats[stat]++;
  return {
    character: { ...character, stats, level: character.level + raised.length, xp: character.xp % XP_PER_LEVEL },
    raised,
  };
}

export const adventure = rule({ encounter: z.string() }, (player, args, { content, tuning, random, now }) => {
  const encounter = content.encounters.get(args.encounter);
  const before = characterOf(player, now);
  if (before.health === 0) refuse({ code: 'fainted' });
  if (whereIs(player, content).id !== encounter.place) refuse({ code: 'encounter-elsewhere', encounter: encounter.id });
  const readyAt = nextEncounterAt(before, tuning);
  if (now < readyAt) refuse({ code: 'catching-breath', readyAt, encounter: encounter.id });

  const rolled = roll(random, bonusFor(before, encounter), encounter.difficulty);
  const xp = rolled.won ? encounter.xp : 0;
  const spoils = rolled.won ? spoilsOf(encounter, random) : {};
  const damage = rolled.won ? 0 : Math.min(before.health, between(random, encounter.damage));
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
  const tale = pick(random, rolled.won ? encounter.wins : encounter.losses);
  return {
    player: { ...gain(player, spoils), character },
    event: { encounter, roll: rolled, tale, xp, spoils, damage, raised, buffs: before.buffs },
  };
});
