import type { Command } from '../src/discord/reading/command.ts';
import { serverView } from '../src/discord/screens/server/frame.ts';
import { serverScreens } from '../src/discord/screens/server/panel.ts';

export const serverCommand: Command = {
  name: 'server',
  topic: 'server',
  isForManagers: true,
  needsServer: true,
  screens: serverScreens,
  intent: () => serverView(),
};
