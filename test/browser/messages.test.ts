import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { PLAYERS } from '../../src/playground/players.ts';
import { Tab } from './browser.ts';
import { eventually, test } from './fixtures.ts';

const status = (post) => () => post.locator('.text').innerText();

test('buttons, selects and a modal update their message in place', async ({ tab }) => {
  const post = await tab.send('/show panel');
  await post.getByRole('button', { name: '👋 Wave' }).click();
  await eventually(status(post)).toBe('Emberfox sent hi');

  await post.getByText('Pick a friend').click();
  await post.getByRole('button', { name: 'Thistle' }).click();
  await eventually(status(post)).toBe('Emberfox sent Thistle');

  await post.getByText('Pick a colour').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await tab.page.keyboard.press(key);
  await eventually(status(post)).toBe('Emberfox sent blue');
  expect(await post.locator(':focus').innerText()).toBe('Pick a colour');

  await post.getByRole('button', { name: 'Rename' }).click();
  await tab.page.getByLabel('New name').fill('a/b');
  await tab.page.keyboard.press('Enter');
  await eventually(status(post)).toBe('Emberfox sent a/b');

  expect(await post.getByRole('button', { name: 'Locked' }).isDisabled()).toBe(true);
  expect(await post.getByRole('link').getAttribute('href')).toBe('https://example.com/');
  expect(await tab.posts.count()).toBe(1);
});

test("a friend's update keeps my scroll position and my open select", async ({ tab, browser, bot }) => {
  const post = await tab.send('/show panel');
  await tab.send(`/say ${'filler⏎'.repeat(60)}`);
  await post.getByText('Pick a colour').click();
  const before = await post.boundingBox();

  const friend = await Tab.open(browser, bot.url);
  await friend.playAs('Thistle');
  await friend.page.getByRole('button', { name: 'Wave' }).click();
  await friend.send('/say more');
  await friend.page.close();

  await eventually(() => tab.posts.count()).toBe(3);
  expect(await status(post)()).toBe('Thistle sent hi');
  expect(await post.getByRole('button', { name: 'Blue' }).isVisible()).toBe(true);
  expect((await post.boundingBox()).y).toBeCloseTo(before.y, -1);
});

test('a private message reaches only its player, who can dismiss it for good', async ({ tab, browser, bot }) => {
  const friend = await Tab.open(browser, bot.url);
  await friend.playAs('Moonwhisk');
  expect(await (await tab.send('/whisper the secret')).innerText()).toContain('Only you can see this');
  await tab.send('/say the news');
  await friend.page.getByText('the news').waitFor();
  await friend.page.reload();
  await friend.page.getByText('the news').waitFor();
  expect(friend.frames.join()).not.toContain('secret');
  await friend.page.close();

  await tab.playAs('Thistle');
  expect(await tab.posts.count()).toBe(1);
  await tab.playAs('Emberfox');
  await tab.page.getByRole('button', { name: 'Dismiss message' }).click();
  await eventually(() => tab.posts.count()).toBe(1);
  await tab.page.reload();
  await eventually(() => tab.posts.locator('.text').allInnerTexts()).toEqual(['the news']);
});

test('a ping highlights the message for the player it names', async ({ tab }) => {
  const post = await tab.send(`/say hello <@${PLAYERS[1].id}>`);
  expect(await status(post)()).toBe('hello @Moonwhisk');
  expect(await tab.page.locator('.pinged').count()).toBe(0);
  await tab.playAs('Moonwhisk');
  expect(await tab.page.locator('.pinged').count()).toBe(1);
});

test('pictures load with their alt text, and files download', async ({ tab }) => {
  const post = await tab.send('/show uploads');
  for (const alt of ['A teal moon', 'A small moon']) {
    await eventually(() => post.getByAltText(alt).evaluate((image) => image.naturalWidth)).toBe(300);
  }
  const [download] = await Promise.all([tab.page.waitForEvent('download'), post.getByRole('link').click()]);
  expect(download.suggestedFilename()).toBe('notes.txt');
  expect(await readFile(await download.path(), 'utf8')).toBe('private notes');
});

test("markdown follows Discord's rules", async ({ tab }) => {
  for (const [source, html] of [
    ['## Title⏎-# small⏎one⏎two', '<h4>Title</h4><small>small</small><p>one\ntwo</p>'],
    ['**b** *i* __u__ ~~s~~ `*c*`', '<p><strong>b</strong> <em>i</em> <u>u</u> <s>s</s> <code>*c*</code></p>'],
    ['> a⏎> b⏎c', '<blockquote><div class="text"><p>a\nb\n</p></div></blockquote><p>c</p>'],
    ['- a⏎b', '<div class="item"><span>•</span><span>a</span></div><p>b</p>'],
    ['```js⏎# a```', '<pre># a</pre>'],
    ['\\# \\*a\\* \\<@1> &amp;', '<p># *a* &lt;@1&gt; &amp;amp;</p>'],
  ]) {
    const post = await tab.send(`/say ${source}`);
    expect(await post.locator('.body > .text').innerHTML()).toBe(html);
  }
  const links = (await tab.send('/say [a](https://example.com/a) https://example.com/b')).getByRole('link');
  expect(await links.allInnerTexts()).toEqual(['a', 'https://example.com/b']);
});

test('a relative timestamp keeps counting', async ({ tab }) => {
  await tab.page.clock.setFixedTime(1_000_000_000_000);
  const post = await tab.send('/say <t:1000000030:R> on <t:1000000030:D>');
  // The page's time lags the server's by as long as the greeting took to arrive.
  expect(await status(post)()).toMatch(/^in \d\d seconds on September 9, 2001$/);
  await tab.page.clock.setFixedTime(1_000_000_150_000);
  await eventually(status(post)).toBe('2 minutes ago on September 9, 2001');
});

test('HTML and script links stay text', async ({ tab }) => {
  const hostile = '<img src=x onerror=alert(1)><script>alert(1)</script> [a](javascript:alert(1))';
  const post = await tab.send(`/say ${hostile}`);
  expect(await status(post)()).toBe(hostile);
  expect(await post.locator('.text :is(img, script, a)').count()).toBe(0);
});
