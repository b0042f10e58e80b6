import { setImmediate } from 'node:timers/promises';
import { Library, type LibraryStory } from '../engine/story/library.ts';
import { checkStory } from '../stories/check.ts';
import { StoryChecker } from '../stories/checker.ts';
import { type LibraryCheck, libraryCheckOf, libraryStoryOf } from '../stories/compressed.ts';
import { describeProblem, type WorldNames } from '../stories/stages.ts';
import type { Cache } from './cache.ts';
import { stampOf } from './stamp.ts';
import { type Report, SHIPPED_STORIES, storyFilesOrReport } from './story-files.ts';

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
    ...storyFilesOrReport(SHIPPED_STORIES, report).map(cachedOr(checkHere)),
    ...(folder ? storyFilesOrReport(folder, report) : []).map(cachedOr((path) => checker.checkForLibrary({ path }))),
  ]);
  const settled = new Map(files.flatMap(({ stamp, check }) => (check.isInconclusive ? [] : [[stamp, check]])));
  if (new Set(kept.keys()).symmetricDifference(settled).size > 0) cache.write('stories', settled);
  return files;
}

/** Loads every sound story. Each of the others is reported in one line, and left out. */
export async function loadStories(folder: string | undefined, names: WorldNames, report: Report, cache: Cache) {
  const stories = new Map<string, { path: string; story: LibraryStory }>();
  for (const { path, check } of await checkAll(folder, names, report, cache)) {
    const [problem, story] = [check.problems[0], check.compressed && libraryStoryOf(check.compressed)];
    const first = story && stories.get(story.id);
    if (problem) {
      report(`Left out ${describeProblem(path, problem)} Run "npx geffen story check" on it to see every problem.`);
    } else if (first) report(`Left out ${path}: ${first.path} has the id "${story.id}" too.`);
    else if (story) stories.set(story.id, { path, story });
  }
  return new Library(Array.from(stories.values(), ({ story }) => story));
}
