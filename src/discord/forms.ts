import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import { MAX_NAME_LENGTH, MAX_NAME_LETTERS } from '../engine/character/care.ts';
import type { Content } from '../engine/world.ts';
import type { Form, FormType } from './actions.ts';
import { splitAmount } from './amounts.ts';
import type { Intent } from './command.ts';
import { toCustomId } from './custom-id.ts';
import { surelyNames } from './names.ts';
import { unclearAmount } from './screens/unclear.ts';
import { shorten } from './text.ts';
import { resolveAmount } from './typed.ts';

export const INPUT_ID = 'text';

/** A modal that asks one question. It reads no save, because a modal cannot be deferred. */
interface Question {
  title: string;
  label: string;
  hint: string;
  maxLength: number;
  answer(text: string): Intent;
}

const questions: { [Type in FormType]: (form: Form<Type>, content: Content) => Question } = {
  askName: () => ({
    title: 'Name your character',
    label: 'What are you called?',
    hint: `Up to ${MAX_NAME_LETTERS} letters, in any script`,
    maxLength: MAX_NAME_LENGTH,
    answer: (name) => ({ type: 'name', name }),
  }),
  askQuantity({ side, item: id }, { items }) {
    const item = items.find(id);
    return {
      title: `${side === 'buy' ? 'Buy' : 'Sell'} ${item?.name ?? id}`,
      label: 'How many?',
      hint: 'Such as 3, 2k, half or all',
      maxLength: 60,
      answer: (typed) =>
        resolveAmount(splitAmount(typed), (name, quantity) =>
          quantity !== null && (!name || (item && surelyNames(name, item)))
            ? { type: side, item: id, quantity }
            : unclearAmount({ problem: 'unreadable', typed }),
        ),
    };
  },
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
