import { type Command, slash } from '../src/discord/command.ts';

export const data = {
  definition: slash('data', 'What is stored about you')
    .addSubcommand((command) =>
      command.setName('export').setDescription('Get a private copy of everything stored about you'),
    )
    .addSubcommand((command) =>
      command.setName('delete').setDescription('Delete everything stored about you, after confirming'),
    ),
  intent: (options) => ({ type: options.getSubcommand() === 'delete' ? 'confirmErase' : 'exportData' }),
} satisfies Command;
