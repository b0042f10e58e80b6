import type { Story } from '../engine/story/graph.ts';
import { type Expression, termsIn, variablesIn } from '../engine/story/script/expression.ts';
import { type Condition, type Instruction, instructionsIn } from '../engine/story/script/steps.ts';

const WORDS_TRIED = 24;

/** Whether a step only chooses which words are shown, and so can change no route. */
const onlyWords = (step: Instruction) =>
  instructionsIn([step]).every((each) => ['branch', 'print', 'region', 'each'].includes(each.do));

/** The flags and variables that can change a route or a role's result, and the words worth typing at a question. */
export function whatMatters({ passages, endings, roles }: Story) {
  const steps = [...passages.values(), ...endings.values()].flatMap(({ script }) => instructionsIn(script));
  const conditions: Condition[] = [...roles];
  const deciding: (Expression | undefined)[] = [];
  for (const step of steps) {
    if (step.do === 'offer') {
      conditions.push(step.choice);
      deciding.push(step.choice.to);
    } else if (step.do === 'go' || step.do === 'include') deciding.push(step.value);
    else if (step.do === 'branch' && !onlyWords(step)) conditions.push(step);
    else if (step.do === 'each' && !onlyWords(step)) deciding.push(step.value);
  }
  const tests = [...deciding, ...conditions.map(({ when }) => when)];
  // Where a choice waits for some words to be shown, whatever picks words can change a route.
  const readsPage = tests.some((test) => Array.isArray(test) && test[0] === 'shows');
  const wording = steps.map((step) =>
    step.do === 'branch' ? step.when : step.do === 'print' ? step.value : undefined,
  );
  const variables = new Set([...tests, ...(readsPage ? wording : [])].flatMap(variablesIn));
  const changes = Map.groupBy(
    steps.filter((step) => step.do === 'set' || step.do === 'each'),
    ({ variable }) => variable,
  );
  for (const name of variables) {
    for (const { value } of changes.get(name) ?? []) for (const source of variablesIn(value)) variables.add(source);
  }

  const isTypedTested = steps.some((step) => step.do === 'ask' && variables.has(step.variable));
  const compared = tests
    .flatMap((test) => [...termsIn(test)])
    .filter((term) => term !== '' && (typeof term === 'string' || typeof term === 'number'));
  return {
    flags: new Set(conditions.flatMap((each) => [...(each.if ?? []), ...(each.unless ?? [])])),
    variables: [...variables],
    words: [...new Set(['anything', ...(isTypedTested ? compared.map(String) : [])])].slice(0, WORDS_TRIED),
  };
}
