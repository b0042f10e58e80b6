import { setImmediate } from 'node:timers/promises';
import { Library, type LibraryStory } from '../engine/story/library.ts';
import { messageOf } from '../host-error.ts';
import { checkStory } from '../stories/check.ts';
import { StoryChecker } from '../stories/checker.ts';
import { type LibraryCheck, libraryCheckOf, libraryStoryOf } from '../stories/compressed.ts';
import { describeProblem, type WorldNames } from '../stories/stages.ts';
import type { Cache } from './cache.ts';
import { stampOf } from './stamp.ts';
import { SHIPPED_STORIES, storyFilesIn } from './story-files.ts';

type Report = (problem: string) => void;

function filesIn(folder: string | undefined, report: Report): string[] {
  try {
    return folder ? storyFilesIn(folder) : [];
  } catch (error) {
    report(`Could not read the stories folder: ${messageOf(error)}`);
    return [];
  }
}

/** Checks the shipped stories and then the host's. Only a file that the cache does not know is read. */
async function checkAll(folder: string | undefined, names: WorldNames, report: Report, cache: Cache) {
  const kept = cache.read<LibraryCheck>('stories');
  const namesStamp = stampOf([], names);
  const checker = new StoryChecker(names);
  const cachedOr = (check: (path: string) => Promise<LibraryCheck>) => async (path: string) => {
    const stamp = stampOf([path], namesStamp);
    return { path, stamp, check: kept.get(stamp) ?? (await check(path)) };
  };
  // Shipped stories are trusted, so they are checked on this thread. They wait a turn, to let the checker's start.
  const checkHere = (path: string) => setImmediate().then(() => libraryCheckOf(checkStory({ path }, names)));
  const files = await Promise.all([
    ...filesIn(SHIPPED_STORIES, report).map(cachedOr(checkHere)),
    ...filesIn(folder, report).map(cachedOr((path) => checker.checkForLibrary({ path }))),
  ]);
  const settled = new Map(files.flatMap(({ stamp, check }) => (check.isInconclusive ? [] : [[stamp, check]])));
  if (new Set(kept.keys()).symmetricDifference(settled).size > 0) cache.write('stories', settled);
  return files;
}

/** Loads every sound story. Each of the others is reported in one line, and left out. */
export async function loadStories(folder: string | undefined, names: WorldNames, report: Report, cache: Cache) {
  const stories = new Map<string, LibraryStory>();
  for (const { path, check } of await checkAll(folder, names, report, cache)) {
    const [problem, story] = [check.problems[0], check.compressed && libraryStoryOf(check.compressed)];
    if (problem) {
      report(`Left out ${describeProblem(path, problem)} Run "npx geffen story check" on it to see every problem.`);
    } else if (story && stories.has(story.id)) report(`Left out ${path}: another story has the id "${story.id}".`);
    else if (story) stories.set(story.id, story);
  }
  return new Library([...stories.values()]);
}
