import type { Choice, FlagChange, Story } from '../../engine/story/graph.ts';
import { type Fault, LIMITS } from './schema.ts';

/* The rules of engine/story/graph.ts again, on sets of flags held as bits for speed. */

/** A passage or an ending, with the states found in it so far. */
interface Part {
  id: string;
  choices: Way[];
  states: Map<string, State>;
}

/** A choice, which is offered when `flags & tested` equals `wanted`. */
interface Way extends Pick<Choice, 'only' | 'needs'> {
  tested: bigint;
  wanted: bigint;
  /** One, or two with a check. The flags on arrival are `(flags & kept) | added`. */
  branches: { to: Part | undefined; kept: bigint; added: bigint }[];
}

interface State {
  part: Part;
  flags: bigint;
  /** The states from which a reader with an empty bag can come here. */
  sources: State[];
  /** An ending or a dead end: somewhere that a reading stops. */
  stops: boolean;
  /** Has a choice whose target is missing. */
  leaks: boolean;
}

const NO_CHANGE = { sets: [], clears: [] };
const NEVER = -1n;

/** A flag that no choice or role tests cannot change a route or a result, so it gets no bit. */
function bitsOf(story: Story): Map<string, bigint> {
  const choices = [...story.passages.values()].flatMap((passage) => passage.choices);
  const tested = new Set([...choices, ...story.roles].flatMap((each) => [...each.if, ...each.unless]));
  // Unknown flags have their own report. They count too, within the same limit, so that they cause no others.
  const flags = [...tested].slice(0, LIMITS.flags);
  return new Map(flags.map((flag, index) => [flag, 1n << BigInt(index)]));
}

/** The way into the story, from which every other can be reached. */
function compile(story: Story, bits: Map<string, bigint>): Way['branches'][number] {
  const mask = (flags: string[]) => flags.reduce((all, flag) => all | (bits.get(flag) ?? 0n), 0n);
  const parts = new Map<string, Part & { sets: bigint; clears: bigint }>();
  for (const { id, sets, clears } of [...story.endings.values(), ...story.passages.values()]) {
    parts.set(id, { id, sets: mask(sets), clears: mask(clears), choices: [], states: new Map() });
  }
  function branch(target: string, change: FlagChange) {
    const to = parts.get(target);
    const { sets = 0n, clears = 0n } = to ?? {};
    return { to, kept: ~(mask(change.clears) | clears), added: (mask(change.sets) & ~clears) | sets };
  }
  function way(choice: Choice): Way {
    const [set, unset] = [mask(choice.if), mask(choice.unless)];
    const branches = [branch(choice.to, choice), ...(choice.check ? [branch(choice.check.fail, NO_CHANGE)] : [])];
    return { only: choice.only, needs: choice.needs, tested: set | unset, wanted: set & unset ? NEVER : set, branches };
  }
  for (const part of parts.values()) part.choices = story.passages.get(part.id)?.choices.map(way) ?? [];
  return branch(story.start, NO_CHANGE);
}

/** Visits every passage with every set of flags that a reader can bring to it. Undefined if there are too many. */
function reachableStates(start: Way['branches'][number]): State[] | undefined {
  const states: State[] = [];

  function enter({ to: part, kept, added }: typeof start, brought: bigint): State | undefined {
    if (!part) return undefined;
    const flags = (brought & kept) | added;
    // A Map hashes a bigint by its lowest 64 bits alone, so sets that differ in later flags would all collide.
    const key = flags.toString(32);
    const known = part.states.get(key);
    if (known) return known;
    const state = { part, flags, sources: [], stops: true, leaks: false };
    part.states.set(key, state);
    states.push(state);
    return state;
  }

  enter(start, 0n);
  for (const state of states) {
    if (states.length > LIMITS.states) return undefined;
    const open = state.part.choices.filter(({ tested, wanted }) => (state.flags & tested) === wanted);
    for (const { branches, needs } of open.some(({ only }) => only) ? open.filter(({ only }) => only) : open) {
      for (const branch of branches) {
        const next = enter(branch, state.flags);
        if (needs) continue;
        state.stops = false;
        // A missing target has its own report. Taking it for a way out keeps it from causing others.
        if (!next) state.leaks = true;
        else if (next.sources.at(-1) !== state) next.sources.push(state);
      }
    }
  }
  return states;
}

/** These states, and every one from which a reader with an empty bag can come to them. */
function leadingTo(goals: State[]): Set<State> {
  const found = new Set(goals);
  for (const state of found) for (const source of state.sources) found.add(source);
  return found;
}

const flagsOf = (state: State, bits: Map<string, bigint>) =>
  [...bits].filter(([, bit]) => state.flags & bit).map(([flag]) => flag);

/** Every role must be able both to win and to lose, with an empty bag. */
function unfairRoles({ roles, endings }: Story, states: State[], bits: Map<string, bigint>): Fault[] {
  const ends = states.filter(({ part }) => endings.has(part.id));
  return roles.flatMap((role) => {
    const wins = ({ flags }: State) => {
      const isSet = (flag: string) => Boolean(flags & (bits.get(flag) ?? 0n));
      return role.if.every(isSet) && !role.unless.some(isSet);
    };
    const can = (won: boolean) => states[0] && leadingTo(ends.filter((end) => wins(end) === won)).has(states[0]);
    const never = can(true) ? !can(false) && 'lose' : 'win';
    return never
      ? { path: ['roles', role.id], message: `The role "${role.title}" can never ${never} with an empty bag.` }
      : [];
  });
}

/** Finds what only playing every route would show. */
export function explore(story: Story): { states: number; faults: Fault[] } {
  const bits = bitsOf(story);
  const states = reachableStates(compile(story, bits));
  if (!states) {
    const message = `The flags combine into more than ${LIMITS.states} states. Clear flags once they stop mattering.`;
    return { states: LIMITS.states, faults: [{ path: ['flags'], message }] };
  }
  // The start is missing, which has its own report.
  if (states.length === 0) return { states: 0, faults: [] };
  const canStop = leadingTo(states.filter(({ stops, leaks }) => stops || leaks));

  const faults = new Map<string, Fault>();
  for (const state of states) {
    const { id } = state.part;
    if (faults.has(id) || !story.passages.has(id) || (canStop.has(state) && !state.stops)) continue;
    const set = flagsOf(state, bits);
    const withFlags = set.length > 0 ? ` with ${set.join(', ')} set` : '';
    const message = state.stops
      ? `"${id}" is a dead end${withFlags}: it needs a choice that is open to an empty bag.`
      : `"${id}" is in or leads only to a loop with no way out${withFlags}.`;
    faults.set(id, { path: ['passages', id], message });
  }
  const reached = new Set(states.map(({ part }) => part.id));
  for (const section of ['passages', 'endings'] as const) {
    for (const id of story[section].keys()) {
      if (!reached.has(id)) faults.set(id, { path: [section, id], message: `"${id}" is unreachable.` });
    }
  }
  return { states: states.length, faults: [...faults.values(), ...unfairRoles(story, states, bits)] };
}
