import type { Expression } from '../../../engine/story/script/expression.ts';
import type { Step } from '../../../engine/story/script/steps.ts';
import { type Compilation, idFor } from '../compilation.ts';
import type { Format } from '../format.ts';
import type { ParsedPassage } from '../parse.ts';
import { refuse } from '../refusal.ts';
import { branch, read, set } from '../steps.ts';
import { offer } from './links.ts';

/* What Twine remembers of a reading is kept in ordinary variables, each only in a story that reads it. */

const TRAIL_LENGTH = 12;
const counterOf = (id: string) => `visits ${id}`;
const trail = read('trail');

export const STARTED = 'started';
export const MEMORY = {
  name: read('_:name'),
  tags: read('_:tags'),
  visits: read('_:visits'),
  turns: read('turns'),
  previous: read('previous'),
};

export const visitsTo = (compilation: Compilation, name: Expression | undefined): Expression =>
  typeof name === 'string'
    ? ['number', read(counterOf(compilation.find(name) ?? name))]
    : refuse('the name of the passage must be written out');

export const restart = (compilation: Compilation): Step[] => [
  set(STARTED, false),
  { do: 'go', value: compilation.find(compilation.parsed.start) ?? '' },
];

/** Steps back along the trail. Unlike Twine's undo it changes no variable, so `checkUndo` must allow it. */
export const back = (label: Step[]): Step[] => [
  branch(
    ['>', ['length', trail], 1],
    [offer(label, { to: ['at', trail, -2], script: [set('trail', ['slice', trail, 0, -2])] })],
  ),
];

export const countsVisits = (variable: string) => /^(_:)?visits/.test(variable);
export const goesBack = (reads: string[]) => reads.includes('trail');

/** What to record on arriving at a passage, given all that the story reads and what this page may read. */
export function arrivalAt(
  { name, tags }: ParsedPassage,
  inStory: Set<string>,
  onPage: Set<string>,
  { skipsRepeats }: Format,
): Step[] {
  const [id, counter] = [idFor(name), counterOf(idFor(name))];
  const rise = (variable: string) => set(variable, ['+', read(variable), 1]);
  const ifMoved = (isRepeat: Expression, ...steps: Step[]) =>
    skipsRepeats ? [branch(['not', isRepeat], steps)] : steps;
  const walked: Expression = ['or', trail, ['list']];
  const records: [boolean, ...Step[]][] = [
    [onPage.has('_:name'), set('_:name', name)],
    [onPage.has('_:tags'), set('_:tags', ['list', ...tags])],
    [onPage.has('_:visits') || inStory.has(counter), rise(counter)],
    [onPage.has('_:visits'), set('_:visits', read(counter))],
    [inStory.has('turns'), rise('turns')],
    [
      inStory.has('previous'),
      ...ifMoved(['is', read('here'), name], set('previous', ['or', read('here'), '']), set('here', name)),
    ],
    [
      inStory.has('trail'),
      ...ifMoved(['is', ['at', walked, -1], id], set('trail', ['slice', ['+', walked, id], -TRAIL_LENGTH])),
    ],
  ];
  return records.flatMap(([isRead, ...steps]) => (isRead ? steps : []));
}
