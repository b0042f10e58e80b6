import { readFileSync } from 'node:fs';
import { afterAll, afterEach, expect, test } from 'vitest';
import { languageName } from '../../src/discord/kit/languages.ts';
import { packagePath } from '../../src/paths.ts';
import { startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { current } from '../support/person.ts';

const game = await startGame({ VOTE_SECONDS: '0.3', TRADE_MIN_AGE_HOURS: '0' }, undefined, packagePath('content'));
afterAll(game.stop);
afterEach(() => expect(game.logs.filter(({ err }) => err)).toEqual([]));

const [en, es, pt] = ['en-US', 'es-ES', 'pt-BR'].map((locale) => game.languages.get(locale));
const now = (panel) => current(game.discord, panel);
const butler = ({ content }) => content.stories.find('butler');
const choices = ({ controls }) => controls.filter(({ custom_id }) => /:tableMove:.*,\d+\]/.test(custom_id));
let servers = 0n;

/** A server that Discord says is Spanish, where nobody's own Discord is. */
async function spanishServer() {
  const where = { guildId: String(900_000_000_000_007_000n + ++servers), guildLocale: 'es-ES' };
  const [ada, bia] = [game.person('Ada', where), game.person('Bia', { ...where, locale: 'pt-BR' })];
  const bag = Object.fromEntries(game.content.items.all.map(({ id }) => [id, 50]));
  for (const each of [ada, bia]) await game.give(each, { character: hero(), bag });
  async function choose(label) {
    const boss = game.person('Boss', { ...where, granted: ['ManageGuild'] });
    await boss.type('server');
    await boss.press(label);
  }
  return { ada, bia, choose };
}

/** Tells a screen's language by the label of one button. */
function expectIn(language, screen, id) {
  const has = ({ t }) => screen.labels.includes(t(id));
  expect([en, es, pt].map(has), screen.labels.join()).toEqual(
    [en, es, pt].map((each) => each.t(id) === language.t(id)),
  );
}

test('Discord is given descriptions in each translated locale', () => {
  const { description_localizations } = game.discord.commands.find(({ name }) => name === 'bag');
  const [spanish, portuguese] = [es.t('command-bag'), pt.t('command-bag')];
  expect(description_localizations).toMatchObject({ 'es-ES': spanish, 'es-419': spanish, 'pt-BR': portuguese });
});

test("a shared story stays in the server's language across a deadline and a restart, and follows a manager", async () => {
  const { ada, bia, choose } = await spanishServer();
  const panel = await ada.type('story', { story: 'butler', mode: 'party' });
  const voted = await bia.use(choices(panel)[0], panel);
  expectIn(es, voted, 'story-close-vote');
  game.time.now += 1000;
  await expect.poll(() => now(panel).text, { timeout: 5000 }).not.toBe(voted.text);
  expect(now(panel).text).toContain(butler(es).name);
  expectIn(es, now(panel), 'link-places');

  await game.restart();
  expect((await bia.use(choices(now(panel))[0], now(panel))).text).toContain(butler(es).name);
  await choose(languageName('pt-BR'));
  expect((await ada.use(choices(now(panel))[0], now(panel))).text).toContain(butler(pt).name);
  await choose(en.t('server-language.auto'));
  expect((await ada.type('story', { story: 'butler' })).text).toContain(butler(es).name);
});

test("an expedition stays in the server's language, and a refusal is in the presser's", async () => {
  const { ada, bia, choose } = await spanishServer();
  const panel = await ada.type('expedition');
  expectIn(es, await bia.press(es.t('gathering-join'), panel), 'expedition-set-off');
  await game.restart();
  const room = await ada.press(es.t('expedition-set-off'), now(panel));
  const approach = ({ controls }) =>
    controls.find(({ custom_id }) => /:expeditionMove:.*,(\d+|"start")\]/.test(custom_id));
  const siteIn = ({ content }) => new RegExp(content.sites.all.map(({ name }) => name).join('|'));
  const stranger = game.person('Cy', { ...bia.actor, id: '77' });
  const refused = await stranger.use(approach(room), room);
  expect([refused.private, refused.labels]).toEqual([true, expect.arrayContaining([pt.t('link-places')])]);

  const waiting = await bia.use(approach(room), room);
  expect(waiting.text).toMatch(siteIn(es));
  game.time.now += 1000;
  await expect.poll(() => now(panel).text, { timeout: 5000 }).not.toBe(waiting.text);
  expect(now(panel).text).toMatch(siteIn(es));
  await choose(languageName('en'));
  expect((await bia.use(approach(now(panel)), now(panel))).text).toMatch(siteIn(en));
});

