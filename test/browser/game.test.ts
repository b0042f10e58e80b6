import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { pageWords } from '../../src/cli/playground.ts';
import { PLAYERS } from '../../src/playground/players.ts';
import { startPlayground } from '../../src/playground/server.ts';
import { startGame } from '../support/game.ts';
import { DESKTOP, PHONE, Tab, UNHURRIED } from './browser.ts';
import { eventually, test } from './fixtures.ts';

const [me] = PLAYERS;

async function openGame(browser, viewport, onTestFinished) {
  const game = await startGame();
  const playground = await startPlayground(game.discord, 0, pageWords(game.languages));
  playground.clock.on('skip', (ms) => {
    game.time.now += ms;
  });
  const tab = await Tab.open(browser, playground.url, viewport);
  onTestFinished(async () => {
    await tab.page.close();
    await playground.close();
    await game.stop();
  });
  return { game, tab };
}

test.for([DESKTOP, PHONE])(
  'a newcomer plays the real game at $width px',
  async (viewport, { browser, onTestFinished }) => {
    const { game, tab } = await openGame(browser, viewport, onTestFinished);
    const post = tab.posts.first();
    const press = (name) => post.getByRole('button', { name }).first().click(UNHURRIED);
    const travelTo = (name) =>
      post
        .locator('summary')
        .first()
        .click(UNHURRIED)
        .then(() => post.locator('.menu').getByRole('button', { name }).click(UNHURRIED));
    const shows = (text) => eventually(() => post.innerText()).toContain(text);

    await tab.page.getByRole('button', { name: '/play' }).click();
    await travelTo('Taal Lake');
    await press('Cast a line');
    await shows('in your bag');

    await game.give(me, { coins: 100_000 });
    await press('Places');
    await travelTo('Holgrehenn Store');
    for (const name of ['Buy', 'Gold', 'Other amount']) await press(name);
    await tab.page.getByRole('dialog').getByRole('textbox').fill('3');
    await tab.page.getByRole('button', { name: 'Submit' }).click();
    await shows('Bought 3 Gold');
    expect(await tab.posts.count()).toBe(1);
    expect(await (await tab.send('/buy item:gold quantity:2')).innerText()).toContain('5 in your bag');

    await tab.line.fill('/travel gala');
    await tab.page.getByRole('option', { name: 'Galathea Deep' }).click();
    await tab.page.getByRole('button', { name: 'Send' }).click();
    await tab.page.getByRole('heading', { name: 'Galathea Deep' }).waitFor();

    const file = (await tab.send('/data export')).getByRole('link');
    const [download] = await Promise.all([tab.page.waitForEvent('download'), file.click()]);
    expect(await readFile(await download.path(), 'utf8')).toContain(me.id);

    await tab.playAs('Thistle');
    await press('Bag');
    await tab.page.getByRole('heading', { name: 'Your bag' }).waitFor();
    await shows('Bought 3 Gold');
    expect(await tab.page.locator('#scroller').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    expect(tab.errors).toEqual([]);
  },
);

test('a manager keeps the game to one channel of one server', async ({ browser, onTestFinished }) => {
  const { tab } = await openGame(browser, PHONE, onTestFinished);
  const answerTo = async (line) => (await tab.send(line)).innerText();

  const panel = await tab.send('/server');
  await panel.locator('summary').first().click();
  await panel.getByLabel('#general').check();
  await panel.getByRole('button', { name: 'Confirm' }).click();
  await eventually(() => panel.innerText()).toContain('plays only in #general');
  expect(await answerTo('/bag')).toContain('plays in #general');
  for (const channel of ['#general', '#lounge']) {
    await tab.goTo(channel);
    expect(await answerTo('/bag')).toContain('Your bag');
  }
  expect(await answerTo('/server')).toContain('Manage Server');
});

test('each player has a language, which describes the commands and survives a reload', async ({
  browser,
  onTestFinished,
}) => {
  const { game, tab } = await openGame(browser, PHONE, onTestFinished);
  const language = (name) => tab.page.getByRole('combobox', { name });
  async function isIn(locale) {
    const { t } = game.languages.get(locale);
    await eventually(async () => {
      await tab.line.fill('/bag');
      return tab.page.getByRole('listbox').innerText();
    }).toContain(t('command-bag'));
  }

  for (const locale of ['es-ES', 'fr', 'es-419', 'en-US', 'pt-BR']) {
    await language('Emberfox').selectOption(locale);
    await isIn(locale);
  }
  await tab.playAs('Thistle');
  expect(await language('Thistle').inputValue()).toBe('en-US');
  await tab.playAs('Emberfox');
  await tab.page.reload();
  expect(await language('Emberfox').inputValue()).toBe('pt-BR');
  await isIn('pt-BR');
  const { name } = game.languages.get('pt-BR').content.places.find('taal-lake');
  expect(await (await tab.send('/travel taal')).innerText()).toContain(name);
  expect(await (await tab.send('/orders')).locator('time.live').innerText()).toMatch(/^em \d+ /);
  expect(await tab.page.locator('html').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  expect(tab.errors).toEqual([]);
});

test("a day's skip brings the next day's orders", async ({ browser, onTestFinished }) => {
  const { tab } = await openGame(browser, DESKTOP, onTestFinished);
  const ordersEnd = async () =>
    Date.parse(await (await tab.send('/orders')).locator('.body time').first().getAttribute('datetime'));
  const today = await ordersEnd();
  await tab.skip('day');
  expect((await ordersEnd()) - today).toBe(86_400_000);
});

test('the blue button of the first screen is in view at 390 × 720', async ({ browser, onTestFinished }) => {
  const { tab } = await openGame(browser, { width: 390, height: 720 }, onTestFinished);
  const blue = (await tab.send('/play')).getByRole('button', { name: /^\W*Go to/ });
  const [{ y, height }, composer] = [await blue.boundingBox(), await tab.line.boundingBox()];
  expect(y).toBeGreaterThan(100);
  expect(y + height).toBeLessThan(composer.y);
});
