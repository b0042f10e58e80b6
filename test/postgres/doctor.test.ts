import { afterAll, expect, onTestFinished, test } from 'vitest';
import { entriesOf } from '../faults/suite.ts';
import { examine, indexesBuilt } from '../support/doctor.ts';
import { scratchFolders } from '../support/folder.ts';
import { startGame } from '../support/game.ts';
import { startPostgres } from '../support/postgres.ts';

const newFolder = scratchFolders();
const postgres = await startPostgres();
afterAll(postgres.stop);
postgres.sql("CREATE ROLE guest LOGIN PASSWORD 'hunter2'");

const sqlIn = (url, sql) => postgres.sql(sql, new URL(url).pathname.slice(1));
const asGuest = (url) => Object.assign(new URL(url), { username: 'guest', password: 'hunter2' }).href;
const lineFor = async (DATABASE_URL) =>
  /^\w+ +Database.*/m.exec((await examine(newFolder(), { DATABASE_URL })).text)[0];

test('an empty database is fine, and stays empty', async () => {
  const url = postgres.newDatabase();
  expect(await lineFor(url)).toMatch(/^ok .*not set up yet/);
  expect(sqlIn(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'")).toBe('0\n');
});

test('each refusal has its advice, and no password', async () => {
  const url = postgres.newDatabase();
  expect(await lineFor(`${url}_hunter2`.replace('geffen:', 'nobody:'))).toMatch(
    /^FIX .*password authentication failed/,
  );
  expect(await lineFor(`${asGuest(url)}_hunter2`)).toMatch(/^FIX .*_\[hidden\]" does not exist.*create that database/);
  expect(await lineFor(asGuest(url))).toMatch(/^FIX .*GRANT USAGE, CREATE/);
  await entriesOf(url);
  sqlIn(url, 'GRANT SELECT ON keyv TO guest');
  expect(await lineFor(asGuest(url))).toMatch(/^FIX .*GRANT SELECT, INSERT/);
  sqlIn(url, 'GRANT INSERT, UPDATE, DELETE ON keyv TO guest');
  expect(await lineFor(asGuest(url))).toMatch(/^ok .*can be written/);
  postgres.sql('ALTER ROLE guest SET default_transaction_read_only = on');
  expect(await lineFor(asGuest(url))).toMatch(/^FIX .*replica/);
});

test('beside a running bot, it finds all well and changes no entry', async () => {
  const DATABASE_URL = postgres.newDatabase();
  const game = await startGame({ DATABASE_URL });
  onTestFinished(game.stop);
  const ada = game.person();
  await ada.type('travel', { place: 'lake' });
  await indexesBuilt(DATABASE_URL);
  const before = await entriesOf(DATABASE_URL);
  const { DISCORD_TOKEN, DISCORD_API_URL } = game.settings;
  const report = await examine(newFolder(), { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_URL });
  expect(report).toMatchObject({ isWell: true, text: expect.stringContaining('Read all 1.') });
  expect(await entriesOf(DATABASE_URL)).toEqual(before);
  expect((await ada.type('bag')).text).toContain('Your bag');
});
