import { expect } from 'vitest';
import { CHANNELS } from '../../src/playground/players.ts';
import { PHONE, Tab } from './browser.ts';
import { eventually, test } from './fixtures.ts';

const HOUR = 3_600_000;
const DATED = /\d+\/\d+\/\d+/;

test('a skip on a phone moves time on in every tab', async ({ browser, bot, tab, onTestFinished }) => {
  const phone = await Tab.open(browser, bot.url, PHONE);
  onTestFinished(() => phone.page.close());
  await bot.post(CHANNELS[0], `Ready <t:${Math.round((Date.now() + 3 * HOUR) / 1000)}:R>`);
  const shown = async ({ ahead, posts }) => [await ahead.innerText(), await posts.locator('.live').innerText()];
  expect(await shown(tab)).toEqual(['Real time', 'in 3 hours']);

  await phone.skip('hour');
  await phone.skip('minute');
  for (const each of [tab, phone]) await eventually(() => shown(each)).toEqual(['1 h 1 min ahead', 'in 2 hours']);
  await phone.skip('day');
  await tab.page.reload();
  for (const each of [tab, phone]) await eventually(() => shown(each)).toEqual(['1 d 1 h 1 min ahead', '22 hours ago']);
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(phone.errors).toEqual([]);
});

test("messages are stamped by the playground's time, and yesterday's show their date", async ({ tab }) => {
  const first = (await tab.send('/say text:one')).locator('time');
  expect(await first.innerText()).not.toMatch(DATED);
  await tab.skip('day');
  const second = (await tab.send('/say text:two')).locator('time');
  expect(await first.innerText()).toMatch(DATED);
  expect(await second.innerText()).not.toMatch(DATED);
  const [before, after] = await Promise.all([first, second].map((time) => time.getAttribute('datetime')));
  expect((Date.parse(after) - Date.parse(before)) / HOUR).toBeCloseTo(24, 1);
});
