import { sum } from '../../core/sum.ts';

/** Null is the value of a variable that has never been given one. */
type Scalar = number | string | boolean | null;
export type Value = Scalar | Scalar[];
export type Variables = Record<string, Value>;

/** A plain value, or an operator and what it works on: `['+', ['variable', 'gold'], 1]`. */
export type Expression = Scalar | [Operator, ...Expression[]];
export type Operator =
  | keyof typeof OPERATIONS
  | 'variable'
  | 'and'
  | 'or'
  | '??'
  | 'if'
  | 'random'
  | 'either'
  | 'shuffle'
  | 'offers'
  | 'shows';

/** What an expression can reach. It is data, and never runs as code. */
export interface Scope {
  read(name: string): Value;
  /** A whole number below `sides`. */
  roll(sides: number): number;
  /** Counts work, and throws `CutShort` once there has been too much. */
  spend(work: number): void;
  /** How many choices are on the page, where there is one. */
  countOffers?(): number;
  /** Whether these words are on it, whatever their styles. */
  shows?(words: string): boolean;
}

/** Thrown through a script that has gone past a limit. */
export class CutShort {}

/** Of a text, or of all that a list holds. */
const MAX_SIZE = 4000;

/** As a reader sees it. */
export const textOf = (value: Value): string => (Array.isArray(value) ? value.join(', ') : String(value ?? ''));

const sizeOf = (value: Value): number =>
  Array.isArray(value) ? value.length + sum(value.map(sizeOf)) : typeof value === 'string' ? value.length : 0;

const entriesOf = (value: Value) => (Array.isArray(value) ? value : [...textOf(value)]);

const isSame = (a: Value, b: Value) =>
  Array.isArray(a) && Array.isArray(b) ? a.length === b.length && a.every((each, index) => each === b[index]) : a === b;

function add(a: Value, b: Value): Value {
  if (Array.isArray(a)) return a.concat(b);
  return typeof a === 'string' || typeof b === 'string' ? textOf(a) + textOf(b) : Number(a) + Number(b);
}

function subtract(a: Value, b: Value): Value {
  if (!Array.isArray(a)) return Number(a) - Number(b);
  const removed = new Set([b].flat());
  return a.filter((each) => !removed.has(each));
}

function list(...values: Value[]): Value {
  if (values.some(Array.isArray)) throw new CutShort();
  return values.flat();
}

const numeric =
  (operation: (...numbers: number[]) => Value) =>
  (...values: Value[]) =>
    operation(...values.map(Number));

const textual = (operation: (text: string) => Value) => (value: Value) => operation(textOf(value));

