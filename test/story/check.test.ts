import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadContent, loadWorld } from '../../src/content/load.ts';
import { SHIPPED_STORIES } from '../../src/content/story-files.ts';
import { choicesIn } from '../../src/engine/story/graph.ts';
import { checkStory } from '../../src/stories/check.ts';
import { namesIn } from '../../src/stories/stages.ts';
import { scratchFolders } from '../support/folder.ts';
import { geffen } from '../support/process.ts';

const newFolder = scratchFolders();
const names = namesIn(loadWorld());
const hat = readFileSync('docs/examples/lost-hat.yaml', 'utf8');

function saved(contents, name = 'hat.yaml') {
  const path = join(newFolder(), name);
  writeFileSync(path, contents);
  return path;
}
const check = (contents, name) => checkStory({ path: saved(contents, name) }, names);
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
    ['a spaced # in bare text', 'Lunge', 'Take door # 2', 'Take', '"# 2" is read as a comment'],
    ['a # before bare text', 'Lunge', '#1 fan', '#1', 'read as a comment'],
    ['a # in a title', 'Hats Off', 'Hats # Off', 'Hats', 'read as a comment'],
    ['a ! before bare text', 'Lunge', '!Boom goes the hat', '!Boom', 'starts with ! needs quotes'],
    ['a lone ! before bare text', 'Lunge', '! Boom', '! Boom', 'starts with ! needs quotes'],
    ['a ! before a flag', 'sets: POLITE', 'if: !POLITE', '!POLITE', 'use "unless"'],
    ['an & before bare text', 'Lunge', '&c. and so on', '&c.', '"&c." is read as a YAML anchor'],
    ['emphasis before bare text', 'Lunge', '*Lunge* at it', '*Lunge', 'starts with * needs quotes'],
    ['choices inside the text', '    choices:', '      choices:', 'choices:', '"choices:" is indented so far'],
    ['a target inside the text', '        to: flour', '          to: flour', 'to: flour', '"to:" is indented so far'],
    ['a comma in a number', 'coins: 50', 'coins: 1,000', 'coins', 'plain digits, as 1000'],
    ['a comma in braced text', lunge, '      - { text: Run, hat, to: flour }', 'Run', 'a comma starts a new key'],
    ['flags without brackets', '[POLITE]', 'POLITE, BRAVE', 'sets: POLITE', '"POLITE, BRAVE" is read as one name'],
    ['many flags without brackets', '[POLITE]', 'POLITE, '.repeat(9), 'flags:', 'in brackets'],
    ['a code fence', /^.*$/s, 'Here it is:\n```yaml\n$&```\n', '```', 'Markdown code fence'],
    ['a second story', '\nendings:', '\n---\nendings:', '---', 'ends the story'],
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
    ['CR alone', hat.replaceAll('\n', '\r')],
    ['a BOM and CRLF', `\ufeff${hat.replaceAll('\n', '\r\n')}`],
    [
      'other letter case',
      hat.replace('title:', 'Title:').replace('to: roof', 'To: ROOF').replace('if: POLITE', 'if: polite'),
    ],
    ['comments', hat.replace('to: flour', 'to: flour # ouch').replace('Lunge', '"Lunge" # rash')],
    ['a line commented out', hat.replace('Lunge', 'Lunge\n          # sets: POLITE')],
    ['document markers', `---\n${hat}...\n`],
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
    expect(choicesIn(story.passages.get('roof'), story)[2]).toMatchObject({ text: word, to: word });
  });

  test.each([
    ['Latin-1', Buffer.from(hat.replace('Lunge', 'Café'), 'latin1'), 'not UTF-8'],
    ['UTF-16', Buffer.from(`\ufeff${hat}`, 'utf16le'), 'not UTF-8'],
    ['nothing', '', 'The file must be'],
    ['over 2 MB', '#'.repeat(2_000_001), 'larger than 2 MB'],
    ['2,001 passages', generated(2001, (n) => ({ choices: [{ text: 'On', to: `p${n + 1}` }] })), 'at most 2000'],
  ])('%s is refused with the cause', (_form, contents, cause) => {
    expect(check(contents).problems).toMatchObject([{ message: expect.stringContaining(cause) }]);
  });

  test('a file name that makes no id asks for one', () => {
    expect(check(hat, 'Café Tale.yaml').story.id).toBe('cafe-tale');
    expect(check(hat, '帽子.yaml').problems[0].message).toContain('id: my-story');
    expect(check(`id: hat\n${hat}`, '帽子.yaml').problems).toEqual([]);
  });
});

describe('notes, which leave a story playable', () => {
  test.each([
    ['a flag that is never set', '- if: POLITE', '- if: BRAVE', 'if: BRAVE', '"BRAVE" is tested, but never set'],
    ['if and unless', 'only: true', 'unless: POLITE', 'unless:', 'both "if" and "unless"'],
    ['sets and clears', 'sets: POLITE', 'sets: POLITE\n        clears: POLITE', 'clears:', 'ends up set'],
    ['a key inside the text', 'gutter.', 'gutter.\n      sets: BRAVE', 'sets: BRAVE', 'part of the text above'],
  ])('%s', (_fault, good, bad, marker, message) => {
    const text = hat.replace('[POLITE]', '[POLITE, BRAVE]').replace(good, bad);
    const notes = [{ line: lineOf(text, marker), message: expect.stringContaining(message) }];
    expect(check(text)).toMatchObject({ problems: [], notes });
  });
});

