import { STAGES } from '../engine/cauldron/cauldrons.ts';
import { seededRandom } from '../engine/core/random.ts';
import { partOf, type Story } from '../engine/story/graph.ts';
import { type Arrival, actOn, enter, holdsOn, isEnding, type Page, pageAt, type Spot } from '../engine/story/page.ts';
import type { Roll } from '../engine/story/script/run.ts';
import { type Choice, isOpenAtStage } from '../engine/story/script/steps.ts';
import { LIMITS } from './limits.ts';
import { whatMatters } from './relevance.ts';

/** The work budget for each state allowed, so that a few very costly states end the search too. */
const WORK_A_STATE = 100;
/** Past this many ways for one move's dice to fall, some are tried at random. */
const OUTCOMES = 128;
const SAMPLES = 32;

const EVERY_STAGE = Array.from({ length: STAGES + 1 }, (_, stage) => stage);
const isFreeAt = (stage: number, choice: Choice) => !choice.needs && isOpenAtStage(stage, choice);

/** A page, as far as it bears on what can happen next. */
export interface State {
  part: string;
  flags: string[];
  /** The states from which a reader can come here with an empty bag, an empty cauldron and no errand done. */
  sources: State[];
  /** What follows it. `open` means unknown: it was not played on from, or its part is missing. */
  fate: 'goes-on' | 'ending' | 'dead-end' | 'cut-short' | 'open';
  /** At an ending, whether each role has won. */
  winners?: boolean[];
}

export interface Exploration {
  states: State[];
  /** Where a reading can begin. */
  starts: State[];
  /** The parts that some route enters. */
  reached: Set<string>;
  /** Every route was played, so what was not found is not there. */
  isComplete: boolean;
}

/** Plays a move with every way that its dice can fall. Returns false if those were too many. */
function withEveryRoll(play: (roll: Roll) => void): boolean {
  let rolls: number[] = [];
  for (let tried = 0; tried < OUTCOMES; tried++) {
    const dice: number[] = [];
    play((sides) => (rolls[dice.push(sides) - 1] ??= 0));
    const last = dice.findLastIndex((sides, index) => (rolls[index] ?? 0) < sides - 1);
    if (last < 0) return true;
    rolls = [...rolls.slice(0, last), (rolls[last] ?? 0) + 1];
  }
  const random = seededRandom(1);
  for (let tried = 0; tried < SAMPLES; tried++) play((sides) => Math.floor(random() * sides));
  return false;
}

/** Plays the story by the game's own rules, down every route or until its budget is spent. */
export function explore(story: Story): Exploration {
  const matters = whatMatters(story);
  const mostStates = Object.keys(story.variables).length > 0 ? LIMITS.statesWithVariables : LIMITS.states;
  const found = new Map<string, State>();
  const waiting = new Map<string, { state: State; spot: Spot }[]>();
  const numbers = new Map<Choice, number>();
  const [reached, starts] = [new Set<string>(), new Set<State>()];
  let [isComplete, workLeft] = [true, mostStates * WORK_A_STATE];
  const hasBudget = () => workLeft > 0 && found.size < mostStates;

  function stateOf(page: Page): State {
    const { spot, variables, offers, question } = page;
    const flags = spot.flags.filter((flag) => matters.flags.has(flag)).sort();
    const ways = offers.map(({ choice, to }) => [
      numbers.get(choice) ?? numbers.set(choice, numbers.size).size - 1,
      to,
    ]);
    const values = matters.variables.map((name) => variables[name] ?? story.variables[name]);
    const key = JSON.stringify([spot.part, flags, values, ways, question]);
    workLeft -= page.work + Object.keys(variables).length + (key.length >> 4);
    const known = found.get(key);
    if (known) return known;

    const state: State = { part: spot.part, flags, sources: [], fate: 'open' };
    found.set(key, state);
    if (isEnding(page, story)) {
      return Object.assign(state, { fate: 'ending', winners: story.roles.map((role) => holdsOn(role, page, story)) });
    }
    if (!partOf(spot.part, story)) return state;
    if (page.isCutShort || page.jump !== undefined) return Object.assign(state, { fate: 'cut-short' });
    const queue = waiting.get(spot.part) ?? [];
    waiting.set(spot.part, queue);
    queue.push({ state, spot: { ...spot, flags } });
    return state;
  }

  function follow(move: (roll: Roll) => Arrival, arrived: (state: State) => unknown): void {
    const triedAll = withEveryRoll((roll) => {
      if (workLeft <= 0) return;
      const { page, entered } = move(roll);
      for (const id of entered) reached.add(id);
      arrived(stateOf(page));
    });
    if (!triedAll) isComplete = false;
  }

  function playOn(state: State, page: Page): void {
    const leadsTo = (next: State) => next.sources.at(-1) !== state && next.sources.push(state);
    for (const word of page.question === undefined ? [] : matters.words) {
      follow((roll) => actOn(story, page, word, roll), leadsTo);
      if (matters.words.length > 1) isComplete = false;
    }
    const errand = story.passages.get(state.part)?.errand;
    for (const [index, { choice }] of page.offers.entries()) {
      for (const passes of choice.check ? [true, false] : [true]) {
        for (const earned of errand ? [[], errand.sets] : [[]]) {
          const isSure = isFreeAt(0, choice) && earned.length === 0;
          follow((roll) => actOn(story, page, index, roll, passes, earned), isSure ? leadsTo : () => {});
        }
      }
    }
    const hasWayOn = (stage: number) => page.offers.some(({ choice }) => isFreeAt(stage, choice));
    const goesOn = page.question !== undefined || EVERY_STAGE.every(hasWayOn);
    if (workLeft > 0) state.fate = goesOn ? 'goes-on' : 'dead-end';
  }

  follow(
    (roll) => enter(story, story.start, { flags: [], variables: {} }, roll),
    (state) => starts.add(state),
  );
  // The parts take turns, so that a counter in one loop does not use up the budget before the rest is seen.
  while (waiting.size > 0 && hasBudget()) {
    for (const [part, queue] of [...waiting]) {
      const next = hasBudget() && queue.shift();
      if (next) playOn(next.state, pageAt(story, next.spot));
      if (queue.length === 0) waiting.delete(part);
    }
  }
  return { states: [...found.values()], starts: [...starts], reached, isComplete: isComplete && hasBudget() };
}

/** These states, and every one from which a reader with an empty bag can come to them. */
export function leadingTo(goals: State[]): Set<State> {
  const found = new Set(goals);
  for (const state of found) for (const source of state.sources) found.add(source);
  return found;
}

/** The states from which no reading can ever stop. */
export function trappedIn({ states }: Exploration): State[] {
  const canStop = leadingTo(states.filter(({ fate }) => fate !== 'goes-on'));
  return states.filter((state) => !canStop.has(state));
}

/** What to tell an author when not every route was played. */
export function coverageOf({ states, reached }: Exploration, story: Story): string {
  const parts = new Set([...story.passages.keys(), ...story.endings.keys()]);
  const covered = `${states.length.toLocaleString('en')} states, in ${parts.intersection(reached).size} of ${parts.size} passages and endings`;
  return `There are too many ways through to try them all. The check covered ${covered}. A reader who meets a dead end or a loop elsewhere is offered a restart.`;
}
