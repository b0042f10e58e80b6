import type { Expression } from '../../../engine/story/script/expression.ts';
import { instructionsIn, type Step } from '../../../engine/story/script/steps.ts';
import type { Compilation } from '../compilation.ts';
import { refuse } from '../refusal.ts';
import { actsOf, append, isRegion, region, replace } from '../steps.ts';

/* Steps that run unseen, many times over or in a dialog box. */

/** The names of regions that a macro further out looks for. */
export const [TIMER, POP_UP] = ['_:timer', '_:pop-up'];

/** Runs steps for their changes alone. A timer among them still runs, so its choice is moved out. */
export function silently(compilation: Compilation, steps: Step[]): Step[] {
  if (steps.every((step) => (typeof step === 'string' ? !step.trim() : step.do === 'set'))) return actsOf(steps);
  const [name, timers] = [compilation.unique(), compilation.unique()];
  const moved = compilation.rewrite(steps, (step) => (isRegion(step, TIMER) ? [append(timers, [step])] : undefined));
  const hasTimer = instructionsIn(steps).some((step) => isRegion(step, TIMER));
  return [...(hasTimer ? [region(timers)] : []), region(name, moved), replace(name)];
}

export function loop(variable: string, value: Expression, steps: Step[]): Step[] {
  const hasScript = instructionsIn(steps).some((step) => step.do === 'offer' && step.choice.script);
  return hasScript ? refuse('a link in a loop can only lead to a passage') : [{ do: 'each', variable, value, steps }];
}

/** Compiles a dialog box to a paragraph of the page. */
export const popUp = (steps: Step[]): Step[] => [region(POP_UP, ['\n', ...steps, '\n'])];
