import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  chownSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Cache } from '../../src/content/cache.ts';
import { loadContent } from '../../src/content/load.ts';
import { translatedContent } from '../../src/content/translation/content.ts';
import { endingsFound } from '../../src/engine/story/log.ts';
import { packagePath } from '../../src/paths.ts';
import { checkStory } from '../../src/stories/check.ts';
import { compress } from '../../src/stories/compressed.ts';
import { scratchFolders } from '../support/folder.ts';
import { FROZEN_WORLD, NO_NAMES } from '../support/world.ts';

const newFolder = scratchFolders();
const hat = readFileSync('docs/examples/lost-hat.yaml', 'utf8');
const titled = (title) => hat.replace(/^title: .*/m, `title: ${title}`);
const edit = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));

/** A host's stories, world and cache. */
function newHost(files) {
  const [stories, world, kept] = [newFolder(), newFolder(), newFolder()];
  cpSync(FROZEN_WORLD, world, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(stories, name), text);
  async function start() {
    const reports = [];
    const content = await loadContent(
      stories,
      (line) => reports.push(line),
      world,
      new Cache(kept, expect.unreachable),
    );
    return { content, reports, ids: content.stories.all.map(({ id }) => id) };
  }
  const writings = () => readdirSync(kept).map((name) => [name, statSync(join(kept, name), { bigint: true }).ctimeNs]);
  return { stories, world, kept, start, writings };
}

test('a second start finds everything kept, gives the same stories, and reports the same problems', async () => {
  const host = newHost({ 'hat.yaml': hat, 'butler.yaml': hat, 'broken.yaml': hat.replace('to: flour', 'to: floor') });
  const first = await host.start();
  const written = host.writings();
  const second = await host.start();
  expect(host.writings()).toEqual(written);
  expect(second.reports).toEqual([expect.stringMatching(/broken\.yaml:\d+: No/), expect.stringContaining('"butler"')]);
  expect([second.reports, second.ids, second.content.items]).toEqual([first.reports, first.ids, first.content.items]);

  // A running bot needs neither its files nor the cache.
  for (const folder of [host.stories, host.kept]) rmSync(folder, { recursive: true });
  const { story } = checkStory({ path: 'hat.yaml', text: hat }, { ...NO_NAMES, items: first.content.items.all });
  expect(second.content.stories.get('hat')).toEqual(story);
});

test('a story that is edited, renamed or removed is noticed, even with its old size and date', async () => {
  const host = newHost({ 'edited.yaml': titled('Old'), 'renamed.yaml': hat, 'removed.yaml': hat });
  const edited = join(host.stories, 'edited.yaml');
  utimesSync(edited, 1000, 1000);
  await host.start();
  edit(edited, 'Old', 'New');
  utimesSync(edited, 1000, 1000);
  renameSync(join(host.stories, 'renamed.yaml'), join(host.stories, 'other.yaml'));
  rmSync(join(host.stories, 'removed.yaml'));
  const { content, ids } = await host.start();
  expect([content.stories.get('edited').name, ids.slice(-3)]).toEqual(['New', ['ymirs-secret', 'edited', 'other']]);
  expect(new Cache(host.kept).read('stories').size).toBe(ids.length);
});

test('a changed world is read again, and so is a story that names what has gone from it', async () => {
  const host = newHost({ 'hat.yaml': hat.replace('needs: tilapia', 'needs: Old Boot') });
  const items = join(host.world, 'items.yaml');
  appendFileSync(items, 'boot: { kind: find, name: Old Boot, emoji: 🥾, sellsFor: 1, blurb: Wet. }\n');
  expect((await host.start()).reports).toEqual([]);
  edit(items, 'Old Boot', 'New Boot');
  const { content, reports } = await host.start();
  expect([content.items.get('boot').name, reports]).toEqual(['New Boot', [expect.stringContaining('Unknown item')]]);
});

test('a file that could not be read is tried again', async () => {
  const host = newHost({});
  symlinkSync(join(host.stories, 'nowhere'), join(host.stories, 'hat.yaml'));
  const { reports, ids } = await host.start();
  expect(reports).toEqual([expect.stringContaining('no such file')]);
  expect(new Cache(host.kept).read('stories').size).toBe(ids.length);
});

test('an edited translation is noticed', async () => {
  const [english, french, cache] = [await loadContent(), newFolder(), new Cache(newFolder())];
  mkdirSync(join(french, 'stories'));
  const titleWith = (title) => {
    writeFileSync(join(french, 'stories/butler.yaml'), `title: ${title}`);
    return translatedContent(french, english, undefined, cache).stories.get('butler').name;
  };
  expect([titleWith('Le Valet'), titleWith('Le Majordome')]).toEqual(['Le Valet', 'Le Majordome']);
});

test('stamps last from one process to the next, until the code is edited', () => {
  const copy = newFolder();
  for (const path of ['package.json', 'src']) cpSync(packagePath(path), join(copy, path), { recursive: true });
  symlinkSync(packagePath('node_modules'), join(copy, 'node_modules'));
  const script = "console.log((await import('./src/content/stamp.ts')).stampOf([]))";
  const stamp = () => execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: copy }).toString();
  const before = stamp();
  expect(stamp()).toBe(before);
  edit(join(copy, 'src/stories/limits.ts'), 'choices: 15', 'choices: 14');
  expect(stamp()).not.toBe(before);
});

describe('a cache', () => {
  const afterwards = (meddle) => {
    const folder = newFolder();
    new Cache(folder).get('words', 'stamp', () => 'kept');
    meddle(join(folder, 'words'));
    return ['made', 'made again'].map((result) => new Cache(folder).get('words', 'stamp', () => result));
  };

  test('gives back what it kept', () => expect(afterwards(() => {})).toEqual(['kept', 'kept']));

  test.each([
    ['empty', (path) => truncateSync(path)],
    ['cut short', (path) => truncateSync(path, statSync(path).size - 1)],
    ['altered', (path) => writeFileSync(path, readFileSync(path, 'latin1').replace('kept', 'wept'), 'latin1')],
  ])('replaces a file that is %s', (_how, meddle) => expect(afterwards(meddle)).toEqual(['made', 'made']));

  test.runIf(process.getuid?.() === 0)("does not trust another user's file", () => {
    expect(afterwards((path) => chownSync(path, 1, 1))).toEqual(['made', 'made']);
  });

  test('that cannot be written says so, and still gives the result', () => {
    const [errors, file] = [[], join(newFolder(), 'file')];
    writeFileSync(file, '');
    expect(new Cache(join(file, 'cache'), (error) => errors.push(error.code)).get('words', '', () => 1)).toBe(1);
    expect(errors).toEqual(['ENOTDIR']);
  });
});

test("a summary counts a player's endings as its story does, in any letter case", () => {
  const { story } = checkStory({ path: 'hat.yaml', text: hat }, NO_NAMES);
  const log = { endings: [{ story: 'hat', found: ['HOME', 'street', 'gone'] }] };
  for (const each of [story, compress(story).summary]) expect(endingsFound(log, each)).toEqual({ count: 1, total: 2 });
});