test("the cauldron is in the server's language, and a guest's private copy in their own", async () => {
  const { ada, bia, choose } = await spanishServer();
  const gift = ({ controls }) => controls.find(({ custom_id }) => custom_id.includes(':give:'));
  const isIn = ({ content }, { text }) =>
    expect(text).toMatch(new RegExp(content.brews.all.map(({ name }) => name).join('|')));
  await ada.type('cauldron');
  const panel = await ada.use(gift(ada.screen));
  isIn(es, panel);
  expectIn(es, panel, 'link-places');

  isIn(es, await bia.use(gift(panel), panel));
  const aside = await bia.use({ custom_id: `${ada.id}:cauldron:[]0` }, panel);
  expect([aside.private, aside.text]).toEqual([true, expect.stringContaining(pt.t('guest-notice'))]);
  isIn(pt, aside);
  // Her gift is announced to everybody.
  isIn(es, await bia.use(gift(aside)));
  expect(bia.screen.private).toBe(false);
  const muted = game.person('Bia', { ...bia.actor, userInstall: true, denied: ['UseExternalApps'] });
  isIn(pt, await muted.type('cauldron'));
  await choose(languageName('en'));
  await game.restart();
  isIn(en, await bia.type('cauldron'));
});

test("a private reading is in the reader's language, and its place and endings are the same in each", async () => {
  const { bia } = await spanishServer();
  expect((await bia.type('story', { story: butler(pt).name, mode: 'private' })).text).toContain(butler(pt).name);
  const turns = [
    ['es-419', es],
    ['en-US', en],
    ['pt-BR', pt],
  ];
  for (let turn = 0; choices(bia.screen).length > 0; turn++) {
    const [locale, language] = turns[turn % turns.length];
    const offered = choices(bia.screen);
    bia.actor.locale = locale;
    const resumed = await bia.type('story', { story: butler(en).name });
    expect([resumed.text, choices(resumed).length]).toEqual([
      expect.stringContaining(butler(language).name),
      offered.length,
    ]);
    await bia.use(choices(resumed)[0]);
  }
  const { ending } = (await bia.exported()).stories.butler;
  for (const [locale, language] of turns) {
    bia.actor.locale = locale;
    expect((await bia.type('story', { story: 'butler' })).text).toContain(butler(language).endings.get(ending).title);
  }
});

test("the list of stories shows their languages, with the reader's first", async () => {
  const { ada, bia } = await spanishServer();
  const boss = game.person('Boss', { guildId: ada.actor.guildId, granted: ['ManageGuild'] });
  await boss.type('submit', { file: { name: 'hat.yaml', bytes: readFileSync('docs/examples/lost-hat.yaml') } });
  await boss.press('Publish');
  const { text } = await bia.type('story');
  const marks = ['pt', 'en'].map((language) => pt.t('story-language', { language: languageName(language) }));
  expect(text.indexOf(marks[0])).toBeGreaterThan(0);
  expect(text.lastIndexOf(marks[0])).toBeLessThan(text.indexOf(marks[1]));
  expect((await ada.type('story')).text).not.toContain(languageName('en'));
});

test('a sale is typed in the language, with its own way of writing numbers', async () => {
  const { bia } = await spanishServer();
  await game.give(bia, { location: 'holgrehenn-store', bag: { tuna: 2000 } });
  const { name } = pt.content.items.find('tuna');
  await bia.type('sell', { item: `1,500 ${name}` });
  expect((await game.saveOf(bia)).bag).toEqual({ tuna: 2000 });
  await bia.type('sell', { item: `1.500 ${name}` });
  expect((await game.saveOf(bia)).bag).toEqual({ tuna: 500 });
});

test.each([
  ['en-US', "Ymir's Avatar"],
  ['es-ES', 'Avatar de Ymir'],
  ['pt-BR', 'Avatar de Ymir'],
])('in %s the list of potions has a button for %s', async (locale, label) => {
  expect((await game.person('Ada', { locale }).type('craft')).labels).toContain(label);
});
