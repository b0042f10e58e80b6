import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/load.ts';
import { Languages } from '../../src/content/translation/languages.ts';
import { FINGERPRINTS } from '../../src/content/translation/mirrors.ts';
import { loadWords } from '../../src/content/words.ts';
import { definitionOf } from '../../src/discord/connecting/definitions.ts';
import { translatedLocales } from '../../src/discord/kit/languages.ts';
import { packagePath } from '../../src/paths.ts';
import { registry } from '../engine/context.ts';
import { scratchFolders } from '../support/folder.ts';

const newFolder = scratchFolders();
const english = { t: loadWords(), content: await loadContent() };
const FRENCH = {
  'fr/common.ftl': 'link-places = Lieux\ncoins = { $pieces } pièces\ncommand-bag = {""}\nguest-notice = { oups\n',
  'fr/items.yaml': 'tuna: { name: Thon, price: 1 }',
  'fr/stories/butler.yaml': 'title: Le Majordome\nblurb: À table.',
};

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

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

test('`words` and `story check` say what is missing, and what the English has left behind', () => {
  const copy = newFolder();
  for (const part of ['bin', 'src', 'commands', 'content', 'package.json'])
    cpSync(packagePath(part), join(copy, part), { recursive: true });
  symlinkSync(packagePath('node_modules'), join(copy, 'node_modules'));
  rmSync(join(copy, 'content/words/fr'), { recursive: true, force: true });
  write(join(copy, 'content/words'), { ...FRENCH, '.DS_Store': '', 'pt_PT/items.yaml': '' });
  const geffen = (...args) =>
    spawnSync(process.execPath, ['bin/geffen.js', ...args], { cwd: copy, env: {}, encoding: 'utf8' });

  expect(geffen('words', 'fr', '--done').stdout).toMatch(/missing items.yaml\/tilapia\/name.* 0 stale/s);
  const story = 'content/stories/butler.yaml';
  write(copy, { [story]: readFileSync(packagePath(story), 'utf8').replace(/^title: /, 'title: Not ') });
  const { stdout, stderr, status } = geffen('words');
  expect(stdout).toContain('fr: stale stories/butler.yaml/title: Not ');
  expect(stderr.split('\n').filter((line) => /^(fr|pt_PT):/.test(line))).toEqual([
    'fr: common.ftl/coins uses $pieces, which the English does not have.',
    expect.stringMatching(/^pt_PT: .* named for one of Discord's locales: .*pt-BR/),
  ]);
  expect([stdout + stderr, status]).toEqual([expect.not.stringContaining('.DS_Store'), 1]);
  expect(geffen('story', 'check', story).stderr).toMatch(/fallen behind.*geffen words fr/);
});
