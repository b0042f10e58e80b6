import { type Command, slash } from '../src/discord/command.ts';

export const rest = {
  definition: slash('rest', 'Sleep in Geffen to regain health, for free'),
  intent: () => ({ type: 'rest' }),
} satisfies Command;
