import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { scratchFolders } from '../support/folder.ts';
import { startDiscord } from '../support/game.ts';

const host = scratchFolders()();
const installed = join(host, 'node_modules/geffen-bot');
const { discord, person, problems } = await startDiscord();
afterAll(() => discord.close());

const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const packageFiles = () =>
  readdirSync(installed, { recursive: true, encoding: 'utf8' })
    .map((name) => ({ name, changed: statSync(join(installed, name)).mtimeMs }))
    .sort((a, b) => a.name.localeCompare(b.name));

let asInstalled;
beforeAll(() => {
  const tarball = npm(packagePath(), 'pack', '--silent', '--pack-destination', host).trim();
  writeFileSync(join(host, 'package.json'), '{}');
  npm(host, 'install', '--ignore-scripts', '--prefer-offline', `./${tarball}`);
  asInstalled = packageFiles();
}, 300_000);

/** Runs the installed command until it prints an address. Stopping it checks that it left no trace but its saves. */
async function start(ready, settings) {
  const env = { PATH: process.env.PATH, DISCORD_API_URL: discord.apiUrl, ...settings };
  const child = spawn(join(host, 'node_modules/.bin/geffen'), ['start'], { cwd: host, env });
  onTestFinished(() => void child.kill());
  const errors = text(child.stderr);
  const stop = async () => {
    child.kill();
    expect([await once(child, 'exit'), await errors]).toEqual([[0, null], '']);
    expect(packageFiles()).toEqual(asInstalled);
  };
  for await (const line of createInterface(child.stdout)) {
    if (ready.test(line)) return { url: line.split(' ').at(-1), stop };
  }
  throw new Error(await errors);
}

test('it ships what a host needs, and no tests, TypeScript, source maps, secrets or saves', () => {
  const names = asInstalled.map(({ name }) => name).filter((name) => !name.startsWith('node_modules'));
  expect(names).toEqual(expect.arrayContaining(['.env.example', 'LICENSE', 'docs/hosting.md']));
  expect(names.filter((name) => /^(test|bench|data|stories)\b|\.(ts|map|env|sqlite|gz|tgz)$/.test(name))).toEqual([]);
});

test('with a token it draws a picture, tells a story and saves in the working folder', async () => {
  const bot = await start(/is online/, { DISCORD_TOKEN: discord.token });
  const ada = person();
  // On a busy machine the first drawing can be late, and then its screen rightly goes without.
  const arrive = async () => (await person().type('travel', { place: 'lake' })).message.files;
  await expect.poll(arrive, { timeout: 30_000, interval: 500 }).toMatchObject([{ type: 'image/webp' }]);
  expect((await ada.type('story', { story: 'butler' })).text).toContain('Butler to the Dark Lord');
  expect(npm(host, 'exec', '--no', 'geffen', 'backup', 'saves.backup.gz')).toContain('saves.backup.gz');
  await bot.stop();
  expect(existsSync(join(host, 'data/geffen.sqlite'))).toBe(true);
  expect(problems).toEqual([]);
});

test('it checks a story, on the thread that does that', () => {
  const path = packagePath('docs/examples/lost-hat.yaml');
  expect(npm(host, 'exec', '--no', 'geffen', 'story', 'check', path)).toContain('is sound');
});

test('with no token it serves the playground, with every script and style', async () => {
  const playground = await start(/Play now/, { PLAYGROUND_PORT: '0' });
  const assets = readdirSync(packagePath('src/playground/page')).filter((name) => /\.(js|css|svg)$/.test(name));
  for (const name of ['', 'markdown-it.js', ...assets]) {
    expect([name, (await fetch(`${playground.url}/${name}`)).status]).toEqual([name, 200]);
  }
  await playground.stop();
});
