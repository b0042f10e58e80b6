import { hash } from 'node:crypto';
import { exitsOf, partOf, type Story } from '../engine/story/graph.ts';
import { toStoredJson } from '../engine/story/shelf/stored-json.ts';
import type { StoredStory } from '../engine/story/shelf/submitting.ts';
import { LIMITS } from './limits.ts';
import type { CheckedStory, Problem } from './stages.ts';

const MAPPED = 120;

/** What an author is told of their file. */
export interface Report {
  problems: Problem[];
  notes: Problem[];
  map?: { title: string; nodes: { label: string; isEnding: boolean; to: number[] }[]; leftOut: number };
}

/** It is small or flat, so taking it from the checker's thread costs the bot's own next to nothing. */
export type Submission = Report & { stored?: StoredStory };

/** The parts nearest the start, and then any strays. */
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

export function submissionOf({ story, problems, notes }: CheckedStory): Submission {
  if (!story) return { problems, notes };
  const map = mapOf(story);
  if (problems.length > 0) return { problems, notes, map };
  const json = toStoredJson(story);
  const size = Buffer.byteLength(json);
  if (size > LIMITS.storedBytes) {
    const message = `Its text and logic come to ${Math.ceil(size / 1000)} kB, and a shelf takes ${LIMITS.storedBytes / 1000}. Split it in two.`;
    return { problems: [{ message }], notes, map };
  }
  const { name, blurb, language, passages, endings, roles } = story;
  const paysOut = [...endings.values()].some(({ reward }) => reward);
  const digest = hash('sha256', json, 'base64url').slice(0, 12);
  return {
    problems,
    notes: paysOut
      ? [{ message: "A member's story pays no coins or items, so its rewards are left out." }, ...notes]
      : notes,
    map,
    stored: {
      json,
      digest,
      name,
      blurb,
      language,
      passages: passages.size,
      endings: endings.size,
      hasRoles: roles.length > 0,
    },
  };
}
