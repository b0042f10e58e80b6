import type { Translate } from '../../../content/words.ts';
import { actionType } from '../../../engine/core/action.ts';
import { shorten } from '../../../engine/core/markdown.ts';
import { pickers } from '../../../engine/gathering/gathering.ts';
import { answerVotes, MAX_WORD } from '../../../engine/story/answering.ts';
import { answer, oldFields, panelField } from '../../../engine/story/old-buttons.ts';
import { stepOf } from '../../../engine/story/opening.ts';
import type { Reading } from '../../../engine/story/reading.ts';
import type { Table } from '../../../engine/story/table.ts';
import { asking, showing } from '../../kit/handlers.ts';
import { declining } from '../../kit/refusals.ts';
import type { Button } from '../../kit/screen.ts';
import { button, lines } from '../../kit/screen.ts';
import type { Seen } from '../gathering/seen.ts';

export const answerFormOf = (t: Translate) => ({
  title: t('story-answer.title'),
  fields: [{ label: t('story-answer.label'), hint: t('story-answer.hint'), maxLength: MAX_WORD }],
});

/** A reader's own, so that a friend is told before typing anything that it is not theirs to answer. */
export const answerForm = actionType('answerForm', { ...oldFields, panel: panelField });
const notYoursView = actionType('readerAnswers', {});

/** The question's words, and the buttons that answer it or, in a party, that pick one of the answers. */
export function questionBlocks(seen: Seen<Table>, { story, progress, wording }: Reading): [string, Button[]] {
  const { scene, state: table, move, write } = seen;
  const { t } = scene;
  const question = t('story-question', { question: wording.question || t('story-question.unsaid') });
  if (progress.mode !== 'party') {
    const form = answerForm({ story: story.id, at: stepOf(table), panel: table.gathering.panel });
    return [question, [button(t('story-answer'), form, '✏️', 'primary')]];
  }
  if (table.answers.length === 0) {
    const count = pickers(table.gathering).length;
    return [lines(question, t('story-answer.party', { count })), [write(t('story-answer'), 'answer')]];
  }
  const votes = answerVotes(table);
  const label = (text: string, index: number) =>
    `${index + 1}. ${shorten(text, 60)}${votes[index] ? ` (${votes[index]})` : ''}`;
  return [
    lines(question, t('story-answer.pick')),
    table.answers.map(({ text }, index) => move(label(text, index), index, undefined, 'primary')),
  ];
}

export const questionScreens = [
  asking(
    answerForm,
    ({ story, at, panel }, _content, t) => ({
      ...answerFormOf(t),
      answer: (word) => answer({ story, at, panel, word }),
    }),
    { forGuests: notYoursView() },
  ),
  showing(notYoursView, declining('refusal-reader-answers')),
];
