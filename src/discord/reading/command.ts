import type { SlashCommandBuilder } from 'discord.js';
import type { Translate } from '../../content/words.ts';
import { MAX_QUANTITY } from '../../engine/core/amount.ts';
import type { Named } from '../../engine/core/catalog.ts';
import type { Content } from '../../engine/world.ts';
import type { Handler } from '../kit/handlers.ts';
import type { Intent, Scene } from '../kit/screen.ts';
import type { Typed } from './options.ts';
import type { Pending } from './pending.ts';

export const MAX_TYPED = 200;

/** What somebody may want to do, in the order that `/help` asks. */
export const TOPICS = ['potions', 'together', 'server', 'daily', 'character', 'writing', 'data'] as const;

/** Something to offer in autocomplete, with a few words on how it stands for this player. */
export type Suggestion = Named & { note?: string | null };

/** Adds an option to a command. `describe` gives the words for the option, or for one of its choices. */
type Option = (command: SlashCommandBuilder, name: string, describe: (choice?: string) => string) => unknown;

/** Its description is the message `command-<name>`, which has an attribute for each option and one for `/help`. */
export interface Command {
  name: string;
  /** Where `/help` lists it. */
  topic?: (typeof TOPICS)[number];
  /** Discord lists it only for those with Manage Server. A server can override that, so its screens still check. */
  isForManagers?: boolean;
  /** Discord does not list it in DMs. Its rules still check, since a client's list can be out of date. */
  needsServer?: boolean;
  /** Every answer is private, so even the wait for one can be. */
  isPrivate?: boolean;
  /** What the feature that it opens can show. */
  screens: readonly Handler[];
  options?: Record<string, Option>;
  intent(typed: Typed, content: Content, t: Translate): Intent | Pending;
  /** Its name options may have a quantity typed into them. */
  takesAmounts?: boolean;
  /** For an option whose choices are not the game's own things. */
  complete?(typed: string, locale: string | undefined, now: number): { name: string; value: string }[];
  suggest?(scene: Scene, option: string): readonly Suggestion[];
}

/** Text that autocompletes from the command's `suggest`. */
export const nameOption =
  ({ required = false } = {}): Option =>
  (command, name, describe) =>
    command.addStringOption((option) =>
      option
        .setName(name)
        .setDescription(describe())
        .setRequired(required)
        .setAutocomplete(true)
        .setMaxLength(MAX_TYPED),
    );

export const textOption =
  (...choices: readonly string[]): Option =>
  (command, name, describe) =>
    command.addStringOption((option) => {
      for (const value of choices) option.addChoices({ name: describe(value), value });
      return option.setName(name).setDescription(describe());
    });

export const quantityOption = (): Option => (command, name, describe) =>
  command.addIntegerOption((option) =>
    option.setName(name).setDescription(describe()).setMinValue(1).setMaxValue(MAX_QUANTITY),
  );

export const switchOption = (): Option => (command, name, describe) =>
  command.addBooleanOption((option) => option.setName(name).setDescription(describe()));

export const userOption = (): Option => (command, name, describe) =>
  command.addUserOption((option) => option.setName(name).setDescription(describe()));

export const fileOption = (): Option => (command, name, describe) =>
  command.addAttachmentOption((option) => option.setName(name).setDescription(describe()).setRequired(true));

export const subcommand = (): Option => (command, name, describe) =>
  command.addSubcommand((option) => option.setName(name).setDescription(describe()));
