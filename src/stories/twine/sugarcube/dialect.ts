import type { AnyNode } from 'acorn';
import type { Expression } from '../../../engine/story/script/expression.ts';
import type { Step } from '../../../engine/story/script/steps.ts';
import { type Dialect, parseChanges, parseFormula } from '../../formula.ts';
import { popUp } from '../effects/blocks.ts';
import { goTo, include } from '../effects/links.ts';
import { restart } from '../effects/memory.ts';
import { show } from '../effects/printing.ts';
import { tableOf } from '../format.ts';
import { passageScript } from '../javascript.ts';
import type { Scanner } from '../markup/scanner.ts';
import { isRefusal, quoted, refuse } from '../refusal.ts';
import { branch, isCall, read, set } from '../steps.ts';
import { CHANGES, FUNCTIONS, FURNITURE, isSet, joinedBy, METHODS, PROPERTIES } from './functions.ts';

type Convert = (node: AnyNode) => Expression;

// `~` has no other use in a story, so it can stand for `def`.
const WORDS = tableOf({
  to: '=',
  is: '===',
  isnot: '!==',
  eq: '==',
  neq: '!=',
  gt: '>',
  gte: '>=',
  lt: '<',
  lte: '<=',
  and: '&&',
  or: '||',
  not: '!',
  def: '~',
  ndef: '!~',
  undefined: 'null',
});

const keyOf = (node: AnyNode, isComputed: boolean) =>
  node.type === 'Identifier' && !isComputed
    ? node.name
    : node.type === 'Literal' && typeof node.value === 'string'
      ? node.value
      : undefined;

/** `$player.hp` and `Math.min`, as written. */
function pathOf(node: AnyNode): string | undefined {
  if (node.type === 'CallExpression' && pathOf(node.callee) === 'variables') return 'State.variables';
  if (node.type !== 'MemberExpression') return node.type === 'Identifier' ? node.name : undefined;
  const [owner, key] = [pathOf(node.object), keyOf(node.property, node.computed)];
  return owner && key && `${owner}.${key}`;
}

function variable(node: AnyNode): string {
  const path = pathOf(node)
    ?.replace(/^State\.variables\./, '$')
    .replace(/^State\.temporary\./, '_')
    .replace(/^\$args$/, '_args');
  if (path === undefined) return refuse('only a variable, or a fixed name in an object, can be used here');
  return /^[$_]\w|^setup\./.test(path) ? path : refuse(`${quoted(path)} needs JavaScript`);
}

function expression(scanner: Scanner, node: AnyNode, convert: Convert): Expression | undefined {
  switch (node.type) {
    case 'ArrayExpression': {
      const values = node.elements.map((element) => element && convert(element));
      return values.some((value) => isCall(value, 'list'))
        ? refuse('an array cannot hold arrays')
        : ['list', ...values];
    }
    case 'UnaryExpression':
      if (node.operator === 'typeof') return ['type', convert(node.argument)];
      return node.operator === '~' ? isSet(convert(node.argument)) : undefined;
    case 'LogicalExpression':
      return node.operator === '??' ? ['??', convert(node.left), convert(node.right)] : undefined;
    case 'BinaryExpression': {
      if (node.operator === '<' || node.operator === '<=' || node.operator === '>' || node.operator === '>=') {
        // A variable that was never set is neither more nor less than anything.
        const sides = [node.left, node.right].map(convert);
        const areSet = sides.filter((side) => isCall(side, 'variable')).map(isSet);
        return joinedBy('and', [...areSet, [node.operator, ...sides]]);
      }
      if (node.operator !== '==' && node.operator !== '!=') return undefined;
      const test: Expression = ['like', convert(node.left), convert(node.right)];
      return node.operator === '==' ? test : ['not', test];
    }
    case 'MemberExpression': {
      const key = keyOf(node.property, node.computed);
      if (key === 'length') return ['length', convert(node.object)];
      return key === undefined
        ? ['at', convert(node.object), convert(node.property)]
        : PROPERTIES.get(pathOf(node) ?? '');
    }
    case 'CallExpression': {
      const { callee } = node;
      const own = FUNCTIONS.get(pathOf(callee) ?? '');
      if (own) return own(node.arguments.map(convert), scanner);
      const method = callee.type === 'MemberExpression' && METHODS.get(keyOf(callee.property, callee.computed) ?? '');
      return method ? method([callee.object, ...node.arguments].map(convert), scanner) : undefined;
    }
    default:
      return undefined;
  }
}

