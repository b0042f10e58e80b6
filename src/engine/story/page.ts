import { changeFlags, partOf, type Story } from './graph.ts';
import { CutShort, type Variables } from './script/expression.ts';
import { firstValuesOf } from './script/first-values.ts';
import { type Act, type Offer, type Piece, type Roll, Run } from './script/run.ts';
import { type Choice, type Condition, isTemporary } from './script/steps.ts';

/* Works out a page from a reader's spot. No page is stored, so edits show at once and the checker can play too. */

/** As many as one select can hold. */
export const MAX_CHOICES = 25;
const MAX_JUMPS = 100;
const MAX_ACTS = 200;
/** The most that a reader's variables may come to as JSON, since they are saved. */
const MAX_VARIABLES_SIZE = 16_000;

/** Where a reader is: the part, the variables that they brought to it, and what they have rolled and done there since. */
export interface Spot {
  part: string;
  flags: string[];
  variables: Variables;
  rolls: number[];
  acts: Act[];
}

export interface Page {
  /** With any new rolls. */
  spot: Spot;
  pieces: Piece[];
  offers: Offer[];
  variables: Variables;
  question?: string | undefined;
  jump?: string | undefined;
  /** The part is missing, or its script ran past a limit. */
  isCutShort: boolean;
  work: number;
}

const isBareLink = ({ text: _text, peeks: _peeks, to, ...more }: Choice) =>
  to !== undefined && Object.keys(more).length === 0;

/** Whether two offers are the same plain link. Twine pages often repeat one, and the list needs it once. */
const isRepeat = (offer: Offer, other: Offer) =>
  offer === other ||
  (offer.to === other.to &&
    offer.choice.text === other.choice.text &&
    isBareLink(offer.choice) &&
    isBareLink(other.choice));

function offersOn(run: Run): Offer[] {
  if (run.isHalted) return [];
  const all = [...new Set(run.shown())].filter((piece) => 'choice' in piece);
  const open = all.some(({ choice }) => choice.only) ? all.filter(({ choice }) => choice.only) : all;
  if (open.length > 4 * MAX_CHOICES) throw new CutShort();
  const offers = open.filter((offer, index) => open.findIndex((other) => isRepeat(offer, other)) === index);
  if (offers.length > MAX_CHOICES) throw new CutShort();
  return offers;
}

/** The choice that leads back from a footnote. It is an emoji, to suit any language. */
const WAY_BACK: Choice = { text: '↩️' };

/** Shows another part in place of the page. The spot stays as it was, but for one more act. */
function peek(story: Story, id: string, run: Run, actsKept: number): void {
  const part = partOf(id, story);
  if (!part) throw new CutShort();
  for (const name of run.variables.keys()) if (isTemporary(name)) run.variables.delete(name);
  run.pieces.length = 0;
  run.perform(part.script, run.pieces);
  run.pieces.push('\n', { choice: WAY_BACK, label: [WAY_BACK.text], to: undefined, actsKept });
}

/** Runs the part's script, and then repeats each act. */
function replay(story: Story, { part: id, acts }: Spot, run: Run): Offer[] {
  const part = partOf(id, story);
  if (!part || run.acts.length > MAX_ACTS) throw new CutShort();
  run.perform(part.script, run.pieces);
  run.settle();
  while (!run.isHalted && run.acts.length > 0) {
    const actsDone = acts.length - run.acts.length;
    const offer = offersOn(run)[Number(run.acts.shift())];
    run.perform(offer?.choice.script ?? []);
    if (offer?.choice.ends) return [];
    if (offer?.choice.peeks) peek(story, offer.to ?? '', run, actsDone);
    else if (!run.isHalted) run.jump = offer?.to;
    run.settle();
  }
  // A page that jumps is never read.
  if (run.jump !== undefined) run.pieces.length = 0;
  // This bounds what is shown while a question waits, too.
  if (run.question !== undefined) run.shown();
  return offersOn(run);
}

