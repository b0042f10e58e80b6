import { afterAll, expect, test } from 'vitest';
import { loadWords } from '../../src/content/words.ts';
import { definitionOf } from '../../src/discord/connecting/definitions.ts';
import { languageName } from '../../src/discord/kit/languages.ts';
import { Registry } from '../../src/discord/kit/registry.ts';
import { Catalog } from '../../src/engine/core/catalog.ts';
import { GAMES } from '../../src/engine/gathering/live.ts';
import { Library } from '../../src/engine/story/library.ts';
import { LOCALES } from '../../src/loopback/commands.ts';
import { compress, libraryStoryOf } from '../../src/stories/compressed.ts';
import { SERVER, startGame } from '../support/game.ts';
import { drawRefusal, refusals } from '../support/refusals.ts';
import { randomWalk } from '../support/walk.ts';

/** Full-width letters: as long as the English, and typed names still match them. A line's slots are left. */
const widen = (text) =>
  text.replace(/\{\w+\}|[a-z]/gi, (found) =>
    found.length > 1 ? found : String.fromCharCode(found.charCodeAt(0) + 0xfee0),
  );

const CONTENT_WORDS =
  /^(name|aliases|blurb|hint|quips|wins|losses|asks|text|title|credit|clue|motive|recap|alt|script|steps|standing|label|won|lost|omens|cleared|home|rout|says|tells|motives)$/;
/** An ending shows the names of a story's flags and passages, so those are words too, wherever they are used. */
const STORY_NAMES = /^(flags|if|unless|sets|clears|start|to|fail|spellings)$/;
const SHOWN_FIELDS = /^(content|label|placeholder|title|description|alt)$/;

function widened(value, isWords = false) {
  if (typeof value === 'string') return isWords ? widen(value) : value;
  if (value instanceof Catalog) return new Catalog(widened(value.all));
  if (value instanceof Library)
    return new Library(value.all.map(({ open }) => libraryStoryOf(compress(widened(open())))));
  if (value instanceof Map) {
    const part = (id, each) => [widen(id), { ...widened(each), id: widen(id) }];
    return new Map([...value].map(([key, each]) => (isWords ? [key, widen(each)] : part(key, each))));
  }
  if (Array.isArray(value)) return value.map((each) => widened(each, isWords));
  if (!value || typeof value !== 'object') return value;
  // A script's strings are words, but its other steps are not.
  const isInherited = isWords && !value.do;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key,
      widened(each, isInherited || CONTENT_WORDS.test(key) || STORY_NAMES.test(key)),
    ]),
  );
}

/** A language is named in itself, whatever the reader's. */
const LANGUAGE_NAMES = new RegExp(
  [...LOCALES, 'en'].map((locale) => RegExp.escape(languageName(locale))).join('|'),
  'g',
);

/** A time zone has one name everywhere. It begins a suggestion, or is escaped within a sentence. */
const ZONE_NAMES = /^\w+\/\w+ ·|\bUTC\b|\w+\\\/[\w\\]+/g;

/** Intl words these, in the reader's language, after the name of a zone's city. */
const LOCAL_TIMES = /^([\w ]+: )?\w{3}, \w{3} \d+, \d+:\d\d\s[AP]M.*/g;

/** A night lists some games by their commands. */
const GAME_NAMES = new RegExp(GAMES.map(({ kind }) => `/${kind.name}`).join('|'), 'g');

/** The lines that a player would read, anywhere in a payload, that still have a plain letter. */
function englishIn(value, field = '') {
  if (typeof value === 'string') {
    const lines = SHOWN_FIELDS.test(field)
      ? value
          .replace(/<t:\d+:\w>|https:\/\/discord\.com\/\S+/g, '')
          .replace(LOCAL_TIMES, '')
          .replace(ZONE_NAMES, '')
          .replace(GAME_NAMES, '')
          .split('\n')
      : [];
    return lines.filter((line) => /[a-z]/i.test(line.replace(LANGUAGE_NAMES, '')));
  }
  if (field === 'choices') return (value ?? []).flatMap(({ name }) => englishIn(name, 'label'));
  return Object.entries(value ?? {}).flatMap(([key, each]) => englishIn(each, key));
}

// Drawing every picture would take minutes, so their alt text is taken from the screens.
const pictures = [];
function notingPictures({ commands }) {
  const handlers = new Set([...commands.values()].flatMap(({ screens }) => screens));
  const screens = [...handlers].map((handler) => ({
    ...handler,
    draw(...args) {
      const screen = handler.draw(...args);
      if (screen.picture) pictures.push(screen.picture);
      return screen;
    },
  }));
  return new Registry([...commands.values()].map((command) => ({ ...command, screens })));
}

const t = loadWords(undefined, { transform: widen });
const game = await startGame({ TRADE_MIN_AGE_HOURS: '0' }, (game) => ({
  ...game,
  t,
  content: widened(game.content),
  registry: notingPictures(game.registry),
}));
afterAll(game.stop);
const definitions = [...game.registry.commands.values()].map((command) => definitionOf(command, t));

test("a random walk, autocomplete and the managers' panel show no English", async () => {
  const ada = game.person('Ада');
  const shown = [];
  for await (const { type, pressed, answer } of randomWalk(game, ada, 'Боб', ['1', '3', '0', 'уйма', '999999'])) {
    // The story checker's findings are in English.
    if (type !== 'writeSend') shown.push(pressed.modal, answer.message.components);
  }
  for (const { name, options = [] } of definitions) {
    for (const option of options.filter(({ autocomplete }) => autocomplete)) {
      shown.push({ choices: await ada.suggestions(name, option.name) });
      shown.push((await ada.type(name, { [option.name]: 'ъъъ' })).message.components);
    }
  }
  const manager = game.person('Ма', { guildId: SERVER, granted: ['ManageGuild'] });
  const waiting = [await manager.type('server')];
  const pressed = new Set();
  for (const screen of waiting) {
    shown.push(screen.modal, screen.message?.components);
    for (const control of screen.controls.filter(({ label, custom_id }) => label && !pressed.has(custom_id))) {
      pressed.add(control.custom_id);
      if (!/eraseServer|:menu:|:read:/.test(control.custom_id)) waiting.push(await manager.use(control, screen));
    }
  }
  expect(pictures.length).toBeGreaterThan(0);
  expect([...new Set(englishIn([shown, pictures.map(({ alt }) => ({ alt }))]))]).toEqual([]);
  expect(game.logs).toEqual([]);
});

test('no command is described in English', () => expect(englishIn(definitions)).toEqual([]));

test('no refusal is in English', () => {
  expect(englishIn(refusals.map((refusal) => drawRefusal(refusal, { t, content: game.content })))).toEqual([]);
});

test('English would be found', () => {
  const payload = [{ components: [{ label: 'Buy', custom_id: 'buy' }] }, { choices: [{ name: 'Tuna' }] }];
  expect(englishIn(payload)).toEqual(['Buy', 'Tuna']);
});
