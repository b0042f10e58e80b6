import type { Expression, Operator } from '../../engine/story/script/expression.ts';
import type { Step } from '../../engine/story/script/steps.ts';
import type { Compilation } from './compilation.ts';
import type { MarkupRule } from './markup/scanner.ts';
import type { ParsedPassage, ParsedStory } from './parse.ts';
import type { Duty } from './passage.ts';

/** What differs between Harlowe, SugarCube and the rest. */
export interface Format {
  rules(compilation: Compilation): MarkupRule[];
  /** The value of a variable that was never set. */
  unset: 0 | null;
  /** Keeps the first of two passages with one name. Harlowe and SugarCube keep the last. */
  keepsFirst?: boolean;
  /** Looking or going back passes over earlier turns in the same passage. */
  skipsRepeats?: boolean;
  /** The names of the passages that hold the story's subtitle and its author. */
  credits?: { blurb: string; credit: string };
  /** Makes a function that gives the duty of each of the story's passages. */
  duties?(parsed: ParsedStory): (passage: ParsedPassage) => Duty | undefined;
  /** A last change to a passage's steps. */
  finish?(steps: Step[], compilation: Compilation): Step[];
}

/** A table of macros, from entries whose keys each list the names that one goes by. */
export function tableOf<Entry>(entries: Record<string, Entry>): ReadonlyMap<string, Entry> {
  return new Map(Object.entries(entries).flatMap(([names, entry]) => names.split(' ').map((name) => [name, entry])));
}

/** Table entries for functions that are the engine's operators of the same names. */
export const operators = (names: Operator[], prefix = '') =>
  Object.fromEntries(names.map((name) => [prefix + name, applying(name)]));

export const applying =
  (operator: Operator) =>
  (values: Expression[]): Expression => [operator, ...values];
