import {
  SlashCommandBuilder,
  type SlashCommandIntegerOption,
  type SlashCommandStringOption,
} from '@discordjs/builders';
import {
  type APIApplicationCommandOptionChoice,
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { MAX_QUANTITY } from '../engine/shop.ts';
import type { Content, Named } from '../engine/world.ts';
import type { Action } from './actions.ts';
import { LABEL_SEPARATOR, matching, nearest } from './names.ts';
import type { Scene, Screen } from './screen.ts';
import { whichOne } from './screens/which-one.ts';
import { shorten, titled, toQuantity } from './text.ts';

const MAX_TYPED = 200;
const MAX_CHOICES = 25;

/** An action, or a screen that says why the input does not make one. */
export type Intent = Action | Screen;

/** Something to offer in autocomplete, with a few words on how it stands for this player. */
export type Suggestion = Named & { note?: string | null };

export interface Command {
  definition: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  intent(options: ChatInputCommandInteraction['options'], content: Content): Intent;
  suggest?(scene: Scene, option: string): readonly Suggestion[];
}

/** A command that works installed to a server or to a user, and in DMs. */
export function slash(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel);
}

/** A text option that autocompletes from the command's `suggest`. */
export function nameOption(name: string, description: string, required = false) {
  return (option: SlashCommandStringOption) =>
    option
      .setName(name)
      .setDescription(description)
      .setRequired(required)
      .setAutocomplete(true)
      .setMaxLength(MAX_TYPED);
}

export function quantityOption(name: string, description: string) {
  return (option: SlashCommandIntegerOption) =>
    option.setName(name).setDescription(description).setMinValue(1).setMaxValue(MAX_QUANTITY);
}

/** A name option with its quantity option. People also type both into the first, as `3 tuna` or `1,000 coins`. */
export function amountOf(options: ChatInputCommandInteraction['options'], nameKey: string, quantityKey: string) {
  const name = options.getString(nameKey)?.slice(0, MAX_TYPED) ?? '';
  const quantity = options.getInteger(quantityKey);
  const [, count, rest] = (quantity === null && /^\s*(-?[\d.,]+)(?:\s*[x×])?\s+(\S.*)/i.exec(name)) || [];
  return count && rest ? { name: rest, quantity: toQuantity(count) } : { name, quantity };
}

/** Goes on with the one candidate that the text names, or else asks which was meant. */
export function resolveName<Entry extends Named>(
  text: string,
  candidates: readonly Entry[],
  next: (entry: Entry) => Intent,
): Intent {
  const typed = text.slice(0, MAX_TYPED);
  const found = matching(typed, candidates);
  if (found[0] && found.length === 1) return next(found[0]);
  const offered = found.length > 0 ? found : nearest(typed, candidates);
  return whichOne(
    typed,
    found.length > 0,
    offered.map((entry) => ({ entry, intent: next(entry) })),
  );
}

export function toChoices(text: string, suggestions: readonly Suggestion[]): APIApplicationCommandOptionChoice[] {
  const typed = text.slice(0, MAX_TYPED);
  const found = typed.trim() ? matching(typed, suggestions) : suggestions;
  return (found.length > 0 ? found : nearest(typed, suggestions)).slice(0, MAX_CHOICES).map((entry) => ({
    name: shorten([titled(entry), ...(entry.note ? [entry.note] : [])].join(LABEL_SEPARATOR), 100),
    value: entry.id,
  }));
}
