import { changeFlags, idOf, partOf, type Story } from '../graph.ts';
import { CutShort, type Expression, evaluate, termsIn, textOf, type Variables, variablesIn } from './expression.ts';
import { MAX_DEPTH, Run } from './run.ts';
import { instructionsIn, isTemporary, type Step } from './steps.ts';

/** The operators whose result can differ from one reader to the next, given the same variables. */
const VARYING = new Set(['random', 'either', 'shuffle', 'offers', 'shows']);

/** Runs only those steps of the start passage that run for every reader. Dice fall at their lowest. */
function runOpening(story: Story): Variables {
  const start = partOf(story.start, story);
  const run = new Run(story, { flags: changeFlags([], start ?? {}), variables: {} });
  /** The variables whose values depend on dice or on a typed answer. */
  const varying = new Set<string>();
  const isFixed = (expression: Expression | undefined) =>
    !variablesIn(expression).some((name) => varying.has(name)) &&
    !termsIn(expression).some((term) => Array.isArray(term) && VARYING.has(term[0]));

  /** Passes over steps that only some readers run. If those can leave the page, no later step is certain either. */
  function skip(steps: Step[]): void {
    for (const step of instructionsIn(steps)) {
      run.spend(1);
      if (step.do === 'go' || step.do === 'include') throw new CutShort();
      if ('variable' in step) varying.add(step.variable);
    }
  }

  function follow(steps: Step[] = [], depth = 0): void {
    if (depth > MAX_DEPTH) throw new CutShort();
    for (const step of steps) {
      run.spend(1);
      if (typeof step === 'string') continue;
      if (step.do === 'set') {
        varying[isFixed(step.value) ? 'delete' : 'add'](step.variable);
        run.perform([step]);
      } else if (step.do === 'branch' && !step.waits && isFixed(step.when))
        follow(run.holds(step) ? step.steps : step.otherwise, depth + 1);
      else if (step.do === 'include' && isFixed(step.value))
        follow(partOf(idOf(textOf(evaluate(step.value, run)), story), story)?.script, depth + 1);
      else if (step.do === 'region') follow(step.steps, depth + 1);
      else skip(step.do === 'offer' ? (step.choice.label ?? []) : [step]);
    }
  }

  try {
    follow(start?.script);
  } catch (thrown) {
    if (!(thrown instanceof CutShort)) throw thrown;
  }
  return Object.fromEntries([...run.variables].filter(([name]) => !isTemporary(name)));
}

const known = new WeakMap<Story['passages'], Variables>();

/**
 * The variables that a story's opening sets for every reader, with their values. Twine declares no variables, so this is
 * how a reader who began before an update gets those that it added. Anybody who began since has them all already.
 */
export function firstValuesOf(story: Story): Variables {
  const values = known.get(story.passages) ?? runOpening(story);
  known.set(story.passages, values);
  return values;
}
