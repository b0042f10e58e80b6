import { test as base, expect } from 'vitest';
import { launchChromium, Tab } from './browser.ts';
import { startSampleBot } from './sample-bot.ts';

/** Gives each test its own bot, and a tab on it that must end without a script error. */
export const test = base
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern.
  .extend('browser', { scope: 'file' }, async ({}, { onCleanup }) => {
    const browser = await launchChromium();
    onCleanup(() => browser.close());
    return browser;
  })
  .extend('bot', async ({ task: _ }, { onCleanup }) => {
    const bot = await startSampleBot();
    onCleanup(() => bot.stop());
    return bot;
  })
  .extend('tab', async ({ browser, bot }, { onCleanup }) => {
    const tab = await Tab.open(browser, bot.url);
    onCleanup(async () => {
      await tab.page.close();
      expect(tab.errors).toEqual([]);
    });
    return tab;
  });

/** Polls until the page catches up. */
export const eventually = (read) => expect.poll(read, { timeout: 15_000 });
