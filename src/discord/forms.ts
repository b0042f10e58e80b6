import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import { MAX_NAME_LENGTH, MAX_NAME_LETTERS } from '../engine/character/care.ts';
import type { Content } from '../engine/world.ts';
import type { Action, Form, FormType } from './actions.ts';
import { toCustomId } from './custom-id.ts';
import { shorten, toQuantity } from './text.ts';

export const INPUT_ID = 'text';

/** A modal that asks one question. It reads no save, because a modal cannot be deferred. */
interface Question {
  title: string;
  label: string;
  hint: string;
  maxLength: number;
  answer(text: string): Action;
}

const questions: { [Type in FormType]: (form: Form<Type>, content: Content) => Question } = {
  askName: () => ({
    title: 'Name your character',
    label: 'What are you called?',
    hint: `Up to ${MAX_NAME_LETTERS} letters, in any script`,
    maxLength: MAX_NAME_LENGTH,
    answer: (name) => ({ type: 'name', name }),
  }),
  askQuantity: ({ side, item }, { items }) => ({
    title: `${side === 'buy' ? 'Buy' : 'Sell'} ${items.find(item)?.name ?? item}`,
    label: 'How many?',
    hint: 'A whole number, such as 3',
    maxLength: 20,
    answer: (text) => ({ type: side, item, quantity: toQuantity(text) }),
  }),
};

export function questionFor<Type extends FormType>(form: Form<Type>, content: Content): Question {
  return questions[form.type](form, content);
}

export function toModal(form: Form, ownerId: string, content: Content): ModalBuilder {
  const { title, label, hint, maxLength } = questionFor(form, content);
  const input = new TextInputBuilder()
    .setCustomId(INPUT_ID)
    .setStyle(TextInputStyle.Short)
    .setPlaceholder(hint)
    .setMaxLength(maxLength);
  return new ModalBuilder()
    .setCustomId(toCustomId({ ownerId, action: form }))
    .setTitle(shorten(title, 45))
    .addLabelComponents(new LabelBuilder().setLabel(label).setTextInputComponent(input));
}
