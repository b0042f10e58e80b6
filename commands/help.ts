import { type Command, slash } from '../src/discord/command.ts';

export const help = {
  definition: slash('help', 'How to play'),
  intent: () => ({ type: 'help' }),
} satisfies Command;
