import { expect, test } from 'vitest';
import { pick } from '../../src/engine/core/random.ts';
import { foundIds, logOf } from '../../src/engine/story/log.ts';
import { stepOf } from '../../src/engine/story/opening.ts';
import { isLocked } from '../../src/engine/story/party.ts';
import { readingIn } from '../../src/engine/story/reading.ts';
import { tables } from '../../src/engine/story/table.ts';
import { act, contextWith, recordsOf, saveWith } from '../engine/context.ts';
import { cachedContent } from '../support/cache.ts';
import { seeded } from '../support/random.ts';

const content = await cachedContent();
const story = content.stories.get('fifth-ingredient');

/** Reads it again and again, choosing at random. */
function readOften(bag) {
  const context = contextWith({ content, random: seeded(5) });
  let [player, stored] = [saveWith({ bag }), []];
  function play(action) {
    const change = act(player, { ...action, story: story.id }, { ...context, stored });
    const isReplaced = (old) => change.also.some(({ kind }) => kind === old.kind);
    [player, stored] = [change.player, [...stored.filter((old) => !isReplaced(old)), ...change.also]];
  }
  play({ type: 'read', mode: null });
  const lengths = [];
  while (lengths.length < 500) {
    const { choices, progress, table } = readingIn(story, stored.findLast(({ kind }) => kind === tables).value);
    const open = choices.filter((choice) => !isLocked(choice, [player]));
    if (progress.ending) lengths.push(progress.path.length);
    const action = progress.ending
      ? { type: 'reread' }
      : { type: 'choose', choice: choices.indexOf(pick(context.random, open)) };
    play({ ...action, at: stepOf(table), panel: table.gathering.panel });
  }
  return { player, lengths, found: foundIds(logOf('ada', recordsOf(stored)), story.id) };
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
