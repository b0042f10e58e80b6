import { flushCompileCache } from 'node:module';
import { giveWay } from '../threads.ts';
import { checkStory } from './check.ts';
import { intakeOf } from './compressed.ts';
import type { Manuscript, WorldNames } from './stages.ts';
import { submissionOf } from './submission.ts';

giveWay();

// The parser makes an Error of every mistake, and in a flood of them the stack traces cost more than the parsing.
Error.stackTraceLimit = 0;

interface Task {
  manuscript: Manuscript;
  names: WorldNames;
}

export function check({ manuscript, names }: Task) {
  const checked = checkStory(manuscript, names);
  // The reader has loaded by now, and the thread is ended without warning.
  flushCompileCache();
  return checked;
}

export const takeIn = (task: Task) => intakeOf(check(task));

export const submit = (task: Task) => submissionOf(check(task));
