import {
  SlashCommandBuilder,
  type SlashCommandIntegerOption,
  type SlashCommandStringOption,
} from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { MAX_QUANTITY } from '../engine/shop.ts';
import type { Content, Named } from '../engine/world.ts';
import type { Action } from './actions.ts';
import { LABEL_SEPARATOR, matching, nearest, splitAmount } from './names.ts';
import type { Scene, Screen } from './screen.ts';
import { whichOne } from './screens/which-one.ts';
import { shorten, titled } from './text.ts';

export const MAX_TYPED = 200;
const MAX_CHOICES = 25;

/** An action, or a screen that says why the input does not make one. */
export type Intent = Action | Screen;

/** Something to offer in autocomplete, with a few words on how it stands for this player. */
export type Suggestion = Named & { note?: string | null };

export interface Command {
  definition: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  intent(options: ChatInputCommandInteraction['options'], content: Content): Intent;
  /** Its name options may have a quantity typed into them. */
  takesAmounts?: boolean;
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

/** Goes on with the one candidate that the text names, or else asks which was meant. */
export function resolveName<Entry extends Named>(
  text: string,
  candidates: readonly Entry[],
  next: (entry: Entry) => Intent,
): Intent {
  const typed = text.slice(0, MAX_TYPED);
  const found = matching(typed, candidates);
  // A letter or two may be a slip of the thumb, and commands act at once.
  const sure = found.length === 1 && typed.trim().length >= Math.min(3, found[0]?.name.length ?? 0);
  if (found[0] && sure) return next(found[0]);
  const offered = found.length > 0 ? found : nearest(typed, candidates);
  return whichOne(
    typed,
    found.length > 0,
    offered.map((entry) => ({ entry, intent: next(entry) })),
  );
}

/** A quantity typed beside the name is carried into each choice, so that picking one does not lose it. */
export function toChoices(text: string, command: Command, suggestions: readonly Suggestion[]) {
  const typed = text.slice(0, MAX_TYPED);
  const { name, count } = command.takesAmounts ? splitAmount(typed) : { name: typed, count: undefined };
  const prefix = count === undefined ? '' : `${count} × `;
  const found = name.trim() ? matching(name, suggestions) : suggestions;
  return (found.length > 0 ? found : nearest(name, suggestions)).slice(0, MAX_CHOICES).map((entry) => ({
    name: shorten(prefix + [titled(entry), ...(entry.note ? [entry.note] : [])].join(LABEL_SEPARATOR), 100),
    value: prefix + entry.id,
  }));
}
