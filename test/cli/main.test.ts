import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolders } from '../support/folder.ts';
import { geffen } from '../support/process.ts';

const newFolder = scratchFolders();

test("--version prints the package's version", async () => {
  const run = geffen(['--version'], newFolder());
  expect([await run.exited, run.stdout]).toEqual([0, `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`]);
});

test('a backup into a folder that does not exist says so', async () => {
  const folder = newFolder();
  copyFileSync('test/fixtures/0.2.0/saves.sqlite', join(folder, 'saves.sqlite'));
  const run = geffen(['backup', 'nodir/x.gz'], folder, { DATABASE_URL: 'sqlite://saves.sqlite' });
  expect([await run.exited, run.stderr]).toEqual([1, expect.stringMatching(/^The folder nodir does not exist.*\n$/)]);
});
