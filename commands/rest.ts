import type { Command } from '../src/discord/reading/command.ts';
import { healingScreens } from '../src/discord/screens/character/healing.ts';
import { rest } from '../src/engine/character/healing.ts';

export const restCommand: Command = {
  name: 'rest',
  topic: 'character',
  screens: healingScreens,
  intent: () => rest(),
};
