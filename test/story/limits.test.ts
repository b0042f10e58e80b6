import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadWorld } from '../../src/content/load.ts';
import { StoryChecker } from '../../src/stories/checker.ts';
import { namesIn } from '../../src/stories/stages.ts';

const names = namesIn(loadWorld());
const checker = new StoryChecker(names);
const check = (text, by = checker) => by.check({ path: 'Sent In.yaml', text });
const hat = readFileSync('docs/examples/lost-hat.yaml', 'utf8');
const filled = (unit) => unit.repeat(1_900_000 / Buffer.byteLength(unit));
const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Fifteen flags picked up in any order, and 185 more that are set at the start and tested at the exit. */
function manyRoutes() {
  const flags = listOf(200, (index) => `F${index}`);
  const [given, found] = [flags.slice(0, 185), flags.slice(185)];
  const passages = {
    door: { text: 'In.', sets: given, choices: [{ text: 'Enter', to: 'hall' }] },
    hall: { text: 'Pick.', choices: found.map((flag) => ({ text: flag, to: 'exit', sets: flag, unless: flag })) },
    exit: {
      text: 'Done?',
      choices: [
        { text: 'Back', to: 'hall' },
        { text: 'Out', to: 'out', if: flags, only: true },
      ],
    },
  };
  return JSON.stringify({
    title: 'Many',
    start: 'door',
    flags,
    passages,
    endings: { out: { title: 'Out', text: 'Air.' } },
  });
}

test('text is checked like a file, and its name gives the id', async () => {
  const fromFile = await checker.check({ path: 'docs/examples/lost-hat.yaml' });
  expect(await check(`\ufeff${hat}`)).toEqual({ ...fromFile, story: { ...fromFile.story, id: 'sent-in' } });
});

test('many routes with many flags get a verdict', async () => {
  // The verdict must come from the checker's own budget, however little of the processor its thread gets.
  expect(await check(manyRoutes(), new StoryChecker(names, { seconds: 170 }))).toMatchObject({
    problems: [],
    notes: [{ message: expect.stringContaining('covered') }],
  });
});

test.each([
  ['open lists', filled('['), 'nested far too deeply'],
  ['open maps', filled('{'), 'nested far too deeply'],
  ['dashes', filled('- '), 'nested far too deeply'],
  ['explicit keys', filled('? '), 'nested far too deeply'],
  ['indentation', listOf(1900, (depth) => `${' '.repeat(depth)}a:\n`).join(''), 'nested far too deeply'],
  ['closing brackets', filled(']'), 'Unexpected'],
  ['a huge list', `flags: [${filled('a,')}]`, 'too many'],
  ['a huge map', `a: !!omap\n${filled('- a: b\n')}`, 'too many'],
  ['many lists', `a: [${filled('[[[[[[]]]]]],')}]`, 'too many'],
  ['aliases', `a: &a [b]\nc: [${filled('*a,')}]`, 'starts with *'],
  ['one long word', hat.replace('Lunge', `!!str ${filled('a')}`), "won't fit"],
  ['one long key', `${hat}? ${filled('a')}\n: b`, 'Unknown key'],
  ['a pile of accents', `title: a${filled('\u0301\u0316')}`, 'accents'],
  [
    'a flood of mistakes',
    hat.replace('sets: POLITE', listOf(20_000, (n) => `k${n}: v`).join('\n        ')),
    'Unknown key',
  ],
  ['over 2 MB of text', 'é'.repeat(1_000_001), 'larger than 2 MB'],
])('%s: refused with the cause, in a report of bounded size', async (_kind, text, cause) => {
  const { problems } = await check(text);
  expect(problems[0].message).toContain(cause);
  expect(JSON.stringify(problems).length).toBeLessThan(50_000);
});

describe('the backstop', () => {
  test('stops a check that takes too long', async () => {
    const { problems } = await check(manyRoutes(), new StoryChecker(names, { seconds: 0.01 }));
    expect(problems).toEqual([{ message: 'The check was stopped: it took more than 0.01 seconds.' }]);
  });

  test('stops a check that needs too much memory, and the story behind it is still checked', async () => {
    const small = new StoryChecker(names, { heapMb: 32 });
    const [greedy, next] = await Promise.all([check(filled('#\n'), small), check(hat, small)]);
    expect(greedy.problems).toEqual([{ message: 'The check was stopped: it needed more than 32 MB.' }]);
    expect(next.problems).toEqual([]);
  });
});
