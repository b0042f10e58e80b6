import type { Translate } from '../../../content/words.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { refuse } from '../../../engine/core/refusal.ts';
import { requireWelcome } from '../../../engine/server/settings.ts';
import { addChoice, beginStory, retitle, revise, reword, writeNext } from '../../../engine/write/editing.ts';
import { draftChanged, LENGTHS } from '../../../engine/write/manuscripts.ts';
import type { Outline } from '../../../engine/write/outline.ts';
import { asking, type Field, type Filling } from '../../kit/handlers.ts';
import type { Scene } from '../../kit/screen.ts';
import { addForm, beginForm, nextForm, outlineIn, reviseForm, rewordForm, titleForm } from './parts.ts';

const RETRY = { offersRetry: true };
/** How much of the passage before is shown above a form. */
const RECALLED = 200;

const titleField = (t: Translate): Field => ({
  label: t('write-field-title'),
  hint: t('write-field-title.hint'),
  maxLength: LENGTHS.title,
});

const nameField = (t: Translate): Field => ({
  label: t('write-field-name'),
  hint: t('write-field-name.hint'),
  help: t('write-field-name.help'),
  maxLength: LENGTHS.name,
});

const choiceField = (t: Translate): Field => ({
  label: t('write-field-choice'),
  hint: t('write-field-choice.hint'),
  maxLength: LENGTHS.choice,
});

const textField = (label: string, hint: string): Field => ({ label, hint, maxLength: LENGTHS.text, isLong: true });

/** Only the first passage must have a choice. */
const choiceFields = (isFirst: boolean, t: Translate) =>
  [1, 2, 3].map(
    (number): Field => ({
      label: t('write-field-numbered', { number }),
      hint: t(isFirst ? 'write-field-numbered.first' : 'write-field-numbered.next', { number }),
      ...(number === 1 && { help: t(isFirst ? 'write-field-numbered.first-help' : 'write-field-numbered.next-help') }),
      maxLength: LENGTHS.choice,
      isOptional: !isFirst || number > 1,
    }),
  );

/** A barred member is told so before typing anything. */
const from = (draft: string, fill: (outline: Outline) => Filling) => (scene: Scene) => {
  requireWelcome(scene.player.id, scene);
  return fill(outlineIn(scene, draft));
};

function leadUpTo(number: number, outline: Outline, t: Translate): string {
  const choice = outline.choice(number);
  if (choice.to !== null) refuse(draftChanged());
  const { text } = outline.passage(choice.from);
  const before = text.length > RECALLED ? `…${text.slice(-RECALLED).toWellFormed()}` : text;
  return t('write-form-next.note', { before: plain(before), choice: plain(choice.text) });
}

export const formScreens = [
  asking(
    beginForm,
    (_args, _content, t) => ({
      title: t('write-form-begin'),
      fields: [
        titleField(t),
        textField(t('write-field-opening'), t('write-field-opening.hint')),
        ...choiceFields(true, t),
      ],
      fill(scene) {
        requireWelcome(scene.player.id, scene);
        return {};
      },
      answer: (title, text, ...choices) => beginStory({ title, name: t('write-first-name'), text, choices }),
    }),
    RETRY,
  ),
  asking(
    nextForm,
    ({ draft, choice }, _content, t) => ({
      title: t('write-form-next'),
      fields: [textField(t('write-field-next'), t('write-field-next.hint')), ...choiceFields(false, t)],
      fill: from(draft, (outline) => ({ note: leadUpTo(choice, outline, t) })),
      answer: (text, ...choices) => writeNext({ draft, choice, text, choices }),
    }),
    RETRY,
  ),
  asking(
    titleForm,
    ({ draft }, _content, t) => ({
      title: t('write-retitle'),
      fields: [titleField(t)],
      fill: from(draft, ({ manuscript }) => ({ texts: [manuscript.title] })),
      answer: (title) => retitle({ draft, title }),
    }),
    RETRY,
  ),
  asking(
    reviseForm,
    ({ draft, passage }, _content, t) => ({
      title: t('write-revise'),
      fields: [textField(t('write-field-text'), t('write-field-text.hint')), nameField(t)],
      fill: from(draft, (outline) => ({ texts: [outline.passage(passage).text, outline.passage(passage).name] })),
      answer: (text, name) => revise({ draft, passage, text, name }),
    }),
    RETRY,
  ),
  asking(
    addForm,
    ({ draft, passage }, _content, t) => ({
      title: t('write-add'),
      fields: [choiceField(t)],
      fill: from(draft, (outline) => ({ note: `**${plain(outline.passage(passage).name)}**` })),
      answer: (text) => addChoice({ draft, passage, text }),
    }),
    RETRY,
  ),
  asking(
    rewordForm,
    ({ draft, choice }, _content, t) => ({
      title: t('write-reword'),
      fields: [choiceField(t)],
      fill: from(draft, (outline) => ({ texts: [outline.choice(choice).text] })),
      answer: (text) => reword({ draft, choice, text }),
    }),
    RETRY,
  ),
];
