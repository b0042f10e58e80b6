import type { Scanner } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';

/** A macro, whose arguments are not yet understood. */
export interface Call {
  name: string;
  written: string;
  args: Term[][];
}

/** A bare string is a word, number, variable or operator. Plain brackets are a call with no name. */
export type Term = string | { text: string } | Call;

export const OPENER = /\(([a-z][\w-]*):(?!\/)/iy;
const TEXT = /"((?:\\[\s\S]|[^"\\])*)"|'((?:\\[\s\S]|[^'\\])*)'/y;
const WORD =
  /(?<=[\p{L}\d)"\]])'s(?=\s)|is\s+not\s+in\b|is\s+(?:not|in)\b|does\s+not\s+contain\b|\d*\.\d+\w*|[$?]?[\p{L}\d_]+|\.\.\.|[<>+*/!=-]=|[^\s"'(),]/uy;
/** Words in a hook, where a string would do. Brackets around values are an array in older Harlowe. */
const CODE_HOOK = /(?<=[\s:,])\[( ?[\p{L}<*/][^[\]]{0,2000})\]/uy;
/** JavaScript's `$list[0]`, which Harlowe before 3.3 lets through. */
const INDEX = /(?<=\w)\[(\d+|[$_]\w+)\]/y;
const MAX_TERMS = 400;

/** The name of a macro or a hook as Harlowe compares it: without letter case, hyphens or underscores. */
export const canonical = (name: string) => name.toLowerCase().replace(/[-_]/g, '');

/** Reads on from an opening bracket to its closing one. */
export function readCall(scanner: Scanner, written: string): Call {
  const args: Term[][] = [[]];
  const next = (): Term[] => {
    const opener = scanner.take(OPENER) ?? scanner.take(/\(/y);
    if (opener) return [scanner.compilation.nested(() => readCall(scanner, opener[1] ?? ''))];
    const [, hook] = scanner.take(CODE_HOOK) ?? [];
    if (hook) return [{ text: hook }];
    const [, index] = scanner.take(INDEX) ?? [];
    if (index) return ["'s", { name: '', written: '', args: [[index, '+', '1']] }];
    // `is < 3` is `< 3`.
    scanner.take(/is\s+(?=[<>])/y);
    const word = scanner.take(/\?[\p{L}\w-]+/uy) ?? scanner.take(WORD);
    if (word) return [word[0].replace(/\s+/g, ' ')];
    const [, double, single] = scanner.take(TEXT) ?? refuse('a bracket or a quote is never closed');
    return [{ text: (double ?? single ?? '').replace(/\\([\s\S])/g, (_all, mark) => (mark === 'n' ? '\n' : mark)) }];
  };
  while (scanner.take(/\s*/y) && !scanner.take(/\)/y)) {
    scanner.compilation.spend(2);
    if (scanner.take(/,/y)) args.push([]);
    else if ((args.at(-1)?.push(...next()) ?? 0) > MAX_TERMS) refuse('it is too long');
  }
  return { written, name: canonical(written), args: args.filter((arg) => arg.length > 0) };
}

export const isMacro = (term: Term | undefined): term is Call => typeof term === 'object' && 'name' in term;
