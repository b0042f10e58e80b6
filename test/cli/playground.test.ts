import { once } from 'node:events';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { pageWords } from '../../src/cli/playground.ts';
import { loadContent } from '../../src/content/load.ts';
import { Languages } from '../../src/content/translation/languages.ts';
import { loadWords } from '../../src/content/words.ts';
import { flatten } from '../../src/loopback/limits.ts';
import { scratchFolders } from '../support/folder.ts';
import { geffen } from '../support/process.ts';

const newFolder = scratchFolders();

async function openPlayground(folder, locales = '') {
  const run = geffen(['playground'], folder, { PLAYGROUND_PORT: '0', PICTURES: 'off' });
  onTestFinished(() => run.stop());
  const [url] = await run.prints(/http:\/\/127\.0\.0\.1:\d+/);
  const socket = new WebSocket(`${url}/?locales=${locales}`).on('error', () => {});
  const [hello] = await once(socket, 'message');
  const postAfter = (action) =>
    new Promise((resolve) => {
      socket.on('message', (frame) => JSON.parse(frame).post && resolve(JSON.parse(frame).post));
      socket.send(JSON.stringify({ ticket: 1, action }));
    });
  const outcomeOf = (action) =>
    new Promise((resolve) => {
      socket.on('message', (frame) => JSON.parse(frame).ticket === 2 && resolve(JSON.parse(frame).outcome));
      socket.send(JSON.stringify({ ticket: 2, action }));
    });
  return { run, url, ...JSON.parse(hello), postAfter, outcomeOf };
}

test('the channel outlives a restart, with its files and working buttons, for its owner alone', async () => {
  const folder = newFolder();
  const before = await openPlayground(folder);
  const menu = await before.postAfter({ kind: 'command', line: 'play', values: {} });
  const data = await before.postAfter({ kind: 'command', line: 'data export', values: {} });
  await before.run.stop();
  expect(statSync(join(folder, 'data/playground.channel')).mode & 0o077).toBe(0);

  const after = await openPlayground(folder);
  expect(after.posts).toEqual([menu, data]);
  expect(await (await fetch(after.url + Object.values(data.files)[0])).text()).toContain(data.actor.id);
  const customId = flatten(menu.components).find(({ label }) => label === 'Go to Taal Lake').custom_id;
  const pressed = await after.postAfter({ kind: 'press', messageId: menu.id, customId });
  expect([pressed.id, JSON.stringify(pressed)]).toEqual([menu.id, expect.stringContaining('Cast a line')]);
  await after.run.stop();

  writeFileSync(join(folder, 'data/playground.channel'), 'damaged');
  const damaged = await openPlayground(folder);
  expect([damaged.posts, damaged.run.stderr]).toEqual([[], expect.stringContaining('starts empty')]);
});

test("the page is handed its words in the browser's language, with the English behind them", async () => {
  const { player, words } = await openPlayground(newFolder(), 'ca,es-MX,en');
  expect(player.locale).toBe('es-419');
  expect(words).toEqual({
    locale: 'es-419',
    sources: [expect.stringContaining('Juegas como'), expect.stringContaining('Playing as')],
  });
});

test("a translation that is not UTF-8 leaves the page's words in English", async () => {
  const folder = newFolder();
  mkdirSync(join(folder, 'fr'));
  writeFileSync(join(folder, 'fr/playground.ftl'), 'playground-time = Durée', 'latin1');
  const languages = new Languages(
    { t: loadWords(), content: await loadContent() },
    expect.unreachable,
    undefined,
    folder,
  );
  expect(pageWords(languages)('fr').sources).toEqual(['', expect.stringContaining('Playing as')]);
});

test("skipped time is Discord's and the game's, and is still skipped after a restart", async () => {
  const DAY = 86_400_000;
  const folder = newFolder();
  const ordersEnd = async ({ postAfter }) => {
    const post = await postAfter({ kind: 'command', line: 'orders', values: {} });
    const endsAt = Number(/<t:(\d+)/.exec(JSON.stringify(post))[1]) * 1000;
    expect(endsAt).toBeGreaterThan(post.sentAt);
    return endsAt;
  };
  const before = await openPlayground(folder);
  const today = await ordersEnd(before);
  await before.outcomeOf({ kind: 'skip', by: 'day' });
  expect(await ordersEnd(before)).toBeGreaterThanOrEqual(today + DAY);

  mkdirSync(join(folder, 'data/playground.clock.partial'));
  expect((await before.outcomeOf({ kind: 'skip', by: 'hour' })).id).toBe('playground-notice.time-unsaved');
  await before.run.stop();

  const after = await openPlayground(folder);
  expect(after.time.aheadMs).toBe(DAY);
  expect(await ordersEnd(after)).toBeGreaterThanOrEqual(today + DAY);
  await after.run.stop();

  writeFileSync(join(folder, 'data/playground.clock'), 'damaged');
  const damaged = await openPlayground(folder);
  expect([damaged.time.aheadMs, damaged.run.stderr]).toEqual([0, expect.stringContaining('back at the real time')]);
});
