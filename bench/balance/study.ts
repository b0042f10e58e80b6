import { MAX_POWER, MAX_RANK } from '../../src/engine/avatar/powers.ts';
import { seededRandom } from '../../src/engine/core/random.ts';
import { sum } from '../../src/engine/core/sum.ts';
import { newPlayer, type Player } from '../../src/engine/player.ts';
import type { Content } from '../../src/engine/world.ts';
import { DAYS, playMonth, saveOn, startOf, worth } from './month.ts';
import { type Habit, sit } from './session.ts';
import { ACTIVITIES, SCHEMES, STRATEGIES } from './strategies.ts';

export const MINUTES = { casual: 10, devoted: 60 };
const STAGES = [0, 1, 7, DAYS];

export const mean = (values: number[]) => sum(values) / values.length;
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

export const playAll = (content: Content, minutes: number, seeds: number) =>
  Object.entries(STRATEGIES).map(([name, habit]) => ({
    name,
    minutes,
    months: upTo(seeds).map((seed) => playMonth(habit, minutes, seed, content)),
  }));

export type Cohort = ReturnType<typeof playAll>[number];

function coinsPerMinute(habit: Habit, save: Player, seed: number, content: Content): number {
  const minutes = MINUTES.casual;
  const steps = [...sit(save, habit, { content, random: seededRandom(-seed), start: startOf(seed, DAYS), minutes })];
  return (worth(steps.at(-1)?.player ?? save, content) - worth(save, content)) / minutes;
}

/** Gives the same saves, from several points of a month, one sitting of each activity. */
function compareActivities({ months }: Cohort, content: Content) {
  return STAGES.map((day) => {
    const saves = months.map((month) => saveOn(day, month));
    const rate = (habit: Habit) => mean(saves.map((save, index) => coinsPerMinute(habit, save, index + 1, content)));
    return {
      day,
      rank: median(saves.map(({ avatar }) => avatar.rank)),
      plain: rate(ACTIVITIES.plain),
      baited: rate(ACTIVITIES.baited),
      encounters: rate(ACTIVITIES.encounters),
    };
  });
}

/** As well placed as a schemer can be: rich, with every order open, and with rare fish to craft from. */
function schemer(content: Content): Player {
  return {
    ...newPlayer('1', 0),
    coins: 1_000_000,
    bag: Object.fromEntries(content.fish.all.filter(({ rare }) => rare).map(({ id }) => [id, 20])),
    avatar: { rank: MAX_RANK, powers: { water: MAX_POWER, fire: MAX_POWER, earth: MAX_POWER, air: MAX_POWER } },
  };
}

function trySchemes(content: Content, seeds: number) {
  const save = schemer(content);
  return Object.entries(SCHEMES).map(([name, habit]) => {
    const ends = upTo(seeds).map((seed) => saveOn(DAYS, playMonth(habit, 2, seed, content, save)));
    return { name, best: Math.max(...ends.map((end) => worth(end, content) - worth(save, content))) };
  });
}

/** Everything that the claims rest on. */
export function study(content: Content, seeds: number) {
  const casual = playAll(content, MINUTES.casual, seeds);
  return {
    content,
    casual,
    rates: casual.filter(({ name }) => name === 'All-rounder').flatMap((each) => compareActivities(each, content)),
    schemes: trySchemes(content, seeds),
  };
}

export type Study = ReturnType<typeof study>;
