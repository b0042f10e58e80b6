import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkStory } from '../../src/content/story/check.ts';
import { changeFlags, choicesOf, follow } from '../../src/engine/story/graph.ts';

const FLAGS = ['A', 'B', 'C'];
const flags = fc.subarray(FLAGS, { maxLength: 2 });
const few = fc.subarray(FLAGS, { maxLength: 1 });
const target = fc.constantFrom('p0', 'p1', 'p2', 'end');
const text = fc.constant('On.');
const check = fc.record({ stat: fc.constant('wits'), difficulty: fc.constant(9), fail: target });
const choice = fc.record(
  { text, to: target, if: few, unless: few, sets: flags, clears: flags, only: fc.boolean(), check },
  { requiredKeys: ['text', 'to'] },
);
const passage = fc.record({
  text,
  sets: flags,
  clears: flags,
  choices: fc.array(choice, { minLength: 2, maxLength: 4 }),
});

/** Every state, found by the rules that readers play by. */
function statesInPlay(story) {
  const tested = [...story.passages.values()].flatMap(({ choices }) => choices.flatMap((c) => [...c.if, ...c.unless]));
  const states = new Set();
  function enter({ to, flags: brought }) {
    const part = story.passages.get(to) ?? story.endings.get(to);
    const flags = changeFlags(brought, part).filter((flag) => tested.includes(flag));
    const key = String([to, flags.sort()]);
    if (states.has(key)) return;
    states.add(key);
    for (const choice of part.choices ? choicesOf(part, flags) : []) {
      for (const succeeded of [true, false]) enter(follow(choice, flags, succeeded));
    }
  }
  enter({ to: story.start, flags: [] });
  return states.size;
}

test('the checker finds the states that the game does', () => {
  const passages = fc.record({ p0: passage, p1: passage, p2: passage });
  fc.assert(
    fc.property(passages, (passages) => {
      const file = {
        title: 'Any',
        start: 'p0',
        flags: FLAGS,
        passages,
        endings: { end: { title: 'End', text: 'End.' } },
      };
      const { story, states } = checkStory(
        { path: 'any.yaml', text: JSON.stringify(file) },
        { items: [], pictures: [] },
      );
      expect(states).toBe(statesInPlay(story));
    }),
  );
});
