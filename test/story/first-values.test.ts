import { expect, test } from 'vitest';
import { pageAt } from '../../src/engine/story/page.ts';
import { checkStory } from '../../src/stories/check.ts';
import { NO_NAMES } from '../support/world.ts';
import { pageAfter, playOn, textOn } from './playing.ts';

function storyOf(text) {
  const { story, problems } = checkStory({ path: 'story.txt', text }, NO_NAMES);
  expect(problems).toEqual([]);
  return story;
}

const twee = (format, start, hall = '', more = '') =>
  `:: StoryData\n{"format":"${format}"}\n:: Start\n${start}[[Hall]]\n:: Hall\n${hall}\n[[Hall]] [[Start]] [[End]]\n:: End\nDone.\n${more}`;

const yaml = (variables, hall) =>
  JSON.stringify({
    title: 'Keys',
    start: 'start',
    variables,
    passages: {
      start: { text: 'Go.', choices: [{ text: 'Hall', to: 'hall' }] },
      hall: {
        ...hall,
        choices: [
          { text: 'Hall', to: 'hall' },
          { text: 'End', to: 'end' },
        ],
      },
    },
    endings: { end: { title: 'End', text: 'Done.' } },
  });

const HARLOWE = ['(set: $name to "Pip", $keys to 2)', '(set: $keys to it + 1)$name has $keys keys'];
const SUGARCUBE = ['<<set $name to "Pip", $keys to 2>>', '<<set $keys++>>$name has $keys keys'];

test.each([
  [
    'YAML',
    yaml({}, { text: 'Bare.' }),
    yaml({ name: 'Pip', keys: 2 }, { text: '{name} has {keys} keys', changes: 'keys += 1' }),
  ],
  ["Harlowe's start", twee('Harlowe', ''), twee('Harlowe', ...HARLOWE)],
  ["Harlowe's startup", twee('Harlowe', ''), twee('Harlowe', '', HARLOWE[1], `:: Set [startup]\n${HARLOWE[0]}`)],
  [
    'Harlowe, after a roll',
    twee('Harlowe', ''),
    twee('Harlowe', `(if: (random: 0, 1) is 1)[Rain.]${HARLOWE[0]}`, HARLOWE[1]),
  ],
  ["SugarCube's start", twee('SugarCube', ''), twee('SugarCube', ...SUGARCUBE)],
  [
    "SugarCube's StoryInit",
    twee('SugarCube', ''),
    twee('SugarCube', '', SUGARCUBE[1], `:: StoryInit\n${SUGARCUBE[0]}`),
  ],
  [
    'SugarCube, if undefined',
    twee('SugarCube', ''),
    twee('SugarCube', `<<if ndef $keys>>${SUGARCUBE[0]}<</if>>`, SUGARCUBE[1]),
  ],
])('a reader part of the way through gets the variables that an update adds in %s', (_where, before, after) => {
  const [{ spot }, story] = [pageAfter(storyOf(before), ['Hall']), storyOf(after)];
  const page = pageAt(story, spot);
  expect(textOn(page, story)).toBe('Pip has 3 keys');
  expect(textOn(playOn(story, page, ['Hall']), story)).toBe('Pip has 4 keys');
});

test('a reader keeps their own values, even back at the start of a story that now has a start-up', () => {
  const { spot } = pageAfter(storyOf(twee('Harlowe', '', '(set: $keys to it + 5)')), ['Hall', 'Hall']);
  const story = storyOf(twee('Harlowe', '', '$name has $keys keys', `:: Set [startup]\n${HARLOWE[0]}`));
  expect(textOn(playOn(story, pageAt(story, spot), ['Start', 'Hall']), story)).toBe('Pip has 5 keys');
});

test.each([
  ['is counted once', '(set: $n to it + 1)', '1'],
  ['is set only for other dice', '(set: $die to (random: 0, 1))(if: $die is 0)[(set: $n to 7)]', '0'],
  ['is set after a jump that they took', '(if: (random: 0, 1) is 1)[(goto: "Hall")](set: $n to 7)', '0'],
  ['is set by a link that they passed by', '(link: "Take")[(set: $n to 7)]', '0'],
])('a new reader is handed nothing: a variable that %s', (_how, start, shown) => {
  const story = storyOf(twee('Harlowe', start, '$n'));
  const first = pageAfter(story, [], (sides) => sides - 1);
  expect(textOn(playOn(story, first, ['Hall']), story)).toBe(shown);
});
