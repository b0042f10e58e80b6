import { statusView } from '../src/discord/kit/links.ts';
import { type Command, textOption } from '../src/discord/reading/command.ts';
import { sheetScreens } from '../src/discord/screens/character/sheet.ts';
import { nameCharacter } from '../src/engine/character/naming.ts';

export const characterCommand: Command = {
  name: 'character',
  topic: 'character',
  screens: sheetScreens,
  options: { name: textOption() },
  intent(typed) {
    const name = typed.getString('name');
    return name === null ? statusView() : nameCharacter({ name });
  },
};
