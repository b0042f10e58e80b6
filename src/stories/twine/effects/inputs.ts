import { shorten } from '../../../engine/core/markdown.ts';
import type { Expression } from '../../../engine/story/script/expression.ts';
import type { Step } from '../../../engine/story/script/steps.ts';
import type { Compilation } from '../compilation.ts';
import { escaped, type Scanner } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';
import { branch, print, read, region, replace, set } from '../steps.ts';
import { offer, reveal, wordsOf } from './links.ts';

/* Asking the reader for a value. */

const QUESTION = 'Type your answer';

export const textBox = (variable: string): Step[] => [
  { do: 'ask', variable, question: QUESTION },
  print(read(variable)),
];

/** A box that fills with the author's words whatever is typed. It becomes one choice, which shows them. */
export const forcedBox = (compilation: Compilation, variable: string, words: Expression): Step[] => [
  set(variable, ''),
  '\n',
  ...reveal(compilation, ['Type'], [set(variable, words), print(read(variable))]),
  '\n',
];

/** Asks before the macro in hand runs, and gives the answer. */
export function prompt(scanner: Scanner, question: Expression = '', hint = ''): Expression {
  const variable = scanner.compilation.unique();
  const asked = typeof question === 'string' ? wordsOf(scanner.inner(question)) : '';
  if (!asked) scanner.before.push(print(question), '\n');
  scanner.before.push({ do: 'ask', variable, question: (asked || QUESTION) + hint });
  return read(variable);
}

export const confirm = (scanner: Scanner, question?: Expression): Expression => [
  'is',
  ['lower', ['at', prompt(scanner, question, ' (yes or no)'), 0]],
  'y',
];

/** A dropdown or a cycling link shows its value, and a choice that opens the list. */
export function menu(
  compilation: Compilation,
  variable: string,
  options: { label: Step[]; value: Expression }[],
  keepsValue = false,
): Step[] {
  const [shown, list] = [compilation.unique(), compilation.unique()];
  const [first = refuse('it has no options')] = options;
  const picks = options.map(({ label, value }) =>
    offer(label, { only: true, script: [set(variable, value), replace(shown, label), replace(list)] }),
  );
  const summary = shorten(options.map(({ label }) => wordsOf(label)).join(' / '), 60);
  const opener = offer([`(${summary})`], { script: [replace(list, ['\n', ...picks, '\n'])] });
  const isOption: Expression = ['contains', ['list', ...options.map(({ value }) => value)], read(variable)];
  const current = options.map(({ label, value }) => branch(['is', read(variable), value], label));
  const preset = set(variable, first.value);
  return [keepsValue ? branch(['not', isOption], [preset]) : preset, region(shown, current), ' ', opener, region(list)];
}

/** A checkbox, or with no `off` a radio button. All that share a variable show its changes. */
export function tickBox(variable: string, words: string, on: Expression, off?: Expression): Step[] {
  const isOn: Expression = ['is', read(variable), on];
  const [box, label] = [branch(isOn, ['☑'], ['☐']), escaped(words.trim())];
  const [group, own] = [`box ${variable}`, `box ${variable} ${JSON.stringify(on)}`];
  const change = set(variable, off === undefined ? on : ['if', isOn, off, on]);
  const shown = region(own, [region(group, [box])]);
  const script = [change, replace(group, ['☐']), replace(own, [region(group, [box])])];
  return [shown, ` ${label}\n`, offer([label], { script }), '\n'];
}
