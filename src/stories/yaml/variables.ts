import type { AnyNode } from 'acorn';
import type { Expression, Value } from '../../engine/story/script/expression.ts';
import type { Step } from '../../engine/story/script/steps.ts';
import { BadFormula, type Dialect, parseChanges, parseFormula } from '../formula.ts';
import type { Fault } from './schema.ts';

const NAME = /^\p{L}[\p{L}\d_]{0,39}$/u;
const WORDS = new Map([
  ['and', '&&'],
  ['or', '||'],
  ['not', '!'],
  ['is', '==='],
  ['true', 'true'],
  ['false', 'false'],
]);

/** Turns a declared value into a number or a boolean if it looks like one, since YAML is read as all text. */
function initialValue(written: string): Value {
  if (/^-?\d{1,15}(\.\d+)?$/.test(written)) return Number(written);
  return /^(true|false)$/i.test(written) ? written.toLowerCase() === 'true' : written;
}

/** Makes every `is` ignore letter case, chiefly so that it does not matter how a reader types an answer. */
function caseless(expression: Expression): Expression {
  if (!Array.isArray(expression) || expression[0] === 'variable') return expression;
  const [operator, ...terms] = expression;
  return [
    operator,
    ...terms.map((term): Expression => (operator === 'is' ? ['lower', caseless(term)] : caseless(term))),
  ];
}

function call(node: AnyNode, convert: (node: AnyNode) => Expression): Expression | undefined {
  if (node.type !== 'CallExpression') return undefined;
  const name = node.callee.type === 'Identifier' && node.callee.name.replace('$', '').toLowerCase();
  const terms = node.arguments.map(convert);
  if (name === 'random' && terms.length === 2) return [name, ...terms];
  if ((name === 'either' || name === 'min' || name === 'max') && terms.length > 0) return [name, ...terms];
  throw new BadFormula('the functions are random(least, most), either(a, b, …), min(a, b) and max(a, b)');
}

/** Refuses `not gold is 5`, which would be worked out as `(not gold) is 5`. */
function refuseLooseNot(node: AnyNode): undefined {
  if (node.type === 'BinaryExpression' && node.left.type === 'UnaryExpression' && node.left.operator === '!')
    throw new BadFormula('put brackets round what "not" applies to, as in not (gold is 5)');
}

/** Reads the variables that a file lists, and then the formulas and text that use them. */
export function linkVariables(declared: Record<string, string>, faults: Fault[]) {
  const initial = new Map(Object.entries(declared).map(([name, value]) => [name.toLowerCase(), initialValue(value)]));
  function variable(name: string): string {
    if (initial.has(name.toLowerCase())) return name.toLowerCase();
    throw new BadFormula(`"${name}" is not listed under "variables". If it is meant as text, put it in quotes`);
  }
  const dialect: Dialect = {
    // With a mark in front, a variable can be called `class` or `new`.
    words: new Map([...WORDS, ...Array.from(initial.keys(), (name) => [name, `$${name}`] as const)]),
    variable: (node) => variable(node.type === 'Identifier' ? node.name.replace('$', '') : 'That'),
    expression: (node, convert) => refuseLooseNot(node) ?? call(node, convert),
  };
  function read<Result>(source: string, path: Fault['path'], parse: () => Result): Result | undefined {
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof BadFormula)) throw error;
      faults.push({ path, message: `Cannot read "${source}": ${error.message}.` });
      return undefined;
    }
  }
  for (const name of Object.keys(declared)) {
    if (NAME.test(name) && !WORDS.has(name.toLowerCase())) continue;
    const message = `"${name}" cannot be a variable. Use one word of letters, digits and _, other than ${[...WORDS.keys()].join(', ')}.`;
    faults.push({ path: ['variables', name], message });
  }
  // A phone or a word processor curls the quotes.
  const straight = (source: string) => source.replace(/[“”]/g, '"');

  return {
    initial: Object.fromEntries(initial),
    named: (name: string, path: Fault['path']) => read(name, path, () => variable(name)) ?? name,
    test: (source: string | undefined, path: Fault['path']) =>
      source === undefined ? undefined : read(source, path, () => caseless(parseFormula(straight(source), dialect))),
    changes: (sources: string[] = [], path: Fault['path']) =>
      sources
        .flatMap((source, index) => read(source, [...path, index], () => parseChanges(straight(source), dialect)) ?? [])
        .map((step) =>
          typeof step !== 'string' && step.do === 'set' ? { ...step, value: caseless(step.value) } : step,
        ),
    /** Splits text into words and `{variable}` prints. Braces around anything else are just text. */
    words(text: string): Step[] {
      const steps: Step[] = [];
      let from = 0;
      for (const { 0: whole, 1: name = '', index } of text.matchAll(/\{ ?([\p{L}\d_]+) ?\}/gu)) {
        if (!initial.has(name.toLowerCase())) continue;
        steps.push(text.slice(from, index), { do: 'print', value: ['variable', name.toLowerCase()] });
        from = index + whole.length;
      }
      return [...steps, text.slice(from)];
    },
  };
}
