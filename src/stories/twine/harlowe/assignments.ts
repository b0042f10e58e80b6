import type { Step } from '../../../engine/story/script/steps.ts';
import type { Scanner } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';
import { isCall, isStep, read, readsOf, set } from '../steps.ts';
import { expressionOf } from './expression.ts';
import { isMacro, type Term } from './terms.ts';

export function variableOf(scanner: Scanner, terms: Term[]): string {
  const target = expressionOf(scanner, terms);
  return isCall(target, 'variable')
    ? String(target[1])
    : refuse('only a variable, or a fixed name in a datamap, can be set');
}

/** Compiles one assignment. A datamap becomes a variable for each of its names, since a value cannot be a map. */
function assign(scanner: Scanner, variable: string, terms: Term[]): Step[] {
  const [map] = terms;
  if (terms.length > 1 || !isMacro(map) || !/^(dm|datamap)$/.test(map.name)) {
    return [set(variable, expressionOf(scanner, terms, read(variable)))];
  }
  return map.args.flatMap((arg, index) => {
    if (index % 2 === 1) return [];
    const key = expressionOf(scanner, arg);
    return typeof key === 'string'
      ? assign(scanner, `${variable}.${key}`, map.args[index + 1] ?? [])
      : refuse('the names in a datamap must be written out');
  });
}

/** `$a to 1`, `1 into $a`, and the `=` and `+=` that authors bring from elsewhere. */
const isSign = (term: Term) => typeof term === 'string' && /^(to|into|[-+*/]?=)$/.test(term);

/** `(set: ($a to 1))` is `(set: $a to 1)`. */
function unbracketed(terms: Term[]): Term[][] {
  const [first] = terms;
  if (terms.length > 1 || !isMacro(first) || first.name) return [terms];
  return first.args.length > 1 ? refuse('each assignment needs its own brackets') : first.args.flatMap(unbracketed);
}

/** Whether Harlowe would show an error, as for `$a is 1` or `a to 1`. With a dot it may be JavaScript, so it is not. */
function isMistake(terms: Term[]): boolean {
  if (terms.includes('.') || terms.includes('...')) return false;
  const at = terms.findIndex(isSign);
  if (at < 0 || at !== terms.findLastIndex(isSign)) return true;
  const target = terms[at] === 'into' ? terms.slice(at + 1) : terms.slice(0, at);
  return target.every((term) => typeof term === 'string' && !/^[$_?]/.test(term));
}

function assignment(scanner: Scanner, terms: Term[]): Step[] {
  const at = terms.findIndex(isSign);
  if (at < 0) refuse('it needs "to" between a variable and its value');
  const [left, sign, right] = [terms.slice(0, at), String(terms[at]), terms.slice(at + 1)];
  if (sign === 'into') return assign(scanner, variableOf(scanner, right), left);
  const value = /^.=$/.test(sign) ? ['it', sign.charAt(0), { name: '', written: '', args: [right] }] : right;
  return assign(scanner, variableOf(scanner, left), value);
}

/** Compiles a `(set:)` in Harlowe's order: every value is worked out first, but a lone variable is read in its turn. */
export function assignments(scanner: Scanner, given: Term[][]): Step[] {
  const args = given.flatMap(unbracketed);
  if (args.some(isMistake)) return scanner.compilation.note('mistake');
  const [written, early] = [new Set<string>(), [] as Step[]];
  const steps = args
    .flatMap((arg) => assignment(scanner, arg))
    .map((step) => {
      if (!isStep(step, 'set')) return step;
      const isEarly = !isCall(step.value, 'variable') && readsOf([step]).some((name) => written.has(name));
      written.add(step.variable);
      if (!isEarly) return step;
      const holder = scanner.compilation.unique();
      early.push(set(holder, step.value));
      return set(step.variable, read(holder));
    });
  return [...early, ...steps];
}
