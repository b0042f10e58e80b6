import { fixedWords, instructionsIn, type Step, stepsIn, type Write } from '../../../engine/story/script/steps.ts';
import { offer, withoutChanges, wordsOf } from '../effects/links.ts';
import { escaped, type Scanner } from '../markup/scanner.ts';
import type { ParsedStory } from '../parse.ts';
import { quoted, refuse } from '../refusal.ts';
import { branch, does, isRegion, isStep, read, region, replace, set } from '../steps.ts';
import { expressionOf } from './expression.ts';
import { canonical, type Term } from './terms.ts';

/* Macros that act on another part of the page: a named hook, or some words. */

export const hookName = (written: string) => `?${canonical(written)}`;
const isHook = (name: string) => name.startsWith('?');
/** The region that text is added to. For words it is an outer one, so that the addition is no part of them. */
const around = (name: string) => (isHook(name) ? name : `around ${name}`);

/** The name of the regions that an argument means. Words are made into regions once the passage is read. */
export function targetOf(scanner: Scanner, terms: Term[] = []): string {
  const [first] = terms;
  if (terms.length === 1 && typeof first === 'string' && isHook(first)) return canonical(first);
  const text = expressionOf(scanner, terms);
  const words =
    (typeof text === 'string' && wordsOf(scanner.inner(text))) || refuse('it must name a hook or some words');
  if (scanner.targets.size === 0) scanner.finishes.push((steps) => markTargets(scanner, steps));
  scanner.targets.add(words);
  return words;
}

const textOf = (steps: Step[]) => [...stepsIn(steps)].filter((step) => typeof step === 'string').join('');

