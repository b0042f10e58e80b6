import { type Command, slash } from '../src/discord/command.ts';

export const journal = {
  definition: slash('journal', 'Your best catches, potions, endings and achievements'),
  intent: () => ({ type: 'journal', tab: 'fish', page: 0 }),
} satisfies Command;
