import type { Named } from '../core/catalog.ts';
import type { Goods, Tally } from '../core/goods.ts';
import { textsIn, type Variables } from './script/expression.ts';
import { type Choice, type Condition, type FlagChange, instructionsIn, type Step } from './script/steps.ts';

export interface Chapter {
  title: string;
  /** All that a latecomer needs of the chapters before it. */
  summary?: string | undefined;
  /** What the server's cauldron is making while it lasts. */
  brew: { name: string; blurb: string; omens: string[] };
}

/** Sends a serial's readers out for a day. `goal` is a water, for its rare fish, or an encounter to win. */
export interface Errand {
  goal: string;
  text: string;
  /** These open the next page. `{who}` in `won` stands for those who did it first. */
  won: string;
  lost: string;
  sets: string[];
}

/** What an outcome leaves in Geffen: a sentence, a landmark in its picture, and somebody with an order. */
export interface TownChange {
  text: string;
  picture?: string | undefined;
  visitor: { name: string; text: string; wants: Tally; won: string; reward: Goods };
}

/** A passage or an ending. Its flags change as it is entered, and then its script runs. */
export interface Part extends FlagChange {
  id: string;
  script: Step[];
  picture?: string | undefined;
  town?: TownChange | undefined;
}

export interface Passage extends Part {
  /** What happens in it, for a serial's latecomers. */
  summary?: string | undefined;
  chapter?: Chapter | undefined;
  errand?: Errand | undefined;
  /** A digest of what the choices do, so that a button drawn before an edit cannot pick the wrong one after it. */
  edition: string;
}

/** An ending. One that shares a passage's id is reached when that passage has no choices left, and has no script. */
export interface Ending extends Part {
  title: string;
  reward?: Goods | undefined;
}

/** A secret part that a player can take. It wins if its condition holds at the ending. */
export interface Role extends Condition {
  id: string;
  title: string;
  clue: string;
  motive: string;
}

export interface Story extends Named {
  blurb: string;
  credit?: string | undefined;
  /** As `es` or `pt-BR`, if it says. */
  language?: string | undefined;
  start: string;
  flags: string[];
  /** What each is until it is first set. */
  variables: Variables;
  /** How things stand, in a line under every passage. Each step is one entry. */
  standing: Step[];
  /** A sentence for each flag that is worth telling at the end. */
  recap: ReadonlyMap<string, string>;
  /** The end screen lists the path and every flag, which otherwise wait behind a button. */
  showsFlags: boolean;
  roles: Role[];
  passages: ReadonlyMap<string, Passage>;
  endings: ReadonlyMap<string, Ending>;
  /** The id of each passage or ending, and how the file spells each flag, by its folded name. */
  spellings: Record<'parts' | 'flags', ReadonlyMap<string, string>>;
  /** Who sent it in, if it is a member's. Nothing in its text can then ping anybody or become a link. */
  authorId?: string;
}

/** A story with chapters is steered by play, so it can only be read a page a day. */
export const isSeason = ({ passages, start }: Story) => passages.get(start)?.chapter !== undefined;

/** Two names are the same if they fold to the same. */
export const fold = (name: string) => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

/** Enough of a story to tell which of its parts a name stands for. */
export interface PartNames {
  passages: ReadonlySetLike<string>;
  endings: ReadonlySetLike<string>;
  spellings: Pick<Story['spellings'], 'parts'>;
}

/** The id that a name stands for now. An edit may have changed its letter case, and a long name has a short id. */
export const idOf = (name: string, { passages, endings, spellings }: PartNames) =>
  passages.has(name) || endings.has(name) ? name : (spellings.parts.get(fold(name)) ?? name);

export const partOf = (id: string, { passages, endings }: Story): Part | undefined =>
  passages.get(id) ?? endings.get(id);

export function changeFlags(flags: string[], { sets = [], clears = [] }: FlagChange): string[] {
  if (sets.length + clears.length === 0) return flags;
  return [...new Set([...flags.filter((flag) => !clears.includes(flag)), ...sets])];
}

const knownChoices = new WeakMap<Part, Choice[]>();

/** Every choice that a passage could ever offer: its own, and then those of the passages that it includes by name. */
export function choicesIn(passage: Part, story: Story): Choice[] {
  const known = knownChoices.get(passage);
  if (known) return known;
  const [parts, choices]: [Set<Part | undefined>, Choice[]] = [new Set([passage]), []];
  for (const part of parts) {
    for (const step of instructionsIn(part?.script ?? [])) {
      if (step.do === 'offer') choices.push(step.choice);
      if (step.do === 'include') for (const name of textsIn(step.value)) parts.add(partOf(idOf(name, story), story));
    }
  }
  knownChoices.set(passage, choices);
  return choices;
}

/** Where a passage can lead, as far as can be told without playing. A name may be of no passage. */
export function exitsOf(passage: Part, story: Story): string[] {
  const jumps = instructionsIn(passage.script).flatMap((step) => (step.do === 'go' ? textsIn(step.value) : []));
  const chosen = choicesIn(passage, story).flatMap(({ to, check }) => [...textsIn(to), ...(check ? [check.fail] : [])]);
  return [...new Set([...chosen, ...jumps].map((name) => idOf(name, story)))];
}
