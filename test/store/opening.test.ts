import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/open.ts';
import { scratchFolders } from '../support/folder.ts';

const newFolder = scratchFolders();

test('a new file opens though another process is just setting it up', async () => {
  const path = join(newFolder(), 'saves.sqlite');
  const other = new DatabaseSync(path);
  other.exec('BEGIN IMMEDIATE');
  setTimeout(() => other.close(), 100);
  const database = await openDatabase(`sqlite://${path}`);
  expect(await database.count()).toBe(0);
  await database.keyv.disconnect();
});
