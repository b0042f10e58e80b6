import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadContent, loadWorld } from '../../src/content/load.ts';
import { checkStoryFile } from '../../src/content/story/check.ts';
import { scratchFolders } from '../support/folder.ts';
import { geffen } from '../support/process.ts';

const newFolder = scratchFolders();
const { items } = loadWorld();
const hat = readFileSync('docs/examples/lost-hat.yaml', 'utf8');

function saved(contents, name = 'hat.yaml') {
  const path = join(newFolder(), name);
  writeFileSync(path, contents);
  return path;
}
const check = (contents, name) => checkStoryFile(saved(contents, name), items);
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;
const generated = (count, passage, flags = []) =>
  JSON.stringify({
    title: 'Long',
    start: 'p0',
    flags,
    passages: Object.fromEntries(Array.from({ length: count }, (_, n) => [`p${n}`, { text: 'On.', ...passage(n) }])),
    endings: { [`p${count}`]: { title: 'End', text: 'End.' } },
  });

describe('reports, on the right line', () => {
  const lunge = '      - text: Lunge\n        to: flour';
  test.each([
    ['a missing target', 'to: flour', 'to: floor', 'to: floor', 'No passage or ending is named "floor"'],
    ['an unknown flag', 'sets: POLITE', 'sets: RUDE', 'RUDE', 'Unknown flag "RUDE"'],
    ['a misspelt flag', 'sets: POLITE', 'sets: POLIT', 'POLIT\n', 'Did you mean "POLITE"?'],
    ['a flag with not', 'sets: POLITE', 'if: not POLITE', 'not POLITE', 'use "unless"'],
    ['an unknown key', 'needs: tilapia', 'need: tilapia', 'need:', 'Unknown key "need"'],
    ['an unknown item', 'needs: tilapia', 'needs: cod', 'needs:', 'Unknown item "cod"'],
    ['a missing key', '        to: flour\n', '', 'text: Lunge', '"to" is missing'],
    ['an unreachable passage', '\nendings:', '  attic:\n    text: Dust.\nendings:', 'attic', '"attic" is unreachable'],
    ['an ending behind a flag that is never set', lunge, `${lunge}\n        if: POLITE`, '  flour:', 'unreachable'],
    ['a dead end for an empty bag', lunge, `${lunge}\n        needs: gold`, '  roof:', '"roof" is a dead end'],
    [
      'a dead end under one flag',
      'only: true',
      'only: true\n        needs: gold',
      '  roof:',
      'dead end with POLITE set',
    ],
    ['a loop with no way out', 'to: flour', 'to: roof', '  roof:', 'loop with no way out'],
    [
      'a missing failure branch',
      lunge,
      `${lunge}\n        check: { stat: Wits, difficulty: 9, fail: fall }`,
      'check:',
      '"fall"',
    ],
    [
      'an unknown stat',
      lunge,
      `${lunge}\n        check: { stat: luck, difficulty: 9, fail: home }`,
      'check:',
      'might, wits or charm',
    ],
    ['a long passage', 'The hat shuffles', 'x'.repeat(2900), '  roof:', "won't fit Discord: cut"],
    ['a long choice', 'Lunge', 'x'.repeat(201), 'xxx', "won't fit Discord"],
    ['a colon in bare text', 'Lunge', 'Say: boo', 'Say', 'put quotes around'],
    ['a # in bare text', 'Lunge', 'Door #2', 'Door', 'read as a comment'],
    ['a * before bare text', 'Lunge', '*Lunge*', '*Lunge', 'needs quotes'],
    ['a no-break space', 'title: The', 'title:\u00a0The', 'title', 'no-break space'],
    ['a tab', '        to: flour', '\tto: flour', '\t', 'Tab'],
    ['a repeated passage', '  roof:', '  street:', '  street:\n    text: |\n      The', 'used twice'],
    ['a separator in a number', 'coins: 50', 'coins: 1.000', 'coins', 'plain digits'],
  ])('%s', (_fault, good, bad, marker, message) => {
    const text = hat.replace(good, bad);
    expect(check(text).problems).toContainEqual({
      line: lineOf(text, marker),
      message: expect.stringContaining(message),
    });
  });
});

