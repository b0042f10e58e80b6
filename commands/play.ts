import { type Command, slash } from '../src/discord/command.ts';

export const play = {
  definition: slash('play', 'Open the game: where you are, where to go and what to do next'),
  intent: () => ({ type: 'menu' }),
} satisfies Command;
