import { isWithin, mean } from '../figures.ts';
import { DEEDS, SIZES } from './expeditions.ts';
import { type Cell, type GroupStudy, hoursOfFishing, netOf, ofSize, perRoom, shareFor } from './study.ts';

const atEachSize = (study: GroupStudy, holds: (cells: Cell[]) => boolean) =>
  SIZES.every((size) => holds(ofSize(study, size)));

export const GROUP_CLAIMS: Record<string, (study: GroupStudy) => boolean> = {
  'Always staying earns less than judgement at every site and size, and at least 5% less at each size': (study) =>
    study.cells.every((cell) => shareFor('Stay', [cell]) < 1) &&
    atEachSize(study, (cells) => shareFor('Stay', cells) <= 0.95),
  'Leaving early and picking at random each earn under 60% of judgement, at every site and size': ({ cells }) =>
    cells.every((cell) => ['Leave early', 'Random'].every((policy) => shareFor(policy, [cell]) < 0.6)),
  'At each size, keeping to any one pick earns less than judgement': (study) =>
    atEachSize(study, (cells) => ['Steady', 'Bold', 'Greedy', 'Help'].every((policy) => shareFor(policy, cells) < 1)),
  'Judgement uses every pick, and goes home at times': ({ cells }) =>
    DEEDS.every((_, index) => mean(cells.map(({ uses }) => uses[index] ?? 0)) >= 0.02) &&
    cells.every(({ home }) => home >= 0.1),
  'At every site, a larger party earns more each': ({ cells }) =>
    cells.every((a) => cells.every((b) => a.site !== b.site || a.size <= b.size || a.net > b.net)),
  'Boosts, tonics and a mix of best stats each raise what a party of four earns, after their cost': (study) => {
    const usual = netOf(ofSize(study, 4));
    return study.boosts > usual && study.noTonics < usual && study.alike < usual;
  },
  'Beside a level 1,700, a level 1 brings 30 to 70% of the successes': ({ newcomerShare }) =>
    isWithin(newcomerShare, 0.3, 0.7),
  'An idle account adds under 5% to what a solo player earns': (study) =>
    study.withIdle < 1.05 * netOf(ofSize(study, 1)),
  'At each size, 20 to 50% of runs clear the last room, and 10 to 25% are routed': (study) =>
    atEachSize(
      study,
      (cells) =>
        isWithin(mean(cells.map(({ cleared }) => cleared)), 0.2, 0.5) &&
        isWithin(mean(cells.map(({ routed }) => routed)), 0.1, 0.25),
    ),
  'At each size, no site pays 20% more a room than another': (study) =>
    atEachSize(study, (cells) => cells.every((a) => cells.every((b) => perRoom([a]) < 1.2 * perRoom([b])))),
  "At 40 s a room, each of four earns 1 to 1.5 times a newcomer's fishing": (study) =>
    isWithin(perRoom(ofSize(study, 4)) / (40 * study.fishing), 1, 1.5),
  "At 10 s a room, a solo player earns at most 1.35 times a newcomer's fishing, even with boosts": (study) =>
    [ofSize(study, 1), study.soloBoosts].every((cells) => perRoom(cells) <= 1.35 * 10 * study.fishing),
  "An hour of shared stories pays 80 to 100% of a newcomer's hour of fishing, at however many tables": (study) => {
    const { oneStory, fourStories, threeTables } = study.stories;
    return [oneStory, fourStories, threeTables].every((coins) => isWithin(hoursOfFishing(coins, study), 0.8, 1));
  },
  'A script running all day scores at most 1.5 times any half hour of play': ({ week }) =>
    week.rows.every(({ ratio }) => ratio <= 1.5),
  'A gift and a trade score nothing': ({ week }) => week.fromTrade === 0,
  'Three casual newcomers fill the cauldron within the week, and two of them cannot': ({ cauldrons }) =>
    cauldrons.every(({ three, two }) => three === 1 && two < 1),
  'A third of 3,000 players fill the cauldron': ({ cauldrons }) => cauldrons.every(({ crowd }) => crowd === 1),
  'Buying, giving and claiming makes no coins': ({ cauldrons }) => cauldrons.every(({ scheme }) => scheme <= 0),
};
