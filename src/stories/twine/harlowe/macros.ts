import type { Expression } from '../../../engine/story/script/expression.ts';
import { type Step, WRITES } from '../../../engine/story/script/steps.ts';
import { loop } from '../effects/blocks.ts';
import { forcedBox, menu, textBox, tickBox } from '../effects/inputs.ts';
import { goTo, include, link, repeat, reveal } from '../effects/links.ts';
import { back, restart } from '../effects/memory.ts';
import { show } from '../effects/printing.ts';
import { delayed, repeating, STOP, waitFor } from '../effects/timers.ts';
import { tableOf } from '../format.ts';
import { marked } from '../markup/delimiters.ts';
import type { Scanner } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';
import { branch, does, read, replace, set } from '../steps.ts';
import { assignments, variableOf } from './assignments.ts';
import { expressionOf, listOf } from './expression.ts';
import { click, clickToWrite, hideHook, rerun, showHook, targetOf, write } from './hooks.ts';
import { isMacro, type Term } from './terms.ts';

/** A changer is also given the steps of the hook that it is attached to. */
type Macro = (scanner: Scanner, args: Term[][], hook: Step[]) => Step[];

/** Shows an argument. Showing `(passage: "Name")'s source` is displaying it. */
function shown(scanner: Scanner, terms: Term[] = []): Step[] {
  const [owner, , key, more] = terms;
  return isMacro(owner) && owner.name === 'passage' && owner.args[0] && key === 'source' && !more
    ? include(scanner.compilation, expressionOf(scanner, owner.args[0]))
    : show(scanner, expressionOf(scanner, terms));
}

const STYLES = tableOf({ bold: '**', italic: '*', underline: '__', strike: '~~' });

/** The variable that holds the last test's result at this depth, for an `(else:)` any distance after it. */
const lastTest = ({ id, depth }: Scanner) => `${id}.${depth}`;

