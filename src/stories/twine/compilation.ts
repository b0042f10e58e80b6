import { hash } from 'node:crypto';
import { shorten } from '../../engine/core/markdown.ts';
import { fold } from '../../engine/story/graph.ts';
import { type Expression, termsIn } from '../../engine/story/script/expression.ts';
import type { Step } from '../../engine/story/script/steps.ts';
import { LIMITS } from '../limits.ts';
import type { NoteKind, Notes } from './notes.ts';
import type { ParsedStory } from './parse.ts';
import { refuse } from './refusal.ts';
import { merged } from './steps.ts';

const ID_LENGTH = 40;
const MAX_DEPTH = 90;

export const idFor = (name: string) =>
  name.length > 0 && name.length <= ID_LENGTH
    ? name
    : `${shorten(name, ID_LENGTH - 7)} ${hash('sha1', name).slice(0, 6)}`;

/** What all the passages of one story share while they are compiled. */
export class Compilation {
  readonly parsed: ParsedStory;
  readonly notes: Notes;
  /** The story's JavaScript, and each passage that has some. */
  readonly code: string;
  /** The name of the passage in hand. */
  passage = '';
  readonly #names: Map<string, string>;
  readonly #counts = new Map<string, number>();
  #work = 0;
  #depth = 0;

  constructor(parsed: ParsedStory, notes: Notes) {
    this.parsed = parsed;
    this.notes = notes;
    const scripted = parsed.passages.flatMap(({ text }) => (/<script\b/i.test(text) ? text : []));
    this.code = [parsed.javaScript, ...scripted].join('').trim();
    const spelt = (spell: (name: string) => string) => parsed.passages.map(({ name }) => [spell(name), name] as const);
    this.#names = new Map([...spelt((name) => fold(name).trim()), ...spelt((name) => name.trim()), ...spelt(String)]);
  }

  /** The id of the passage that a link means. A slip of spacing or letter case is forgiven. */
  find(written: string): string | undefined {
    const name = this.#names.get(written) ?? this.#names.get(written.trim()) ?? this.#names.get(fold(written).trim());
    return name === undefined ? undefined : idFor(name);
  }

  hasCode(pattern: RegExp): boolean {
    this.spend(this.code.length >> 8);
    return pattern.test(this.code);
  }

  /** Tells the author that something is left out here, and gives no steps in its place. */
  note(kind: NoteKind, target?: Expression): Step[] {
    this.notes.add(kind, this.passage, typeof target === 'string' ? target : undefined);
    return [];
  }

  /** A name for a region or a temporary variable, which an edit to another passage leaves as it is. */
  unique(): string {
    const count = (this.#counts.get(this.passage) ?? 0) + 1;
    this.#counts.set(this.passage, count);
    return `_:${hash('sha1', this.passage).slice(0, 5)}${count}`;
  }

  /**
   * Counts work against the story's budget. Length alone is no bound, since widgets and hooks multiply a short text.
   */
  spend(work = 1): void {
    this.#work += work;
    if (this.#work > LIMITS.twineWork) throw new Error('The story has too much markup to check.');
  }

  /** Counts an expression's size as work, since forms that repeat a term could double it at each level. */
  spendOn<Found extends Expression | undefined>(expression: Found): Found {
    for (const _term of termsIn(expression)) this.spend();
    return expression;
  }

  nested<Result>(work: () => Result): Result {
    try {
      return ++this.#depth > MAX_DEPTH ? refuse('it is nested too deeply, or is inside itself') : work();
    } finally {
      this.#depth--;
    }
  }

  /** Copies steps from the inside out. Each becomes what `change` makes of it, if anything. */
  rewrite(script: Step[], change: (step: Step) => Step[] | undefined = () => undefined): Step[] {
    const copy = (steps: Step[]) => this.nested(() => this.rewrite(steps, change));
    const copied = script.map((step): Step => {
      this.spend(typeof step === 'string' ? 1 + (step.length >> 6) : 1);
      if (typeof step === 'string') return step;
      if (step.do === 'offer') {
        const { label, script } = step.choice;
        const choice = {
          ...step.choice,
          ...(label && { label: copy(label) }),
          ...(script && { script: copy(script) }),
        };
        return { ...step, choice };
      }
      const otherwise = step.do === 'branch' && step.otherwise && { otherwise: copy(step.otherwise) };
      return { ...step, ...('steps' in step && { steps: copy(step.steps) }), ...otherwise };
    });
    return merged(copied.flatMap((step) => change(step) ?? step));
  }
}
