import { type Expression, evaluate } from '../../../engine/story/script/expression.ts';
import { confirm, prompt } from '../effects/inputs.ts';
import { MEMORY, visitsTo } from '../effects/memory.ts';
import { applying, operators, tableOf } from '../format.ts';
import type { Scanner } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';
import { hasChance, isCall, pick, read } from '../steps.ts';

/** Macros that change only how things look or sound. */
export const STYLING =
  /^(text(colou?r|style|size|indent|rotate[xyz]?)|colou?r|bg|background|font|size|align|(float)?box|button|css|opacity|b[4o]r(der)?(colou?r|size)?|cornerradius|(hover|link|line|char)style|(t8n|transition).*|enchant(in)?|change|animate|scroll|hsla?|rgba?|gradient|stripes|track|masteraudio|(new)?(playlist|group)|newtrack|(goto|open)url|savegame|loadgame|forgetundos|icon(undo|redo|fullscreen|restart)|(link|checkbox)fullscreen|debug|lch|mix|complement|palette|mock(visits|turns)|ignore|assert(exists)?)$/;

/** Placeholders for `(history:)` and `(passage:)`. No value can hold them, so only some lookups are compiled. */
const HISTORY = read('(history:)');
export const PASSAGE = read('(passage:)');

/** What `(saved-games:)` gives: nothing, since Twine's saves do not exist here. */
const SAVES: Expression = ['list'];

const MAX_MATCHES = 30;

const pastVisits = (scanner: Scanner, name: Expression = null): Expression => [
  '-',
  visitsTo(scanner.compilation, name),
  ['is', MEMORY.name, name],
];

export const contains = (scanner: Scanner, whole: Expression, part: Expression): Expression =>
  whole === HISTORY ? ['>', pastVisits(scanner, part), 0] : ['contains', whole, part];

/** `(history: where …)`, of which only the length can be asked. The test is tried on each passage beforehand. */
export function historyWhere(scanner: Scanner, test: Expression): Expression {
  const { compilation } = scanner;
  const unknown = () => refuse("(history:) can be searched only by a passage's name and tags");
  const matches = compilation.parsed.passages.filter(({ name, tags }) =>
    evaluate(test, {
      read: (variable) => (variable === '_:name' ? name : variable === '_:tags' ? tags : unknown()),
      roll: unknown,
      spend: (work) => compilation.spend(work),
    }),
  );
  if (matches.length > MAX_MATCHES) refuse('(history:) finds too many passages');
  return ['and', HISTORY, matches.reduce<Expression>((sum, { name }) => ['+', sum, pastVisits(scanner, name)], 0)];
}

/** Refuses a random value where the compiled form uses it twice, since it would be rolled twice. */
const steady = (value: Expression) => (hasChance(value) ? refuse('put the random value in a variable first') : value);

/** Turns Harlowe's position, from 1 or back from -1, into an index from 0. */
const indexOf = (whole: Expression, place: Expression): Expression => [
  'if',
  ['<', place, 0],
  ['+', ['length', whole], place],
  ['-', place, 1],
];

/** A slice between two positions, which includes both. Either may be given first. */
function between(whole: Expression, ...places: Expression[]): Expression {
  const ends = places.map((place) => indexOf(whole, steady(place)));
  return ['slice', whole, ['max', 0, ['min', ...ends]], ['+', ['max', ...ends], 1]];
}

