import type { Expression } from '../../../engine/story/script/expression.ts';
import { type Choice, fixedWords, LINK, type Step, WRITES } from '../../../engine/story/script/steps.ts';
import type { Compilation } from '../compilation.ts';
import { escaped, hasPlaceholder } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';
import { actsOf, does, isAuthors, isStep, region, replace } from '../steps.ts';

/* Links and other ways to a passage, whichever story format asks for them. */

export const wordsOf = (steps: Step[]) => fixedWords(steps).replace(LINK, '$1').replace(/\s+/g, ' ').trim();

const varies = (label: Step[]) => does(label, 'print', 'branch', 'include');
const isWordless = (label: Step[]) => !varies(label) && wordsOf(label) === '';

export function offer(label: Step[], effect: Omit<Choice, 'text'>): Step {
  const text = wordsOf(label) || (varies(label) ? '…' : 'Continue');
  // A macro among a link's words runs when the link is shown, whether or not it is taken.
  const runs = varies(label) || does(label, 'set', 'each', 'go', ...WRITES);
  const steps = isWordless(label) ? [text, ...label] : label;
  return { do: 'offer', choice: { text, ...(runs && { label: steps }), ...effect } };
}

/** Strips a label of its assignments, so that showing it again, as a used link does, repeats none. */
export const withoutChanges = (compilation: Compilation, label: Step[]) =>
  compilation.rewrite(label, (step) => (isStep(step, 'set') && isAuthors(step.variable) ? [] : undefined));

/** Resolves a written name to a passage's id, or undefined if there is none. A computed name is left for play. */
function target(compilation: Compilation, name: Expression): Expression | undefined {
  if (typeof name !== 'string') return name;
  return hasPlaceholder(name) ? refuse('a link is pieced together from strings') : compilation.find(name);
}

export function link(compilation: Compilation, label: Step[], name: Expression, script: Step[] = []): Step[] {
  const to = target(compilation, name);
  if (to === undefined) return [...compilation.note('broken', name), ...label];
  // A link with no words, such as a picture, is labelled with its passage's name, to tell it from the next.
  const words = typeof name === 'string' && isWordless(label) ? [escaped(name), ...label] : label;
  return [offer(words, { to, ...(script.length > 0 && { script }) })];
}

export function goTo(compilation: Compilation, name: Expression): Step[] {
  const value = target(compilation, name);
  return value === undefined ? compilation.note('broken', name) : [{ do: 'go', value }];
}

export function include(compilation: Compilation, name: Expression): Step[] {
  const value = target(compilation, name);
  return value === undefined ? compilation.note('mistake') : [{ do: 'include', value }];
}

/** Splits `words->name`, `name<-words` and `words|name`. */
export function splitLink(inside: string): { words: string; name: string } {
  const [right, left, bar] = [inside.lastIndexOf('->'), inside.indexOf('<-'), inside.lastIndexOf('|')];
  if (right >= 0) return { words: inside.slice(0, right), name: inside.slice(right + 2) };
  if (left >= 0) return { words: inside.slice(left + 2), name: inside.slice(0, left) };
  return { words: bar < 0 ? inside : inside.slice(0, bar), name: inside.slice(bar + 1) };
}

/** Whether steps do and show nothing, as when a link only played a sound or went to another site. */
const isIdle = (steps: Step[]) => actsOf(steps).length === 0 && wordsOf(steps) === '';

/** A link that gives way to `steps`. If they only lead somewhere, it is an ordinary link. */
export function reveal(compilation: Compilation, label: Step[], steps: Step[], kept: Step[] = []): Step[] {
  const acts = actsOf(steps);
  const last = acts.pop();
  if (isStep(last, 'go') && typeof last.value === 'string' && acts.every((step) => step.do === 'set')) {
    return [offer(label, { to: last.value, ...(acts.length > 0 && { script: acts }) })];
  }
  if (isIdle(steps)) return label;
  const name = compilation.unique();
  return [region(name, [offer(label, { script: [replace(name, [...withoutChanges(compilation, kept), ...steps])] })])];
}

/** A link that stays, and shows `steps` after itself each time. */
export function repeat(compilation: Compilation, label: Step[], steps: Step[], how: 'append' | 'replace'): Step[] {
  if (isIdle(steps)) return label;
  const name = compilation.unique();
  return [offer(label, { script: [{ do: how, name, steps }] }), region(name)];
}
