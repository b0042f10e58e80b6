import { menuView } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { menuScreens } from '../src/discord/screens/menu.ts';

export const playCommand: Command = {
  name: 'play',
  topic: 'potions',
  screens: menuScreens,
  intent: () => menuView(),
};
