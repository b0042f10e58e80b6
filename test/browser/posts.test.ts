import { REST, Routes } from 'discord.js';
import { expect } from 'vitest';
import { Loopback } from '../../src/loopback/loopback.ts';
import { CHANNELS, PLAYERS } from '../../src/playground/players.ts';
import { setStage } from '../../src/playground/stage.ts';
import { scratchFolders } from '../support/folder.ts';
import { UNHURRIED } from './browser.ts';
import { eventually, test } from './fixtures.ts';

const newFolder = scratchFolders();

test('a post shows in its channel with no command, and its button works', async ({ bot, tab }) => {
  await bot.post(CHANNELS[1], 'Elsewhere');
  await bot.post(CHANNELS[0], 'Good morning');
  await eventually(() => tab.posts.allInnerTexts()).toEqual([expect.stringContaining('Good morning')]);
  expect(await tab.posts.innerText()).not.toContain('used');
  await tab.posts.getByRole('button', { name: 'Wave' }).click(UNHURRIED);
  await eventually(() => tab.posts.innerText()).toContain('Emberfox sent hi');
});

test('a post is highlighted for those whom it pings', async ({ bot, tab }) => {
  const highlights = () => tab.posts.evaluateAll((posts) => posts.map((post) => post.matches('.pinged')));
  for (const line of [`<@${PLAYERS[0].id}>`, `<@${PLAYERS[1].id}>`, '@everyone']) await bot.post(CHANNELS[0], line);
  await eventually(highlights).toEqual([true, false, true]);
  await tab.playAs(PLAYERS[1].name);
  await eventually(highlights).toEqual([false, true, true]);
});

test('a post outlives a restart, and can be edited before any page is served', async () => {
  const folder = newFolder();
  const run = async (method, route, content) => {
    const discord = await Loopback.start();
    const { history } = setStage(discord, folder);
    await new REST({ api: discord.apiUrl }).setToken(discord.token)[method](route, { body: { content } });
    history.close();
    await discord.close();
    return history.readBy(PLAYERS[0]);
  };
  const [post] = await run('post', Routes.channelMessages(CHANNELS[0].id), 'Before');
  const after = await run('patch', Routes.channelMessage(CHANNELS[0].id, post.id), 'After');
  expect(after).toEqual([{ ...post, content: 'After' }]);
});
