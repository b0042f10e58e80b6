import type { Content, World } from '../engine/world.ts';
import { namesIn } from '../stories/stages.ts';
import { Cache } from './cache.ts';
import { stampOf } from './stamp.ts';
import { loadStories } from './story-library.ts';
import { readWorld, worldFiles, worldOf } from './world.ts';

/** Everything but the stories, which are checked against it. */
export const loadWorld = (folder?: string, cache = new Cache()): World =>
  worldOf(cache.get('world', stampOf(worldFiles(folder)), () => readWorld(folder)));

/** A world (by default the shipped one), the shipped stories, and those in the host's folder. */
export async function loadContent(
  storiesFolder?: string,
  report: (problem: string) => void = console.error,
  worldFolder?: string,
  cache = new Cache(),
): Promise<Content> {
  const world = loadWorld(worldFolder, cache);
  return { ...world, stories: await loadStories(storiesFolder, namesIn(world), report, cache) };
}
