import type { Choice, Story } from '../../engine/story/graph.ts';

/** Mermaid reads `#35;` as the character of that number, which keeps an author's text from being syntax. */
const quote = (...lines: string[]) =>
  `"${lines
    .filter(Boolean)
    .map((line) => line.replace(/["#&<>`|%\\]/g, (mark) => `#${mark.charCodeAt(0)};`))
    .join('<br>')}"`;

const listed = (verb: string, names: string[]) => (names.length > 0 ? `${verb} ${names.join(', ')}` : '');

const terms = (choice: Choice) => [
  listed(choice.only ? 'only, if' : 'if', choice.if),
  listed('unless', choice.unless),
  listed('needs', choice.needs ? [choice.needs] : []),
  choice.check ? `${choice.check.stat} check, difficulty ${choice.check.difficulty}` : '',
  listed('sets', choice.sets),
];

export function toMermaid({ passages, endings }: Story): string {
  // Nodes are numbered, because a passage may be named `end` or anything else that Mermaid reserves.
  const numbers = new Map([...passages.keys(), ...endings.keys()].map((id, index) => [id, `n${index}`]));
  const node = (id: string) => numbers.get(id) ?? `missing[${quote('missing target')}]`;
  const lines = [
    ...Array.from(passages.values(), ({ id, sets }) => `${node(id)}[${quote(id, listed('sets', sets))}]`),
    ...Array.from(endings.values(), ({ id, title }) => `${node(id)}([${quote(id, title)}])`),
    ...[...passages.values()].flatMap(({ id, choices }) =>
      choices.flatMap((choice) => [
        `${node(id)} -->|${quote(choice.text, ...terms(choice))}| ${node(choice.to)}`,
        ...(choice.check
          ? [`${node(id)} -.->|${quote(`fails the ${choice.check.stat} check`)}| ${node(choice.check.fail)}`]
          : []),
      ]),
    ),
  ];
  return ['flowchart TD', ...lines].join('\n  ');
}
