import { expect, test } from 'vitest';
import { CLAIMS } from '../bench/balance/claims.ts';
import { study } from '../bench/balance/study.ts';
import { loadContent } from '../src/content/load.ts';

const found = study(await loadContent(), 10);

test.each(Object.entries(CLAIMS))('%s', (_claim, holds) => {
  expect(holds(found)).toBe(true);
});
