import { ComponentType } from 'discord.js';
import type { Membership } from '../engine/scores.ts';
import type { Content } from '../engine/world.ts';
import { isForm } from './actions.ts';
import type { Command, Intent } from './command.ts';
import { fromCustomId } from './custom-id.ts';
import { INPUT_ID, questionFor } from './forms.ts';
import { asGuest, isOpenToGuests } from './guests.ts';
import type { Answerable } from './responder.ts';
import { outdated } from './screens/failures.ts';

export interface Request {
  intent: Intent;
  /** Whose save it is for, if not the sender's. */
  ownerId?: string;
  /** The sender pressed somebody else's button, and gets a screen of their own instead. */
  redirected?: boolean;
}

/** Works out what an interaction asks for, without reading any save. */
export function requestOf(interaction: Answerable, commands: ReadonlyMap<string, Command>, content: Content): Request {
  if (interaction.isChatInputCommand()) {
    return { intent: commands.get(interaction.commandName)?.intent(interaction.options, content) ?? outdated };
  }
  const control = fromCustomId(interaction.customId);
  if (!control) return { intent: outdated };
  const { ownerId, action } = control;

  if (interaction.isModalSubmit()) {
    const input = interaction.fields.fields.get(INPUT_ID);
    const sound = ownerId === interaction.user.id && isForm(action) && input?.type === ComponentType.TextInput;
    return { intent: sound ? questionFor(action, content).answer(input.value) : outdated };
  }
  if (ownerId === interaction.user.id) return { intent: action };
  return isOpenToGuests(action) ? { intent: action, ownerId } : { intent: asGuest(action), redirected: true };
}

/** `member` is raw where the app is installed only to the user. */
export function membershipOf({ guildId, member, user }: Answerable): Membership | null {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return guildId ? { id: guildId, name: nickname ?? user.displayName } : null;
}
