import { setTimeout } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { closed } from '../../src/loopback/faults.ts';
import { scratchFolders } from '../support/folder.ts';
import { startDiscord } from '../support/game.ts';
import { fishIn, isCatch } from '../support/load.ts';
import { freePort } from '../support/postgres.ts';
import { botProcess } from '../support/process.ts';

const newFolder = scratchFolders();
let discord;
let bot;
let ada;
let port;

beforeEach(async () => {
  const loopback = await startDiscord();
  discord = loopback.discord;
  port = await freePort();
  bot = await botProcess(discord, newFolder(), { HEALTH_PORT: String(port) });
  ada = loopback.person();
  await ada.type('travel', { place: 'taal-lake' });
});
afterEach(async () => {
  await bot.stop();
  await discord.close();
  expect(bot.stdout + bot.stderr).not.toMatch(/loopback\.bot\.token|token-\d+/);
});

const eventually = (read) => expect.poll(read, { timeout: 15_000 });
const failure = (status, code) => ({ status, body: { code, message: 'No' } });
const limited = (seconds) => ({ status: 429, headers: { 'retry-after': String(seconds) }, body: {} });

test.each([
  ['10062', 1, () => failure(404, 10062), false],
  ['40060', 1, () => failure(400, 40060), false],
  ['a short 429', 1, () => limited(0.1), true],
  ['a 429 too long to wait for', 1, () => limited(3600), false],
  ['one 502', 1, () => failure(502), true],
  ['a connection that is closed under it', 1, closed, true],
  ['500 on every retry', 4, () => failure(500), false],
  ['a 502 after the answer got through', 1, (proceed) => proceed() && failure(502), true],
])('%s: the cast counts once, and the bot plays on', async (_fault, times, spoil, delivered) => {
  let spoilt = 0;
  discord.intercept = (_request, proceed) => (spoilt++ < times ? spoil(proceed) : proceed());
  const cast = ada.type('fish');
  if (delivered) expect(isCatch(await cast)).toBe(true);
  else await eventually(() => bot.stderr).toContain('Could not deliver an answer');
  expect(isCatch(await ada.type('fish'))).toBe(true);
  expect(fishIn(await ada.exported())).toBe(2);
});

test('an interaction delivered twice is applied once and answered once', async () => {
  const dispatch = discord.gateway.dispatch.bind(discord.gateway);
  let again;
  discord.gateway.dispatch = (...event) => {
    again ??= () => dispatch(...event);
    dispatch(...event);
  };
  const cast = discord.command(ada.actor, 'fish');
  await cast.answer;
  again();
  expect(fishIn(await ada.exported())).toBe(1);
  expect(cast.calls).toBe(1);
});

test('after a dropped gateway it resumes, and what was missed is played once', async () => {
  discord.gateway.drop(4000);
  const missed = ada.type('fish');
  await eventually(async () => (await fetch(`http://127.0.0.1:${port}/`)).status).toBe(503);
  expect(isCatch(await missed)).toBe(true);
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  expect(fishIn(await ada.exported())).toBe(1);
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).json()).toEqual({ gateway: true, store: true });
});

test('a gateway that keeps dropping is approached more and more slowly', async () => {
  for (let elapsed = 0; elapsed < 6000; elapsed += 100) {
    await setTimeout(100);
    discord.gateway.drop(4000);
  }
  // Every half second would be twelve.
  expect(discord.gateway.resumes + discord.gateway.identifies).toBeLessThanOrEqual(6);
  await eventually(async () => (await fetch(`http://127.0.0.1:${port}/`)).status).toBe(200);
});

test('a revoked token ends it with one line of advice, and no second attempt', async () => {
  discord.token = 'another';
  discord.gateway.drop(4004);
  expect(await bot.exited).toBe(1);
  expect(bot.stderr.trim().split('\n').at(-1)).toMatch(/^Discord rejected DISCORD_TOKEN/);
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 0 });
});
