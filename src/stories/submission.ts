import { hash } from 'node:crypto';
import { exitsOf, isSeason, partOf, type Story } from '../engine/story/graph.ts';
import { toStoredJson } from '../engine/story/shelf/stored-json.ts';
import type { StoredStory } from '../engine/story/shelf/submitting.ts';
import { sourceFileOf } from './check.ts';
import { LIMITS } from './limits.ts';
import { sizeOf } from './size.ts';
import type { CheckedStory, Problem, StorySource } from './stages.ts';

/**
 * Raise this whenever the same source would be stored differently: after a change to the steps, or a fix to how YAML or
 * Twine is read. Members' stories are then compiled again at the next start. The engine must go on playing what every
 * earlier version stored, since some stories have no source, and the new compiler may refuse others.
 */
export const COMPILER_VERSION = 1;

export const MAPPED = 120;

const digestOf = (text: string) => hash('sha256', text, 'base64url').slice(0, 12);

/** What an author is told of their file. */
export interface Report {
  problems: Problem[];
  notes: Problem[];
  isPlainNote?: boolean | undefined;
  map?: { title: string; nodes: { label: string; isEnding: boolean; to: number[] }[]; leftOut: number };
}

/** The result of checking a member's file. The story is one string, which is cheap to copy from the checker's thread. */
export type Submission = Report & { stored?: StoredStory };

/** A map for the author, of the parts nearest the start and then any that nothing leads to. */
function mapOf(story: Story): NonNullable<Report['map']> {
  const exits = (id: string) => {
    const part = partOf(id, story);
    return part ? exitsOf(part, story).filter((exit) => partOf(exit, story)) : [];
  };
  const reached = new Set([story.start]);
  for (const id of reached) for (const exit of exits(id)) reached.add(exit);
  const all = [...new Set([...reached, ...story.passages.keys(), ...story.endings.keys()])];
  const ids = all.slice(0, MAPPED);
  const nodes = ids.map((id) => ({
    label: id,
    isEnding: story.endings.has(id),
    to: exits(id).flatMap((exit) => (ids.includes(exit) ? ids.indexOf(exit) : [])),
  }));
  return { title: story.name, nodes, leftOut: all.length - ids.length };
}

export function submissionOf({ story, problems, notes, isPlainNote }: CheckedStory, sent: StorySource): Submission {
  if (!story) return { problems, notes, isPlainNote };
  const map = mapOf(story);
  if (problems.length > 0) return { problems, notes, map };
  if (isSeason(story)) {
    const message =
      'Only the host can add a season, since it changes the town and pays. Take out "chapter", "errand", "town" and "cauldron", and it can still run a page a day.';
    return { problems: [{ message }], notes, map };
  }
  const json = toStoredJson(story);
  const size = Buffer.byteLength(json);
  if (size > LIMITS.storedBytes) {
    const message = `Its text and logic come to ${Math.ceil(size / 1000)} kB, and a shelf takes ${LIMITS.storedBytes / 1000}. Split it in two.`;
    return { problems: [{ message }], notes, map };
  }
  const { name, blurb, language, passages, endings, roles } = story;
  const paysOut = [...endings.values()].some(({ reward }) => reward);
  const source = sourceFileOf(sent);
  return {
    problems,
    notes: paysOut
      ? [{ message: "A member's story pays no coins or items, so its rewards are left out." }, ...notes]
      : notes,
    map,
    stored: {
      json,
      digest: digestOf(json),
      compiler: COMPILER_VERSION,
      source,
      sourceDigest: digestOf(source.extension + source.text),
      name,
      blurb,
      language,
      passages: passages.size,
      endings: endings.size,
      hasRoles: roles.length > 0,
      size: sizeOf(story),
    },
  };
}
