import { isSeason, type Story } from '../../engine/story/graph.ts';
import { coverageOf, type Exploration, leadingTo, type State, trappedIn } from '../explore.ts';
import type { Fault } from './schema.ts';

/** Every role must be able both to win and to lose, with an empty bag. */
function unfairRoles({ roles }: Story, { states, starts }: Exploration): Fault[] {
  return roles.flatMap((role, index) => {
    const can = (won: boolean) => {
      const able = leadingTo(states.filter(({ winners }) => winners?.[index] === won));
      return starts.some((start) => able.has(start));
    };
    const never = can(true) ? !can(false) && 'lose' : 'win';
    return never
      ? { path: ['roles', role.id], message: `The role "${role.title}" can never ${never} with an empty bag.` }
      : [];
  });
}

/** Finds dead ends, loops and unreachable parts. The last two are reported only if every route was played. */
export function routeFaults(story: Story, explored: Exploration): { faults: Fault[]; notes: Fault[] } {
  const { states, reached, isComplete } = explored;
  // The start is missing, which has its own report.
  if (!story.passages.has(story.start)) return { faults: [], notes: [] };
  const faults = new Map<string, Fault>();
  function report({ part, flags }: State, problem: (withFlags: string) => string): void {
    const message = `"${part}" ${problem(flags.length > 0 ? ` with ${flags.join(', ')} set` : '')}.`;
    if (!faults.has(part))
      faults.set(part, { path: [story.passages.has(part) ? 'passages' : 'endings', part], message });
  }
  const anyLevel = isSeason(story) ? ', however full the cauldron is' : '';
  for (const state of states) {
    if (state.fate === 'dead-end')
      report(state, (flags) => `is a dead end${flags}: it needs a choice that is open to an empty bag${anyLevel}`);
    if (state.fate === 'cut-short') report(state, (flags) => `makes a variable or a page too large${flags}`);
  }
  if (!isComplete) return { faults: [...faults.values()], notes: [{ path: [], message: coverageOf(explored, story) }] };

  for (const state of trappedIn(explored))
    report(state, (flags) => `is in or leads only to a loop with no way out${flags}`);
  for (const section of ['passages', 'endings'] as const) {
    for (const id of story[section].keys()) {
      if (!reached.has(id)) faults.set(id, { path: [section, id], message: `"${id}" is unreachable.` });
    }
  }
  return { faults: [...faults.values(), ...unfairRoles(story, explored)], notes: [] };
}
