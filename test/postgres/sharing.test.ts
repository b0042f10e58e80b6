import { afterAll, expect, test } from 'vitest';
import { openDatabase } from '../../src/store/open.ts';
import { startPostgres } from '../support/postgres.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

const write = (...swaps) => ({
  swaps: swaps.map(([key, before, after]) => ({ key, before, after })),
  addKeys: [],
  removeKeys: [],
});

test('writes that only read the same record do not hold each other up, but one that changes it must wait', async () => {
  const url = postgres.newDatabase();
  const [mine, theirs] = [await openDatabase(url), await openDatabase(url)];
  await mine.commit([write(['reader', undefined, 'a'], ['ballot', undefined, 'a'])]);

  await theirs.transaction('read', async () => {
    await theirs.keyv.store.query("SELECT 1 FROM keyv WHERE key = 'reader' FOR SHARE");
    expect(await mine.commit([write(['reader', 'a', 'a'], ['ballot', 'a', 'b'])])).toEqual(new Map());
    expect(await mine.commit([write(['reader', 'a', 'b'])])).toEqual(new Map([['reader', 'held']]));
  });
  expect(await mine.keyv.getMany(['reader', 'ballot'])).toEqual(['a', 'b']);
  await Promise.all([mine.keyv.disconnect(), theirs.keyv.disconnect()]);
});
