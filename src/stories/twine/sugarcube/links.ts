import type { Step } from '../../../engine/story/script/steps.ts';
import type { Compilation } from '../compilation.ts';
import { POP_UP } from '../effects/blocks.ts';
import { link, offer, reveal } from '../effects/links.ts';
import { back, MEMORY } from '../effects/memory.ts';
import { show } from '../effects/printing.ts';
import type { Scanner } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';
import { actsOf, append, branch, isRegion, isStep, read, region, replace, runningIn, set } from '../steps.ts';
import { argumentsOf, type Clause, inline } from './arguments.ts';

/** Moves each jump to the end, because in SugarCube `<<goto>>` leaves only once the rest has run, and the last wins. */
export function leavingLast(steps: Step[], compilation: Compilation): Step[] {
  const running = runningIn(steps).filter((step) => ['go', 'set', 'include'].includes(step.do));
  if (!running.slice(0, -1).some((step) => step.do === 'go')) return steps;
  // Each `go` is changed where it stands into a note of which was last.
  const [chosen, exits]: [string, Step[]] = [compilation.unique(), []];
  for (const step of running) {
    if (step.do !== 'go') continue;
    exits.push(branch(['is', read(chosen), exits.length + 1], [{ ...step }]));
    Object.assign(step, set(chosen, exits.length));
  }
  return [...steps, ...exits];
}

/** `<<link>>` and `<<button>>`. */
export function button(scanner: Scanner, { source, steps }: Clause): Step[] {
  const { compilation } = scanner;
  const {
    values: [words = '', name],
    link: written,
  } = argumentsOf(scanner, source);
  const [label, to] = written
    ? [written.label, written.to]
    : [show(scanner, typeof words === 'string' ? inline(words) : words), name];
  // What the body shows is thrown away, so only its other steps matter.
  const acts = [...(written?.script ?? []), ...actsOf(steps)];
  const effect = leavingLast(acts, compilation);
  const isPopUp = (step: Step) => isRegion(step, POP_UP);
  if (runningIn(effect).some(isPopUp)) {
    if (to !== undefined || runningIn(effect).some((step) => step.do === 'go'))
      refuse('it both opens a dialog and leaves');
    const foot = compilation.unique();
    scanner.finishes.push((whole) => [...whole, region(foot)]);
    const moved = compilation.rewrite(effect, (step) => (isPopUp(step) ? [append(foot, [step])] : undefined));
    return [offer(label, { script: [replace(foot), ...moved] })];
  }
  if (to !== undefined) return link(compilation, label, to, effect);
  return isStep(effect.at(-1), 'go') || effect.length === 0
    ? reveal(compilation, label, effect)
    : [offer(label, { script: effect })];
}

/** `<<back>>` and `<<return>>`. */
export function returning(scanner: Scanner, { name, source }: Clause): Step[] {
  const {
    values: [words = name === 'back' ? 'Back' : 'Return', to],
    link: written,
  } = argumentsOf(scanner, source);
  if (name === 'back') return written || to ? refuse('it can only go one passage back') : back(show(scanner, words));
  return link(scanner.compilation, written?.label ?? show(scanner, words), written?.to ?? to ?? MEMORY.previous);
}
