import { shopView } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { shopScreens } from '../src/discord/screens/shop.ts';

export const shopCommand: Command = {
  name: 'shop',
  topic: 'potions',
  screens: shopScreens,
  intent: () => shopView(),
};
