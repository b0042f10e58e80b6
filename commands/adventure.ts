import { type Command, nameOption, slash } from '../src/discord/command.ts';
import { encountersAt, oddsText } from '../src/discord/screens/adventure.ts';
import { resolveName } from '../src/discord/typed.ts';

export const adventure = {
  definition: slash('adventure', 'See the encounters here, or try one').addStringOption(
    nameOption('encounter', 'Which one to try at once'),
  ),
  intent(options, { encounters }) {
    const typed = options.getString('encounter');
    if (!typed) return { type: 'encounters' };
    return resolveName(typed, encounters.all, ({ id }) => ({ type: 'adventure', encounter: id }));
  },
  suggest(scene) {
    const { player } = scene;
    return encountersAt(scene).map((each) => ({
      ...each,
      note: player.character && `${oddsText(player, each)} to win`,
    }));
  },
} satisfies Command;
