import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { deleting } from '../../src/engine/core/records.ts';
import { newPlayer } from '../../src/engine/player.ts';
import { players } from '../../src/engine/saves/players.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { scratchFolders } from '../support/folder.ts';
import { startGame } from '../support/game.ts';
import { keepDoing, withStore } from '../support/load.ts';
import { seeded } from '../support/random.ts';
import { putSave, saveIn } from '../support/records.ts';
import { earn } from './suite.ts';

const newFolder = scratchFolders();
const urlIn = (folder) => `sqlite://${folder}/saves.sqlite`;
const random = seeded(3);
const ids = Array.from({ length: 3000 }, () => `7${String(random()).slice(2, 12).padEnd(10, '0')}7777777`);
const [leavers, stayers] = [ids.filter((_, index) => index % 3 === 0), ids.filter((_, index) => index % 3 > 0)];

/** Saves that grow and shrink, so that rows move between pages and some spill over a page. */
async function play(store) {
  for (let round = 0; round < 3; round++) {
    const saveOf = (id) => {
      const items = Array.from({ length: random() ** 8 * 250 }, (_, index) => [`item-${index}-of-${id}`, 1]);
      return { ...newPlayer(id, 0), bag: Object.fromEntries(items) };
    };
    await Promise.all(ids.map(saveOf).map((save) => putSave(store, save)));
  }
}

const leave = (store) =>
  Promise.all(
    leavers.map((id) =>
      store.update(id, (draft) => {
        draft.set(deleting(players, id));
        draft.erases = true;
      }),
    ),
  );

/** Searches from another process, because closing the files here would drop this one's locks on them. */
function readable(folder, among = leavers) {
  const found = execFileSync('sh', ['-c', 'cat * | LC_ALL=C grep -aoE "7[0-9]{10}7{7}" | sort -u'], { cwd: folder });
  return among.filter((id) => found.includes(id)).length;
}

function integrity(folder) {
  const sqlite = new DatabaseSync(`${folder}/saves.sqlite`);
  const { integrity_check } = sqlite.prepare('PRAGMA integrity_check').get();
  sqlite.close();
  return integrity_check;
}

test('deleted saves leave the files within seconds, while two connections play on and lose nothing', async () => {
  const folder = newFolder();
  const stores = [new Store(await openDatabase(urlIn(folder))), new Store(await openDatabase(urlIn(folder)))];
  await play(stores[0]);
  let earned = 0;
  const load = keepDoing(
    stores.map((store) => async () => {
      await earn(store, stayers[Math.floor(random() * stayers.length)]);
      earned++;
    }),
  );
  await leave(stores[0]);
  await expect.poll(() => readable(folder), { timeout: 15_000, interval: 500 }).toBe(0);
  await load.stop();

  const saves = await Promise.all(stayers.map((id) => saveIn(stores[1], id)));
  expect(saves.reduce((total, { coins }) => total + coins, 0)).toBe(earned);
  for (const store of stores) await store.close();
  expect([readable(folder), readable(folder, stayers), integrity(folder)]).toEqual([0, stayers.length, 'ok']);
});

test('a stop finishes the erasure, and so does the next run after a crash', async () => {
  const [folder, crashed] = [newFolder(), newFolder()];
  await withStore(urlIn(folder), async (store) => {
    await play(store);
    await leave(store);
    cpSync(folder, crashed, { recursive: true });
  });
  expect(readable(folder)).toBe(0);
  expect(readable(crashed)).toBeGreaterThan(0);
  await withStore(urlIn(crashed), () => expect.poll(() => readable(crashed), { timeout: 15_000 }).toBe(0));
});

test('a backup in progress keeps its view, and the erasure follows it', async () => {
  const folder = newFolder();
  await withStore(urlIn(folder), async (store) => {
    await play(store);
    const backup = await openDatabase(urlIn(folder), 'read');
    await backup.transaction('read', async () => {
      await backup.count();
      await leave(store);
      await withStore(urlIn(folder), async () => {});
      expect(await backup.keyv.get(`player:${leavers[0]}`)).toContain(leavers[0]);
    });
    await backup.keyv.disconnect();
    await expect.poll(() => readable(folder), { timeout: 15_000 }).toBe(0);
  });
});

test('an erasure that cannot finish is logged, once however often it is tried', async () => {
  const game = await startGame();
  onTestFinished(game.stop);
  const failures = () => game.logs.filter(({ msg }) => msg.includes('erasing'));
  const backup = await openDatabase(game.settings.DATABASE_URL, 'read');
  await backup.transaction('read', async () => {
    await backup.count();
    const store = new Store(await openDatabase(game.settings.DATABASE_URL));
    await earn(store, leavers[0]);
    await leave(store);
    await store.close();
    await expect.poll(failures, { timeout: 15_000 }).not.toEqual([]);
    await setTimeout(2500);
  });
  await backup.keyv.disconnect();
  expect(failures()).toMatchObject([{ err: { message: 'The WAL is in use' } }]);
});

test('what was deleted from a file written without secure_delete is gone once it is opened', async () => {
  const folder = newFolder();
  await withStore(urlIn(folder), play);
  const old = new DatabaseSync(`${folder}/saves.sqlite`);
  old.exec('PRAGMA secure_delete = FAST; PRAGMA user_version = 0');
  old
    .prepare("DELETE FROM keyv WHERE key IN (SELECT 'player:' || value FROM json_each(?))")
    .run(JSON.stringify(leavers));
  old.close();
  expect(readable(folder)).toBeGreaterThan(0);
  await withStore(urlIn(folder), async () => {
    expect([readable(folder), readable(folder, stayers)]).toEqual([0, stayers.length]);
  });
});