describe('files as people save them', () => {
  test.each([
    ['a BOM and CRLF', `\ufeff${hat.replaceAll('\n', '\r\n')}`],
    [
      'other letter case',
      hat.replace('title:', 'Title:').replace('to: roof', 'To: ROOF').replace('if: POLITE', 'if: polite'),
    ],
    [
      'an item by name, and yes for true',
      hat.replace('needs: tilapia', 'needs: Tilapia').replace('only: true', 'only: Yes'),
    ],
  ])('%s read as the clean form', (_form, text) => {
    expect(check(text)).toEqual(check(hat));
  });

  test.each(['No', '1.10', 'null', '007', 'Café 你好'])('%s is kept as a label and as an id', (word) => {
    const { story, problems } = check(
      hat.replace('Lunge', word).replace('to: flour', `to: ${word}`).replace('  flour:', `  ${word}:`),
    );
    expect(problems).toEqual([]);
    expect(story.passages.get('roof').choices[2]).toMatchObject({ text: word, to: word });
  });

  test.each([
    ['Latin-1', Buffer.from(hat.replace('Lunge', 'Café'), 'latin1'), 'not UTF-8'],
    ['UTF-16', Buffer.from(`\ufeff${hat}`, 'utf16le'), 'not UTF-8'],
    ['nothing', '', 'The file must be'],
    ['over 2 MB', '#'.repeat(2_000_001), 'larger than 2 MB'],
    ['2,001 passages', generated(2001, (n) => ({ choices: [{ text: 'On', to: `p${n + 1}` }] })), 'at most 2000'],
  ])('%s is refused with the cause', (_form, contents, cause) => {
    expect(check(contents).problems).toEqual([{ line: 1, message: expect.stringContaining(cause) }]);
  });

  test('a file name that makes no id asks for one', () => {
    expect(check(hat, 'Café Tale.yaml').story.id).toBe('cafe-tale');
    expect(check(hat, '帽子.yaml').problems[0].message).toContain('id: my-story');
    expect(check(`id: hat\n${hat}`, '帽子.yaml').problems).toEqual([]);
  });
});

test('flags that combine without bound are refused, unless no choice tests them', () => {
  const flags = Array.from({ length: 30 }, (_, n) => `F${n}`);
  const forks = (tested) => (n) => ({
    choices: [
      { text: 'Set', to: `p${n + 1}`, sets: flags[n] },
      { text: 'Skip', to: `p${n + 1}`, unless: tested ? flags[n] : [] },
    ],
  });
  expect(check(generated(30, forks(true), flags)).problems[0].message).toContain('more than 100000 states');
  expect(check(generated(30, forks(false), flags))).toMatchObject({ states: 31, problems: [] });
});

test('both branches of a check are explored', () => {
  const withCheck = (to, fail) =>
    hat.replace('to: flour', `to: ${to}\n        check: { stat: might, difficulty: 9, fail: ${fail} }`);
  expect(check(withCheck('home', 'flour')).problems).toEqual([]);
  expect(check(withCheck('flour', 'roof')).problems).toEqual([]);
  const trapped = withCheck('flour', 'pit').replace('\nendings:', '  pit:\n    text: Dark.\nendings:');
  expect(check(trapped).problems).toEqual([
    { line: lineOf(trapped, '  pit:'), message: expect.stringContaining('dead end') },
  ]);
});

test('a broken file is named at start-up, and the others load', () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'broken.yaml'), hat.replace('to: flour', 'to: floor'));
  writeFileSync(join(folder, 'butler.yaml'), hat);
  writeFileSync(join(folder, 'hat.yml'), hat);
  const reports = [];
  const { stories } = loadContent(folder, (problem) => reports.push(problem));
  expect(stories.all.map(({ id }) => id)).toEqual(['butler', 'fifth-ingredient', 'hat']);
  expect(reports).toEqual([
    expect.stringMatching(/broken\.yaml:\d+: No passage/),
    expect.stringContaining('the id "butler"'),
  ]);
});

test('`story check` exits 0 for a sound story and 1 for a broken one', async () => {
  const sound = geffen(['story', 'check', saved(hat)], newFolder());
  const broken = geffen(['story', 'check', saved(hat.replace('to: flour', 'to: floor'))], newFolder());
  expect([await sound.exited, await broken.exited]).toEqual([0, 1]);
  expect(sound.stdout).toContain('Passages: 2, endings: 2');
  expect(broken.stderr).toContain(`hat.yaml:${lineOf(hat, 'to: flour')}: No passage`);
});

test("`story map` prints a flowchart in which an author's text stays text", async () => {
  const map = geffen(['story', 'map', saved(hat.replace('Lunge', `'Say "boo" | <b>'`))], newFolder());
  expect(await map.exited).toBe(0);
  expect(map.stdout).toMatch(/^flowchart TD\n {2}n0\["street"\]/);
  expect(map.stdout).toContain('n1 -->|"Say #34;boo#34; #124; #60;b#62;"| n3');
});
