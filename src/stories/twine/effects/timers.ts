import type { Expression } from '../../../engine/story/script/expression.ts';
import { instructionsIn, type Step } from '../../../engine/story/script/steps.ts';
import type { Compilation } from '../compilation.ts';
import { refuse } from '../refusal.ts';
import {
  branch,
  does,
  hasChance,
  isCount,
  isOurTemporary,
  isRegion,
  isStep,
  read,
  region,
  replace,
  runningIn,
  set,
} from '../steps.ts';
import { TIMER } from './blocks.ts';
import { offer, reveal } from './links.ts';

/* No time passes on a page in Discord, so what Twine does by the clock happens at once, or by the reader's choice. */

const TICKS_PER_PRESS = 120;
/** Where a `(stop:)` or `<<stop>>` stands. */
export const STOP = region('_:stop');

const isStop = (step: Step) => isRegion(step, '_:stop');
const ends = (step: Step) => isStop(step) || isStep(step, 'go');
const timer = (steps: Step[]) => [region(TIMER, ['\n', ...steps, '\n'])];

export const changesThings = (steps: Step[]) =>
  runningIn(steps).some(
    (step) => ['go', 'replace', 'ask'].includes(step.do) || (step.do === 'set' && !isOurTemporary(step.variable)),
  );

/** Compiles delayed steps. Mere text is shown at once, and anything more waits behind a Continue choice. */
export function delayed(compilation: Compilation, steps: Step[]): Step[] {
  compilation.note('timer');
  return changesThings(steps) ? timer(reveal(compilation, ['Continue'], steps)) : steps;
}

export const waitFor = (when: Expression, steps: Step[]): Step[] => [
  region(TIMER, [{ do: 'branch', when, steps, waits: true }]),
];

/** A loop that counts until it stops becomes a choice, which runs all its ticks. */
function countdown(compilation: Compilation, steps: Step[]): Step[] {
  compilation.note('timer');
  const [link, shown, isOver] = [compilation.unique(), compilation.unique(), compilation.unique()];
  const tick = compilation.rewrite(steps, (step) => (isStop(step) ? [set(isOver, true), replace(link)] : undefined));
  const ticks: Step = {
    do: 'each',
    variable: compilation.unique(),
    value: ['range', 1, TICKS_PER_PRESS],
    steps: [branch(['not', read(isOver)], [replace(shown, tick)])],
  };
  return timer([region(shown), '\n', region(link, [offer(['Let time run out'], { script: [ticks] })])]);
}

/** `(live:)` and `<<repeat>>`, if they run once, only show text, wait for a test to hold or count down. */
export function repeating(compilation: Compilation, steps: Step[]): Step[] {
  const running = runningIn(steps);
  if (steps.some(ends) || !(changesThings(steps) || running.some((step) => step.do === 'branch')))
    return delayed(compilation, steps);
  const [test, ...others] = steps.filter((step) => typeof step !== 'string' || step.trim());
  const isWait = isStep(test, 'branch') && others.length === 0 && !test.otherwise && test.steps.some(ends);
  if (isWait && !hasChance(test.when)) return waitFor(test.when ?? true, delayed(compilation, test.steps));
  const counts = running.some(isCount);
  return counts && instructionsIn(steps).some(ends) && !does(steps, 'offer', 'ask', 'include')
    ? countdown(compilation, steps)
    : refuse('it goes on testing or changing things in real time');
}
