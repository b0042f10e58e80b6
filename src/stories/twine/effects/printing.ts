import { type Expression, termsIn, variablesIn } from '../../../engine/story/script/expression.ts';
import { instructionsIn, type Step } from '../../../engine/story/script/steps.ts';
import { hasPlaceholder, placeholder, type Scanner } from '../markup/scanner.ts';
import { quoted, refuse } from '../refusal.ts';
import { branch, isCall, print, read, set } from '../steps.ts';

/* Twine reads a printed string as markup. The engine never does, so such strings are compiled ahead of time. */

const MARKUP = /\[\[|<<|<\/?[a-z]|&#?\w+;|''|\/\/|\*\*|\*\S[^*]*\*|@@|~~|\([\w-]+:|\$[a-z]|^\* \w/i;
const isMarkup = (term: Expression): term is string => typeof term === 'string' && MARKUP.test(term);

/** The parts that are joined to make a text, or else the one value. */
function partsOf(value: Expression): Expression[] {
  if (!isCall(value, '+')) return [value];
  const parts = value.slice(1).flatMap(partsOf);
  return parts.some((part) => typeof part === 'string') ? parts : [value];
}

/** Shows a value. Markup in it is compiled now, around a placeholder for each part that is not known yet. */
export function show(scanner: Scanner, value: Expression): Step[] {
  const parts = partsOf(value);
  if (typeof value !== 'string' && !parts.some(isMarkup)) return [print(value)];
  const text = parts.map((part, index) => (typeof part === 'string' ? part : placeholder(index))).join('');
  const steps = scanner.inner(text, parts);
  return hasPlaceholder(JSON.stringify(steps)) ? refuse('a macro is pieced together from strings') : steps;
}

/** Makes a function that turns a `print` into a branch for each string with markup that could reach it. */
export function printer(scripts: Step[][], scanner: Scanner): (value: Expression) => Step[] | undefined {
  const changes = scripts.flatMap(instructionsIn).filter((step) => step.do === 'set' || step.do === 'each');
  const given = Map.groupBy(changes, ({ variable }) => variable);
  return (value) => {
    const sources = new Set([value]);
    for (const source of sources) {
      for (const name of variablesIn(source)) {
        scanner.compilation.spend(1 + ((given.get(name)?.length ?? 0) >> 1));
        for (const change of given.get(name) ?? []) sources.add(change.value);
      }
    }
    const terms = [...sources].flatMap((source) => [...termsIn(source)]);
    const strings = [...new Set(terms.filter(isMarkup))];
    if (!strings[0]) return undefined;
    const isJoined = terms.some((term) => isCall(term, 'join') || partsOf(term).length > 1);
    if (isJoined) refuse(`the markup in ${quoted(strings[0])} is joined to other text before it is shown`);
    const [item, isDone] = [scanner.compilation.unique(), scanner.compilation.unique()];
    const stepsOf = (text: string) => scanner.inner(text.startsWith('* ') ? `${text}\n` : text);
    const known = strings.map((text) => branch(['is', read(item), text], [...stepsOf(text), set(isDone, true)]));
    const steps = [set(isDone, false), ...known, branch(['not', read(isDone)], [print(read(item))])];
    return [{ do: 'each', variable: item, value, steps }];
  };
}
