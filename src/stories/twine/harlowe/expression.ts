import type { Expression, Operator } from '../../../engine/story/script/expression.ts';
import { MEMORY } from '../effects/memory.ts';
import { tableOf } from '../format.ts';
import type { Scanner } from '../markup/scanner.ts';
import { quoted, refuse } from '../refusal.ts';
import { isCall, read } from '../steps.ts';
import { type Call, isMacro, type Term } from './terms.ts';
import { contains, historyWhere, PASSAGE, property, STYLING, TAKE_SPREADS, VALUES } from './values.ts';

/** From the loosest to the tightest. `and` and `or` are equals, as are the members of each row. */
const PRECEDENCE = [
  ['and', 'or'],
  ['is', 'is not'],
  ['contains', 'does not contain', 'is in', 'is not in'],
  ['<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
];
const COMPARISONS = PRECEDENCE.slice(1, 4).flat();
const OPERATORS = new Set<Term | undefined>([...PRECEDENCE.flat(), 'not', "'s", 'of']);
const NEGATIONS = new Map(Object.entries({ 'is not': 'is', 'is not in': 'is in', 'does not contain': 'contains' }));

function binary(scanner: Scanner, operator: string, a: Expression, b: Expression): Expression {
  const positive = NEGATIONS.get(operator);
  if (positive) return ['not', binary(scanner, positive, a, b)];
  if (operator === 'contains') return contains(scanner, a, b);
  return operator === 'is in' ? contains(scanner, b, a) : [operator as Operator, a, b];
}

const KEYWORDS = tableOf<Expression>({
  true: true,
  false: false,
  'visit visits': MEMORY.visits,
  'turn turns': MEMORY.turns,
});

/** Whether a term cannot be a test itself. In `$a is 1 or 2`, such a term is compared as its neighbour is. */
const isPlainValue = (value: Expression) => typeof value === 'string' || typeof value === 'number';

/** Works out one argument. `it` is the variable being set, or else the left side of the last comparison. */
export function expressionOf(scanner: Scanner, whole: Term[] = [], it?: Expression): Expression {
  let lastComparison: string | undefined;
  const itself = () => it ?? refuse('"it" stands for nothing here');

  function combine(operator: string, a: Expression, b: Expression): Expression {
    if (COMPARISONS.includes(operator)) [it, lastComparison] = [a, operator];
    return binary(scanner, operator, a, b);
  }

  function split(terms: Term[], at: number): Expression {
    const operator = String(terms[at]);
    const left = at === 0 ? itself() : parse(terms.slice(0, at));
    const [subject, comparison] = [it, lastComparison];
    const right = parse(terms.slice(at + 1));
    if (operator !== 'and' && operator !== 'or') return combine(operator, left, right);
    if (isPlainValue(left) && lastComparison && Array.isArray(right)) refuse(`write a whole test before "${operator}"`);
    if (!comparison || subject === undefined) return combine(operator, left, right);
    const compared = () => combine(comparison, subject, right);
    if (isPlainValue(right)) return combine(operator, left, compared());
    // Only its value can tell whether a variable is a test of its own.
    const isTest: Expression = ['contains', ['list', true, false, 0], right];
    return combine(operator, left, isCall(right, 'variable') ? ['if', isTest, right, compared()] : right);
  }

  const keyOf = (terms: Term[]) =>
    terms.length === 1 && typeof terms[0] === 'string' && !/^[$_]|^\d+$/.test(terms[0]) ? terms[0] : parse(terms);

  function operation(terms: Term[]): Expression {
    const isSign = (term: Term, at: number) =>
      (term === '-' || term === '+') && (at === 0 || OPERATORS.has(terms[at - 1]));
    for (const row of PRECEDENCE) {
      const at = terms.findLastIndex(
        (term, index) => typeof term === 'string' && row.includes(term) && !isSign(term, index),
      );
      if (at >= 0) return split(terms, at);
    }
    const [first, ...rest] = terms;
    if (first === 'not') return ['not', parse(rest)];
    if (first === '-' || first === '+') return [first, 0, parse(rest)];
    if (first === 'its') return parse(['it', "'s", ...rest]);
    // Harlowe before 3.3 lets JavaScript's `$list.join(", ")` through, and authors use it.
    const [dot, method, gap] = terms.slice(-3);
    if (dot === '.' && method === 'join' && isMacro(gap))
      return ['join', parse(terms.slice(0, -3)), gap.args[0] ? parse(gap.args[0]) : ','];
    const [of, owns] = [terms.indexOf('of'), terms.lastIndexOf("'s")];
    if (of > 0) return property(parse(terms.slice(of + 1)), keyOf(terms.slice(0, of)));
    if (owns > 0) return property(parse(terms.slice(0, owns)), keyOf(terms.slice(owns + 1)));
    if (first === undefined || rest.length > 0)
      refuse('a value or an operator is missing, or is not one that Geffen knows');
    if (typeof first !== 'string') return isMacro(first) ? valueOfCall(scanner, first, it) : first.text;
    if (/^[$_]./.test(first)) return read(first);
    if (/^[\d.]+$/.test(first) && Number.isFinite(Number(first))) return Number(first);
    return first === 'it'
      ? itself()
      : (KEYWORDS.get(first.toLowerCase()) ?? refuse(`${quoted(first)} is not a value that Geffen knows`));
  }

  const parse = (terms: Term[]) => scanner.compilation.spendOn(scanner.compilation.nested(() => operation(terms)));
  return parse(whole);
}

/** All the arguments as one list. */
export function listOf(scanner: Scanner, args: Term[][], it?: Expression): { values: Expression[]; list: Expression } {
  const values = args.map((arg) => expressionOf(scanner, arg[0] === '...' ? arg.slice(1) : arg, it));
  if (!args.some(([first]) => first === '...')) return { values, list: ['list', ...values] };
  if (args.length > 20) refuse('it spreads too many values');
  return { values, list: values.reduce<Expression>((list, value) => ['+', list, value], ['list']) };
}

export function valueOfCall(scanner: Scanner, { name, written, args }: Call, it?: Expression): Expression {
  if (name === '' && args.length === 1) return expressionOf(scanner, args[0], it);
  // A style kept in a variable shows the hook that it is attached to, as a true test does.
  if (STYLING.test(name)) return true;
  const [[word, ...test] = []] = args;
  if (name === 'history' && word === 'where') return historyWhere(scanner, expressionOf(scanner, test, PASSAGE));
  const value = VALUES.get(name) ?? refuse(`Geffen has no (${written}:)`);
  if (!TAKE_SPREADS.test(name) && args.some(([first]) => first === '...')) refuse(`(${written}:) cannot take "..."`);
  const { values, list } = listOf(scanner, args, it);
  if (values.some((each) => isCall(each, 'list')) && /^a(rray)?$/.test(name)) refuse('an array cannot hold arrays');
  return value(values, list, scanner);
}
