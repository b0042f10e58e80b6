import { choicesIn, idOf, type Passage, type Story } from '../engine/story/graph.ts';
import { textsIn } from '../engine/story/script/expression.ts';
import { type Choice, instructionsIn } from '../engine/story/script/steps.ts';

/** Mermaid reads `#35;` as the character of that number, which keeps an author's text from being syntax. */
const quote = (...lines: string[]) =>
  `"${lines
    .filter(Boolean)
    .map((line) => line.replace(/["#&<>`|%\\]/g, (mark) => `#${mark.charCodeAt(0)};`))
    .join('<br>')}"`;

const listed = (verb: string, names: string[] = []) => (names.length > 0 ? `${verb} ${names.join(', ')}` : '');

const terms = (choice: Choice) => [
  listed(choice.only ? 'only, if' : 'if', choice.if),
  listed('unless', choice.unless),
  choice.when === undefined ? '' : 'sometimes',
  listed('needs', choice.needs ? [choice.needs] : []),
  choice.check ? `${choice.check.stat} check, difficulty ${choice.check.difficulty}` : '',
  listed('sets', choice.sets),
];

export function toMermaid(story: Story): string {
  const { passages, endings } = story;
  // Nodes are numbered, because a passage may be named `end` or anything else that Mermaid reserves.
  const ids = [...new Set([...passages.keys(), ...endings.keys()])];
  const numbers = new Map(ids.map((id, index) => [id, `n${index}`]));
  const node = (name: string) => numbers.get(idOf(name, story)) ?? `missing[${quote('missing target')}]`;
  const arrows = (passage: Passage) => [
    ...choicesIn(passage, story).flatMap((choice) => [
      ...textsIn(choice.to).map((to) => `-->|${quote(choice.text, ...terms(choice))}| ${node(to)}`),
      ...(choice.check ? [`-.->|${quote(`fails the ${choice.check.stat} check`)}| ${node(choice.check.fail)}`] : []),
    ]),
    ...instructionsIn(passage.script).flatMap((step) =>
      step.do === 'go' ? textsIn(step.value).map((to) => `-.-> ${node(to)}`) : [],
    ),
  ];
  const lines = [
    ...ids.map((id) => {
      const title = endings.get(id)?.title;
      if (title === undefined) return `${node(id)}[${quote(id, listed('sets', passages.get(id)?.sets))}]`;
      return `${node(id)}([${quote(...new Set([id, title]))}])`;
    }),
    ...[...passages.values()].flatMap((passage) => arrows(passage).map((arrow) => `${node(passage.id)} ${arrow}`)),
  ];
  return ['flowchart TD', ...lines].join('\n  ');
}
