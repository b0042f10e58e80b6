import type { Expression } from '../../../engine/story/script/expression.ts';
import { confirm, prompt } from '../effects/inputs.ts';
import { MEMORY, visitsTo } from '../effects/memory.ts';
import { applying, operators, tableOf } from '../format.ts';
import type { Scanner } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';
import { isCall, pick } from '../steps.ts';

/** A method's first value is the one that it is called on. */
type Callable = (values: Expression[], scanner: Scanner) => Expression;

export const joinedBy = (operator: 'and' | 'or', tests: Expression[]) =>
  tests.length > 30 ? refuse('it has too many values') : tests.reduce((a, b) => [operator, a, b], operator === 'and');
export const isSet = (value: Expression): Expression => ['not', ['is', value, null]];
const clamp: Callable = ([value = 0, least = 0, most = 0]) => ['min', ['max', value, least], most];
const includes =
  (operator: 'and' | 'or'): Callable =>
  ([whole = null, ...parts]) =>
    joinedBy(
      operator,
      parts.flatMap((part) => (isCall(part, 'list') ? part.slice(1) : [part])).map((part) => ['contains', whole, part]),
    );

export const FUNCTIONS = tableOf<Callable>({
  random: ([a = 0, b = 0]) => ['random', a, b],
  either: (values) => (values.length === 1 ? pick(['+', ['list'], values[0] ?? null]) : ['either', ...values]),
  'visited visitedCount': (names, { compilation }) =>
    names.length > 0 ? ['min', ...names.map((name) => visitsTo(compilation, name))] : MEMORY.visits,
  hasVisited: (names, { compilation }) =>
    joinedBy(
      'and',
      names.map((name) => ['>', visitsTo(compilation, name), 0]),
    ),
  passage: () => MEMORY.name,
  previous: () => MEMORY.previous,
  turns: () => MEMORY.turns,
  tags: (names) =>
    names.some((name) => name !== MEMORY.name) ? refuse('tags() can only be of this passage') : MEMORY.tags,
  prompt: ([question], scanner) => prompt(scanner, question),
  confirm: ([question], scanner) => confirm(scanner, question),
  'Number parseFloat': applying('number'),
  'parseInt Math.trunc': ([value = 0]) => ['-', ['number', value], ['%', value, 1]],
  String: applying('text'),
  // Every value is a copy here.
  clone: ([value = null]) => value,
  'Math.random': () => ['/', ['random', 0, 9999], 10_000],
  'Math.clamp': clamp,
  ...operators(['min', 'max', 'abs', 'floor', 'ceil', 'round', 'sign', 'pow', 'sqrt'], 'Math.'),
});

export const METHODS = tableOf<Callable>({
  'includes contains': applying('contains'),
  'includesAll containsAll': includes('and'),
  'includesAny containsAny': includes('or'),
  count: applying('count'),
  slice: ([whole = null, from = 0, ...to]) => ['slice', whole, from, ...to],
  indexOf: ([whole = null, part = null, from]) =>
    from === undefined ? ['find', whole, part] : refuse('indexOf() takes one value'),
  split: ([text = '', gap = null, most]) =>
    most === undefined ? ['split', text, gap] : refuse('split() takes one value'),
  replaceAll: ([text = '', old = '', fresh = '']) => ['join', ['split', text, old], fresh],
  startsWith: ([text = '', part = '', from = 0]) => ['is', ['find', ['slice', text, from], part], 0],
  concat: ([whole = null, part = null, more]) =>
    more === undefined ? ['+', whole, part] : refuse('concat() takes one value'),
  'at charAt': applying('at'),
  toShuffled: applying('shuffle'),
  toReversed: applying('reverse'),
  toUnique: applying('unique'),
  join: ([list = null, gap = ',']) => ['join', list, gap],
  random: ([list = null]) => pick(list),
  first: ([list = null]) => ['at', list, 0],
  last: ([list = null]) => ['at', list, -1],
  'toLowerCase toLocaleLowerCase': applying('lower'),
  'toUpperCase toLocaleUpperCase': applying('upper'),
  'toUpperFirst toLocaleUpperFirst': applying('upperFirst'),
  trim: applying('trim'),
  clamp,
});

/** Methods that change the list that they are called on. */
export const CHANGES = tableOf<(list: Expression, values: Expression) => Expression>({
  push: (list, values) => ['+', list, values],
  pushUnique: (list, values) => ['+', list, ['-', values, list]],
  unshift: (list, values) => ['+', values, list],
  'delete deleteAll': (list, values) => ['-', list, values],
  pop: (list) => ['slice', list, 0, -1],
  shift: (list) => ['slice', list, 1],
  shuffle: (list) => ['shuffle', list],
  reverse: (list) => ['reverse', list],
});

export const PROPERTIES = tableOf<Expression>({
  'State.passage': MEMORY.name,
  'State.turns': MEMORY.turns,
  'Math.PI': Math.PI,
});

/** Matches the APIs for saving, sound and the format's own screen, whose calls are left out. */
export const FURNITURE =
  /^(UIBar|Save|console|SimpleAudio|Config\.(saves|history|ui|audio))\.|^UI\.(saves|settings)$|^document\.title$/;
