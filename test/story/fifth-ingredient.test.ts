import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/load.ts';
import { pick } from '../../src/engine/core/random.ts';
import { isLocked } from '../../src/engine/story/party.ts';
import { readingOf } from '../../src/engine/story/reading.ts';
import { emptyTable } from '../../src/engine/story/table.ts';
import { act, contextWith, saveWith } from '../engine/context.ts';
import { seeded } from '../support/random.ts';

const content = await loadContent();
const story = content.stories.get('fifth-ingredient');

/** Reads it again and again, choosing at random. */
function readOften(bag) {
  const context = contextWith({ content, random: seeded(5) });
  let { player } = act(saveWith({ bag }), { type: 'read', story: story.id, mode: null }, context);
  const lengths = [];
  while (lengths.length < 500) {
    const { at, choices, progress } = readingOf(player, story, emptyTable('ada', story.id));
    const open = choices.filter((choice) => !isLocked(choice, [player]));
    if (progress.ending) lengths.push(progress.path.length);
    const action = progress.ending
      ? { type: 'reread' }
      : { type: 'choose', choice: choices.indexOf(pick(context.random, open)) };
    player = act(player, { ...action, story: story.id, at, panel: 0 }, context).player;
  }
  return { player, lengths, found: player.endings[story.id] };
}

test('is long, and an empty bag still finds six endings', () => {
  const { lengths, found } = readOften({});
  expect(story.passages.size).toBeGreaterThanOrEqual(40);
  expect(Math.min(...lengths)).toBeGreaterThanOrEqual(15);
  expect(found.length).toBeGreaterThanOrEqual(6);
});

test('a full bag finds every ending, and each pays exactly once', () => {
  const { player, found } = readOften(Object.fromEntries(content.items.all.map(({ id }) => [id, 1])));
  const endings = [...story.endings.values()];
  expect(found.toSorted()).toEqual(endings.map(({ id }) => id).sort());
  expect(player.coins).toBe(endings.reduce((sum, { reward }) => sum + (reward.coins ?? 0), 0));
});
