import { basename } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';
import { Locale } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { Languages } from '../../src/content/translation/languages.ts';
import { loadWords } from '../../src/content/words.ts';
import { definitionOf } from '../../src/discord/connecting/definitions.ts';
import { translatedLocales } from '../../src/discord/kit/languages.ts';
import { splitAmount } from '../../src/discord/reading/amounts.ts';
import { resolveName, toChoices } from '../../src/discord/reading/typed.ts';
import { registry } from '../engine/context.ts';
import { cachedContent } from '../support/cache.ts';
import { filesOf } from '../support/source.ts';

const english = { t: loadWords(), content: await cachedContent() };
const languages = new Languages(english, expect.unreachable);
const UNTRANSLATED = Object.values(Locale).find((each) => !each.startsWith('en') && !languages.folderFor(each));
const unaccented = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');

function patternsIn(language) {
  const entries = filesOf(`content/words/${language}/*.ftl`).flatMap(({ text }) => parse(text, {}).body);
  const patterns = entries
    .filter(({ type }) => type === 'Message')
    .flatMap(({ id, value, attributes }) => [
      [id.name, value],
      ...attributes.map((each) => [`${id.name}.${each.id.name}`, each.value]),
    ]);
  return new Map(patterns.filter(([, pattern]) => pattern));
}

/** Each variable of a message and of those that it quotes, with the values that pick its variants. */
function variablesOf(id, patterns, found = new Map()) {
  class Variables extends Visitor {
    visitVariableReference({ id }) {
      found.set(id.name, found.get(id.name) ?? []);
    }
    visitMessageReference({ id, attribute }) {
      variablesOf(attribute ? `${id.name}.${attribute.name}` : id.name, patterns, found);
    }
    visitSelectExpression(node) {
      this.genericVisit(node);
      found.get(node.selector.id?.name)?.push(...node.variants.map(({ key }) => key.name ?? Number(key.value)));
    }
  }
  if (patterns.has(id)) new Variables().visit(patterns.get(id));
  return found;
}

const ENGLISH_PATTERNS = patternsIn('en');
const PLURALS = { zero: 0, one: 1, two: 2, many: 1_000_000 };
const FORM_TEXTS = [
  ['review-decline', 'review-decline.label', 'review-decline.hint'],
  ['counter-title', 'counter-how-many', 'counter-how-many.hint'],
  ['story-answer.title', 'story-answer.label', 'story-answer.hint'],
  ['name-form', 'name-form.label', 'name-form.hint'],
];

test("both of Discord's Spanishes and its Portuguese are translated, and a language with no folder is English", () => {
  expect(translatedLocales(languages)).toEqual(expect.arrayContaining(['es-ES', 'es-419', 'pt-BR']));
  for (const locale of ['en-US', UNTRANSLATED, 'xx']) expect(languages.get(locale)).toBe(english);
});