/** Runs a spot's script to make its page. Without `roll` no new dice fall, so it can be drawn any number of times. */
export function pageAt(story: Story, spot: Spot, roll?: Roll, work = 0): Page {
  const isOpening = spot.part === story.start && Object.keys(spot.variables).length === 0;
  const brought = isOpening ? spot.variables : { ...firstValuesOf(story), ...spot.variables };
  const run = new Run(story, { ...spot, variables: brought }, roll, work);
  try {
    const offers = replay(story, spot, run);
    const variables = Object.fromEntries(run.variables);
    if (run.variables.size > 0 && JSON.stringify(variables).length > MAX_VARIABLES_SIZE) throw new CutShort();
    const { pieces, question, jump, rolls } = run;
    return { spot: { ...spot, rolls }, pieces, offers, variables, question, jump, isCutShort: false, work: run.work };
  } catch (thrown) {
    if (!(thrown instanceof CutShort)) throw thrown;
    const { variables } = spot;
    return { spot: { ...spot, rolls: run.rolls }, pieces: [], offers: [], variables, isCutShort: true, work: run.work };
  }
}

/** The page that a move ends on, and the parts entered on the way, which are none if the reader stayed. */
export interface Arrival {
  page: Page;
  entered: string[];
}

/** Enters a part, and follows wherever it jumps. */
export function enter(story: Story, target: string, from: Pick<Spot, 'flags' | 'variables'>, roll: Roll): Arrival {
  const entered: string[] = [];
  let [part, work, { flags, variables }] = [target, 0, from];
  for (;;) {
    entered.push(part);
    flags = changeFlags(flags, partOf(part, story) ?? {});
    const lasting = Object.fromEntries(Object.entries(variables).filter(([name]) => !isTemporary(name)));
    const page = pageAt(story, { part, flags, variables: lasting, rolls: [], acts: [] }, roll, work);
    if (page.jump === undefined || entered.length > MAX_JUMPS) return { page, entered };
    ({ jump: part, variables, work } = page);
  }
}

/** Follows the jump that an edit has put in a reader's way, if there is one. */
export const jumpFrom = (story: Story, { jump, spot, variables }: Page, roll: Roll): Arrival | undefined =>
  jump === undefined ? undefined : enter(story, jump, { flags: spot.flags, variables }, roll);

/** Takes a choice by its number, or answers the page's question. `earned` has the flags that the page's errand has set. */
export function actOn(
  story: Story,
  page: Page,
  act: Act,
  roll: Roll,
  passesCheck = true,
  earned: string[] = [],
): Arrival {
  const { spot, variables } = page;
  const brought = changeFlags(spot.flags, { sets: earned });
  const { choice, to, actsKept } = (typeof act === 'number' && page.offers[act]) || {};
  if (actsKept !== undefined)
    return { page: pageAt(story, { ...spot, acts: spot.acts.slice(0, actsKept) }, roll), entered: [] };
  if (choice?.check && !passesCheck) return enter(story, choice.check.fail, { flags: brought, variables }, roll);
  const flags = changeFlags(brought, choice ?? {});
  if (to !== undefined && !choice?.script && !choice?.peeks) return enter(story, to, { flags, variables }, roll);
  const after = pageAt(story, { ...spot, acts: [...spot.acts, act] }, roll);
  return after.jump === undefined
    ? { page: after, entered: [] }
    : enter(story, after.jump, { flags, variables: after.variables }, roll);
}

/**
 * Whether a page has no choice or question left. It is then an ending, if the story has one of its id, or a dead end.
 */
export const isSpent = ({ offers, question }: Page) => offers.length === 0 && question === undefined;

export const isEnding = (page: Page, { endings }: Story) =>
  isSpent(page) && !page.isCutShort && page.jump === undefined && endings.has(page.spot.part);

/** Looks at the flags and variables as a page leaves them, and changes nothing. */
export function asLeftBy<Result>(page: Page, story: Story, look: (run: Run) => Result): Result | undefined {
  try {
    return look(new Run(story, { flags: page.spot.flags, variables: page.variables }));
  } catch (thrown) {
    if (thrown instanceof CutShort) return undefined;
    throw thrown;
  }
}

export const holdsOn = (condition: Condition, page: Page, story: Story) =>
  asLeftBy(page, story, (run) => run.holds(condition)) ?? false;
