import { afterEach, beforeEach, expect, test } from 'vitest';
import { gain } from '../../src/engine/bag.ts';
import { saving } from '../../src/engine/core/records.ts';
import { players } from '../../src/engine/saves/players.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { saveIn } from '../support/records.ts';
import { earn } from './suite.ts';

/** The database, but its next write waits for `release`. `reached` resolves when that write arrives. */
export function gated(database) {
  const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
  const commit = async (writes) => {
    reached.resolve();
    await released.promise;
    return database.commit(writes);
  };
  return { database: { ...database, commit }, reached: reached.promise, release: released.resolve };
}

/** Several processes on one database. */
export function contentionSuite(emptyDatabase) {
  let stores;
  let gate;
  let slow;
  beforeEach(async () => {
    const url = await emptyDatabase();
    stores = [];
    for (let count = 0; count < 4; count++) stores.push(new Store(await openDatabase(url)));
    gate = gated(await openDatabase(url));
    slow = new Store(gate.database);
  });
  afterEach(() => {
    gate.release();
    return Promise.all([...stores, slow].map((store) => store.close()));
  });
  const coinsOf = async (id) => (await saveIn(stores[0], id)).coins;

  test('four stores on one hot record lose and fail nothing, and neither do the players beside it', async () => {
    await earn(stores[0], 'hot', 0);
    const play = async (id, store) => {
      for (let round = 0; round < 10; round++) {
        await earn(store, `bystander${id}`);
        await store.update(id, (draft) => draft.set(saving(players, gain(draft.get(players, 'hot'), { coins: 1 }))));
      }
    };
    const ids = Array.from({ length: 40 }, (_, index) => String(index));
    await Promise.all(ids.map((id, index) => play(id, stores[index % 4])));
    expect(await coinsOf('hot')).toBe(400);
    expect(await Promise.all(ids.map((id) => coinsOf(`bystander${id}`)))).toEqual(ids.map(() => 10));
  });

  test('a read does not wait for a write that is stuck, and does not see it', async () => {
    await earn(stores[0], '1', 5);
    const writing = earn(slow, '1');
    await gate.reached;
    expect((await saveIn(slow, '1')).coins).toBe(5);
    gate.release();
    await writing;
    expect((await saveIn(slow, '1')).coins).toBe(6);
  });

  test.each([
    ['changes', 5],
    ['appears', 0],
  ])('work is run again if a record that it only read %s before the commit', async (_what, coins) => {
    await earn(stores[0], '1', 0);
    if (coins > 0) await earn(stores[0], '2', coins);
    const copying = slow.update('1', (draft) =>
      draft.set(saving(players, { ...draft.get(players, '1'), coins: draft.get(players, '2')?.coins ?? 0 })),
    );
    await gate.reached;
    await earn(stores[0], '2', 10);
    gate.release();
    await copying;
    expect(await coinsOf('1')).toBe(coins + 10);
  });
}
