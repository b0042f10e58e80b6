import type { Stat } from '../../character/sheet.ts';
import type { Expression } from './expression.ts';

/** Holds when every flag of `if` is set, none of `unless` is, and `when` is true. */
export interface Condition {
  if?: string[];
  unless?: string[];
  when?: Expression | undefined;
}

export interface FlagChange {
  sets?: string[];
  clears?: string[];
}

export interface Choice extends Condition, FlagChange {
  text: string;
  /** Its words, if they depend on variables. `text` is then what can be said of it without them. */
  label?: Step[] | undefined;
  /** Runs when it is taken. */
  script?: Step[] | undefined;
  /** Without this, the reader stays on the page, which the script may have changed. */
  to?: Expression;
  /** While it is offered, choices without `only` are not. */
  only?: boolean;
  /** It takes every choice off the page. */
  ends?: boolean;
  /** It shows `to` with a way back to this page, which undoes all that was done meanwhile. */
  peeks?: boolean;
  /** An item that the reader must carry. It is not used up. */
  needs?: string | undefined;
  /** In a season, it can be taken only while this many thirds of the chapter's brew are made. */
  cauldron?: { from: number; below: number } | undefined;
  /** With a check, `to` and all changes are for success, and a failure goes to `fail` with none. */
  check?: { stat: Stat; difficulty: number; fail: string } | undefined;
}

export const isOpenAtStage = (stage: number, { cauldron }: Choice) =>
  !cauldron || (stage >= cauldron.from && stage < cauldron.below);

export const WRITES = ['replace', 'append', 'prepend'] as const;
export type Write = (typeof WRITES)[number];

/** What a passage does, in order, whether it was written in YAML or in Twine. A string is Markdown to show. */
export type Step =
  | string
  /** Shows a value as plain text. */
  | { do: 'print'; value: Expression }
  /** A variable whose name starts with `_` is forgotten on leaving the passage. */
  | { do: 'set'; variable: string; value: Expression }
  /** One that `waits` is tested once the page is whole and after each choice on it, and runs the first time it holds. */
  | ({ do: 'branch'; steps: Step[]; otherwise?: Step[]; waits?: boolean } & Condition)
  | { do: 'each'; variable: string; value: Expression; steps: Step[] }
  /** Runs the passage that the value names, here. */
  | { do: 'include'; value: Expression }
  /** Leaves for it at once. */
  | { do: 'go'; value: Expression }
  /** In a sentence, the choice's words stay there too. On a line of their own, they are only in the list. */
  | { do: 'offer'; choice: Choice }
  /** Waits here until the reader has typed a word. */
  | { do: 'ask'; variable: string; question: string }
  /** A stretch of the page. It can have a Markdown `mark` such as `**` around it, and a `name` to be written to. */
  | { do: 'region'; steps: Step[]; name?: string; mark?: string }
  /** Changes every region of that name that is on the page. Choices in what it replaces are gone. */
  | { do: Write; name: string; steps: Step[] };

export type Instruction = Exclude<Step, string>;

export const isTemporary = (variable: string) => variable.startsWith('_');

function stepsUnder(step: Instruction): Step[] {
  if (step.do === 'offer') return [...(step.choice.label ?? []), ...(step.choice.script ?? [])];
  if (step.do === 'branch') return [...step.steps, ...(step.otherwise ?? [])];
  return 'steps' in step ? step.steps : [];
}

/** Every step, down every branch. */
export function* stepsIn(script: readonly Step[]): Generator<Step> {
  for (const step of script) {
    yield step;
    if (typeof step !== 'string') yield* stepsIn(stepsUnder(step));
  }
}

export const instructionsIn = (script: readonly Step[]) =>
  [...stepsIn(script)].filter((step) => typeof step !== 'string');

/** Marks a choice's words in a page's text. They stay there only if they turn out to be part of a sentence. */
export const asLink = (label: string) => `\ufff9${label}\ufffb`;
export const LINK = /\ufff9([^\ufff9\ufffb]*)\ufffb/g;

/** The words that every reader sees, with an ellipsis for each that depends on a variable. */
export function fixedWords(script: readonly Step[]): string {
  const wordsOf = (step: Step) => {
    if (typeof step === 'string') return step;
    if (step.do === 'offer') return asLink(step.choice.text);
    return step.do === 'print' ? '…' : step.do === 'region' ? fixedWords(step.steps) : '';
  };
  return script.map(wordsOf).join('');
}