export function conditional(scanner: Scanner, test: Expression, hook: Step[]): Step[] {
  if (!scanner.mentions(/\(else/i)) return [branch(test, hook)];
  return [set(lastTest(scanner), test), branch(read(lastTest(scanner)), hook)];
}

const otherwise = (scanner: Scanner, steps: Step[]) => [branch(['not', read(lastTest(scanner))], steps)];

/** The variable after `bind`, or else one that nothing reads, and the other arguments. */
function inputArguments(scanner: Scanner, args: Term[][]): [string, Expression[]] {
  const [[word, ...variable] = [], ...rest] = args;
  const isBound = word === 'bind' || word === '2bind';
  if (args.some(([first]) => first === '...')) refuse('its options must be written out');
  return [
    isBound ? variableOf(scanner, variable) : scanner.compilation.unique(),
    listOf(scanner, isBound ? rest : args).values,
  ];
}

const eachTarget =
  (act: (scanner: Scanner, name: string, hook: Step[]) => Step[]): Macro =>
  (scanner, args, hook) =>
    args.flatMap((arg) => act(scanner, targetOf(scanner, arg), hook));

const writers = WRITES.flatMap((how): [string, Macro][] => [
  [how, eachTarget((_scanner, name, hook) => write(how, name, hook))],
  [
    `click${how} mouseover${how} mouseout${how}`,
    (scanner, [arg], hook) => clickToWrite(scanner, how, targetOf(scanner, arg), hook),
  ],
]);

export const CHANGERS = tableOf<Macro>({
  if: (scanner, [test], hook) => conditional(scanner, expressionOf(scanner, test), hook),
  unless: (scanner, [test], hook) => conditional(scanner, ['not', expressionOf(scanner, test)], hook),
  elseif: (scanner, [test], hook) => otherwise(scanner, conditional(scanner, expressionOf(scanner, test), hook)),
  else: (scanner, _args, hook) => otherwise(scanner, conditional(scanner, true, hook)),
  'for loop': (scanner, [lambda = [], ...args], hook) => {
    const [variable, where, ...test] = lambda[0] === 'each' ? lambda.slice(1) : lambda;
    if (typeof variable !== 'string' || (where && where !== 'where')) refuse('it needs "each _item"');
    const steps = where ? [branch(expressionOf(scanner, test, read(variable)), hook)] : hook;
    const looped = loop(variable, listOf(scanner, args).list, steps);
    // The loop's variable hides an outer one of the same name only while it runs.
    const outer = scanner.compilation.unique();
    const isNested = scanner.depth > 0 || scanner.mentions(/_\w+ to |into _/);
    return isNested ? [set(outer, read(variable)), ...looped, set(variable, read(outer))] : looped;
  },
  'link linkreplace': (scanner, [words], hook) => reveal(scanner.compilation, shown(scanner, words), hook),
  'linkreveal linkappend': (scanner, [words], hook) =>
    reveal(scanner.compilation, shown(scanner, words), hook, shown(scanner, words)),
  linkrepeat: (scanner, [words], hook) => repeat(scanner.compilation, shown(scanner, words), hook, 'append'),
  linkrerun: (scanner, [words], hook) => repeat(scanner.compilation, shown(scanner, words), hook, 'replace'),
  linkrevealgoto: (scanner, [words, name = words], hook) =>
    reveal(scanner.compilation, shown(scanner, words), [
      ...hook,
      ...goTo(scanner.compilation, expressionOf(scanner, name)),
    ]),
  'click mouseover mouseout': (scanner, [arg], hook) =>
    click(scanner, targetOf(scanner, arg), (here) => [replace(here, hook)]),
  clickrerun: (scanner, [arg], hook) => click(scanner, targetOf(scanner, arg), (here) => [replace(here, hook)], true),
  ...Object.fromEntries(writers),
  live: (scanner, _args, hook) => repeating(scanner.compilation, hook),
  event: (scanner, [lambda = []], hook) =>
    lambda[0] === 'when' ? waitFor(expressionOf(scanner, lambda.slice(1)), hook) : refuse('it needs "when" and a test'),
  more: (_scanner, _args, hook) => waitFor(['is', ['offers'], 0], hook),
  after: (scanner, _args, hook) => delayed(scanner.compilation, hook),
  // The hook is hidden as it is read, since that is where its name is known.
  'hidden collapse': (_scanner, _args, hook) => hook,
  textstyle: (_scanner, args, hook) =>
    args
      .flat()
      .reduce(
        (steps, term) => marked((typeof term === 'object' && 'text' in term && STYLES.get(term.text)) || '')(steps),
        hook,
      ),
});

export const COMMANDS = tableOf<Macro>({
  'set put': (scanner, args) => assignments(scanner, args),
  print: (scanner, [value]) => shown(scanner, value),
  display: (scanner, [name]) => include(scanner.compilation, expressionOf(scanner, name)),
  'goto redirect': (scanner, [name]) => goTo(scanner.compilation, expressionOf(scanner, name)),
  linkgoto: (scanner, [words, name = words]) =>
    link(scanner.compilation, shown(scanner, words), expressionOf(scanner, name)),
  'clickgoto mouseovergoto mouseoutgoto': (scanner, [arg, name]) =>
    click(scanner, targetOf(scanner, arg), () => goTo(scanner.compilation, expressionOf(scanner, name))),
  linkundo: (scanner, [words]) => back(shown(scanner, words)),
  linkshow: (scanner, [words, ...hooks]) =>
    reveal(scanner.compilation, shown(scanner, words), eachTarget(showHook)(scanner, hooks, []), shown(scanner, words)),
  show: eachTarget(showHook),
  rerun: eachTarget(rerun),
  hide: eachTarget((_scanner, name) => hideHook(name)),
  'restart reload': ({ compilation }) => restart(compilation),
  stop: () => [STOP],
  'alert dialog': (scanner, [words, ...buttons]) =>
    buttons.length > 1 ? refuse('it can have only one button') : ['\n', ...shown(scanner, words), '\n'],
  'input inputbox': (scanner, args) => textBox(inputArguments(scanner, args)[0]),
  'forceinput forceinputbox': (scanner, args) => {
    const [variable, values] = inputArguments(scanner, args);
    return forcedBox(scanner.compilation, variable, values.at(-1) ?? refuse('it needs the words to be typed'));
  },
  'dropdown cyclinglink seqlink': (scanner, args) => {
    const [variable, values] = inputArguments(scanner, args);
    const options = values.filter((value) => value !== '').map((value) => ({ label: show(scanner, value), value }));
    if (options.some((option) => does(option.label, 'offer'))) refuse('its options cannot hold links');
    return menu(scanner.compilation, variable, options, args[0]?.[0] === '2bind');
  },
  checkbox: (scanner, args) => {
    const [variable, [words]] = inputArguments(scanner, args);
    if (typeof words !== 'string') refuse('its words must be written out');
    return [...(args[0]?.[0] === 'bind' ? [set(variable, false)] : []), ...tickBox(variable, words, true, false)];
  },
});
