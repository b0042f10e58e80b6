import { LabelBuilder, ModalBuilder, TextDisplayBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import { shorten } from '../../engine/core/markdown.ts';
import type { Field, Filling, Form } from '../kit/handlers.ts';

export const MAX_FIELDS = 5;

/** The first has no number, as in forms that earlier versions left open. */
export const inputId = (field: number) => `text${field || ''}`;

function toLabel({ label, hint, help, maxLength, isLong, isOptional }: Field, field: number, text = ''): LabelBuilder {
  const input = new TextInputBuilder()
    .setCustomId(inputId(field))
    .setStyle(isLong ? TextInputStyle.Paragraph : TextInputStyle.Short)
    .setPlaceholder(shorten(hint, 100))
    .setMaxLength(maxLength)
    .setRequired(!isOptional);
  if (text) input.setValue(shorten(text, maxLength));
  const labelled = new LabelBuilder().setLabel(shorten(label, 45)).setTextInputComponent(input);
  return help ? labelled.setDescription(shorten(help, 100)) : labelled;
}

export const toModal = ({ title, fields }: Form, customId: string, { note, texts = [] }: Filling) =>
  new ModalBuilder()
    .setCustomId(customId)
    .setTitle(shorten(title, 45))
    .addTextDisplayComponents(note ? [new TextDisplayBuilder().setContent(note)] : [])
    .addLabelComponents(fields.map((field, index) => toLabel(field, index, texts[index])))
    .toJSON();
