import { deserialize, serialize } from 'node:v8';
import { deflateSync, inflateSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { fold, type Story } from '../engine/story/graph.ts';
import type { Cover, Volume } from '../engine/story/library.ts';
import type { Checked } from './stages.ts';

/** A story that nobody is reading: its cover, and the rest compressed. */
export interface Bound {
  cover: Cover;
  pages: Uint8Array;
}

function coverOf({ id, name, emoji, aliases = [], blurb, language, roles, ...story }: Story): Cover {
  const parts = new Map([...story.spellings.parts].filter(([, part]) => story.endings.has(part)));
  return {
    id,
    name,
    emoji,
    aliases,
    blurb,
    language,
    hasRoles: roles.length > 0,
    endings: new Set(story.endings.keys()),
    passages: new Set(story.passages.keys().filter((passage) => parts.has(fold(passage)))),
    spellings: { parts },
  };
}

export const bind = (story: Story): Bound => ({ cover: coverOf(story), pages: deflateSync(serialize(story)) });

const beingRead = new LRUCache<Uint8Array, Story>({ max: 32, memoMethod: (pages) => deserialize(inflateSync(pages)) });

export const volumeOf = ({ cover, pages }: Bound): Volume => ({ ...cover, open: () => beingRead.memo(pages) });

/** What a start needs of a check: the story, or else the first thing wrong with it. */
export type Intake = Pick<Checked, 'problems' | 'isInconclusive'> & { bound?: Bound };

export const intakeOf = ({ story, problems, isInconclusive = false }: Checked): Intake =>
  story && problems.length === 0
    ? { problems, bound: bind(story) }
    : { problems: problems.slice(0, 1), isInconclusive };
