import { type Command, slash } from '../src/discord/command.ts';

export const data = {
  definition: slash('data', 'What is stored about you').addSubcommand((subcommand) =>
    subcommand.setName('export').setDescription('Get a private copy of everything stored about you'),
  ),
  intent: () => ({ type: 'exportData' }),
} satisfies Command;
