import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playerSchema } from '../../src/engine/player.ts';
import { seeded } from '../support/random.ts';
import { act, content, contextWith, saveWith } from './context.ts';

const idsOf = (catalog) => catalog.all.map(({ id }) => id);
const mostly = (usual, odd) => fc.oneof({ arbitrary: usual, weight: 5 }, odd);
const idIn = (catalog) =>
  mostly(fc.constantFrom(...idsOf(catalog)), fc.constantFrom('', 'atlantis', 'tuna', 'constructor', '__proto__'));
const quantity = mostly(
  fc.integer({ min: 1, max: 4 }),
  fc.oneof(fc.constantFrom(0, -1, 0.5, 1e6, 2 ** 53, Number.NaN, Number.POSITIVE_INFINITY), fc.double()),
);

const argumentsOf = {
  travel: { place: idIn(content.places) },
  fish: { bait: fc.boolean() },
  buy: { item: fc.oneof(idIn(content.goods), idIn(content.items)), quantity },
  sell: { item: idIn(content.items), quantity },
  sellCommon: {},
  craft: { potion: idIn(content.potions), brewed: mostly(fc.constant(0), fc.integer({ min: -1, max: 2 })) },
};
const anyAction = fc.oneof(
  ...Object.entries(argumentsOf).map(([type, fields]) => fc.record({ ...fields, type: fc.constant(type) })),
);
// A trip before each action, or nearly all would be refused for being in the wrong place.
const tripAndAction = fc.tuple(fc.record({ ...argumentsOf.travel, type: fc.constant('travel') }), anyAction);
const anyActions = fc.array(tripAndAction, { maxLength: 60, size: 'max' }).map((pairs) => pairs.flat());
const anySave = fc
  .record({ coins: fc.nat(5000), stock: fc.subarray(idsOf(content.items)), each: fc.integer({ min: 1, max: 3 }) })
  .map(({ coins, stock, each }) => saveWith({ coins, bag: Object.fromEntries(stock.map((id) => [id, each])) }));

/** The coins that a player would have after selling everything. */
const worth = ({ coins, bag }) =>
  Object.entries(bag).reduce((total, [id, count]) => total + count * content.items.get(id).sellsFor, coins);

/** Plays random actions from random saves, and shows `check` each one that is not refused. */
function forEveryChange(check) {
  const done = new Set();
  const property = fc.property(anySave, anyActions, fc.nat(), (start, actions, seed) => {
    const context = contextWith({ random: seeded(seed) });
    let before = start;
    for (const action of actions) {
      const outcome = act(deepFreeze(before), deepFreeze(action), context);
      if (outcome.refusal) continue;
      check(before, outcome.player, action, outcome.event);
      done.add(action.type);
      before = outcome.player;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(done, 'every kind of action succeeded at least once').toEqual(new Set(Object.keys(argumentsOf)));
}

/** A rule that writes to a frozen input throws. */
function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

test('no actions change their input, or make a count negative or fractional', () => {
  forEveryChange((_before, after) => {
    expect([after.coins, ...Object.values(after.bag)].filter((n) => !Number.isSafeInteger(n) || n < 0)).toEqual([]);
    playerSchema.parse(after);
  });
});

test('only a cast raises what a player is worth, and by one fish at most', () => {
  forEveryChange((before, after, action, event) => {
    const caught = action.type === 'fish' ? event.star.fish.sellsFor : 0;
    expect(worth(after)).toBeLessThanOrEqual(worth(before) + caught);
  });
});

/** The actions that turn coins and fish into one of an item. */
function actionsToGet(id) {
  const { kind, recipe } = content.items.get(id);
  if (kind === 'fish') return [];
  if (kind === 'good')
    return [
      { type: 'travel', place: 'holgrehenn-store' },
      { type: 'buy', item: id, quantity: 1 },
    ];
  return [
    ...recipe.flatMap(actionsToGet),
    { type: 'travel', place: 'geffen' },
    { type: 'craft', potion: id, brewed: 0 },
  ];
}

test.each([...idsOf(content.goods), ...idsOf(content.potions)])(
  'getting and selling %s earns no more than the fish',
  (item) => {
    const start = saveWith({ coins: 100_000, bag: Object.fromEntries(idsOf(content.fish).map((id) => [id, 1])) });
    const loop = [
      ...actionsToGet(item),
      { type: 'travel', place: 'holgrehenn-store' },
      { type: 'sell', item, quantity: 1 },
    ];
    const end = loop.reduce((player, action) => act(player, action, contextWith()).player, start);
    expect(end.bag).not.toHaveProperty(item);
    expect(worth(end)).toBeLessThanOrEqual(worth(start));
  },
);