/** `$list's 2nd`, `$map's key` and `$list's ($index)`. */
export function property(whole: Expression, key: Expression): Expression {
  if (whole === PASSAGE && (key === 'name' || key === 'tags')) return MEMORY[key];
  if (whole === HISTORY && key === 'last') return MEMORY.previous;
  if (whole === HISTORY && key === 'length') return ['-', MEMORY.turns, 1];
  if (isCall(whole, 'and') && whole[1] === HISTORY && key === 'length') return whole[2] ?? 0;
  if (typeof key !== 'string') return ['at', whole, ['-', key, ['>', key, 0]]];
  if (key === 'length') return ['length', whole];
  if (whole === SAVES) return '';
  if (key === 'random') return pick(whole);
  const [place, count = 1, last] = /^(?:(\d+)(?:st|nd|rd|th))?(last)?$/.exec(key) ?? [];
  if (place) return ['at', whole, last ? -Number(count) : Number(count) - 1];
  const [, from, to] = /^(\d+)(?:st|nd|rd|th)to(?:(\d+)(?:st|nd|rd|th)|last)$/.exec(key) ?? [];
  if (from) return between(whole, Number(from), Number(to ?? -1));
  const isKey = isCall(whole, 'variable') && !/^(any|all|some|start|end|\d.*to.*)$/.test(key);
  return isKey ? read(`${whole[1]}.${key}`) : refuse(`"${key}" cannot be looked up here`);
}

/** Takes a macro's values, and the same as one list, in which those after `...` are spread. */
type Value = (values: Expression[], list: Expression, scanner: Scanner) => Expression;

/** The macros whose arguments can be spread with `...`. */
export const TAKE_SPREADS = /^(a|array|either|str|string|text|joined|nth|shuffled|reversed|unique)$/;

export const VALUES = tableOf<Value>({
  'a array': (_values, list) => list,
  either: (values, list) => (isCall(list, 'list') ? ['either', ...values] : pick(list)),
  random: ([a = 0, b = 0]) => ['random', a, b],
  'str string text': (_values, list) => ['join', list, ''],
  joined: ([gap = ''], list) => ['join', ['slice', list, 1], gap],
  nth: ([place = 1], list) => ['at', list, ['+', 1, ['%', ['-', place, 1], ['-', ['length', list], 1]]]],
  cond: function cond([test = null, value, ...rest], list, scanner): Expression {
    return value === undefined ? test : ['if', test, value, cond(rest, list, scanner)];
  },
  count: ([whole = null, part = null, ...more], _list, scanner) => {
    if (more.length > 0) refuse('it can count one thing at a time');
    return whole === HISTORY ? pastVisits(scanner, part) : ['count', whole, part];
  },
  'num number': applying('number'),
  lowercase: applying('lower'),
  uppercase: applying('upper'),
  upperfirst: ([text = '']) => ['upperFirst', ['lowerFirstWord', text]],
  lowerfirst: applying('lowerFirstWord'),
  trimmed: ([text = '', more]) => (more === undefined ? ['trim', text] : refuse('it can trim only spaces')),
  'substring subarray': ([whole = '', from = 1, to = -1]) => between(whole, from, to),
  'split splitted': ([gap = '', text = '']) => ['split', text, gap],
  words: ([text = '']) => ['-', ['split', text, ' '], ''],
  'strreplaced stringreplaced replaced': ([old = '', fresh = '', text = '', more]) =>
    more === undefined ? ['join', ['split', text, old], fresh] : refuse('it can only replace every match'),
  'strreversed stringreversed': ([text = '']) => ['join', ['reverse', text], ''],
  plural: ([count = 0, one = '', many = ['+', one, 's']]) => [
    'join',
    ['list', count, ['if', ['is', ['abs', steady(count)], 1], one, many]],
    ' ',
  ],
  reversed: (_values, list) => ['reverse', list],
  shuffled: (_values, list) => ['shuffle', list],
  unique: (_values, list) => ['unique', list],
  ...operators(['min', 'max', 'abs', 'floor', 'ceil', 'round', 'trunc', 'sign', 'pow', 'sqrt', 'range']),
  history: (values) => (values.length > 0 ? refuse('(history:) cannot be searched') : HISTORY),
  passage: (values) => (values.length > 0 ? refuse('(passage:) can only be this passage') : PASSAGE),
  visited: ([name], _list, { compilation }) => ['>', visitsTo(compilation, name), 0],
  prompt: ([question], _list, scanner) => prompt(scanner, question),
  confirm: ([question], _list, scanner) => confirm(scanner, question),
  savedgames: () => SAVES,
});
