import { potionsView, recipeView } from '../src/discord/kit/links.ts';
import { type Command, nameOption } from '../src/discord/reading/command.ts';
import { resolveName } from '../src/discord/reading/typed.ts';
import { craftingScreens, readiness } from '../src/discord/screens/crafting.ts';

export const craftCommand: Command = {
  name: 'craft',
  topic: 'potions',
  screens: craftingScreens,
  options: { potion: nameOption() },
  intent(typed, { potions }) {
    const name = typed.getString('potion');
    return name ? resolveName(name, potions.all, ({ id }) => recipeView({ potion: id })) : potionsView({ page: 0 });
  },
  suggest: (scene) => scene.content.potions.all.map((potion) => ({ ...potion, note: readiness(scene, potion) })),
};
