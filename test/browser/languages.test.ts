import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratchFolders } from '../support/folder.ts';
import { DESKTOP, PHONE, Tab } from './browser.ts';
import { eventually, test } from './fixtures.ts';
import { startSampleBot, wordsIn } from './sample-bot.ts';

const newFolder = scratchFolders();
const languageOf = (tab) => tab.page.locator('html').getAttribute('lang');

async function speak(tab, locale) {
  await tab.page.locator('#locale').selectOption(locale);
  await eventually(() => languageOf(tab)).toBe(locale);
}

test.for([
  ['es-MX', 'es-419', 'es-419', 'Juegas como'],
  ['es', 'es-ES', 'es-ES', 'Juegas como'],
  ['pt-PT', 'pt-BR', 'pt-BR', 'Jogando como'],
  ['en-AU', 'en-US', 'en-US', 'Playing as'],
  ['en-GB', 'en-GB', 'en-GB', 'Playing as'],
  ['de-AT', 'de', 'en', 'Playing as'],
  ['cy', 'en-US', 'en-US', 'Playing as'],
])('a browser in %s starts as %s, on a page in %s', async ([spoken, locale, lang, name], { browser, bot }) => {
  const tab = await Tab.open(browser, bot.url, DESKTOP, spoken);
  await tab.send('/say hi');
  expect([bot.interactions[0].locale, await languageOf(tab)]).toEqual([locale, lang]);
  expect(await tab.page.getByRole('navigation', { name }).count()).toBe(1);
  expect(tab.errors).toEqual([]);
  await tab.page.close();
});

test.for([
  {
    locale: 'es-ES',
    shown: ['Emberfox ha utilizado /whisper', 'dentro de 3 horas', 'Solo tú puedes verlo', 'Hora real', 'Escribe o'],
    named: ['navigation "Canales"', 'combobox "Comando"', 'log "Mensajes"', 'button "+1 día"', 'Idioma de Emberfox'],
    problem: 'count debe ser un número entero.',
  },
  {
    locale: 'pt-BR',
    shown: ['Emberfox usou /whisper', 'em 3 horas', 'Só você pode ver esta mensagem', 'Hora real', 'Digite ou'],
    named: ['navigation "Canais"', 'combobox "Comando"', 'log "Mensagens"', 'button "+1 dia"', 'Idioma de Emberfox'],
    problem: 'count deve ser um número inteiro.',
  },
])("the page follows one player into $locale, and leaves the next in the browser's", async (words, { tab }) => {
  const body = tab.page.locator('body');
  await tab.send(`/whisper <t:${Math.round(Date.now() / 1000) + 3.25 * 3600}:R>`);
  await speak(tab, words.locale);
  for (const text of words.shown) expect(await body.innerText()).toContain(text);
  for (const name of words.named) expect(await body.ariaSnapshot()).toContain(name);
  await tab.type('/order fig count:two');
  expect(await tab.notice.innerText()).toBe(words.problem);
  await tab.type('/write');
  const dialog = tab.page.getByRole('dialog');
  expect(await dialog.innerText()).toContain('(opcional)');
  await dialog.getByRole('button', { name: 'Cancelar' }).click();

  await tab.playAs('Thistle');
  expect([await languageOf(tab), await tab.page.title()]).toEqual(['en-US', 'Geffen playground']);
  for (const name of ['navigation "Channels"', 'combobox "Command"', 'region "Time"', 'Thistle’s language'])
    expect(await body.ariaSnapshot()).toContain(name);
});

test("the server's refusal is worded by the page", async ({ tab, bot }) => {
  await speak(tab, 'pt-BR');
  bot.discord.commands = [];
  await tab.type('/ponder');
  await eventually(() => tab.notice.innerText()).toMatch(/^Algo deu errado: .*ponder/);
});

test('a new language needs only a file, and what it lacks or gets wrong is English', async ({
  browser,
  onTestFinished,
}) => {
  const folder = newFolder();
  mkdirSync(join(folder, 'fr'));
  const lines = ['playground-used = { $command }, par { $player }', 'playground-private = Pour { $nobody }'];
  writeFileSync(join(folder, 'fr/playground.ftl'), lines.join('\n'));
  const bot = await startSampleBot(wordsIn(folder));
  const tab = await Tab.open(browser, bot.url, DESKTOP, 'fr-CA');
  onTestFinished(async () => {
    await tab.page.close();
    await bot.stop();
  });
  const text = await (await tab.send('/whisper psst')).innerText();
  expect(text).toContain('/whisper, par Emberfox');
  expect(text).toContain('Only you can see this · Dismiss message');
  expect(await languageOf(tab)).toBe('fr');
});

test.for(['en-US', 'es-ES', 'pt-BR'])(
  "on a phone in %s, the page's header is short and fits",
  async (locale, { tab }) => {
    await tab.page.setViewportSize({ ...PHONE, height: 720 });
    for (const by of ['minute', 'hour', 'day'] as const) await tab.skip(by);
    await speak(tab, locale);
    const header = tab.page.locator('aside');
    expect((await header.boundingBox()).height).toBeLessThan(95);
    const isCut = (box) => box.scrollWidth > box.clientWidth;
    for (const part of [header, ...(await header.locator('button, #ahead').all())])
      expect(await part.evaluate(isCut), await part.innerText()).toBe(false);
  },
);
