import { type APIModalSubmitInteraction, ComponentType, InteractionType } from 'discord.js';
import { outdated } from '../../engine/core/refusal.ts';
import { NOBODY } from '../../engine/player.ts';
import type { Game } from '../deciding/perform.ts';
import { menuView } from '../kit/links.ts';
import { explain } from '../kit/refusals.ts';
import type { Intent } from '../kit/screen.ts';
import { inputId, MAX_FIELDS } from '../replying/modal.ts';
import type { Answerable } from '../replying/token.ts';
import { type Control, fromCustomId } from './custom-id.ts';
import { Typed } from './options.ts';
import type { Pending } from './pending.ts';

export interface Request {
  intent: Intent | Pending;
  isPrivate?: boolean | undefined;
  /** Whose button was pressed, if not the sender's. */
  ownerId?: string;
  /** Whose button it was, if the sender gets a screen of their own instead. */
  redirected?: string;
  beside?: boolean | undefined;
}

const OUTDATED: Request = { intent: (scene) => explain(outdated(), scene) };

/** Unless its button is meant for them, a guest may look at their own game through it, but never changes anything. */
function forGuest({ ownerId, action }: Control, { registry }: Game): Request {
  const { kind, forGuests = kind === 'view' ? action : menuView() } = registry.handlerOf(action);
  return forGuests === 'open' ? { intent: action, ownerId } : { intent: forGuests, redirected: ownerId };
}

export function textsIn({ data }: APIModalSubmitInteraction, length = MAX_FIELDS): string[] {
  const inputs = data.components.flatMap((each) => (each.type === ComponentType.Label ? each.component : []));
  return Array.from({ length }, (_, field) => {
    const input = inputs.find(({ custom_id }) => custom_id === inputId(field));
    return input?.type === ComponentType.TextInput ? input.value : '';
  });
}

/** Works out what an interaction asks for, without reading any save. */
export function requestOf(interaction: Answerable, userId: string, game: Game): Request {
  const { registry, content, t } = game;
  if (interaction.type === InteractionType.ApplicationCommand) {
    const command = registry.commands.get(interaction.data.name);
    return command
      ? { intent: command.intent(new Typed(interaction.data), content, t), isPrivate: command.isPrivate }
      : OUTDATED;
  }
  if (interaction.type === InteractionType.ModalSubmit) {
    const control = fromCustomId(interaction.data.custom_id, registry);
    const handler = control && registry.handlerOf(control.action);
    if (!control || handler?.kind !== 'form' || ![userId, NOBODY].includes(control.ownerId)) return OUTDATED;
    const form = handler.ask(control.action, content, t);
    return { intent: form.answer(...textsIn(interaction, form.fields.length)) };
  }

  const { data } = interaction;
  // A select of our own stands for a run of buttons, and each of its values is one button's id.
  const isButtons = data.component_type === ComponentType.StringSelect;
  const control = fromCustomId((isButtons && data.values[0]) || data.custom_id, registry);
  if (!control) return OUTDATED;
  const isOwner = control.ownerId === userId;
  if (!isButtons && 'values' in data)
    return isOwner ? { intent: { ...control.action, picked: data.values } } : OUTDATED;
  const handler = registry.handlerOf(control.action);
  const intent = handler.kind === 'pending' ? handler.prepare(control.action) : control.action;
  return { ...(isOwner ? { intent } : forGuest(control, game)), beside: control.beside };
}
