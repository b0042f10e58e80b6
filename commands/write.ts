import { writeView } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { deskScreens } from '../src/discord/screens/write/desk.ts';
import { formScreens } from '../src/discord/screens/write/forms.ts';
import { passageScreens } from '../src/discord/screens/write/passages.ts';
import { sendingScreens } from '../src/discord/screens/write/sending.ts';
import { tryingScreens } from '../src/discord/screens/write/trying.ts';

export const writeCommand: Command = {
  name: 'write',
  topic: 'writing',
  isPrivate: true,
  screens: [...deskScreens, ...formScreens, ...passageScreens, ...tryingScreens, ...sendingScreens],
  intent: () => writeView(),
};
