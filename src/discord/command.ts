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
import { MAX_QUANTITY } from '../engine/amount.ts';
import type { Content, Named } from '../engine/world.ts';
import type { Action } from './actions.ts';
import type { Scene, Screen } from './screen.ts';

export const MAX_TYPED = 200;

/** An action, or a screen that says why the input does not make one. The screen may need the player's save. */
export type Intent = Action | Screen | ((scene: Scene) => Screen);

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
