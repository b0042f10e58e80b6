import { expect, test } from 'vitest';
import { checkStory } from '../../src/stories/check.ts';
import { NO_NAMES } from '../support/world.ts';

const items = [{ id: 'gold', name: 'Gold', emoji: '🥇' }];
const withRole = (wants, more = {}) => {
  const choices = [
    { text: 'Left', to: 'end', sets: 'LEFT' },
    { text: 'Right', to: 'end', sets: 'RIGHT' },
    { text: 'Bribe', to: 'end', sets: 'RICH', needs: 'gold' },
  ];
  const story = {
    title: 'Any',
    start: 'fork',
    flags: ['LEFT', 'RIGHT', 'RICH', 'DONE'],
    roles: { Spy: { title: 'The Spy', clue: 'Psst.', motive: 'Win.', ...wants } },
    passages: { fork: { text: 'A fork.', choices } },
    endings: { end: { title: 'End', text: 'End.', sets: 'DONE' } },
    ...more,
  };
  return checkStory({ path: 'any.yaml', text: JSON.stringify(story) }, { ...NO_NAMES, items }).problems.map(
    ({ message }) => message,
  );
};

test.each([
  [{ if: 'left' }, []],
  [{ if: 'DONE', unless: 'RIGHT' }, []],
  [{ if: ['LEFT', 'RIGHT'] }, ['The role "The Spy" can never win with an empty bag.']],
  [{ if: 'RICH' }, ['The role "The Spy" can never win with an empty bag.']],
  [{ if: 'DONE' }, ['The role "The Spy" can never lose with an empty bag.']],
  [{}, ['The role "The Spy" can never lose with an empty bag.']],
])('a role that wants %j', (wants, problems) => {
  expect(withRole(wants)).toEqual(problems);
});

test('a recap of an unknown flag is reported', () => {
  expect(withRole({ if: 'LEFT' }, { recap: { LEFTT: 'You went left.' } })).toEqual([
    expect.stringContaining('Did you mean "LEFT"?'),
  ]);
});
