import { MAX_RANK } from '../../src/engine/avatar/powers.ts';
import type { Content } from '../../src/engine/world.ts';
import { DAYS, earned, gainsOn, saveOn } from './month.ts';
import { type Cohort, mean, median, type Study, upTo } from './study.ts';

export const WEEK = upTo(7);

/** The share of players who gained something new on every day of the first week. */
export const fullWeeks = ({ months }: Cohort, content: Content) =>
  mean(months.map((month) => Number(WEEK.every((day) => gainsOn(day, month, content)))));

/** The adventurer never fishes, and so never meets ranks or species. */
const brewers = ({ casual }: Study) => casual.filter(({ name }) => name !== 'Adventurer');

export const CLAIMS: Record<string, (study: Study) => boolean> = {
  'Every casual brewer has an Avatar Potion within two sittings, and most within one': (study) =>
    brewers(study).every(({ months, minutes }) => {
      const times = months.map(({ minutesToPotion }) => minutesToPotion);
      return median(times) <= minutes && Math.max(...times) <= 2 * minutes;
    }),
  'In each brewing strategy, 9 in 10 casual players gain something new on all of the first seven days': (study) =>
    brewers(study).every((cohort) => fullWeeks(cohort, study.content) >= 0.9),
  'Every casual player has a rank and an achievement still to reach on day 30': ({ casual, content }) =>
    casual
      .flatMap(({ months }) => months.map((month) => saveOn(DAYS, month)))
      .every((save) => save.avatar.rank < MAX_RANK && earned(save, content) < content.achievements.all.length),
  'Bought bait loses for a newcomer, and is the best way to earn by day 7': ({ rates }) =>
    rates.every(({ day, plain, baited }) => day > 0 || baited < plain) &&
    rates.some(({ day, plain, baited, encounters }) => day === 7 && baited > Math.max(plain, encounters)),
  'At every stage, fishing and encounters each pay at least 40% of the other': ({ rates }) =>
    rates.every(({ plain, baited, encounters }) => {
      const both = [Math.max(plain, baited), encounters];
      return Math.min(...both) >= 0.4 * Math.max(...both);
    }),
  'No repeatable scheme without casts or encounters ends the month richer': ({ schemes }) =>
    schemes.every(({ best }) => best <= 0),
};
