import { SnowflakeUtil } from 'discord.js';
import fc from 'fast-check';
import { Keyv } from 'keyv';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { loadWords } from '../../src/content/words.ts';
import { perform } from '../../src/discord/deciding/perform.ts';
import { gain, spend } from '../../src/engine/bag.ts';
import { deleting, saving } from '../../src/engine/core/records.ts';
import { sum } from '../../src/engine/core/sum.ts';
import { leadersOf } from '../../src/engine/leaderboard.ts';
import { players } from '../../src/engine/saves/players.ts';
import { offerBooks } from '../../src/engine/trade/offers.ts';
import { latestVersion, UnreadableRecord } from '../../src/store/format.ts';
import { StoreFailure } from '../../src/store/job.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { contextWith, registry, saveWith } from '../engine/context.ts';
import { changeSave, saveIn } from '../support/records.ts';

export const earn = (store, id, coins = 1) => changeSave(store, id, (save) => gain(save, { coins }));

export const pay = (store, from, to) =>
  store.update(from, (draft) => {
    draft.set(saving(players, gain(draft.get(players, to), { coins: 1 })));
    draft.set(saving(players, spend(draft.get(players, from), { coins: 1 })));
  });

/** What every database must do. `emptyDatabase` gives the URL of a new one. */
export function storeSuite(emptyDatabase) {
  let database;
  let store;
  let rival;
  beforeEach(async () => {
    const url = await emptyDatabase();
    database = await openDatabase(url);
    store = new Store(database);
    rival = new Store(await openDatabase(url));
  });
  afterEach(() => Promise.all([store.close(), rival.close()]));

  const coinsOf = async (id) => (await saveIn(store, id)).coins;
  const times = (count, work) => Promise.allSettled(Array.from({ length: count }, (_, index) => work(index)));

  test('a save is one versioned entry that a plain keyv can read', async () => {
    await earn(store, '1', 35);
    expect(await new Keyv({ store: database.keyv.store }).get('player:1')).toMatchObject({
      version: latestVersion(players),
      coins: 35,
    });
  });

  test('concurrent updates all count, across more players than one batch holds', async () => {
    await times(1800, (index) => earn(store, String(index % 600)));
    expect(await Promise.all(['0', '300', '599'].map(coinsOf))).toEqual([3, 3, 3]);
  });

  test('two connections changing the same new save lose nothing', async () => {
    const work = async (each) => {
      for (let round = 0; round < 40; round++) await earn(each, '1');
    };
    await Promise.all([work(store), work(rival), work(store), work(rival)]);
    expect(await coinsOf('1')).toBe(160);
  });

  test('an update of two saves is whole or absent', async () => {
    await earn(store, '1', 5);
    await earn(store, '2', 0);
    const results = await times(12, (index) => pay(index % 2 ? store : rival, '1', '2'));
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(5);
    expect([await coinsOf('1'), await coinsOf('2')]).toEqual([0, 5]);
  });

  test.each([
    ['has changed', { key: 'b', before: 'other', after: 'new' }],
    ['already exists', { key: 'b', before: undefined, after: 'new' }],
    ['has changed before its deletion', { key: 'b', before: 'other', after: undefined }],
    ['was only read, and has changed', { key: 'b', before: 'other', after: 'other' }],
    ['was seen to be absent, and exists', { key: 'b', before: undefined, after: undefined }],
    ['is gone', { key: 'c', before: 'gone', after: 'new' }],
  ])('a write in which one entry %s changes nothing, and its neighbour is made', async (_fault, stale) => {
    await database.keyv.setMany(['b', 'index:old'].map((key) => ({ key, value: 'old' })));
    const swaps = [{ key: 'a', before: undefined, after: 'new' }, stale];
    const neighbour = { swaps: [{ key: 'd', before: undefined, after: 'new' }], addKeys: ['index:d'], removeKeys: [] };
    const conflicts = await database.commit([{ swaps, addKeys: ['index:new'], removeKeys: ['index:old'] }, neighbour]);
    expect(conflicts).toEqual(new Map([[stale.key, 'changed']]));
    expect(await database.keyv.getMany(['a', 'b', 'c', 'd'])).toEqual([undefined, 'old', undefined, 'new']);
    expect(await database.keysIn([{ prefix: 'index:', limit: 9 }])).toEqual([['index:d', 'index:old']]);
  });

  test('an index is listed in byte order, within its prefix', async () => {
    const addKeys = ['index:1:b', 'index:1:a-z', 'index:1:ab', 'index:10:a', 'index:1a', 'index:2:a'];
    await database.commit([{ swaps: [], addKeys, removeKeys: [] }]);
    const list = (limit) => store.read('1', (records) => records.list({ name: '1' }, [], limit).flat());
    expect([await list(9), await list(1)]).toEqual([['a-z', 'ab', 'b'], ['a-z']]);
  });

  test('a row that holds NULL is a damaged save, not a new player', async () => {
    await earn(store, '1');
    await database.keyv.store.query('UPDATE keyv SET value = NULL');
    await expect(earn(store, '1')).rejects.toBeInstanceOf(UnreadableRecord);
  });

  test('any mix of concurrent trades, over two connections, conserves every item and coin', async () => {
    const player = fc.constantFrom('1', '2', '3');
    const thing = fc.constantFrom('coins', 'tuna', 'gold');
    const amount = fc.integer({ min: 1, max: 6 });
    const terms = fc.record({ to: player, give: thing, quantity: amount, get: fc.option(thing), getQuantity: amount });
    const trade = fc.record({
      from: player,
      terms,
      answers: fc.array(fc.tuple(player, fc.boolean()), { maxLength: 3 }),
    });
    const game = { ...contextWith(), registry, t: loadWords(), clock: () => 1 };
    const play = (each, ownerId, userId, action) => {
      const sender = {
        interactionId: String(SnowflakeUtil.generate()),
        origin: { serverId: '9' },
        name: 'Ada',
        ownerId,
        userId,
      };
      return perform(action, sender, { ...game, store: each }).then(({ screen }) => screen);
    };
    let accepted = 0;

    const property = fc.asyncProperty(fc.array(trade, { minLength: 4, maxLength: 12 }), async (trades) => {
      await store.update('1', (draft) => {
        for (const id of ['1', '2', '3']) {
          draft.set(saving(players, saveWith({ coins: 8, bag: { tuna: 8, gold: 8 } }, id)), deleting(offerBooks, id));
        }
      });
      await Promise.all(
        trades.map(async ({ from, terms, answers }, index) => {
          const { blocks } = await play(index % 2 ? store : rival, from, from, { type: 'offer', ...terms });
          const button = blocks.flat().find((each) => each?.action?.accept);
          const presses = [[terms.to, true], ...answers].map(
            ([actor, accept], press) =>
              button && play(press % 2 ? store : rival, from, actor, { ...button.action, accept }),
          );
          const done = (await Promise.all(presses)).filter(
            (screen) => screen?.blocks[0].includes('Done') && !screen.blocks[2],
          );
          expect(done.length).toBeLessThanOrEqual(1);
          accepted += done.length;
        }),
      );
      const saves = await Promise.all(['1', '2', '3'].map((id) => saveIn(store, id)));
      const totals = [(save) => save.coins, ({ bag }) => bag.tuna ?? 0, ({ bag }) => bag.gold ?? 0].map((of) =>
        sum(saves.map(of)),
      );
      expect(totals).toEqual([24, 24, 24]);
      const ranked = saves.filter(({ coins, servers }) => coins > 0 && servers.length > 0);
      expect(await store.read('1', (records) => leadersOf('coins', '9', 9, records))).toEqual(
        ranked.map(({ id, coins }) => ({ userId: id, score: coins })).sort((a, b) => b.score - a.score),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
    expect(accepted).toBeGreaterThan(40);
  });

  test('a deleted save is gone', async () => {
    await earn(store, '1');
    await store.update('1', (draft) => draft.set(deleting(players, '1')));
    expect(await saveIn(rival, '1')).toBeUndefined();
  });

  test('a change that makes an invalid save is rejected', async () => {
    await earn(store, '1', 5);
    await expect(earn(store, '1', -6)).rejects.toThrow();
    await expect(earn(store, '1', Number.MAX_SAFE_INTEGER)).rejects.toThrow();
    expect(await coinsOf('1')).toBe(5);
  });

  test.each([
    ['cut short', '{"value":{"version":1,"coi', 'damaged'],
    ['empty', '', 'damaged'],
    ['null', '{"value":null}', 'damaged'],
    ['missing fields', '{"value":{"version":1,"coins":5}}', 'damaged'],
    ['from a newer version', '{"value":{"version":99}}', 'newer'],
  ])('a save that is %s is left alone, and its neighbour plays on', async (_kind, text, reason) => {
    await database.keyv.set('player:1', text);
    const [first, second] = await times(2, (index) => earn(store, String(index + 1)));
    expect(first.reason).toBeInstanceOf(UnreadableRecord);
    expect(first.reason).toMatchObject({ message: expect.stringContaining('player:1'), reason });
    expect(second.status).toBe('fulfilled');
    expect(await database.keyv.get('player:1')).toBe(text);
  });

  test('a failed read is not a new player, and the store recovers', async () => {
    await earn(store, '1', 5);
    await database.keyv.store.query('ALTER TABLE keyv RENAME TO hidden');
    await expect(earn(store, '1')).rejects.toBeInstanceOf(StoreFailure);
    await database.keyv.store.query('ALTER TABLE hidden RENAME TO keyv');
    await earn(store, '1');
    expect(await coinsOf('1')).toBe(6);
  });
}
