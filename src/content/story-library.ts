import { setImmediate } from 'node:timers/promises';
import { Library, type Volume } from '../engine/story/library.ts';
import { messageOf } from '../host-error.ts';
import { checkStory } from '../stories/check.ts';
import { StoryChecker } from '../stories/checker.ts';
import { type Intake, intakeOf, volumeOf } from '../stories/compressed.ts';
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

/** Ours and then the host's, in order. Only a file that the cache does not know is read. */
async function takeInAll(folder: string | undefined, names: WorldNames, report: Report, cache: Cache) {
  const kept = cache.read<Intake>('stories');
  const namesStamp = stampOf([], names);
  const checker = new StoryChecker(names);
  const takeIn = (check: (path: string) => Promise<Intake>) => async (path: string) => {
    const stamp = stampOf([path], namesStamp);
    return { path, stamp, intake: kept.get(stamp) ?? (await check(path)) };
  };
  // Ours are trusted like the rest of the content, and need no thread. If one is wanted, it starts meanwhile.
  const checkHere = (path: string) => setImmediate().then(() => intakeOf(checkStory({ path }, names)));
  const files = await Promise.all([
    ...filesIn(SHIPPED_STORIES, report).map(takeIn(checkHere)),
    ...filesIn(folder, report).map(takeIn((path) => checker.takeIn({ path }))),
  ]);
  const settled = new Map(files.flatMap(({ stamp, intake }) => (intake.isInconclusive ? [] : [[stamp, intake]])));
  if (new Set(kept.keys()).symmetricDifference(settled).size > 0) cache.write('stories', settled);
  return files;
}

/** Loads every sound story. Each of the others is reported in one line, and left out. */
export async function loadStories(folder: string | undefined, names: WorldNames, report: Report, cache: Cache) {
  const volumes = new Map<string, Volume>();
  for (const { path, intake } of await takeInAll(folder, names, report, cache)) {
    const [problem, volume] = [intake.problems[0], intake.bound && volumeOf(intake.bound)];
    if (problem) {
      report(`Left out ${describeProblem(path, problem)} Run "npx geffen story check" on it to see every problem.`);
    } else if (volume && volumes.has(volume.id)) report(`Left out ${path}: another story has the id "${volume.id}".`);
    else if (volume) volumes.set(volume.id, volume);
  }
  return new Library([...volumes.values()]);
}
