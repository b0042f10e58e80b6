import { type Command, subcommand } from '../src/discord/reading/command.ts';
import { confirmEraseView, dataScreens, exportView } from '../src/discord/screens/data.ts';

export const dataCommand: Command = {
  name: 'data',
  topic: 'data',
  screens: dataScreens,
  options: { export: subcommand(), delete: subcommand() },
  intent: (typed) => (typed.getSubcommand() === 'delete' ? confirmEraseView() : exportView()),
};