/** Compiles one assignment. An object becomes a variable for each of its names, since a value cannot be a map. */
function assign(name: string, value: AnyNode, convert: Convert): Step[] {
  if (value.type !== 'ObjectExpression') return [set(name, convert(value))];
  return value.properties.flatMap((entry) => {
    const key = entry.type === 'Property' && keyOf(entry.key, entry.computed);
    return key ? assign(`${name}.${key}`, entry.value, convert) : refuse('the names in an object must be written out');
  });
}

/** The name in `Story.get("Name").processText()` or `Story.get("Name").text`. */
function passageIn(node: AnyNode): AnyNode | undefined {
  const member = node.type === 'CallExpression' ? node.callee : node;
  if (member.type !== 'MemberExpression' || !/^(processText|text)$/.test(keyOf(member.property, member.computed) ?? ''))
    return undefined;
  const { object } = member;
  return object.type === 'CallExpression' && pathOf(object.callee) === 'Story.get' ? object.arguments[0] : undefined;
}

function statement(scanner: Scanner, node: AnyNode, convert: Convert): Step[] | undefined {
  const { compilation } = scanner;
  if (node.type === 'AssignmentExpression' && node.operator === '=')
    return FURNITURE.test(pathOf(node.left) ?? '')
      ? compilation.note('dropped')
      : assign(variable(node.left), node.right, convert);
  // `<<set $a is 1>>` and `<<set $a + 1>>` are common slips, which do nothing in SugarCube either.
  if (node.type === 'BinaryExpression' || node.type === 'Identifier') return [branch(convert(node), [])];
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  const path = pathOf(node.callee) ?? '';
  if (/^(Engine|UI|state)\.restart$/.test(path)) return restart(compilation);
  const [first] = node.arguments;
  if (path === 'Engine.play' && first) return goTo(compilation, convert(first));
  if (
    /^(Dialog\.(setup|create|wiki|wikiPassage)|UI\.alert)$/.test(path) &&
    node.arguments.length < (path === 'UI.alert' ? 2 : 3)
  ) {
    const name = path === 'Dialog.wikiPassage' ? first : first && passageIn(first);
    return popUp(name ? include(compilation, convert(name)) : show(scanner, first ? convert(first) : ''));
  }
  if (/^Dialog\.(open|close)$/.test(path) && !first) return [];
  if (FURNITURE.test(path)) return compilation.note('dropped');
  const change = CHANGES.get(keyOf(node.callee.property, node.callee.computed) ?? '');
  const list = change && variable(node.callee.object);
  return list ? [set(list, change(read(list), ['list', ...node.arguments.map(convert)]))] : undefined;
}

function dialectFor(scanner: Scanner): Dialect {
  return {
    words: WORDS,
    variable,
    expression: (node, convert) => scanner.compilation.spendOn(expression(scanner, node, convert)),
    statement: (node, convert) => statement(scanner, node, convert),
  };
}

export const formula = (scanner: Scanner, source: string) => parseFormula(source, dialectFor(scanner));
export const changes = (scanner: Scanner, source: string) => parseChanges(source, dialectFor(scanner));

/** Compiles a `<<script>>` as a `<<run>>` if it can. One that names `$gold` cannot: there that is no story variable. */
export function script(scanner: Scanner): Step[] {
  const code = scanner.rawUntil('<</script>>') ?? refuse('it is never closed');
  try {
    if (!/(?<![\w.])[$_]\w/.test(code)) return changes(scanner, code);
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return passageScript(scanner.compilation, code);
}
