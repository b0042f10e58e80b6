import { SlashCommandBuilder } from '@discordjs/builders';
import { ApplicationIntegrationType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import type { Languages } from '../../content/translation/languages.ts';
import type { Translate } from '../../content/words.ts';
import { shorten } from '../../engine/core/markdown.ts';
import { translatedLocales } from '../kit/languages.ts';
import type { Registry } from '../kit/registry.ts';
import type { Command } from '../reading/command.ts';

const MAX_DESCRIPTION = 100;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

/** The parts of a definition that have words, in any one language. */
interface Described {
  name: string;
  description?: string;
  options?: readonly Described[];
  choices?: readonly Described[];
}

/** Adds each translation's descriptions and names of choices. A command's and an option's own names stay. */
function localised(english: Described, twins: [locale: string, twin: Described | undefined][]): object {
  const key = english.description === undefined ? 'name' : 'description';
  const below = (list: 'options' | 'choices') =>
    english[list]?.map((each, index) =>
      localised(
        each,
        twins.map(([locale, twin]) => [locale, twin?.[list]?.[index]]),
      ),
    );
  const translations = Object.fromEntries(twins.map(([locale, twin]) => [locale, twin?.[key]]));
  return { ...english, [`${key}_localizations`]: translations, options: below('options'), choices: below('choices') };
}

function definitionIn(t: Translate, { name, options = {}, isForManagers, needsServer }: Command) {
  const describe = (id: string) => shorten(t(id), MAX_DESCRIPTION);
  const command = new SlashCommandBuilder()
    .setName(name)
    .setDescription(describe(`command-${name}`))
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(needsServer ? [Guild] : [Guild, BotDM, PrivateChannel]);
  if (isForManagers) command.setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild);
  for (const [option, add] of Object.entries(options)) {
    add(command, option, (choice) => describe(`command-${name}.${choice ? `${option}-${choice}` : option}`));
  }
  return command.toJSON();
}

/** What Discord is told of a command. It works installed to a server or to a user. */
export const definitionOf = (command: Command, t: Translate, translations: Translate[] = []) =>
  localised(
    definitionIn(t, command),
    translations.map((each) => [each.locale ?? '', definitionIn(each, command)]),
  );

/** Every command, in every language. */
export function definitionsOf({ registry, t, languages }: { registry: Registry; t: Translate; languages: Languages }) {
  const translations = translatedLocales(languages).map((locale) => languages.wordsFor(locale));
  return Array.from(registry.commands.values(), (command) => definitionOf(command, t, translations));
}
