import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import { shorten } from '../../engine/core/markdown.ts';
import type { Field, Form } from '../kit/handlers.ts';

/** The first has no number, as in forms that earlier versions left open. */
export const inputId = (field: number) => `text${field || ''}`;

function toLabel({ label, hint, maxLength, isLong, isOptional }: Field, field: number): LabelBuilder {
  const input = new TextInputBuilder()
    .setCustomId(inputId(field))
    .setStyle(isLong ? TextInputStyle.Paragraph : TextInputStyle.Short)
    .setPlaceholder(shorten(hint, 100))
    .setMaxLength(maxLength)
    .setRequired(!isOptional);
  return new LabelBuilder().setLabel(shorten(label, 45)).setTextInputComponent(input);
}

export const toModal = ({ title, fields }: Form, customId: string) =>
  new ModalBuilder()
    .setCustomId(customId)
    .setTitle(shorten(title, 45))
    .addLabelComponents(fields.map(toLabel))
    .toJSON();
