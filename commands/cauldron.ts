import { cauldronView } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { cauldronScreens } from '../src/discord/screens/cauldron.ts';

export const cauldronCommand: Command = {
  name: 'cauldron',
  topic: 'server',
  needsServer: true,
  screens: cauldronScreens,
  intent: () => cauldronView(),
};
