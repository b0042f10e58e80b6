import { loadContent } from '../../src/content/load.ts';
import { CLAIMS } from './claims.ts';
import { DAILY_CLAIMS, printDays, studyDays } from './daily.ts';
import { printTable, upTo } from './figures.ts';
import { GROUP_CLAIMS } from './group/claims.ts';
import { studyGroups } from './group/study.ts';
import { printGroups } from './group/tables.ts';
import { isQuickToMake, MYSTERY_CLAIMS } from './mystery/claims.ts';
import { printMysteries, studyMysteries } from './mystery/study.ts';
import { study } from './study.ts';
import { printSolo } from './tables.ts';

const PLAYERS = 3;
/** `npm run balance -- 100` plays alone with another set of seeds. */
const offset = Number(process.argv[2] ?? 0);
if (!Number.isSafeInteger(offset) || offset < 0) throw new RangeError('The seed offset must be a whole number');

const content = await loadContent();
const found = study(
  content,
  upTo(PLAYERS).map((seed) => seed + offset),
);
printSolo(found);
const groups = studyGroups(content);
printGroups(groups);
const mysteries = studyMysteries(content, 10_000);
printMysteries(mysteries);
const days = await studyDays(PLAYERS);
printDays(days);
const verdicts = [
  ...Object.entries(CLAIMS).map(([claim, holds]) => ({ claim, passed: holds(found) })),
  ...Object.entries(GROUP_CLAIMS).map(([claim, holds]) => ({ claim, passed: holds(groups) })),
  ...Object.entries(MYSTERY_CLAIMS).map(([claim, holds]) => ({ claim, passed: holds(mysteries) })),
  ...Object.entries(DAILY_CLAIMS).map(([claim, holds]) => ({ claim, passed: holds(days) })),
  { claim: 'No case takes 20 ms to make', passed: isQuickToMake(mysteries) },
];
printTable(
  ['Claim', 'Check'],
  verdicts.map(({ claim, passed }) => [claim, passed ? 'pass' : 'FAIL']),
);
process.exitCode = verdicts.every(({ passed }) => passed) ? 0 : 1;
