import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readNames } from '../../src/content/world.ts';
import { checkStory } from '../../src/stories/check.ts';
import { walk } from '../../src/stories/walk.ts';

const names = readNames();
const example = readFileSync('docs/examples/dry-well.yaml', 'utf8');
const problemsWith = (from, to) =>
  checkStory({ path: 'well.yaml', text: example.replace(from, to) }, names)
    .problems.map(({ message }) => message)
    .join('\n');

test('the example is sound', () => expect(problemsWith('', '')).toBe(''));

test.each([
  ['water: taal-lake', 'water: sea-of-clouds', /not a water that everybody can reach/],
  ['water: taal-lake', 'encounter: giants-bath', /not an encounter for any level/],
  ['water: taal-lake', 'water: taal-lake\n      encounter: riddling-door', /either a "water" or an "encounter"/],
  ['picture: great-fountain', 'picture: forest', /Unknown landmark "forest"/],
  ['{ tilapia: 3 }', '{ tilapio: 3 }', /Unknown item "tilapio". Did you mean/],
  ['The square is damp., ', '', /must have 3 lines/],
  [/ {4}chapter:.*?(?= {4}summary)/s, '', /first passage needs a "chapter"/],
  ['{ from: 1 }', '{ from: 4 }', /from 1 to 3/],
  // With no errand done and a third brewed, nothing would be open.
  [
    /cauldron: \{ from: 1 \}(.*)to: stays/s,
    'cauldron: { from: 2 }$1to: stays, cauldron: { below: 1 }',
    /dead end.*however full/,
  ],
])('%s as %s is named', (from, to, problem) => expect(problemsWith(from, to)).toMatch(problem));

test('what only an errand leads to counts as reached', () => {
  expect(
    problemsWith('Let it stay, to: stays', 'Let it stay, to: stays, if: BRIBED }\n      - { text: Wait, to: afloat'),
  ).toBe('');
});

test('every route through the shipped season has four chapters of seven decisions, each with an outcome', () => {
  const { story } = checkStory({ path: 'content/stories/ymirs-secret.yaml' }, names);
  expect(story.endings.size).toBeGreaterThanOrEqual(4);
  for (let seed = 0; seed < 50; seed++) {
    const marks = [...walk(story, seed)].map(({ spot, offers }) => {
      const part = story.passages.get(spot.part) ?? story.endings.get(spot.part);
      return `${part.town ? 'T' : ''}${part.chapter ? 'C' : ''}${offers.length > 1 ? (part.summary ? 'd' : '?') : ''}`;
    });
    expect(marks.join('')).toBe('CdddddddT'.repeat(4));
  }
});
