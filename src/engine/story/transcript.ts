import { inert, plain } from '../core/markdown.ts';
import type { Part, Story } from './graph.ts';
import { type Expression, textsIn } from './script/expression.ts';
import type { Step } from './script/steps.ts';
import { sheetsOf } from './sheets.ts';

const quoted = (value: Expression) => textsIn(value).flatMap((text) => (text.trim() ? `‹${plain(text)}›` : []));

export function wordsOf(script: readonly Step[] = []): string {
  const words = script.map((step) => {
    if (typeof step === 'string') return step;
    switch (step.do) {
      case 'print':
        return quoted(step.value).join('') || '‹…›';
      case 'set':
        return quoted(step.value).join('');
      case 'each':
        return quoted(step.value).join('') + wordsOf(step.steps);
      case 'ask':
        return `\n✏️ ${step.question}\n`;
      case 'offer':
        return `⟦${step.choice.label ? wordsOf(step.choice.label) : step.choice.text}⟧ ${wordsOf(step.choice.script)}`;
      case 'branch':
        return [wordsOf(step.steps), wordsOf(step.otherwise)].filter((each) => each.trim()).join(' ⁄ ');
      default:
        return 'steps' in step ? wordsOf(step.steps) : '';
    }
  });
  return words.join('');
}

function allWordsOf({
  name,
  blurb,
  credit,
  roles,
  recap,
  standing,
  variables,
  flags,
  passages,
  endings,
}: Story): string {
  const section = ({ id, script, title = '' }: Part & { title?: string }) =>
    (script.length > 0 || title !== id) && `### ${plain(id)}\n${title && `**${title}**\n`}${wordsOf(script).trim()}`;
  const paragraphs = [
    name,
    blurb,
    credit,
    ...roles.map(({ title, clue, motive }) => `🎭 ${title}: ${clue} ${motive}`),
    ...recap.values(),
    standing.map((entry) => wordsOf([entry])).join(' · '),
    [...flags, ...Object.values(variables).flat()].flatMap(quoted).join(' '),
    ...[...passages.values(), ...endings.values()].map(section),
  ];
  return paragraphs
    .filter(Boolean)
    .join('\n\n')
    .replace(/\n\s*\n/g, '\n\n');
}

const known = new WeakMap<Story['passages'], string[]>();

/** Every word that a story has, down every branch, in sheets. A manager reads this to know what they publish. */
export function transcriptOf(story: Story): string[] {
  const sheets = known.get(story.passages) ?? sheetsOf(inert(allWordsOf(story)).toWellFormed());
  known.set(story.passages, sheets);
  return sheets;
}
