import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { refused } from '../../src/loopback/faults.ts';
import { scratchFolders } from '../support/folder.ts';
import { startDiscord } from '../support/game.ts';
import { botProcess, geffen } from '../support/process.ts';

const newFolder = scratchFolders();
const { discord, person, problems } = await startDiscord();
afterAll(() => discord.close());

const contextsOf = (...names) => names.map((name) => discord.commands.find((each) => each.name === name)?.contexts);

test('with a token in a .env as Notepad saves it, it registers, prints its invite link and plays', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, '.env'), `\ufeffDISCORD_TOKEN = "Bot ${discord.token}" \r\nDATABASE_URL=\r\n`);
  const bot = geffen(['start'], folder, { DISCORD_API_URL: `${discord.apiUrl}/` });
  await bot.prints(/https:\/\/discord\.com\/oauth2\/authorize\?client_id=\d+/);
  for (const command of discord.commands) expect(command.integration_types).toEqual([0, 1]);
  expect(contextsOf('fish', 'server', 'submit')).toEqual([[0, 1, 2], [0], [0]]);
  expect((await person().type('travel', { place: 'lake' })).text).toContain('Taal Lake');
  expect(await bot.stop()).toBe(0);
  expect(existsSync(join(folder, 'data/geffen.sqlite'))).toBe(true);
  expect(problems).toEqual([]);
});

test('with no token, it prints the steps and serves the playground from its own save file', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, '.env.txt'), 'DISCORD_TOKEN=secret');
  const bot = geffen(['start'], folder, { PLAYGROUND_PORT: '0' });
  const [url] = await bot.prints(/http:\/\/(127\.0\.0\.1|localhost):\d+/);
  expect(bot.stdout).toMatch(/Reset Token.*has \.env\.txt/s);
  expect((await fetch(url)).status).toBe(200);
  expect(await bot.stop()).toBe(0);
  expect(['playground', 'geffen'].map((name) => existsSync(join(folder, `data/${name}.sqlite`)))).toEqual([
    true,
    false,
  ]);
});

test.each([
  [{ NODE_ENV: 'production' }, 'DISCORD_TOKEN is not set'],
  [{ DISCORD_TOKEN: 'wrong', DISCORD_API_URL: discord.apiUrl }, 'Reset Token'],
  [{ DISCORD_TOKEN: 'any' }, 'Could not connect to Discord'],
  [{ CAST_COOLDOWN_SECONDS: 'soon' }, 'CAST_COOLDOWN_SECONDS must be a number'],
  [{ DATABASE_URL: 'sqlite://me:hunter2@host/db' }, 'DATABASE_URL has a user and password'],
  [{ DATABASE_URL: 'mysql://me:hunter2@host/db' }, 'DATABASE_URL must look like'],
  [{ DISCORD_TOKEN: 'any', DATABASE_URL: 'sqlite://.' }, 'Check DATABASE_URL'],
])('%j ends with one line that says what to do', async (env, advice) => {
  const bot = geffen(['start'], newFolder(), env);
  expect(await bot.exited).toBe(1);
  expect(bot.stderr.trim().split('\n')).toEqual([expect.stringContaining(advice)]);
  expect(bot.stderr).not.toContain('hunter2');
});

test.each([
  ['an app without user installs', 400, 50035, [0], [[0, 1], [0]]],
  ['a Discord that is failing', 503, 0, undefined, [undefined, undefined]],
])('with %s, it still comes online', async (_case, status, code, installs, contexts) => {
  const { intercept } = discord;
  discord.commands = [];
  discord.intercept = (request, proceed) =>
    request.body?.[0]?.integration_types.includes(1)
      ? { status, body: { code, message: 'No' } }
      : intercept(request, proceed);
  const bot = await botProcess(discord, newFolder());
  expect(discord.commands[0]?.integration_types).toEqual(installs);
  expect(contextsOf('fish', 'server')).toEqual(contexts);
  expect(await bot.stop()).toBe(0);
  discord.intercept = intercept;
});

test('with an Interactions Endpoint URL, it names that in one line, and uses no login', async () => {
  const { discord } = await startDiscord();
  onTestFinished(() => discord.close());
  discord.endpointUrl = 'https://example.com/interactions';
  const bot = geffen(['start'], newFolder(), { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
  expect(await bot.exited).toBe(1);
  expect(bot.stderr.trim().split('\n')).toEqual([expect.stringContaining('Interactions Endpoint URL')]);
  expect([bot.stdout, discord.gateway.identifies]).toEqual(['', 0]);
});

test('if Discord will not say whether it has one, it still comes online', async () => {
  discord.spoilNext(({ path }) => path === '/applications/@me', refused(0));
  const bot = await botProcess(discord, newFolder());
  expect((await person().type('bag')).text).toContain('Your bag');
  expect(await bot.stop()).toBe(0);
});

test('with Activities on, it registers its commands and keeps the Entry Point command', async () => {
  const entryPoint = { name: 'play', description: 'Launch the activity', type: 4, handler: 2 };
  discord.commands = [{ name: 'retired', description: 'No longer offered' }, entryPoint];
  const bot = await botProcess(discord, newFolder());
  expect(discord.commands).toContainEqual(entryPoint);
  expect(discord.commands.map(({ name }) => name)).not.toContain('retired');
  expect((await person().type('bag')).text).toContain('Your bag');
  expect(bot.stderr).toBe('');
  expect(problems.at(-1)).toContain('Entry Point');
  discord.commands = [];
});

test('a misspelt setting in .env is named, and a stranger is not', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, '.env'), 'DISCORD_TOKN=secret\nCAST_COOLDOWN=0\nEDITOR=vi\nNODE_ENV=production\n');
  const bot = geffen(['start'], folder);
  await bot.exited;
  expect(bot.stderr.match(/Did you mean \w+/g).sort()).toEqual([
    'Did you mean CAST_COOLDOWN_SECONDS',
    'Did you mean DISCORD_TOKEN',
  ]);
  expect(bot.stderr).toContain('.env has no DISCORD_TOKEN line');
  expect(bot.stderr).not.toContain('secret');
});

test('the first start on old saves logs their upgrade, and the next does not', async () => {
  const folder = newFolder();
  copyFileSync('test/fixtures/0.2.0/saves.sqlite', join(folder, 'saves.sqlite'));
  for (const times of [1, 0]) {
    const bot = await botProcess(discord, folder, { DATABASE_URL: 'sqlite://saves.sqlite' });
    await bot.stop();
    expect(bot.stderr.match(/"saves":\d+,"msg":"Upgraded the saves"/g) ?? []).toHaveLength(times);
  }
});
