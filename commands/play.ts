import { menuView } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { travelScreens } from '../src/discord/screens/travel.ts';

export const playCommand: Command = {
  name: 'play',
  topic: 'start',
  screens: travelScreens,
  intent: () => menuView(),
};
