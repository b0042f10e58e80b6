import { execFileSync } from 'node:child_process';
import { cpSync, statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deleting } from '../../src/engine/core/records.ts';
import { newPlayer } from '../../src/engine/player.ts';
import { players } from '../../src/engine/saves/players.ts';
import { openDatabase } from '../../src/store/open.ts';
import { LONGEST_OWED_MS, QUIET_MS } from '../../src/store/sqlite-eraser.ts';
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

function pragma(folder, name) {
  const sqlite = new DatabaseSync(`${folder}/saves.sqlite`);
  const row = sqlite.prepare(`PRAGMA ${name}`).get();
  sqlite.close();
  return row[name];
}

const isOwed = (folder) => pragma(folder, 'user_version') % 2 === 0;
const walBytes = (folder) => statSync(`${folder}/saves.sqlite-wal`).size;
const eventually = (read) => expect.poll(read, { timeout: 15_000, interval: 200 });

/** Stops the clock that the eraser reads, so that the test can move it. */
function holdClock() {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
}

test('nearly all of a deletion leaves the files at once, and the rest when nothing is written, despite reads', async () => {
  holdClock();
  const folder = newFolder();
  await withStore(urlIn(folder), async (store) => {
    await play(store);
    // The clock jumps between two reads, since one that was in flight would seem to have timed out.
    const jumps = [];
    const reading = keepDoing([() => vi.advanceTimersByTime(jumps.pop() ?? 0) && saveIn(store, stayers[0])]);
    await leave(store);
    await eventually(() => walBytes(folder)).toBe(0);
    expect(readable(folder)).toBeLessThan(leavers.length / 20);
    expect(isOwed(folder)).toBe(true);
    await eventually(() => jumps.push(QUIET_MS) && isOwed(folder)).toBe(false);
    await reading.stop();
    expect(readable(folder)).toBe(0);
  });
});

test('on a bot that is never quiet the VACUUM waits for its deadline, and two connections lose nothing', async () => {
  holdClock();
  const folder = newFolder();
  const stores = [new Store(await openDatabase(urlIn(folder))), new Store(await openDatabase(urlIn(folder)))];
  await play(stores[0]);
  await leave(stores[0]);
  for (let checks = 0; checks < 5; checks++) {
    await earn(stores[1], stayers[0]);
    vi.advanceTimersByTime(QUIET_MS / 3);
    await setTimeout(1000);
  }
  expect(isOwed(folder)).toBe(true);

  vi.advanceTimersByTime(LONGEST_OWED_MS);
  let earned = 5;
  const load = keepDoing(
    stores.map((store) => async () => {
      await earn(store, stayers[Math.floor(random() * stayers.length)]);
      earned++;
    }),
  );
  await eventually(() => isOwed(folder)).toBe(false);
  await load.stop();

  const saves = await Promise.all(stayers.map((id) => saveIn(stores[1], id)));
  expect(saves.reduce((total, { coins }) => total + coins, 0)).toBe(earned);
  for (const store of stores) await store.close();
  expect([readable(folder), readable(folder, stayers), pragma(folder, 'integrity_check')]).toEqual([
    0,
    stayers.length,
    'ok',
  ]);
});

test('a stop finishes the erasure, and so does the next start after a crash', async () => {
  const [folder, crashed] = [newFolder(), newFolder()];
  await withStore(urlIn(folder), async (store) => {
    await play(store);
    await leave(store);
    cpSync(folder, crashed, { recursive: true });
  });
  expect(readable(folder)).toBe(0);
  expect(readable(crashed)).toBeGreaterThan(0);
  await withStore(urlIn(crashed), async () => expect([readable(crashed), isOwed(crashed)]).toEqual([0, false]));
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
    await eventually(() => walBytes(folder)).toBe(0);
  });
  expect(readable(folder)).toBe(0);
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

test.each([
  ['written without secure_delete', 0],
  ['that 0.2.0 left with an erasure owed', 6],
])('what was deleted from a file %s is gone once it is opened', async (_how, version) => {
  const folder = newFolder();
  await withStore(urlIn(folder), play);
  const old = new DatabaseSync(`${folder}/saves.sqlite`);
  old.exec(`PRAGMA secure_delete = FAST; PRAGMA user_version = ${version}`);
  old
    .prepare("DELETE FROM keyv WHERE key IN (SELECT 'player:' || value FROM json_each(?))")
    .run(JSON.stringify(leavers));
  old.close();
  expect(readable(folder)).toBeGreaterThan(0);
  await withStore(urlIn(folder), async () => {
    expect([readable(folder), readable(folder, stayers)]).toEqual([0, stayers.length]);
  });
});
