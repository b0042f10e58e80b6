import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { scratchFolders } from '../support/folder.ts';
import { earn, storeSuite } from './suite.ts';

const newFolder = scratchFolders();
const emptyDatabase = () => `sqlite://${newFolder()}/new folder/saves.sqlite`;

storeSuite(emptyDatabase);

test('commits are synced to disk', async () => {
  const { keyv } = await openDatabase(emptyDatabase());
  expect(await keyv.store.query('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
  expect(await keyv.store.query('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  await keyv.disconnect();
});

test('a write that fails is reported, and the store recovers', async () => {
  const database = await openDatabase(emptyDatabase());
  const store = new Store(database);
  await database.keyv.store.query("CREATE TRIGGER fail BEFORE INSERT ON keyv BEGIN SELECT RAISE(ABORT, 'no'); END");
  await expect(earn(store, '1')).rejects.toThrow('write to the database failed');
  await database.keyv.store.query('DROP TRIGGER fail');
  await earn(store, '1');
  expect((await store.read('1')).coins).toBe(1);
  await store.close();
});
