import { type Command, nameOption, slash } from '../src/discord/command.ts';
import { readiness } from '../src/discord/screens/crafting.ts';
import { resolveName } from '../src/discord/typed.ts';

export const craft = {
  definition: slash('craft', 'See the potions, or craft one').addStringOption(
    nameOption('potion', 'Which recipe to open'),
  ),
  intent(options, { potions }) {
    const typed = options.getString('potion');
    return typed ? resolveName(typed, potions.all, ({ id }) => ({ type: 'recipe', potion: id })) : { type: 'potions' };
  },
  suggest: ({ player, content }) =>
    content.potions.all.map((potion) => ({ ...potion, note: readiness(player, potion) })),
} satisfies Command;
