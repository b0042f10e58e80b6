import { expect } from 'vitest';
import { CHANNELS } from '../../src/playground/players.ts';
import { DESKTOP, PHONE, Tab, UNHURRIED } from './browser.ts';
import { eventually, test } from './fixtures.ts';

const [playground, general, lounge] = CHANNELS;
const texts = (tab) => () => tab.posts.locator('.text').allInnerTexts();

test.for([DESKTOP, PHONE])(
  'each channel shows only its own messages at $width px',
  async (size, { tab, bot, browser }) => {
    await tab.page.setViewportSize(size);
    const friend = await Tab.open(browser, bot.url);
    for (const { name } of [general, lounge, playground]) {
      await tab.goTo(`#${name}`);
      await tab.send(`/say in ${name}`);
      expect(await texts(tab)()).toEqual([`in ${name}`]);
    }
    await eventually(texts(friend)).toEqual(['in playground']);
    await friend.page.close();

    await tab.goTo('#lounge');
    await tab.playAs('Quillwing');
    await tab.page.reload();
    await eventually(texts(tab)).toEqual(['in lounge']);
    expect(await tab.page.locator('#greeting').innerText()).toBe('Welcome to #lounge');
    expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  },
);

test("commands and presses carry their place, and Manage Server only for that server's manager", async ({
  tab,
  bot,
}) => {
  for (const [channel, player, manager] of [
    [playground, 'Emberfox', 'Emberfox'],
    [general, 'Thistle', 'Emberfox'],
    [lounge, 'Thistle', 'Thistle'],
    [lounge, 'Emberfox', 'Thistle'],
  ]) {
    await tab.goTo(`#${channel.name}`);
    await tab.playAs(player);
    expect(await tab.page.getByRole('button', { name: 'Manager' }).innerText()).toContain(manager);
    const post = await tab.send('/show panel');
    await post.getByRole('button', { name: 'Wave' }).click();
    await post.getByText('sent hi').waitFor();
    const seen = bot.interactions
      .splice(0)
      .map(({ guildId, channelId, memberPermissions }) => [guildId, channelId, memberPermissions.has('ManageGuild')]);
    const expected = [channel.guildId, channel.id, player === manager];
    expect(seen).toEqual([expected, expected]);
  }
});

test("a channel select lists this server's channels and sends those ticked, or none", async ({ tab }) => {
  const post = await tab.send('/show channels');
  const open = () => post.locator('summary').click(UNHURRIED);
  const confirm = () => post.getByRole('button', { name: 'Confirm' }).click();
  await open();
  expect(await post.locator('label').allInnerTexts()).toEqual(['#playground', '#general']);
  for (const name of ['#playground', '#general']) await post.getByLabel(name).check();
  await confirm();
  await eventually(texts(tab)).toEqual(['Chosen: #playground #general']);
  expect(await post.locator('summary').innerText()).toBe('#playground, #general');

  await open();
  await post.getByLabel('#general').uncheck();
  await tab.page.keyboard.press('Escape');
  await open();
  expect(await post.getByRole('checkbox', { checked: true }).count()).toBe(2);
  for (const key of ['ArrowDown', 'Space', 'ArrowDown', 'Space', 'ArrowDown', 'Enter'])
    await tab.page.keyboard.press(key);
  await eventually(texts(tab)).toEqual(['Chosen: none']);

  await tab.goTo('#lounge');
  await tab.send('/show channels');
  await open();
  expect(await post.locator('label').allInnerTexts()).toEqual(['#lounge']);
});

test('pictures load on the second server', async ({ tab }) => {
  await tab.goTo('#lounge');
  const picture = (await tab.send('/show uploads')).getByAltText('A teal moon');
  await eventually(() => picture.evaluate((image) => image.naturalWidth)).toBe(300);
});
