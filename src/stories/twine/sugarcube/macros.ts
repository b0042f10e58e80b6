import type { Expression } from '../../../engine/story/script/expression.ts';
import { type Step, WRITES, type Write } from '../../../engine/story/script/steps.ts';
import { loop, silently } from '../effects/blocks.ts';
import { menu, textBox, tickBox } from '../effects/inputs.ts';
import { goTo, include, link, reveal } from '../effects/links.ts';
import { show } from '../effects/printing.ts';
import { changesThings, delayed, repeating, STOP } from '../effects/timers.ts';
import { tableOf } from '../format.ts';
import { isDecoration } from '../javascript.ts';
import type { Scanner } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';
import { branch, read, set, writesOf } from '../steps.ts';
import { argumentsOf, type Clause, receiverOf } from './arguments.ts';
import { changes, formula, script } from './dialect.ts';
import { button, leavingLast, returning } from './links.ts';

interface Macro {
  /** Set if it has a closing tag. It lists the tags that can come between. */
  clauses?: string[];
  compile(scanner: Scanner, first: Clause, rest: Clause[]): Step[];
}

const valuesOf = (scanner: Scanner, { source }: Clause) => argumentsOf(scanner, source).values;
const simple = (compile: (scanner: Scanner, source: string) => Step[]): Macro => ({
  compile: (scanner, { source }) => compile(scanner, source),
});
const taking = (compile: (scanner: Scanner, values: Expression[]) => Step[]): Macro => ({
  compile: (scanner, first) => compile(scanner, valuesOf(scanner, first)),
});
const around = (compile: Macro['compile'], ...clauses: string[]): Macro => ({ clauses, compile });

const chain = (clauses: Clause[], testOf: (clause: Clause) => Expression) =>
  clauses.reduceRight<Step[]>(
    (rest, clause) =>
      /^(else|default)$/.test(clause.name) ? clause.steps : [branch(testOf(clause), clause.steps, rest)],
    [],
  );

function forLoop(scanner: Scanner, { source, steps }: Clause): Step[] {
  const [, index, item, list] = /^(?:([$_]\w+)\s?,\s?)?([$_]\w+)\s+range\s(.*)$/s.exec(source) ?? [];
  if (item && list && !index) return loop(item, formula(scanner, list), steps);
  if (item && list && index)
    return [set(index, -1), ...loop(item, formula(scanner, list), [set(index, ['+', read(index), 1]), ...steps])];
  const counting = /^([$_]\w+)\s?(?:to |=)([^;]+);\s*\1\s?(lte|<=|lt|<)([^;]+);\s*\1\s?\+\+$/.exec(source);
  const [, counter = '', from = '', test = '', to = ''] = counting ?? refuse('it must count up by one, or use "range"');
  if (writesOf(steps).includes(counter)) refuse('its counter is changed inside it');
  return loop(counter, ['range', formula(scanner, from), ['-', formula(scanner, to), /e|=/.test(test) ? 0 : 1]], steps);
}

/** Printing `$gold += 1` makes the change, and shows the new value. */
function printed(scanner: Scanner, source: string): Step[] {
  const [, variable] = /^([$_][\w.]+)\s*(?:\bto\b|[-+*/]?=(?!=))/.exec(source) ?? [];
  return [...(variable ? changes(scanner, source) : []), ...show(scanner, formula(scanner, variable ?? source))];
}

const revealing = (arrange: (label: Step[], steps: Step[]) => Step[]) =>
  around((scanner, first) => {
    const label = show(scanner, valuesOf(scanner, first)[0] ?? '');
    return reveal(scanner.compilation, label, leavingLast(arrange(label, first.steps), scanner.compilation));
  });

