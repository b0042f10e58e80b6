import { DatabaseSync } from 'node:sqlite';
import { afterAll, expect, test } from 'vitest';
import { createLog } from '../../src/cli/log.ts';
import { parseSettings } from '../../src/cli/settings.ts';
import { MAX_WAITING } from '../../src/discord/deciding/router.ts';
import { startGame } from '../support/game.ts';
import { fishIn, isCatch } from '../support/load.ts';
import { lagging } from '../support/slow.ts';

const lag = { ms: 0 };
const game = await startGame({}, lagging(lag));
afterAll(game.stop);

async function angler(fields) {
  const ada = game.person();
  await game.give(ada, { location: 'taal-lake', ...fields });
  return ada;
}
const logFor = ({ text }) => game.logs.find(({ reference }) => reference && text.includes(reference));

test('with the file locked by another program, each player gets an honest answer in one call', async () => {
  const people = await Promise.all(Array.from({ length: 30 }, () => angler()));
  const other = new DatabaseSync(game.settings.DATABASE_URL.slice('sqlite://'.length));
  other.exec('BEGIN EXCLUSIVE');
  const casts = Promise.all(people.map((each) => each.type('fish')));
  expect((await game.person().type('bag')).text).toContain('Your bag');
  for (const answer of await casts) {
    expect(answer).toMatchObject({ private: true, calls: 1, text: expect.stringContaining('nothing was changed') });
  }
  other.close();
  expect(isCatch(await people[0].type('fish'))).toBe(true);
  expect((await Promise.all(people.slice(0, 2).map(game.saveOf))).map(fishIn)).toEqual([1, 0]);
});

test('with the disk full, no success is shown, and play resumes once there is room', async () => {
  const { store } = lag.database.keyv;
  await store.query('PRAGMA max_page_count = 1');
  const people = Array.from({ length: 100 }, () => game.person());
  const answers = await Promise.all(people.map((each) => each.type('travel', { place: 'taal-lake' })));
  const saves = await Promise.all(people.map(game.saveOf));
  expect(answers.map((answer) => !answer.private)).toEqual(saves.map(Boolean));
  const failed = answers.findIndex((answer) => answer.private);
  expect(logFor(answers[failed]).err.cause.message).toContain('disk is full');

  await store.query('PRAGMA max_page_count = 1000000');
  expect((await people[failed].type('travel', { place: 'taal-lake' })).private).toBe(false);
});

test.each([
  ['{"value":{"version":1,', 'is damaged', []],
  ['{"value":{"version":99}}', 'newer version', [['data export'], ['data delete']]],
])('the save %s is never played on; its player is told, and the log names it', async (text, message, more) => {
  const [ada, bob] = [game.person(), await angler()];
  await lag.database.keyv.set(`player:${ada.id}`, text);
  for (const [line, options] of [['travel', { place: 'taal' }], ['play'], ...more]) {
    const answer = await ada.type(line, options);
    expect(answer).toMatchObject({ private: true, text: expect.stringContaining(message) });
    expect(logFor(answer).err.message).toContain(`player:${ada.id}`);
  }
  expect(isCatch(await bob.type('fish'))).toBe(true);
  expect(await lag.database.keyv.get(`player:${ada.id}`)).toBe(text);
});

test('an item and a place that the content no longer has do not get in the way, and the item is kept', async () => {
  const ada = await angler({ location: 'atlantis', bag: { 'old-boot': 2, tuna: 1 } });
  expect((await ada.type('bag')).text).toContain('old-boot (retired) × **2**');
  await ada.type('travel', { place: 'store' });
  await ada.press('Sell all common fish');
  expect((await game.saveOf(ada)).bag).toEqual({ 'old-boot': 2 });
});

test('a flood is refused past the limit, politely, while others play on', async () => {
  const [flooder, bob] = [await angler(), await angler()];
  lag.ms = 700;
  const flood = Array.from({ length: MAX_WAITING + 100 }, () => flooder.type('fish'));
  const bystander = bob.type('fish');
  expect((await flood.at(-1)).text).toContain('Easy there');
  lag.ms = 0;
  expect(isCatch(await bystander)).toBe(true);
  expect((await Promise.all(flood)).filter(isCatch)).toHaveLength(MAX_WAITING);
  expect(fishIn(await game.saveOf(flooder))).toBe(MAX_WAITING);
  expect(isCatch(await flooder.type('fish'))).toBe(true);
});

test('the token and the database password never reach the log', () => {
  const lines = [];
  const DATABASE_URL = 'postgres://me:p%40ssw0rd@db/geffen';
  const log = createLog(parseSettings({ DISCORD_TOKEN: 'abc.t0ken', DATABASE_URL }), {
    write: (line) => lines.push(line),
  });
  const cause = Object.assign(new Error(`${DATABASE_URL} refused p@ssw0rd`), { headers: 'Bot abc.t0ken' });
  log.error({ err: new Error('Bad abc.t0ken', { cause }) }, 'Failed');
  expect(lines.join()).not.toMatch(/t0ken|ssw0rd/);
  expect(JSON.parse(lines[0]).err.cause.message).toBe('postgres://me:[hidden]@db/geffen refused [hidden]');
});
