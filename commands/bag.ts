import { bagView } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { bagScreens } from '../src/discord/screens/bag.ts';

export const bagCommand: Command = {
  name: 'bag',
  topic: 'potions',
  screens: bagScreens,
  intent: () => bagView({ page: 0 }),
};
