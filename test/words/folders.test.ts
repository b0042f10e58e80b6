import { expect, test } from 'vitest';
import { Languages } from '../../src/content/translation/languages.ts';
import { FINGERPRINTS } from '../../src/content/translation/mirrors.ts';
import { loadWords } from '../../src/content/words.ts';
import { definitionOf } from '../../src/discord/connecting/definitions.ts';
import { translatedLocales } from '../../src/discord/kit/languages.ts';
import { registry } from '../engine/context.ts';
import { cachedContent } from '../support/cache.ts';
import { scratchFolders } from '../support/folder.ts';
import { FRENCH, write } from '../support/french.ts';

const newFolder = scratchFolders();
const english = { t: loadWords(), content: await cachedContent() };

function languagesOf(files) {
  const problems = [];
  return {
    problems,
    languages: new Languages(english, (each) => problems.push(each), undefined, write(newFolder(), files)),
  };
}

test('a new folder is a language, and what it lacks or gets wrong is English', () => {
  const { languages, problems } = languagesOf(FRENCH);
  const { t, content } = languages.get('fr');
  expect([translatedLocales(languages), t('link-places'), problems]).toEqual([['fr'], 'Lieux', []]);
  for (const id of ['coins', 'command-bag', 'guest-notice', 'gathering-join'])
    expect(t(id, { coins: 1500 })).toBe(english.t(id, { coins: 1500 }));
  const bag = definitionOf(registry.commands.get('bag'), english.t, [t]);
  expect(bag.description_localizations).toEqual({ fr: bag.description });
  expect(content.items.find('tuna')).toEqual({
    ...english.content.items.find('tuna'),
    name: 'Thon',
    aliases: expect.any(Array),
  });
  expect(content.stories.find('butler')).toMatchObject({ name: 'Le Majordome', language: 'fr' });
});

test('a piece whose English has changed stays English', () => {
  const { languages } = languagesOf({ ...FRENCH, [`fr/${FINGERPRINTS}`]: '{ "stories/butler.yaml/title": "before" }' });
  const { name } = english.content.stories.find('butler');
  expect(languages.get('fr').content.stories.find('butler')).toMatchObject({ name, blurb: 'À table.' });
});

test.each([
  ['items.yaml', 'tuna: [oups'],
  ['items.yaml', `tuna: { name: ${'Thon'.repeat(100)} }`],
  ['stories/butler.yaml', `title: ${'Long'.repeat(100)}`],
  [FINGERPRINTS, '{'],
])('a broken %s is not read until its language is used, and then stops nobody', (file, text) => {
  const { languages, problems } = languagesOf({
    ...FRENCH,
    [`fr/${file}`]: text,
    'de/items.yaml': 'tuna: { name: Thunfisch }',
  });
  for (const locale of translatedLocales(languages)) languages.wordsFor(locale);
  expect([languages.get('de').content.items.find('tuna').name, problems]).toEqual(['Thunfisch', []]);
  expect(languages.get('fr').content).toBe(english.content);
  expect(languages.get('fr').t('link-places')).toBe('Lieux');
  expect(problems).toEqual([expect.stringContaining('geffen words')]);
});

test('a catalogue that cannot be loaded is reported, and English is used', () => {
  const { languages, problems } = languagesOf({ ...FRENCH, 'fr/again.ftl': 'link-places = Endroits' });
  expect(languages.get('fr').t('link-places')).toBe(english.t('link-places'));
  expect(problems).toEqual([expect.stringContaining('link-places')]);
});
