import { afterEach, beforeEach, expect, test } from 'vitest';
import { deleting } from '../../src/engine/core/records.ts';
import { players } from '../../src/engine/saves/players.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { saveWith } from '../engine/context.ts';

/** More than one step of a rebuild takes. */
const IDS = Array.from({ length: 500 }, (_, index) => String(1000 + index));

const wealth = (version) => ({ name: 'wealth', version, keys: ({ coins }) => [`${version}:${coins}`] });

export function rebuildSuite(emptyDatabase) {
  let url;
  let database;
  let stores;
  beforeEach(async () => {
    url = await emptyDatabase();
    database = await openDatabase(url);
    stores = [];
  });
  afterEach(() => Promise.all([database.keyv.disconnect(), ...stores.map((store) => store.close())]));

  /** A start of a bot whose players have these indexes. */
  async function start(indexes, adapt = (database) => database) {
    const kind = { ...players, indexes };
    const store = new Store(adapt(await openDatabase(url)), [kind]);
    stores.push(store);
    return {
      store,
      setCoins: (id, coins) => store.update(id, (draft) => draft.set({ kind, id, value: saveWith({ coins }, id) })),
      erase: (id) => store.update(id, (draft) => draft.set(deleting(kind, id))),
    };
  }
  async function populate(indexes) {
    const { store, setCoins } = await start(indexes);
    await store.rebuildIndexes();
    await Promise.all(IDS.map((id) => setCoins(id, 1)));
  }
  const indexKeys = async () => (await database.keysIn([{ prefix: 'index:', limit: 9999 }]))[0];
  const keysFor = (indexes, ids, coins) =>
    indexes.flatMap(({ version }) => ids.map((id) => `index:wealth:${version}:${coins}:${id}`));

  test.each([
    ['added', [], [wealth('new')]],
    ['changed', [wealth('old')], [wealth('new')]],
    ['removed', [wealth('old')], []],
  ])('an index that is %s is rebuilt while people play and leave, and once only', async (_what, before, after) => {
    await populate(before);
    const [left, played, idle] = [[], [], [...IDS]];
    // Somebody plays and somebody leaves between each read of the rebuild and its write.
    const { setCoins, erase } = await start(after);
    const { store } = await start(after, (database) => ({
      ...database,
      async commit(writes) {
        if (left.length < 20) {
          left.push(idle.shift());
          played.push(idle.shift());
          await Promise.all([erase(left.at(-1)), setCoins(played.at(-1), 2)]);
        }
        return database.commit(writes);
      },
    }));
    expect(await store.rebuildIndexes()).toEqual(['wealth']);
    expect(left.length).toBeGreaterThan(2);
    expect(await indexKeys()).toEqual([...keysFor(after, idle, 1), ...keysFor(after, played, 2)]);
    expect(await store.rebuildIndexes()).toEqual([]);
  });

  test.each([
    ['resumed by a start with the same index', 'new', expect.stringMatching(/./)],
    ['begun again by a start with the old index', 'old', ''],
  ])('an interrupted rebuild is %s', async (_what, version, firstKey) => {
    await populate([wealth('old')]);
    let pages = 0;
    const { store } = await start([wealth('new')], (database) => ({
      ...database,
      keysAfter: (...args) => (++pages > 2 ? Promise.reject(new Error('Cut off')) : database.keysAfter(...args)),
    }));
    await expect(store.rebuildIndexes()).rejects.toThrow('Cut off');
    const walkedFrom = [];
    const next = await start([wealth(version)], (database) => ({
      ...database,
      keysAfter(key, limit) {
        walkedFrom.push(key);
        return database.keysAfter(key, limit);
      },
    }));
    expect(await next.store.rebuildIndexes()).toEqual(['wealth']);
    expect(walkedFrom[0]).toEqual(firstKey);
    expect(await indexKeys()).toEqual(keysFor([wealth(version)], IDS, 1));
  });

  test('closing the store stops a rebuild, and leaves it for the next start', async () => {
    await populate([wealth('old')]);
    const reached = Promise.withResolvers();
    const { store } = await start([wealth('new')], (database) => ({
      ...database,
      keysAfter: (...args) => database.keysAfter(...args).finally(reached.resolve),
    }));
    const rebuilding = store.rebuildIndexes();
    await reached.promise;
    await stores.pop().close();
    expect(await rebuilding).toEqual([]);
    expect(await (await start([wealth('new')])).store.rebuildIndexes()).toEqual(['wealth']);
  });
}
