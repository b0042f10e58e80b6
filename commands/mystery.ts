import { MYSTERY } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { mysteryScreens } from '../src/discord/screens/mystery/mystery.ts';

export const mysteryCommand: Command = {
  name: 'mystery',
  topic: 'together',
  screens: mysteryScreens,
  intent: () => MYSTERY.action,
};
