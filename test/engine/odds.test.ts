import { describe, expect, test } from 'vitest';
import { seeded } from '../support/random.ts';
import { act, contextWith, saveWith } from './context.ts';

const CASTS = 20_000;

describe.each([
  ['taal-lake', 'tilapia', 'scaleless-blackfish'],
  ['galathea-deep', 'sardines', 'mariana-snailfish'],
  ['dagupan-mangrove-forests', 'bangus', 'mudskippers'],
  ['mindanao-current', 'tuna', 'hillstream-loaches'],
])('%s', (location, common, rare) => {
  test.each([
    { bait: false, chance: 0.1, left: { 'magical-bait': CASTS } },
    { bait: true, chance: 0.3, left: {} },
  ])('with bait $bait, the chance of a rare fish is $chance', ({ bait, chance, left }) => {
    const context = contextWith({ random: seeded(1) });
    let player = saveWith({ location, bag: { 'magical-bait': CASTS } });
    for (let cast = 0; cast < CASTS; cast++) ({ player } = act(player, { type: 'fish', bait }, context));

    const rares = player.bag[rare];
    // Four of these come to 0.85 percentage points without bait and 1.3 with it.
    const standardError = Math.sqrt((chance * (1 - chance)) / CASTS);
    expect(Math.abs(rares / CASTS - chance)).toBeLessThan(4 * standardError);
    expect(player.bag).toEqual({ ...left, [rare]: rares, [common]: CASTS - rares });
  });
});