describe.each(translatedLocales(languages))('in %s', (locale) => {
  const folder = languages.folderFor(locale);
  const { t, content } = languages.get(locale);

  test("every variant of every message formats with the English's variables", () => {
    const [patterns, strict] = [patternsIn(basename(folder)), loadWords(folder, { locale })];
    expect([...patterns.keys()].filter((id) => !ENGLISH_PATTERNS.has(id))).toEqual([]);
    for (const id of patterns.keys()) {
      const [given, used] = [variablesOf(id, ENGLISH_PATTERNS), variablesOf(id, patterns)];
      expect
        .soft(
          [...used.keys()].filter((name) => !given.has(name)),
          id,
        )
        .toEqual([]);
      let cases = [{}];
      for (const [name, keys] of used) {
        const unknown = keys.filter(
          (key) => key !== 'other' && typeof key === 'string' && !(key in PLURALS) && !given.get(name)?.includes(key),
        );
        expect.soft(unknown, `${id}: $${name}`).toEqual([]);
        const values = [...new Set([7, ...keys.map((key) => PLURALS[key] ?? (key === 'other' ? 7 : key))])];
        cases = cases.flatMap((others) => values.map((value) => ({ ...others, [name]: value })));
      }
      for (const values of cases) expect(() => strict(id, values), id).not.toThrow();
    }
  });

  test('descriptions of commands and texts of forms fit whole', () => {
    const asked = [];
    for (const command of registry.commands.values()) definitionOf(command, (id) => asked.push(id) && 'words');
    expect(asked.map((id) => t(id)).filter(({ length }) => length > 100)).toEqual([]);
    const texts = ['buy', 'sell'].flatMap((side) =>
      content.items.all.flatMap(({ name }) =>
        FORM_TEXTS.map((ids) => ids.map((id) => t(id, { side, item: name, most: 32 }))),
      ),
    );
    const cut = texts.flatMap((form) => form.filter(({ length }, index) => length > [45, 45, 100][index]));
    expect([...new Set(cut)]).toEqual([]);
  });

  /** The id that is acted on, or undefined if the player is asked. */
  const taken = (text, entries) => resolveName(text, entries, ({ id }) => ({ id })).id;

  test.each(['items', 'places', 'encounters', 'stories', 'gear', 'sites'])(
    '%s answer to their names and the English',
    (kind) => {
      const entries = content[kind].all;
      const namesOf = ({ id, name }) => [name, english.content[kind].find(id).name];
      for (const entry of entries) {
        for (const name of namesOf(entry).flatMap((name) => [
          name,
          unaccented(name).toUpperCase(),
          name.normalize('NFD'),
        ]))
          expect.soft(taken(name, entries), name).toBe(entry.id);
      }
    },
  );

  test('a part of a name is never taken for another item', () => {
    const entries = content.items.all;
    const parts = entries.flatMap(({ id, name }) =>
      `${name} ${english.content.items.find(id).name}`
        .split(' ')
        .flatMap((word) => [word, word.slice(0, 4)])
        .map((part) => [id, part]),
    );
    const isNamed = (id, part) => {
      const { name, aliases } = content.items.find(id);
      return [name, ...aliases].some((each) => unaccented(each).toLowerCase() === unaccented(part).toLowerCase());
    };
    const found = parts.map(([id, part]) => ({ id, part, got: taken(part, entries) }));
    expect(found.filter(({ id, part, got }) => got && got !== id && !isNamed(got, part))).toEqual([]);
    expect(found.filter(({ id, got }) => got === id).length).toBeGreaterThan(entries.length);
  });

  test("no item's name or autocomplete label is read as an amount", () => {
    const entries = content.items.all;
    for (const entry of entries) {
      const offer = (text) =>
        toChoices(text, { takesAmounts: true }, [{ ...entry, note: t('coins', { coins: 1500 }) }], t)[0];
      const lines = [
        ...[entry.name, ...entry.aliases, ...Object.values(offer(''))].map((line) => [line, null]),
        ...[`3 ${entry.name}`, `${entry.name} x3`, ...Object.values(offer('3'))].map((line) => [line, 3]),
        ...Object.values(offer('half')).map((line) => [line, 'half']),
      ];
      for (const [line, amount] of lines) {
        const read = splitAmount(line, t);
        expect.soft([taken(read.name ?? '', entries), read.amount], line).toEqual([entry.id, amount]);
      }
    }
  });

  test('the words for all, half and each number are read, with or without accents', () => {
    const listed = (list) => t(`amount-words.${list}`).split(',');
    const words = [
      ...['all', 'half'].flatMap((amount) => listed(amount).map((word) => [word, amount])),
      ...listed('numbers').flatMap((forms, index) => forms.split('/').map((word) => [word, index + 1])),
      ...listed('tens').map((word, index) => [word, 20 + 10 * index]),
      ...listed('hundreds').flatMap((forms, index) => forms.split('/').map((word) => [word, 100 + 100 * index])),
      ['all', 'all'],
      ['three', 3],
    ];
    expect(listed('numbers').length).toBeGreaterThanOrEqual(19);
    expect(listed('tens')).toHaveLength(8);
    for (const [word, amount] of words) {
      for (const typed of [word, unaccented(word).toUpperCase()])
        expect(splitAmount(`${typed} tuna`, t), typed).toEqual({ name: 'tuna', amount });
    }
  });
});

const ASKED = 'asked';
test.each([
  // In Spain, Brazil, Latin America, English and a language with no translation.
  ['1.500', 1500, 1500, ASKED, ASKED, ASKED],
  ['1,500', ASKED, ASKED, 1500, 1500, 1500],
  ['1,5k', 1500, 1500, ASKED, ASKED, ASKED],
  ['1.5k', ASKED, ASKED, 1500, 1500, 1500],
  ['1,5 mil', 1500, 1500, ASKED, ASKED, ASKED],
  ['1.500k', ASKED, ASKED, ASKED, ASKED, ASKED],
  ['1,5', ASKED, ASKED, ASKED, ASKED, ASKED],
  ['1.500,00', ASKED, ASKED, ASKED, ASKED, ASKED],
  ['1 500', 1500, 1500, 1500, 1500, 1500],
  ['2 mil', 2000, 2000, 2000, ASKED, ASKED],
  ['2MIL', 2000, 2000, 2000, ASKED, ASKED],
  ['mil', 1000, 1000, 1000, ASKED, ASKED],
  ['dos mil', 2000, ASKED, 2000, ASKED, ASKED],
  ['dois mil', ASKED, 2000, ASKED, ASKED, ASKED],
  ['2 mil 500', ASKED, ASKED, ASKED, ASKED, ASKED],
  ['2 millones', ASKED, ASKED, ASKED, ASKED, ASKED],
])('%s is read as its writer means it, or asked about', (typed, ...expected) => {
  const read = ['es-ES', 'pt-BR', 'es-419', 'en-US', UNTRANSLATED].map((locale) => {
    const { t, content } = languages.get(locale);
    const { name, amount } = splitAmount(`${typed} tuna`, t);
    return (name && resolveName(name, content.items.all, () => ({ amount })).amount) ?? ASKED;
  });
  expect(read).toEqual(expected);
});