const OPERATIONS = {
  '+': add,
  '-': subtract,
  '*': numeric((a, b) => a * b),
  '/': numeric((a, b) => a / b),
  '%': numeric((a, b) => a % b),
  '<': numeric((a, b) => a < b),
  '<=': numeric((a, b) => a <= b),
  '>': numeric((a, b) => a > b),
  '>=': numeric((a, b) => a >= b),
  is: isSame,
  // biome-ignore lint/suspicious/noDoubleEquals: this is SugarCube's `eq`, by which a typed "5" is 5.
  like: (a, b) => a == b,
  not: (value) => !value,
  min: numeric(Math.min),
  max: numeric(Math.max),
  abs: numeric(Math.abs),
  floor: numeric(Math.floor),
  ceil: numeric(Math.ceil),
  round: numeric(Math.round),
  sign: numeric(Math.sign),
  trunc: numeric(Math.trunc),
  pow: numeric(Math.pow),
  sqrt: numeric(Math.sqrt),
  number: numeric((value) => value),
  text: textOf,
  type: (value) => (value === null ? 'undefined' : typeof value),
  lower: textual((text) => text.toLowerCase()),
  upper: textual((text) => text.toUpperCase()),
  upperFirst: textual((text) => text.replace(/\p{L}|\p{N}/u, (first) => first.toUpperCase())),
  lowerFirstWord: textual((text) => text.replace(/\S+/, (word) => word.toLowerCase())),
  trim: textual((text) => text.trim()),
  list,
  /** Both ends are in it. */
  range: numeric((from, to) =>
    Array.from({ length: Math.min(to - from + 1, MAX_SIZE + 1) }, (_, index) => from + index),
  ),
  slice: (value, from, to = Infinity) => (Array.isArray(value) ? value : textOf(value)).slice(Number(from), Number(to)),
  join: (values, gap) => entriesOf(values).join(textOf(gap)),
  split: (text, gap) => (gap === '' ? entriesOf(text) : textOf(text).split(textOf(gap))),
  reverse: (values) => entriesOf(values).toReversed(),
  unique: (values) => [...new Set(entriesOf(values))],
  /** From 0, or -1 if it is not there. */
  find: (whole, part) =>
    Array.isArray(whole) ? whole.indexOf(Array.isArray(part) ? Number.NaN : part) : textOf(whole).indexOf(textOf(part)),
  count: (whole, part) =>
    Array.isArray(whole) ? whole.filter((each) => each === part).length : textOf(whole).split(textOf(part)).length - 1,
  length: (value) => entriesOf(value).length,
  /** From 0, or back from -1. */
  at: (value, index) => entriesOf(value).at(Number(index)) ?? null,
  contains: (whole, part) =>
    Array.isArray(whole) ? whole.some((each) => each === part) : textOf(whole).includes(textOf(part)),
} satisfies Record<string, (...values: Value[]) => Value>;

export function evaluate(expression: Expression | undefined, scope: Scope): Value {
  if (!Array.isArray(expression)) return expression ?? null;
  const [operator, ...terms] = expression;
  const term = (index: number) => evaluate(terms[index], scope);
  scope.spend(terms.length);
  switch (operator) {
    case 'variable':
      return scope.read(String(terms[0]));
    case 'and':
      return term(0) && term(1);
    case 'or':
      return term(0) || term(1);
    case '??':
      return term(0) ?? term(1);
    case 'if':
      return term(0) ? term(1) : term(2);
    case 'either':
      return term(scope.roll(terms.length));
    case 'shuffle': {
      const left = [...entriesOf(term(0))];
      return [...left].flatMap(() => left.splice(scope.roll(left.length), 1));
    }
    case 'offers':
      return scope.countOffers?.() ?? 0;
    case 'shows':
      return scope.shows?.(textOf(term(0))) ?? false;
    case 'random': {
      const [a, b] = [Math.trunc(Number(term(0)) || 0), Math.trunc(Number(term(1)) || 0)];
      return checked(Math.min(a, b) + scope.roll(Math.abs(b - a) + 1));
    }
    default: {
      const values = terms.map((_, index) => term(index));
      scope.spend(sum(values.map(sizeOf)) >> 3);
      const operation: (...values: Value[]) => Value = OPERATIONS[operator];
      return checked(operation(...values));
    }
  }
}

/** Makes a value safe to save: one too large cuts the page short, and infinity or NaN becomes 0. */
function checked(value: Value): Value {
  if (sizeOf(value) > MAX_SIZE) throw new CutShort();
  return typeof value === 'number' && !Number.isFinite(value) ? 0 : value;
}

/** An expression and every one inside it. */
export function* termsIn(expression: Expression | undefined): Generator<Expression> {
  if (expression === undefined) return;
  yield expression;
  if (Array.isArray(expression) && expression[0] !== 'variable') {
    for (const term of expression.slice(1)) yield* termsIn(term);
  }
}

export const variablesIn = (expression: Expression | undefined) =>
  [...termsIn(expression)].flatMap((term) => (Array.isArray(term) && term[0] === 'variable' ? String(term[1]) : []));

export const textsIn = (expression: Expression | undefined) =>
  [...termsIn(expression)].filter((term) => typeof term === 'string');