test('flags that combine without bound get a note on how much was covered, unless no choice tests them', () => {
  const flags = Array.from({ length: 30 }, (_, n) => `F${n}`);
  const forks = (tested) => (n) => ({
    choices: [
      { text: 'Set', to: `p${n + 1}`, sets: flags[n] },
      { text: 'Skip', to: `p${n + 1}`, unless: tested ? flags[n] : [] },
    ],
  });
  expect(check(generated(30, forks(true), flags))).toMatchObject({
    problems: [],
    notes: [{ message: expect.stringMatching(/covered [\d,]+ states, in 31 of 31 passages/) }],
  });
  expect(check(generated(30, forks(false), flags))).toMatchObject({ states: 31, problems: [] });
});

test('a misspelt start is the only problem, though it leaves everything unreachable', () => {
  expect(check(hat.replace('start: street', 'start: stret')).problems).toMatchObject([{ line: 3 }]);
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

test('a broken file is named at start-up, and the others load', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'broken.yaml'), hat.replace('to: flour', 'to: floor'));
  writeFileSync(join(folder, 'butler.yaml'), hat);
  writeFileSync(join(folder, 'deep.yaml'), '['.repeat(1_900_000));
  writeFileSync(join(folder, 'hat.yml'), hat.replace('only: true', 'unless: POLITE'));
  const reports = [];
  const { stories } = await loadContent(folder, (problem) => reports.push(problem));
  const shipped = (await loadContent()).stories.all;
  expect(stories.all.map(({ id }) => id)).toEqual([...shipped.map(({ id }) => id), 'hat']);
  expect(reports).toEqual([
    expect.stringMatching(/broken\.yaml:\d+: No passage/),
    expect.stringContaining(`${join(SHIPPED_STORIES, 'butler.yaml')} has the id "butler"`),
    expect.stringContaining('deep.yaml:1: The file is nested'),
  ]);
});

test('`story check` exits 0 for a sound story and 1 for a broken one', async () => {
  const sound = geffen(['story', 'check', saved(hat)], newFolder());
  const broken = geffen(['story', 'check', saved(hat.replace('to: flour', 'to: floor'))], newFolder());
  expect([await sound.exited, await broken.exited]).toEqual([0, 1]);
  expect(sound.stdout).toContain('Passages: 2, endings: 2');
  expect(broken.stderr).toContain(`hat.yaml:${lineOf(hat, 'to: flour')}: No passage`);
});

test('`story check` prints notes and still exits 0', async () => {
  const noted = geffen(['story', 'check', saved(hat.replace('only: true', 'unless: POLITE'))], newFolder());
  expect(await noted.exited).toBe(0);
  expect(noted.stderr).toMatch(/hat\.yaml:\d+: Note: "POLITE" is under both/);
  expect(noted.stdout).toContain('can be played, but see the notes');
});

test('`story check` names a missing file, and an id that a shipped story has unless it is that story', async () => {
  const copies = ['butler.yaml', 'Fifth Ingredient.yml'].map((name) => saved(hat, name));
  const refused = geffen(['story', 'check', 'nowhere.yaml', ...copies], newFolder());
  const shipped = geffen(['story', 'check', SHIPPED_STORIES], newFolder());
  expect([await refused.exited, await shipped.exited]).toEqual([1, 0]);
  expect(refused.stderr).toMatch(/^nowhere.yaml: There is no such file.\n.*id "butler".*\n.*id "fifth-ingredient"/);
  expect(shipped.stderr).toBe('');
});

test('`story check` takes folders, and names two files with one id, but not one file given twice', async () => {
  const folder = newFolder();
  for (const name of ['hat.yaml', 'hat.yml', 'notes.md']) writeFileSync(join(folder, name), hat);
  const runs = [['.'], ['hat.yaml', 'hat.yml'], ['hat.yaml', './hat.yaml'], [newFolder()]].map((paths) =>
    geffen(['story', 'check', ...paths], folder),
  );
  const clash = expect.stringMatching(/^hat\.yml: hat\.yaml has the id "hat" too\..*\n$/);
  expect(await Promise.all(runs.map(async (run) => [await run.exited, run.stderr]))).toEqual([
    [1, clash],
    [1, clash],
    [0, ''],
    [1, expect.stringContaining('no story files')],
  ]);
});

test("`story map` prints a flowchart in which an author's text stays text", async () => {
  const map = geffen(['story', 'map', saved(hat.replace('Lunge', `'Say "boo" | <b>'`))], newFolder());
  expect(await map.exited).toBe(0);
  expect(map.stdout).toMatch(/^flowchart TD\n {2}n0\["street"\]/);
  expect(map.stdout).toContain('n1 -->|"Say #34;boo#34; #124; #60;b#62;"| n3');
});

test('a picture is named in any letter case, and an unknown one is reported on its line with a hint', () => {
  const pictured = (name) => hat.replace('  roof:\n', `  roof:\n    picture: ${name}\n`);
  const { story, problems } = check(pictured('Night-Road'));
  expect([problems, story.passages.get('roof').picture]).toEqual([[], 'night-road']);
  expect(check(pictured('forrest')).problems).toEqual([
    {
      line: lineOf(pictured('forrest'), 'picture:'),
      message: expect.stringMatching(/^Unknown picture "forrest".* Did you mean "forest"\?$/),
    },
  ]);
});
