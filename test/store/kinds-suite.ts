import { join } from 'node:path';
import { SnowflakeUtil } from 'discord.js';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { loadWords } from '../../src/content/words.ts';
import { perform } from '../../src/discord/deciding/perform.ts';
import { after } from '../../src/discord/kit/handlers.ts';
import { Registry } from '../../src/discord/kit/registry.ts';
import { saving } from '../../src/engine/core/records.ts';
import { rule } from '../../src/engine/core/rule.ts';
import { dataOf, eraseData } from '../../src/engine/data.ts';
import { KINDS } from '../../src/engine/saves/kinds.ts';
import { backUp, openBackup, restore } from '../../src/store/backup.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { contextWith, registry } from '../engine/context.ts';
import { scripted } from '../support/random.ts';
import { gated } from './contention-suite.ts';

/** A kind that the game knows nothing of. */
const wells = {
  name: 'well',
  schema: z.strictObject({ id: z.string(), wishes: z.array(z.strictObject({ by: z.string(), luck: z.number() })) }),
  migrations: [({ id, wishers }) => ({ id, wishes: wishers.map((by) => ({ by, luck: 0 })) })],
  people: ({ wishes }) => wishes.map(({ by }) => by),
  export: ({ wishes }, userId) => ({ wishes: wishes.filter(({ by }) => by === userId).map(({ luck }) => luck) }),
  forget: (well, userId) => ({ ...well, wishes: well.wishes.filter(({ by }) => by !== userId) }),
};

const wish = rule('wish', { well: z.string() }, (player, { well }, { records, random }) => {
  const luck = random();
  const wishes = [...(records.get(wells, well)?.wishes ?? []), { by: player.id, luck }];
  return { player, also: [saving(wells, { id: well, wishes })], event: luck };
});
const wishing = after(wish, (_scene, luck) => ({ blocks: [String(luck)] }));

export function kindsSuite(emptyDatabase, newFolder) {
  const t = loadWords();
  let url;
  let database;
  let store;
  const storeOn = (database) => new Store(database, [...KINDS, wells]);
  beforeEach(async () => {
    url = await emptyDatabase();
    database = await openDatabase(url);
    store = storeOn(database);
  });
  afterEach(() => store.close());

  function send(handler, action, userId, { interactionId = String(SnowflakeUtil.generate()), ...rest } = {}) {
    const game = {
      ...contextWith(),
      registry: new Registry([{ name: 'it', screens: [handler] }]),
      t,
      store,
      clock: () => 1,
      ...rest,
    };
    return perform(action, { interactionId, userId, ownerId: userId, origin: {} }, game).then((done) => done?.screen);
  }
  const wishAt = (well, userId, options) => send(wishing, wish({ well }), userId, options);
  const wishesAt = (well) => store.read('0', (records) => records.get(wells, well).wishes);
  const exportOf = (userId, from = store) => from.read(userId, (records) => dataOf(userId, { records, now: 1 }).data);

  test('an interaction that is delivered again changes it once', async () => {
    const again = { interactionId: String(SnowflakeUtil.generate()) };
    await Promise.all([wishAt('north', '1', again), wishAt('north', '1', again)]);
    await wishAt('north', '2');
    expect(await wishAt('north', '1', again)).toBeUndefined();
    expect((await wishesAt('north')).map(({ by }) => by)).toEqual(['1', '2']);
  });

  test("it is in its people's exports, and forgets one who deletes their data", async () => {
    await wishAt('north', '771', { random: scripted(0.1) });
    await wishAt('south', '771', { random: scripted(0.2) });
    await wishAt('north', '772', { random: scripted(0.3) });
    expect((await exportOf('771')).wishes).toEqual([0.1, 0.2]);

    const erasing = eraseData({ createdAt: 1 });
    await send(registry.handlerOf(erasing), erasing, '771');
    expect(await wishesAt('north')).toEqual([{ by: '772', luck: 0.3 }]);
    expect(await wishesAt('south')).toEqual([]);
    expect((await database.keysAfter('', 99)).filter((key) => key.includes('771'))).toEqual([]);
  });

  test('an old one is migrated as it is read, and saved as the new version', async () => {
    await database.keyv.set('well:north', JSON.stringify({ value: { version: 1, id: 'north', wishers: ['1'] } }));
    await wishAt('north', '2');
    expect(JSON.parse(await database.keyv.get('well:north')).value).toMatchObject({
      version: 2,
      wishes: [{ by: '1', luck: 0 }, { by: '2' }],
    });
  });

  test('it comes back from a backup, and is still found by its people', async () => {
    await wishAt('north', '1');
    const path = join(newFolder(), 'backup.gz');
    const watcher = { signal: new AbortController().signal, onProgress() {} };
    const copy = await openDatabase(await emptyDatabase());
    await backUp(database, path, watcher);
    await restore(copy, await openBackup(path), false, watcher);
    const restored = storeOn(copy);
    expect((await exportOf('1', restored)).wishes).toEqual([0.5]);
    await restored.close();
  });

  test('a rule that is run again, for a record not at hand and then for a conflict, gets the same dice', async () => {
    const gate = gated(await openDatabase(url));
    const slow = storeOn(gate.database);
    const screen = wishAt('north', '1', { store: slow, random: scripted(0.1, 0.9) });
    await gate.reached;
    await wishAt('north', '2');
    gate.release();
    expect((await screen).blocks).toEqual(['0.1']);
    expect(await wishesAt('north')).toEqual([
      { by: '2', luck: 0.5 },
      { by: '1', luck: 0.1 },
    ]);
    await slow.close();
  });
}