const writer = (how: Write, scanner: Scanner, first: Clause): Step[] => {
  const [name] = valuesOf(scanner, first);
  // The buttons for saves and settings are not here to be removed.
  if (first.name === 'remove' && /^#menu-(core|item-\w+)$/.test(String(name))) return [];
  return typeof name === 'string' && /^[#.][\w-]+$/.test(name)
    ? [{ do: how, name, steps: first.steps }]
    : refuse('it needs one #id or .class');
};

/** The label for a checkbox or radio button: the words that follow it, or else its value. */
const wordsAfter = (scanner: Scanner, value: Expression) => scanner.take(/[^<\n[$]*/y)?.[0].trim() || String(value);

export const MACROS = tableOf<Macro>({
  'set run': simple((scanner, source) =>
    isDecoration(scanner.compilation, source) ? scanner.compilation.note('script') : changes(scanner, source),
  ),
  unset: simple((_scanner, source) => source.split(/[\s,]+/).map((name) => set(receiverOf(name), null))),
  'print = -': simple(printed),
  if: around(
    (scanner, first, rest) => chain([first, ...rest], ({ source }) => formula(scanner, source)),
    'elseif',
    'else',
  ),
  switch: around(
    (scanner, { source }, cases) => {
      const value = scanner.compilation.unique();
      const test = (clause: Clause): Expression => ['contains', ['list', ...valuesOf(scanner, clause)], read(value)];
      return [set(value, formula(scanner, source)), ...chain(cases, test)];
    },
    'case',
    'default',
  ),
  for: around(forLoop),
  'include display': taking(({ compilation }, [name = '']) => include(compilation, name)),
  goto: taking(({ compilation }, [name = '']) => goTo(compilation, name)),
  'link button click': around(button),
  linkreplace: revealing((_label, steps) => steps),
  linkappend: revealing((label, steps) => [...label, ...steps]),
  linkprepend: revealing((label, steps) => [...steps, ...label]),
  'back return': { compile: returning },
  ...Object.fromEntries(WRITES.map((how) => [how, around((scanner, first) => writer(how, scanner, first))])),
  remove: { compile: (scanner, first) => writer('replace', scanner, first) },
  'nobr type done': around((_scanner, { steps }) => steps),
  'silently silent': around(({ compilation }, { steps }) => silently(compilation, steps)),
  timed: around(
    ({ compilation }, first, rest) =>
      [first, ...rest].reduceRight<Step[]>(
        (later, { steps }) =>
          changesThings(steps) ? delayed(compilation, steps.concat(later)) : delayed(compilation, steps).concat(later),
        [],
      ),
    'next',
  ),
  repeat: around(({ compilation }, { steps }) => repeating(compilation, leavingLast(steps, compilation))),
  stop: simple(() => [STOP]),
  'textbox textarea numberbox': {
    compile(scanner, first) {
      const [name, , to] = valuesOf(scanner, first);
      const variable = receiverOf(name);
      const asNumber = first.name === 'numberbox' ? [set(variable, ['number', read(variable)])] : [];
      return [
        ...textBox(variable),
        ...asNumber,
        ...(to && to !== 'autofocus' ? ['\n', ...link(scanner.compilation, ['Continue'], to)] : []),
      ];
    },
  },
  'listbox cycle': around((scanner, first, options) => {
    const listed = options.map((option) => {
      const [words = '', value = words] = valuesOf(scanner, option);
      return {
        label: show(scanner, words),
        value: value === 'selected' ? words : value,
        isFirst: option.source.endsWith(' selected'),
      };
    });
    const variable = receiverOf(valuesOf(scanner, first)[0]);
    const ordered = listed.toSorted((a, b) => Number(b.isFirst) - Number(a.isFirst));
    return menu(scanner.compilation, variable, ordered, first.source.includes('autoselect'));
  }, 'option'),
  checkbox: taking((scanner, [name, off = false, on = true, flag]) => [
    ...(flag === 'autocheck' ? [] : [set(receiverOf(name), flag === 'checked' ? on : off)]),
    ...tickBox(receiverOf(name), wordsAfter(scanner, name ?? ''), on, off),
  ]),
  radiobutton: taking((scanner, [name, on = true, flag]) => [
    ...(flag === 'checked' ? [set(receiverOf(name), on)] : []),
    ...tickBox(receiverOf(name), wordsAfter(scanner, on), on),
  ]),
  script: simple(script),
  'audio cacheaudio masteraudio playlist waitforaudio removeaudiogroup removeplaylist addclass removeclass toggleclass':
    simple(({ compilation }) => compilation.note('dropped')),
  'createplaylist createaudiogroup': around(({ compilation }) => compilation.note('dropped'), 'track'),
});
