import { type Expression, termsIn, variablesIn } from '../../engine/story/script/expression.ts';
import { type Instruction, instructionsIn, type Step } from '../../engine/story/script/steps.ts';

/* Short ways to build steps, and to ask what they do. */

export const read = (variable: string): Expression => ['variable', variable];
export const set = (variable: string, value: Expression): Step => ({ do: 'set', variable, value });
export const print = (value: Expression): Step => ({ do: 'print', value });
export const region = (name: string, steps: Step[] = []): Step => ({ do: 'region', name, steps });
export const append = (name: string, steps: Step[]): Step => ({ do: 'append', name, steps });
export const replace = (name: string, steps: Step[] = []): Step => ({ do: 'replace', name, steps });
export const branch = (when: Expression, steps: Step[], otherwise: Step[] = []): Step => ({
  do: 'branch',
  when,
  steps,
  ...(otherwise.length > 0 && { otherwise }),
});

export const pick = (list: Expression): Expression => ['at', list, ['random', 0, ['-', ['length', list], 1]]];

export const hasChance = (expression: Expression | undefined) =>
  [...termsIn(expression)].some((term) => Array.isArray(term) && ['random', 'either', 'shuffle'].includes(term[0]));

export const isCall = (
  expression: Expression | undefined,
  operator: string,
): expression is Extract<Expression, unknown[]> => Array.isArray(expression) && expression[0] === operator;

export const isStep = <Kind extends Instruction['do']>(
  step: Step | undefined,
  kind: Kind,
): step is Instruction & { do: Kind } => typeof step === 'object' && step.do === kind;

export const isRegion = (step: Step, name: string): step is Instruction & { do: 'region' } =>
  isStep(step, 'region') && step.name === name;

/** Leaves out the text. */
export const actsOf = (steps: Step[]) => steps.filter((step) => typeof step !== 'string');

export const does = (steps: Step[], ...kinds: Instruction['do'][]) =>
  instructionsIn(steps).some((step) => kinds.includes(step.do));

/** The steps that run as these do, and not only once a link is taken. */
export const runningIn = (steps: Step[]): Instruction[] =>
  steps.flatMap((step) => {
    if (typeof step === 'string') return [];
    const under = 'steps' in step ? step.steps : [];
    return [step, ...runningIn(under), ...runningIn((step.do === 'branch' && step.otherwise) || [])];
  });

const expressionOf = (step: Instruction) =>
  step.do === 'offer' ? step.choice.to : step.do === 'branch' ? step.when : 'value' in step ? step.value : undefined;

export const readsOf = (steps: Step[]) => instructionsIn(steps).flatMap((step) => variablesIn(expressionOf(step)));
export const writesOf = (steps: Step[]) =>
  instructionsIn(steps).flatMap((step) => ('variable' in step ? step.variable : []));

/** An author's variable starts with `$`, or with `_` if it is temporary. Ours have no sign, or `_:` if temporary. */
export const isAuthors = (variable: string) => variable.startsWith('$');
export const isOurTemporary = (variable: string) => variable.startsWith('_:');

/** It works out a variable from its old value, as a counter does. */
export const isCount = (step: Instruction) => step.do === 'set' && readsOf([step]).includes(step.variable);

const tidied = (text: string) =>
  text
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n');

/** Joins neighbouring strings, with one space at most between words, as a browser shows them. */
export function merged(steps: Step[]): Step[] {
  const joined: Step[] = [];
  for (const step of steps) {
    const isMoreText = typeof step === 'string' && typeof joined.at(-1) === 'string';
    if (step) joined.push(isMoreText ? joined.pop() + step : step);
  }
  return joined.map((step) => (typeof step === 'string' ? tidied(step) : step));
}
