import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadWorld } from '../../src/content/load.ts';
import { shippedPath } from '../../src/content/story-files.ts';
import { loadWords, WORDS_FOLDER } from '../../src/content/words.ts';
import { sizeText } from '../../src/discord/screens/story/size.ts';
import { sum } from '../../src/engine/core/sum.ts';
import { shelves } from '../../src/engine/story/shelf/shelves.ts';
import { checkStory } from '../../src/stories/check.ts';
import { compress } from '../../src/stories/compressed.ts';
import { sizeOf } from '../../src/stories/size.ts';
import { namesIn } from '../../src/stories/stages.ts';
import { submissionOf } from '../../src/stories/submission.ts';

const names = namesIn(loadWorld());
const storyIn = (source) => checkStory(source, names).story;
const sizeOfTwee = (passages) => sizeOf(storyIn({ path: 'a.twee', text: `:: StoryTitle\nA\n\n:: Start\n${passages}` }));

test('the shipped stories last a group about an hour and a half', () => {
  const sizes = ['butler', 'cake-barge', 'fifth-ingredient', 'house-that-was-it'].map(
    (id) => compress(storyIn({ path: shippedPath(id) })).summary.size,
  );
  expect(sizes.map(({ players }) => players.join('-'))).toEqual(['1-1', '3-8', '1-8', '1-8']);
  expect(Math.abs(sum(sizes.map(({ minutes }) => minutes)) - 90)).toBeLessThanOrEqual(15);
  for (const { minutes } of sizes) expect(minutes % 5).toBe(0);
});

test('words take time, with or without spaces between them, and so do votes', () => {
  for (const word of ['word ', '魔女'])
    expect(sizeOfTwee(`${word.repeat(1300)}[[End]]\n\n:: End\nDone.`)).toEqual({ minutes: 10, players: [1, 1] });
  const forks = Array.from({ length: 30 }, (_, at) => `[[Left->P${at}]] [[Right->P${at}]]\n\n:: P${at}\n`);
  expect(sizeOfTwee(`${forks.join('')}Done.`)).toEqual({ minutes: 15, players: [1, 8] });
});

test('a loop with no way out is read once', () => {
  expect(sizeOfTwee(`${'word '.repeat(200)}[[Start]]`).minutes).toBe(5);
});

test('a story with two roles suits two', () => {
  const barge = storyIn({ path: shippedPath('cake-barge') });
  expect(sizeOf({ ...barge, roles: barge.roles.slice(0, 2) }).players).toEqual([2, 2]);
});

test("a member's story is stored with its size, and one from 0.2.0 has none", () => {
  const source = { path: 'hat.yaml', text: readFileSync('docs/examples/lost-hat.yaml', 'utf8') };
  expect(submissionOf(checkStory(source, names), source).stored.size).toEqual({ minutes: 5, players: [1, 1] });
  const { entries } = shelves.migrations.at(-1)({ entries: [{ published: {}, draft: null }] });
  expect(entries).toMatchObject([{ published: { size: null }, draft: null }]);
});

test.each([
  ['en', 'about 15 min · 3 to 8 players', 'about 5 min · 1 player'],
  ['es', 'unos 15 min · de 3 a 8 jugadores', 'unos 5 min · 1 jugador'],
  ['pt-BR', 'cerca de 15 min · de 3 a 8 jogadores', 'cerca de 5 min · 1 jogador'],
])('a size is told in %s', (locale, group, alone) => {
  const t = loadWords(join(WORDS_FOLDER, locale), { locale });
  const sizes = [{ minutes: 15, players: [3, 8] }, { minutes: 5, players: [1, 1] }, null];
  expect(sizes.map((size) => sizeText(size, t))).toEqual([group, alone, undefined]);
});
