import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isEnding, pageAt } from '../../src/engine/story/page.ts';
import { instructionsIn, WRITES } from '../../src/engine/story/script/steps.ts';
import { fromStoredJson } from '../../src/engine/story/shelf/stored-json.ts';
import { packagePath } from '../../src/paths.ts';
import { COMPILER_VERSION } from '../../src/stories/submission.ts';
import { compileSources, fixtureOf } from './compiled-fixture.ts';
import { pageAfter, playOn, textOn } from './playing.ts';

const storedBy = (version) => JSON.parse(readFileSync(fixtureOf(version), 'utf8'));
const opened = (stored) => fromStoredJson({ json: JSON.stringify(stored), authorId: '1' }, 'story');

test('the compiler stores what its version always has', () => {
  const advice = 'Raise COMPILER_VERSION, and run: npx node test/story/compiled-fixture.ts';
  expect(compileSources(), advice).toEqual(storedBy(COMPILER_VERSION));
});

test('the fixture has every kind of step and every field that steps.ts declares', () => {
  const declared = readFileSync(packagePath('src/engine/story/script/steps.ts'), 'utf8')
    .split('export type Instruction')[0]
    .replace(/\/\*.*?\*\//gs, '')
    // Only a season has these, and no shelf stores a season.
    .replace(/^ +cauldron\?: .*|^export const isOpenAtStage.*/gm, '');
  const stories = Object.values(storedBy(COMPILER_VERSION));
  const steps = stories.flatMap(({ passages }) => passages.flatMap(({ script }) => instructionsIn(script)));
  const kinds = [...declared.match(/(?<=do: ')\w+/g), ...WRITES];
  expect(new Set(steps.map((step) => step.do))).toEqual(new Set(kinds));
  const fields = steps.flatMap((step) => Object.keys({ ...step, ...step.choice, ...step.choice?.check }));
  expect(new Set(fields)).toEqual(new Set(declared.match(/\w+(?=\??: )/g)));
});

const ROUTES = [
  ['gate.yaml', ['Ada', 'Say please'], ['Dine'], 'Supper, with 1 left.'],
  ['harlowe.twee', ['Ada', 'heron', '↩️', 'Knock', 'Climb'], ['Push', 'Enter with 4', '🏁'], 'Ada has 4 keys.'],
  ['sugarcube.html', ['Ada', 'Light', 'Down'], ['Leave'], 'Ada is out after 3 turns, damp.'],
];

describe.each(Array.from({ length: COMPILER_VERSION }, (_, index) => index + 1))(
  'what version %i stored',
  (version) => {
    test.each(ROUTES)(
      'of %s plays to its end, and so does its reader once it is compiled again',
      (path, first, rest, end) => {
        const old = opened(storedBy(version)[path]);
        const { spot } = pageAfter(old, first);
        for (const story of [old, opened(compileSources()[path])]) {
          const last = playOn(story, pageAt(story, spot), rest);
          expect([textOn(last, story), isEnding(last, story)]).toEqual([expect.stringContaining(end), true]);
        }
      },
    );
  },
);
