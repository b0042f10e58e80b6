import { type Command, slash } from '../src/discord/command.ts';

export const bag = {
  definition: slash('bag', 'See your coins and items'),
  intent: () => ({ type: 'bag' }),
} satisfies Command;
