import { stringify } from 'yaml';
import { saving, type Update } from '../src/engine/core/records.ts';
import { shelfStoryId } from '../src/engine/story/shelf/ids.ts';
import { type Entry, shelves, storyTexts, textIdsOf } from '../src/engine/story/shelf/shelves.ts';
import { sourceId, storySources } from '../src/engine/story/shelf/sources.ts';
import type { StoredStory } from '../src/engine/story/shelf/submitting.ts';
import { checkStory } from '../src/stories/check.ts';
import { submissionOf } from '../src/stories/submission.ts';
import { upTo } from './load.ts';

/** The most passages of a long story that a shelf takes. */
export const LONGEST = 500;

const PROSE = 'The corridor goes on, and so do you. '.repeat(20).trim();

export function longStory(length: number, title = 'Long'): string {
  const passage = (index: number) => ({
    text: PROSE,
    choices: [
      { text: 'Walk', to: `p${index + 1}` },
      { text: 'Skip', to: `p${Math.min(length, index + 2)}`, sets: `F${index % 3}`, unless: `F${index % 3}` },
    ],
  });
  const passages = Object.fromEntries(upTo(length).map((index) => [`p${index}`, passage(index)]));
  const endings = { [`p${length}`]: { title: 'Out', text: 'A door.' } };
  return stringify({ title, start: 'p0', flags: ['F0', 'F1', 'F2'], passages, endings });
}

export function longTwine(length: number): string {
  const passage = (index: number) => `:: p${index}
${PROSE}(set: $side to ${index % 3})
[[Walk->p${index + 1}]] (if: $side is 1)[ [[Skip->p${Math.min(length, index + 2)}]] ]`;
  const head = ':: StoryTitle\nTwined\n:: StoryData\n{"format":"Harlowe","start":"p0"}';
  return [head, ...upTo(length).map(passage), `:: p${length}\nA door.`].join('\n');
}

/** Short, so that a random walk gets to its question and its ending. */
export const INN = `title: The Inn
start: door
flags: [FED]
variables: { name: Nobody }
passages:
  door:
    text: The innkeeper looks up.
    asks: { text: Who is it?, into: name }
    choices:
      - { text: Eat, to: bed, sets: FED }
      - { text: Sleep, to: bed }
endings:
  bed: { title: Bed, text: Good night. }
`;

export function storedStory(text: string, path = 'story.yaml'): StoredStory {
  const source = { path, text };
  const { stored, problems } = submissionOf(
    checkStory(source, { items: [], pictures: [], landmarks: [], waters: [], encounters: [] }),
    source,
  );
  if (!stored) throw new Error(problems[0]?.message);
  return stored;
}

/** A server's shelf of one author's copies of a story. The first few have an update waiting too. */
export function shelfWith(story: StoredStory, id: string, authorId: string, count: number, waiting: number): Update[] {
  const { json, source, ...facts } = story;
  const published = { ...facts, sentAt: 0 };
  const entries = upTo(count).map(
    (number): Entry => ({
      id: shelfStoryId(id, number),
      authorId,
      name: facts.name,
      published,
      draft: number < waiting ? { ...published, digest: 'update' } : null,
      setback: null,
    }),
  );
  const texts = entries.flatMap(textIdsOf).map((text) => saving(storyTexts, { id: text, authorId, json }));
  const sources = entries.map((entry) =>
    saving(storySources, { id: sourceId(entry, facts.sourceDigest), authorId, ...source }),
  );
  return [saving(shelves, { id, lastNumber: 0, entries }), ...texts, ...sources];
}
