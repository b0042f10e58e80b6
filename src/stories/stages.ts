import type { Named } from '../engine/core/catalog.ts';
import type { Story } from '../engine/story/graph.ts';
import { isFar, type World } from '../engine/world.ts';

/*
 * A story goes through four stages. Its source is parsed, by yaml/ or twine/. That is compiled to steps and checked, by
 * playing every route. It is then stored: as JSON on a shelf (submission.ts), or compressed in the library (compressed.ts).
 */

/** What a story can name outside itself, as plain data that can cross to the checker's thread. */
export interface WorldNames {
  items: readonly Named[];
  pictures: readonly string[];
  landmarks: readonly string[];
  /** Those that a newcomer can go to, so that anybody can run an errand. */
  waters: readonly Named[];
  encounters: readonly Named[];
}

const nameOnly = ({ id, name, emoji }: Named) => ({ id, name, emoji });

export const namesIn = (world: Pick<World, 'items' | 'pictures' | 'places' | 'encounters'>): WorldNames => ({
  items: world.items.all,
  pictures: world.pictures.all.flatMap(({ id, landmark }) => (landmark ? [] : id)),
  landmarks: world.pictures.all.flatMap(({ id, landmark }) => (landmark ? id : [])),
  waters: world.places.all.filter((place) => place.activity === 'fish' && !isFar(place)).map(nameOnly),
  encounters: world.encounters.all.filter(({ level }) => level <= 1).map(nameOnly),
});

/** A story to check. If its text is given, no file is read, and the path only names it. */
export interface StorySource {
  path: string;
  text?: string;
}

export interface Problem {
  /** Absent if the file as a whole is refused. */
  line?: number;
  /** In a Twine story, this says where instead. */
  passage?: string;
  message: string;
}

/** The result of a check. A story with problems can be mapped, but not played. Notes stop nothing. */
export interface CheckedStory {
  story?: Story;
  states?: number;
  problems: Problem[];
  notes: Problem[];
  /** The check itself failed, so another try at the same file may go better. */
  isInconclusive?: boolean;
  /** It has links, but nothing to say where its passages begin. */
  isPlainNote?: boolean;
}

export const refused = (message: string): CheckedStory => ({ problems: [{ message }], notes: [] });

export const describeProblem = (path: string, { line, passage, message }: Problem) =>
  `${path}${line ? `:${line}` : ''}: ${passage === undefined ? '' : `in "${passage}": `}${message}`;
