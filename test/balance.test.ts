import { expect, test } from 'vitest';
import { CLAIMS } from '../bench/balance/claims.ts';
import { DAILY_CLAIMS, studyDays } from '../bench/balance/daily.ts';
import { GROUP_CLAIMS } from '../bench/balance/group/claims.ts';
import { studyGroups } from '../bench/balance/group/study.ts';
import { MYSTERY_CLAIMS } from '../bench/balance/mystery/claims.ts';
import { studyMysteries } from '../bench/balance/mystery/study.ts';
import { study } from '../bench/balance/study.ts';
import { loadContent } from '../src/content/load.ts';

const content = await loadContent();
const found = study(content, [1, 2], 7);
const groups = studyGroups(content);
const days = await studyDays(1);
const mysteries = studyMysteries(content, 500);

test.each(Object.entries(CLAIMS))('%s', (_claim, holds) => {
  expect(holds(found)).toBe(true);
});

test.each(Object.entries(GROUP_CLAIMS))('%s', (_claim, holds) => {
  expect(holds(groups)).toBe(true);
});

test.each(Object.entries(MYSTERY_CLAIMS))('%s', (_claim, holds) => {
  expect(holds(mysteries)).toBe(true);
});

test.each(Object.entries(DAILY_CLAIMS))('%s', (_claim, holds) => {
  expect(holds(days)).toBe(true);
});
