import type { Step } from '../../engine/story/script/steps.ts';
import type { Compilation } from './compilation.ts';
import { countsVisits } from './effects/memory.ts';
import type { CompiledPassage } from './passage.ts';
import type { Routes } from './routes.ts';
import { does, isAuthors, isStep, readsOf, writesOf } from './steps.ts';

/** The variables that steps read before they give them a value. Those that are sure to get one are added to `given`. */
function readsFirst(steps: Step[], given: Set<string>): string[] {
  const unknown = (names: string[]) => names.filter((name) => !given.has(name));
  return steps.flatMap((step) => {
    if (typeof step === 'string') return [];
    if (step.do === 'region') return readsFirst(step.steps, given);
    if (step.do === 'branch') {
      const inside = [step.steps, step.otherwise ?? []].flatMap((each) => readsFirst(each, new Set(given)));
      return [...unknown(readsOf([{ do: 'branch', when: step.when, steps: [] }])), ...inside];
    }
    const names = unknown(readsOf([step]));
    if (step.do === 'set' || step.do === 'ask') given.add(step.variable);
    return names;
  });
}

/** Makes a test of whether one round's value of a variable could be seen in the next, after a link to the start. */
export function carriedOver(compilation: Compilation, routes: Routes): (variable: string) => boolean {
  const { start, passages, included } = routes;
  const reset = new Set(
    routes.pageOf(start).flatMap((step) => (isStep(step, 'set') && readsOf([step]).length === 0 ? step.variable : [])),
  );
  const changed = new Set(passages.flatMap(({ duty, steps }) => (duty ? [] : writesOf(steps))));
  const readAnywhere = new Set([...included].flatMap(({ steps }) => readsOf(steps)));
  const pages = new Map(
    passages.map((passage) => {
      const given = new Set<string>();
      const reads = new Set(readsFirst(passage.steps, given));
      // A jump may come before the value does.
      if (does(passage.steps, 'go')) given.clear();
      return [passage, { reads, given, next: routes.nextOf(passage) }];
    }),
  );

  function isReadFirst(variable: string): boolean {
    const open = new Set<CompiledPassage>([start, ...routes.special]);
    for (const passage of open) {
      const page = pages.get(passage);
      compilation.spend(1 + ((page?.next.size ?? 0) >> 3));
      if (page?.reads.has(variable)) return true;
      if (page && !page.given.has(variable)) for (const next of page.next) open.add(next);
    }
    return false;
  }

  const known = new Map<string, boolean>();
  return (variable) => {
    if (reset.has(variable) || !(isAuthors(variable) ? changed.has(variable) : countsVisits(variable))) return false;
    const isCarried = known.get(variable) ?? (readAnywhere.has(variable) || isReadFirst(variable));
    known.set(variable, isCarried);
    return isCarried;
  };
}
