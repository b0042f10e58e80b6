import { percent, printTable, whole } from '../figures.ts';
import { DEEDS } from './expeditions.ts';
import { RIVALS } from './policies.ts';
import { type GroupStudy, hoursOfFishing, netOf, ofSize, perRoom, shareFor } from './study.ts';
import { PASTIMES } from './week.ts';

export function printGroups(study: GroupStudy): void {
  const { cells, week, cauldrons, fishing, stories } = study;
  const [solo, four, rivals] = [ofSize(study, 1), ofSize(study, 4), Object.keys(RIVALS)];
  printTable(
    ['Party', 'Site', 'Coins each', 'A room', 'Cleared', 'Routed', 'Went home', `Picks: ${DEEDS.join(' / ')}`],
    cells.map((cell) => [
      cell.size,
      cell.site,
      ...[cell.net, perRoom([cell])].map(whole),
      ...[cell.cleared, cell.routed, cell.home].map(percent),
      cell.uses.map(percent).join(' / '),
    ]),
  );
  printTable(
    ['Party', 'Site', ...rivals],
    cells.map((cell) => [cell.size, cell.site, ...rivals.map((policy) => percent(shareFor(policy, [cell])))]),
  );
  printTable(
    ['Comparison', 'Result'],
    Object.entries({
      'Four with boosts, against without': study.boosts / netOf(four),
      'Four with no tonic on the way, against with': study.noTonics / netOf(four),
      'Four with the same best stat, against a mix': study.alike / netOf(four),
      'Solo with an idle account, against without': study.withIdle / netOf(solo),
      "A level 1's share of the successes beside a level 1,700": study.newcomerShare,
      "Each of four at 40 s a room, against a newcomer's fishing": perRoom(four) / (40 * fishing),
      'Solo at 10 s a room, against that fishing': perRoom(solo) / (10 * fishing),
      'The same with boosts': perRoom(study.soloBoosts) / (10 * fishing),
    }).map(([name, share]) => [name, percent(share)]),
  );
  printTable(
    ['Time spent', 'Coins each', 'Against an hour of fishing'],
    Object.entries({
      "An hour of a newcomer's fishing, at 3 s a cast": 3600 * fishing,
      'An hour of one shared story': stories.oneStory,
      'An hour of four short ones': stories.fourStories,
      'The same, at three tables at once': stories.threeTables,
      'Shared stories all day': stories.allDay,
    }).map(([name, coins]) => [name, whole(coins), percent(hoursOfFishing(coins, study))]),
  );
  printTable(
    ['Save', 'Seconds a press', ...Object.keys(PASTIMES), 'Script, all day', 'Worst ratio'],
    week.rows.map(({ name, pace, halfHours, script, ratio }) => [name, pace, ...halfHours, script, ratio.toFixed(2)]),
  );
  printTable(
    ['Week', 'Days to gather', 'Three friends', 'Two of the three', '1,000 of 3,000', 'Coins without play'],
    cauldrons.map(({ days, three, two, crowd, scheme }, index) => [
      index + 1,
      days,
      ...[three, two, crowd].map(percent),
      whole(scheme),
    ]),
  );
}
