import { journalView } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { journalScreens } from '../src/discord/screens/journal.ts';

export const journalCommand: Command = {
  name: 'journal',
  topic: 'daily',
  screens: journalScreens,
  intent: () => journalView({ tab: 'fish', page: 0 }),
};
