import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remember, standingOf } from '../../src/engine/core/replays.ts';

const idAt = (ms, index = 0) => String((BigInt(300_000_000_000 + ms) << 22n) + BigInt(index));

test('in any order and at any pace, no interaction acts twice, and the list stays short', () => {
  const times = fc.array(fc.integer({ min: 0, max: 5000 }), { maxLength: 600, size: 'max' });
  const property = fc.property(times, (each) => {
    let handled = [];
    const acted = [];
    for (const id of each.map(idAt)) {
      if (standingOf(id, handled) !== 'new') continue;
      handled = remember(id, handled);
      acted.push(id);
    }
    expect(acted.filter((id) => standingOf(id, handled) === 'new')).toEqual([]);
    expect(handled.length).toBeLessThanOrEqual(256);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a burst that two processes take in opposite orders acts whole', () => {
  let handled = [];
  for (let ms = 200; ms > 0; ms--) {
    expect(standingOf(idAt(ms), handled)).toBe('new');
    handled = remember(idAt(ms), handled);
  }
});

test('ids from a clock that was hours fast lock nobody out', () => {
  const handled = Array.from({ length: 8 }, (_, index) => idAt(28_800_000, index));
  expect([standingOf(idAt(0), handled), remember(idAt(0), handled)]).toEqual(['new', [idAt(0)]]);
});
