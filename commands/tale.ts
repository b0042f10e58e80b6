import { TALE } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { taleScreens } from '../src/discord/screens/tale/tale.ts';

export const taleCommand: Command = {
  name: 'tale',
  topic: 'together',
  screens: taleScreens,
  intent: () => TALE.action,
};
