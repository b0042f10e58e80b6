import { flushCompileCache } from 'node:module';
import { giveWay } from '../threads.ts';
import { checkStory } from './check.ts';
import { libraryCheckOf } from './compressed.ts';
import type { StorySource, WorldNames } from './stages.ts';
import { submissionOf } from './submission.ts';

giveWay();

// Turns off stack traces. The parser makes an Error of every mistake, and traces would cost more than the parsing.
Error.stackTraceLimit = 0;

interface Task {
  source: StorySource;
  names: WorldNames;
}

export function check({ source, names }: Task) {
  const checked = checkStory(source, names);
  // Saves the compile cache now that the compiler has loaded, because the thread is ended without warning.
  flushCompileCache();
  return checked;
}

export const checkForLibrary = (task: Task) => libraryCheckOf(check(task));

export const checkForShelf = (task: Task) => submissionOf(check(task), task.source);
