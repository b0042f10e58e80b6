import { deserialize, serialize } from 'node:v8';
import { deflateSync, inflateSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { fold, isSeason, type Story } from '../engine/story/graph.ts';
import type { LibraryStory, StorySummary } from '../engine/story/library.ts';
import { sizeOf } from './size.ts';
import type { CheckedStory } from './stages.ts';

/** A library story as it is cached and held in memory. It is decompressed only while somebody reads it. */
interface CompressedStory {
  summary: StorySummary;
  bytes: Uint8Array;
}

function summaryOf(story: Story): StorySummary {
  const { id, name, emoji, aliases = [], blurb, language, roles } = story;
  const parts = new Map([...story.spellings.parts].filter(([, part]) => story.endings.has(part)));
  return {
    id,
    name,
    emoji,
    aliases,
    blurb,
    language,
    hasRoles: roles.length > 0,
    isSeason: isSeason(story),
    size: sizeOf(story),
    endings: new Set(story.endings.keys()),
    passages: new Set(story.passages.keys().filter((passage) => parts.has(fold(passage)))),
    spellings: { parts },
  };
}

export const compress = (story: Story): CompressedStory => ({
  summary: summaryOf(story),
  bytes: deflateSync(serialize(story)),
});

const beingRead = new LRUCache<Uint8Array, Story>({ max: 32, memoMethod: (bytes) => deserialize(inflateSync(bytes)) });

export const libraryStoryOf = ({ summary, bytes }: CompressedStory): LibraryStory => ({
  ...summary,
  open: () => beingRead.memo(bytes),
});

/** The part of a check that start-up caches: the compressed story, or else its first problem. */
export type LibraryCheck = Pick<CheckedStory, 'problems' | 'isInconclusive'> & { compressed?: CompressedStory };

export const libraryCheckOf = ({ story, problems, isInconclusive = false }: CheckedStory): LibraryCheck =>
  story && problems.length === 0
    ? { problems, compressed: compress(story) }
    : { problems: problems.slice(0, 1), isInconclusive };
