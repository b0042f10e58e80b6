import { changeFlags, choicesOf, follow, type Story } from '../../engine/story/graph.ts';
import { type Fault, LIMITS } from './schema.ts';

interface State {
  id: string;
  flags: string[];
  /** The states from which a reader with an empty bag can come here. */
  sources: State[];
  /** An ending or a dead end: somewhere that a reading stops. */
  stops: boolean;
  /** Has a choice whose target is missing. */
  leaks?: true;
}

/** Visits every passage with every set of flags that a reader can bring to it. Undefined if there are too many. */
function reachableStates(story: Story): State[] | undefined {
  // A flag that no choice tests cannot change a route, so states that differ only in such flags are one.
  const choices = [...story.passages.values()].flatMap((passage) => passage.choices);
  const tested = new Set(choices.flatMap((choice) => [...choice.if, ...choice.unless]));
  const states = new Map<string, State>();

  function enter(id: string, brought: string[]): State | undefined {
    const part = story.passages.get(id) ?? story.endings.get(id);
    if (!part) return undefined;
    const flags = changeFlags(brought, part)
      .filter((flag) => tested.has(flag))
      .sort();
    const key = [id, ...flags].join('\n');
    const state = states.get(key) ?? { id, flags, sources: [], stops: true };
    states.set(key, state);
    return state;
  }

  enter(story.start, []);
  for (const state of states.values()) {
    if (states.size > LIMITS.states) return undefined;
    const passage = story.passages.get(state.id);
    for (const choice of passage ? choicesOf(passage, state.flags) : []) {
      for (const succeeded of choice.check ? [true, false] : [true]) {
        const { to, flags } = follow(choice, state.flags, succeeded);
        const next = enter(to, flags);
        if (choice.needs) continue;
        state.stops = false;
        // A missing target has its own report. Taking it for a way out keeps it from causing others.
        if (next) next.sources.push(state);
        else state.leaks = true;
      }
    }
  }
  return [...states.values()];
}

const withFlags = ({ flags }: State) => (flags.length > 0 ? ` with ${flags.join(', ')} set` : '');

/** Finds what only playing every route would show. */
export function explore(story: Story): { states: number; faults: Fault[] } {
  const states = reachableStates(story);
  if (!states) {
    const message = `The flags combine into more than ${LIMITS.states} states. Clear flags once they stop mattering.`;
    return { states: LIMITS.states, faults: [{ path: ['flags'], message }] };
  }
  const canStop = new Set(states.filter(({ stops, leaks }) => stops || leaks));
  for (const state of canStop) for (const source of state.sources) canStop.add(source);

  const faults = new Map<string, Fault>();
  const report = (section: string, id: string, message: string) => {
    if (!faults.has(id)) faults.set(id, { path: [section, id], message });
  };
  for (const state of states) {
    if (state.stops && story.passages.has(state.id)) {
      report(
        'passages',
        state.id,
        `"${state.id}" is a dead end${withFlags(state)}: it needs a choice that is open to an empty bag.`,
      );
    } else if (!canStop.has(state)) {
      report('passages', state.id, `"${state.id}" is in or leads only to a loop with no way out${withFlags(state)}.`);
    }
  }
  const reached = new Set(states.map(({ id }) => id));
  for (const section of ['passages', 'endings'] as const) {
    for (const id of story[section].keys()) if (!reached.has(id)) report(section, id, `"${id}" is unreachable.`);
  }
  return { states: states.length, faults: [...faults.values()] };
}
