import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newPlayer, type Player } from '../../src/engine/player.ts';
import { players } from '../../src/engine/saves/players.ts';
import { indexChanges } from '../../src/store/indexes.ts';

// Few values, so that two saves often share some of their keys.
const small = fc.nat(2);
const server = fc.constantFrom('1', '2');
const fields = fc.record(
  {
    coins: small,
    journal: fc.dictionary(fc.constantFrom('tuna', 'bangus'), fc.record({ count: small, best: small })),
    servers: fc.uniqueArray(fc.record({ id: server, name: fc.constantFrom(null, 'Ada', 'Bob', '🐟'.repeat(32)) }), {
      selector: ({ id }) => id,
    }),
    using: fc.record({ title: fc.constantFrom('damp', 'dry') }, { requiredKeys: [] }),
    weeks: fc.uniqueArray(
      fc.record({
        server,
        week: fc.integer({ min: 5, max: 6 }),
        day: small,
        earlier: small,
        effort: fc.nat(1),
        last: small,
      }),
      { selector: (each) => each.server },
    ),
  },
  { requiredKeys: [] },
);

test('after any changes, the index has just the keys that a rebuild would give', () => {
  const property = fc.property(fc.array(fields, { maxLength: 20, size: 'max' }), (changes) => {
    const keys = new Set();
    let before: Player | undefined;
    for (const change of changes) {
      const after = { ...(before ?? newPlayer('7', 0)), ...change };
      const { addKeys, removeKeys } = indexChanges(players, before, after);
      for (const key of removeKeys) keys.delete(key);
      for (const key of addKeys) keys.add(key);
      expect(keys).toEqual(new Set(indexChanges(players, undefined, after).addKeys));
      before = after;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
