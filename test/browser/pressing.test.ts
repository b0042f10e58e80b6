import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { DESKTOP, PHONE, Tab } from './browser.ts';
import { eventually, test } from './fixtures.ts';
import { panel } from './sample-bot.ts';

const presses = (bot) => bot.interactions.filter(({ customId }) => customId === 'Wave').length;

async function centreOf(button) {
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.for(['mouse', 'touchscreen'])(
  'by %s, a double click is one press though the message is redrawn in between, and a later click is another',
  async (device, { browser, bot, onTestFinished }) => {
    const tab = await Tab.open(browser, bot.url, device === 'mouse' ? DESKTOP : PHONE);
    onTestFinished(() => tab.page.close());
    const post = await tab.send('/show panel');
    const spot = await centreOf(post.getByRole('button', { name: 'Wave' }));
    const click = () => (device === 'mouse' ? tab.page.mouse.click(...spot) : tab.page.touchscreen.tap(...spot));
    await click();
    await tab.page.waitForFunction(() => document.querySelector('article').textContent.includes('sent hi'));
    await click();
    await setTimeout(600);
    expect(presses(bot)).toBe(1);
    await click();
    await eventually(() => presses(bot)).toBe(2);
  },
);

test('on a phone, the answer to my press or command shows its top', async ({ tab }) => {
  await tab.page.setViewportSize({ ...PHONE, height: 720 });
  const isTopInView = (post) => async () =>
    (await post.boundingBox()).y >= (await tab.page.locator('#scroller').boundingBox()).y - 1;
  const post = await tab.send('/show panel');
  const tall = await tab.send(`/say ${'filler⏎'.repeat(60)}`);
  expect(await isTopInView(tall)()).toBe(true);

  await post.getByRole('button', { name: 'Wave' }).evaluate((button) => button.scrollIntoView());
  expect(await isTopInView(post)()).toBe(false);
  await post.getByRole('button', { name: 'Wave' }).click();
  await eventually(isTopInView(post)).toBe(true);
});

test('a click counts though its message is redrawn while the button is held down', async ({ tab, bot }) => {
  const post = await tab.send('/show panel');
  await tab.page.mouse.move(...(await centreOf(post.getByRole('button', { name: 'Wave' }))));
  await tab.page.mouse.down();
  await bot.interactions[0].editReply(panel('Meanwhile'));
  await eventually(() => tab.frames.join()).toContain('Meanwhile');
  await tab.page.mouse.up();
  await eventually(() => post.innerText()).toContain('Emberfox sent hi');
});

test('an edit that waited for a held button is shown when the button is let go elsewhere', async ({ tab, bot }) => {
  const post = await tab.send('/show panel');
  await tab.page.mouse.move(...(await centreOf(post.getByRole('button', { name: 'Wave' }))));
  await tab.page.mouse.down();
  await bot.interactions[0].editReply(panel('Meanwhile'));
  await eventually(() => tab.frames.join()).toContain('Meanwhile');
  await tab.page.mouse.move(5, 5);
  await tab.page.mouse.up();
  await eventually(() => post.innerText()).toContain('Meanwhile');
  expect(presses(bot)).toBe(0);
});
