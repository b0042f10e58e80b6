import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWorld, worldOf } from '../../src/content/world.ts';
import { POWERS } from '../../src/engine/avatar/powers.ts';
import { canGrow, grow, powersGrown } from '../../src/engine/avatar/ranks.ts';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { nextStep } from '../../src/engine/guide/next-step.ts';
import { cachedContent } from '../support/cache.ts';
import { seeded } from '../support/random.ts';
import { anySaveIn, anyTime } from '../support/saves.ts';
import { FROZEN_WORLD } from '../support/world.ts';
import { act, content, contextWith, outlookOf, saveWith } from './context.ts';

const shipped = await cachedContent();

/** Presses the blue button once. Where that offers a choice of powers, it takes the first. */
function press(player, context) {
  const step = nextStep(outlookOf(player, context));
  const action =
    step.action ?? grow({ power: POWERS.find((each) => canGrow(player, each)), grown: powersGrown(player) });
  const outcome = act(player, action, context);
  if (outcome.refusal) expect.fail(`"${step.to}" was refused: ${JSON.stringify(outcome.refusal)}`);
  return { player: outcome.player, action };
}

test('a newcomer who follows the blue button is never refused, and drinks the Avatar Potion', () => {
  for (let seed = 0; seed < 100; seed++) {
    const context = contextWith({ random: seeded(seed), now: seed * DAY_MS });
    let player = saveWith();
    for (let taken = 0; taken < 500 && player.avatar.rank === 0; taken++) ({ player } = press(player, context));
    expect(player.avatar.rank, `seed ${seed}`).toBe(1);
  }
});

/** The frozen world, with a find in one recipe and a far fish that needs tackle in another. */
function withHardRecipes() {
  const entries = readWorld(FROZEN_WORLD);
  const added = { 'fire-chakra-potion': 'witchmoss', 'water-chakra-potion': 'pond-pike' };
  const items = entries.items.map((item) =>
    item.id in added ? { ...item, recipe: [...item.recipe, added[item.id]] } : item,
  );
  return { ...content, ...worldOf({ ...entries, items }) };
}

test.each([
  ['frozen', content],
  ['shipped', shipped],
  ['harder', withHardRecipes()],
])('in the %s world it is never refused, and never goes round in circles, from any save on any day', (_name, world) => {
  const property = fc.property(anySaveIn(world), anyTime, fc.nat(), (start, time, seed) => {
    const random = seeded(seed);
    let player = start;
    for (let sitting = 0; sitting < 3; sitting++) {
      let trips = 0;
      for (let taken = 0; taken < 40; taken++) {
        const now = time + (sitting * DAY_MS * 3) / 4 + taken * 20_000;
        const pressed = press(
          player,
          contextWith({ content: world, random, now, serverId: '1', tuning: { encounterCooldownMs: 300_000 } }),
        );
        player = pressed.player;
        trips = pressed.action.place ? trips + 1 : 0;
        expect(trips).toBeLessThan(3);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
});
