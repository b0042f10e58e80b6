import { type AnyNode, parse, tokenizer } from 'acorn';
import type { Expression, Operator } from '../engine/story/script/expression.ts';
import type { Step } from '../engine/story/script/steps.ts';

/* Formulas are written like JavaScript. They are only parsed as that, and the few forms below are turned into data. */

const OPTIONS = { ecmaVersion: 'latest' } as const;
const MAX_LENGTH = 20_000;
const MAX_DEPTH = 60;

export class BadFormula extends Error {}

/** What differs between the kinds of story that have formulas. */
export interface Dialect {
  /** Words that stand for symbols, as `and` for `&&`. */
  words: ReadonlyMap<string, string>;
  /** The variable that a name stands for. Throws `BadFormula` if there is none. */
  variable(node: AnyNode): string;
  /** A call or other form that only this dialect has. */
  expression?(node: AnyNode, convert: (node: AnyNode) => Expression): Expression | undefined;
  statement?(node: AnyNode, convert: (node: AnyNode) => Expression): Step[] | undefined;
}

const BINARY = new Map<string, Operator>([
  ...(['+', '-', '*', '/', '%', '<', '<=', '>', '>='] as const).map((same) => [same, same] as const),
  ['**', 'pow'],
  ['&&', 'and'],
  ['||', 'or'],
  ['==', 'is'],
  ['===', 'is'],
]);

function parsed(source: string, { words }: Dialect): { nodes: AnyNode[]; quote(node: AnyNode): string } {
  if (source.length > MAX_LENGTH) throw new BadFormula(`it is longer than ${MAX_LENGTH} characters`);
  try {
    let [text, from] = ['', 0];
    for (const { start, end } of tokenizer(source, OPTIONS)) {
      const symbol = source[start - 1] !== '.' && words.get(source.slice(start, end).toLowerCase());
      if (symbol) [text, from] = [text + source.slice(from, start) + symbol, end];
    }
    // "is not" is two words, but one operator.
    text = (text + source.slice(from)).replace(
      /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|===\s+!(?!=)/g,
      (_all, quoted) => quoted ?? '!==',
    );
    const nodes = parse(text, OPTIONS).body.flatMap((statement): AnyNode[] => {
      if (statement.type !== 'ExpressionStatement') return statement.type === 'EmptyStatement' ? [] : [statement];
      const { expression } = statement;
      return expression.type === 'SequenceExpression' ? expression.expressions : [expression];
    });
    return { nodes, quote: ({ start, end }) => `"${text.slice(start, Math.min(end, start + 60))}"` };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    throw new BadFormula('it is incomplete, or has a stray word or mark');
  }
}

function converter(dialect: Dialect, quote: (node: AnyNode) => string) {
  function common(node: AnyNode, inner: (node: AnyNode) => Expression): Expression | undefined {
    switch (node.type) {
      case 'Literal': {
        const { value } = node;
        const isPlain = typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
        return node.raw === 'null' ? null : isPlain ? (value as Expression) : undefined;
      }
      case 'Identifier':
      case 'MemberExpression':
        return ['variable', dialect.variable(node)];
      case 'ConditionalExpression':
        return ['if', inner(node.test), inner(node.consequent), inner(node.alternate)];
      case 'UnaryExpression':
        if (node.operator === '!') return ['not', inner(node.argument)];
        if (node.operator === '+') return ['number', inner(node.argument)];
        return node.operator === '-' ? ['-', 0, inner(node.argument)] : undefined;
      case 'BinaryExpression':
      case 'LogicalExpression': {
        if (node.operator.startsWith('!=')) return ['not', ['is', inner(node.left), inner(node.right)]];
        const operator = BINARY.get(node.operator);
        return operator && [operator, inner(node.left), inner(node.right)];
      }
      default:
        return undefined;
    }
  }
  function convert(node: AnyNode, depth = 0): Expression {
    if (depth > MAX_DEPTH) throw new BadFormula('it is nested too deeply');
    const inner = (child: AnyNode) => convert(child, depth + 1);
    const own = dialect.expression?.(node, inner);
    const expression = own === undefined ? common(node, inner) : own;
    if (expression === undefined) throw new BadFormula(`${quote(node)} cannot be worked out here`);
    return expression;
  }
  return convert;
}

/** One value or test, such as `gold >= 5`. */
export function parseFormula(source: string, dialect: Dialect): Expression {
  const { nodes, quote } = parsed(source, dialect);
  const [node] = nodes;
  if (!node || nodes.length > 1) throw new BadFormula('it should be one value or one test');
  if (node.type === 'AssignmentExpression') throw new BadFormula('"=" sets a variable. To compare, write "is"');
  return converter(dialect, quote)(node);
}

/** Any number of changes, such as `gold -= 5; mood = "sour"`. */
export function parseChanges(source: string, dialect: Dialect): Step[] {
  const { nodes, quote } = parsed(source, dialect);
  const convert = converter(dialect, quote);
  const change = (target: AnyNode, sign: string, value: Expression): Step | undefined => {
    const [variable, operator] = [dialect.variable(target), BINARY.get(sign)];
    if (sign === '') return { do: 'set', variable, value };
    return operator && { do: 'set', variable, value: [operator, ['variable', variable], value] };
  };
  return nodes.flatMap((node) => {
    const steps =
      dialect.statement?.(node, convert) ??
      (node.type === 'AssignmentExpression'
        ? change(node.left, node.operator.slice(0, -1), convert(node.right))
        : undefined) ??
      (node.type === 'UpdateExpression' ? change(node.argument, node.operator.slice(1), 1) : undefined);
    if (!steps) throw new BadFormula(`${quote(node)} changes no variable`);
    return steps;
  });
}