/** The text of the headers and footers, and the name of each passage that is shown as part of another. */
function sharedIn({ passages }: ParsedStory) {
  const frames = passages.filter(({ tags }) => tags.includes('header') || tags.includes('footer'));
  const displayed = passages.flatMap(({ text }) => text.match(/(?<=\(display: ?["']).{1,200}?(?=["'] ?\))/gi) ?? []);
  return {
    frame: frames.map(({ text }) => text).join('\n'),
    names: new Set([...frames.map(({ name }) => name), ...displayed]),
  };
}

const knownShared = new WeakMap<ParsedStory, ReturnType<typeof sharedIn>>();

/** Whether words may come to the page from a variable or another passage, where no region can be made of them. */
function mayComeIn({ compilation }: Scanner, steps: Step[], words: string): boolean {
  const shared = knownShared.get(compilation.parsed) ?? sharedIn(compilation.parsed);
  knownShared.set(compilation.parsed, shared);
  compilation.spend(shared.frame.length >> 8);
  return does(steps, 'print', 'include') || shared.names.has(compilation.passage) || shared.frame.includes(words);
}

/** Refuses a macro that changes words which are not written out in one piece, since no region can hold them. */
function checkWrites(scanner: Scanner, steps: Step[], words: string): void {
  const all = instructionsIn(steps);
  const change = all.find(
    (step) => step.do !== 'region' && 'name' in step && [words, around(words)].includes(step.name),
  );
  if (!change || all.some((step) => isRegion(step, words))) return;
  if (textOf(steps).includes(words) || mayComeIn(scanner, steps, words)) {
    refuse(
      `(${change.do}:) needs ${quoted(words)} written out in this passage, in one style. Use a named hook instead`,
    );
  }
}

/** Wraps in regions the words that macros act on. The longest go first, since shorter ones would split them. */
function markTargets(scanner: Scanner, script: Step[]): Step[] {
  const { compilation, targets } = scanner;
  const marking = (words: string) => (step: Step) =>
    typeof step === 'string'
      ? step
          .split(words)
          .flatMap((rest, index) => (index > 0 ? [region(around(words), [region(words, [words])]), rest] : [rest]))
      : undefined;
  const longestFirst = [...targets].sort((a, b) => b.length - a.length);
  const marked = longestFirst.reduce((steps, words) => compilation.rewrite(steps, marking(words)), script);
  for (const words of targets) checkWrites(scanner, marked, words);
  return marked;
}

export function write(how: Write, name: string, steps: Step[]): Step[] {
  if (name === '?sidebar') return steps;
  return /^\?(page|passage|link)$/.test(name)
    ? refuse(`it cannot write to ${name}`)
    : [{ do: how, name: how === 'replace' ? name : around(name), steps }];
}

/** Makes a link of the target. `effect` is given a region where the macro stands. A link that `stays` can be used again. */
export function click(scanner: Scanner, name: string, effect: (here: string) => Step[], stays = false): Step[] {
  const { compilation } = scanner;
  const [here, link, waiting] = [compilation.unique(), compilation.unique(), compilation.unique()];
  const isCertain = scanner.depth === 0;
  let script: Step[] = [];
  const unlinked = (step: Step) => (isStep(step, 'offer') ? (step.choice.label ?? [step.choice.text]) : undefined);
  const linked = (label: Step[], kept: Step[]) =>
    region(link, [
      offer(compilation.rewrite(label, unlinked), { script: stays ? script : [replace(link, kept), ...script] }),
    ]);
  // Of two links on one target, the first is made last, so that it covers the other.
  scanner.clicks.unshift((whole) => {
    const steps = compilation.rewrite(whole, (step) => {
      if (!isRegion(step, waiting)) return undefined;
      script = compilation.rewrite(step.steps, (each) =>
        isHook(name) && isRegion(each, name) ? each.steps : undefined,
      );
      return [];
    });
    // It only played a sound or left for another site.
    if (stays && script.every((step) => isStep(step, 'replace') && step.steps.length === 0)) return steps;
    let found: Step[] | undefined;
    const inPlace = compilation.rewrite(steps, (step) => {
      if (!isRegion(step, name)) return undefined;
      found = step.steps;
      return [region(name, [linked(found, withoutChanges(compilation, found))])];
    });
    const isWords = !isHook(name);
    const mayBeElsewhere = isWords && !(found && fixedWords(steps).includes(name)) && mayComeIn(scanner, steps, name);
    if (found && isCertain && !mayBeElsewhere) return inPlace;
    if (!found && isWords && !mayBeElsewhere && !textOf(steps).includes(name)) return steps;
    // The macro may never run, or its target is elsewhere or in pieces, so the link stands where the macro does.
    const label = found ?? [isWords ? name : /^\?(page|passage)$/.test(name) ? 'Continue' : escaped(name.slice(1))];
    const apart = ['\n', linked(withoutChanges(compilation, label), []), '\n'];
    const offered: Step[] = isWords ? [{ do: 'branch', when: ['shows', name], steps: apart, waits: true }] : apart;
    return compilation.rewrite(steps, (step) => (isRegion(step, here) ? [...offered, step] : undefined));
  });
  // The effect is parked in a region until the link is made, so that the macros inside it are finished too.
  return [region(here), region(waiting, effect(here))];
}

const shownFlag = (name: string) => `_:shown ${name}`;

/**
 * A link that writes to its own target. New steps are marked as the hook, so later links find them; `click` unmarks
 * them.
 */
export const clickToWrite = (scanner: Scanner, how: Write, name: string, steps: Step[]): Step[] =>
  click(scanner, name, () => write(how, name, how === 'replace' && isHook(name) ? [region(name, steps)] : steps));

/** Marks where a hook's steps go, once they have been read. */
const RERUN = 'rerun ';

/** Runs a named hook again, in its own place. */
export function rerun(scanner: Scanner, name: string): Step[] {
  const fill = (step: Step): Step[] | undefined => {
    if (!isStep(step, 'region') || !step.name?.startsWith(RERUN)) return undefined;
    const wanted = step.name.slice(RERUN.length);
    const hook = scanner.hooks.get(wanted) ?? refuse(`(show:) or (rerun:) needs ${wanted} in the same passage`);
    return scanner.compilation.nested(() => scanner.compilation.rewrite(hook, fill));
  };
  scanner.finishes.unshift((steps) => scanner.compilation.rewrite(steps, fill));
  return [replace(name, [region(RERUN + name)])];
}

export const showHook = (scanner: Scanner, name: string): Step[] => [
  branch(['not', read(shownFlag(name))], [set(shownFlag(name), true), ...rerun(scanner, name)]),
];

export const hideHook = (name: string): Step[] => [set(shownFlag(name), false), replace(name)];
