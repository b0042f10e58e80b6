import { helpView } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { helpScreens } from '../src/discord/screens/help.ts';

export const helpCommand: Command = {
  name: 'help',
  screens: helpScreens,
  intent: () => helpView(),
};
