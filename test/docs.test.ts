import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

test.each(['README.md', ...globSync('docs/*.md')])('every file that %s links to exists', (page) => {
  const links = Array.from(readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)#]+)/g), ([, link]) => link);
  expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
});
