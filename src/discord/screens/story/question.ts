import { actionType } from '../../../engine/core/action.ts';
import { MAX_WORD } from '../../../engine/story/game.ts';
import { answer, oldFields, panelField } from '../../../engine/story/old-buttons.ts';
import { asking, showing } from '../../kit/handlers.ts';
import { declining } from '../../kit/refusals.ts';

export const answerForm = actionType('answerForm', { ...oldFields, panel: panelField });
const notYoursView = actionType('readerAnswers', {});

export const questionScreens = [
  asking(
    answerForm,
    ({ story, at, panel }, _content, t) => ({
      title: t('story-answer.title'),
      fields: [{ label: t('story-answer.label'), hint: t('story-answer.hint'), maxLength: MAX_WORD }],
      answer: (word) => answer({ story, at, panel, word }),
    }),
    { forGuests: notYoursView() },
  ),
  showing(notYoursView, declining('story-answer.guest')),
];
