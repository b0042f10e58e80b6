import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { afterAll, describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/store/open.ts';
import { COMMIT, commitValues } from '../../src/store/postgres-sql.ts';
import { appointmentsSuite } from '../faults/appointments-suite.ts';
import { atTheLake, processSuite } from '../faults/suite.ts';
import { storeSuite } from '../store/suite.ts';
import { scratchFolders } from '../support/folder.ts';
import { startDiscord } from '../support/game.ts';
import { casting, fishIn, isCatch, keepDoing, withStore } from '../support/load.ts';
import { freePort, PASSWORD, startPostgres } from '../support/postgres.ts';
import { botProcess, geffen } from '../support/process.ts';
import { saveIn } from '../support/records.ts';
import * as release2 from '../upgrade-0.2.0-suite.ts';
import { restored, upgradeSuite } from '../upgrade-suite.ts';

const newFolder = scratchFolders();
const postgres = await startPostgres();
const { discord, person } = await startDiscord();
afterAll(() => discord.close().then(postgres.stop));

// A statement that a killed process had already sent may still be committing.
const untilQuiet = () =>
  expect
    .poll(
      () => postgres.sql("SELECT count(*) FROM pg_stat_activity WHERE usename = 'geffen' AND datname LIKE 'game%'"),
      { timeout: 15_000 },
    )
    .toBe('0\n');

describe('the store', () => storeSuite(postgres.newDatabase));
describe('appointments', () => appointmentsSuite(postgres.newDatabase, newFolder));
describe('processes', () => processSuite(postgres.newDatabase, newFolder, 10, untilQuiet));
describe('a backup of 0.1.0', () => upgradeSuite(() => restored(postgres.newDatabase(), newFolder())));
describe('a backup of 0.2.0', () =>
  release2.upgradeSuite(() => restored(postgres.newDatabase(), newFolder(), release2.fixture('backup.gz'))));

test('a commit scans no table, even one that has never been analysed', async () => {
  const { keyv } = await openDatabase(postgres.newDatabase());
  const swaps = Array.from({ length: 64 }, (_, index) => ({ key: `player:${index}`, before: '1', after: '2' }));
  const plan = await keyv.store.query(`EXPLAIN ${COMMIT}`, commitValues([{ swaps, addKeys: [], removeKeys: [] }]));
  await keyv.disconnect();
  expect(JSON.stringify(plan)).toContain('Index');
  expect(JSON.stringify(plan)).not.toContain('Seq Scan');
});

test('while the database is down, players are told so at once; then the bot recovers by itself', async () => {
  const [url, ada, port] = [postgres.newDatabase(), person(), await freePort()];
  const health = async () => (await fetch(`http://127.0.0.1:${port}/`)).json();
  await atTheLake(url, [ada]);
  const bot = await botProcess(discord, newFolder(), { DATABASE_URL: url, HEALTH_PORT: String(port) });
  await ada.type('fish');

  postgres.crash();
  await setTimeout(100);
  expect(await ada.type('fish')).toMatchObject({
    private: true,
    calls: 1,
    text: expect.stringContaining('nothing was changed'),
  });
  expect(await ada.suggestions('sell', 'item')).toEqual([]);
  expect(await health()).toEqual({ gateway: true, store: false });

  postgres.start();
  expect(isCatch(await ada.type('fish'))).toBe(true);
  expect(await health()).toEqual({ gateway: true, store: true });
  expect(fishIn(await ada.exported())).toBe(2);
  expect(await bot.stop()).toBe(0);
  expect(bot.stderr).toContain('ECONNREFUSED');
  expect(bot.stdout + bot.stderr).not.toMatch(/sw0rd|loopback\.bot\.token/);
});

test('connections cut in the middle of updates lose nothing that was shown, and repeat nothing', async () => {
  const url = postgres.newDatabase();
  const ledgers = Array.from({ length: 20 }, () => ({ who: person(), sent: 0, shown: 0, unsure: 0 }));
  await atTheLake(
    url,
    ledgers.map(({ who }) => who),
  );
  const bot = await botProcess(discord, newFolder(), { DATABASE_URL: url });
  const load = keepDoing(
    ledgers.map((ledger) => async () => {
      await casting(ledger.who, ledger)();
      if (ledger.who.screen.text.includes("can't confirm")) ledger.unsure++;
    }),
  );
  const cut = "pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname LIKE 'game%' AND pid <> pg_backend_pid()";
  const { keyv } = await openDatabase(url);
  for (let round = 0; round < 40; round++) {
    await setTimeout(40);
    await keyv.store.query(`SELECT ${cut}`);
  }
  await load.stop();
  await keyv.disconnect();

  expect(ledgers.some(({ sent, shown }) => shown > 0 && shown < sent)).toBe(true);
  await withStore(url, async (store) => {
    for (const { who, shown, unsure } of ledgers) {
      const saved = fishIn(await saveIn(store, who.id));
      expect(saved).toBeGreaterThanOrEqual(shown);
      expect(saved).toBeLessThanOrEqual(shown + unsure);
    }
  });
  expect(await bot.stop()).toBe(0);
});

test('a wrong password gets one line, which does not repeat it', async () => {
  const url = postgres.newDatabase().replace(encodeURIComponent(PASSWORD), 'hunter2');
  const bot = geffen(['start'], newFolder(), { DISCORD_TOKEN: 'any', DATABASE_URL: url });
  expect(await bot.exited).toBe(1);
  expect(bot.stderr).toMatch(/^Could not open the saves \(password authentication failed.*\n$/);
  expect(bot.stderr).not.toContain('hunter2');
});

test('a transaction that loses its connection half way writes nothing', async () => {
  const database = await openDatabase(postgres.newDatabase());
  await database.keyv.set('live', 'kept');
  const restoring = database.transaction('write', async () => {
    await database.keyv.clear();
    postgres.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE state = 'idle in transaction'");
    await setTimeout(100);
    await database.keyv.set('live', 'overwritten');
  });
  await expect(restoring).rejects.toThrow();
  expect(await database.keyv.get('live')).toBe('kept');
  await database.keyv.disconnect();
});

test('opening the saves takes no lock that a backup or vacuum would hold up', async () => {
  const url = postgres.newDatabase();
  const backup = await openDatabase(url);
  await backup.transaction('read', async () => {
    await backup.count();
    await withStore(url, (store) => saveIn(store, '1'));
  });
  await backup.keyv.disconnect();
  expect(readFileSync(postgres.log, 'utf8')).not.toMatch(/lock timeout\n.*ALTER TABLE/);
});
