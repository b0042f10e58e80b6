import { potionsView, recipeView } from '../src/discord/kit/links.ts';
import { type Command, nameOption } from '../src/discord/reading/command.ts';
import { resolveName, withAmount } from '../src/discord/reading/typed.ts';
import { batchView, craftingScreens, readiness } from '../src/discord/screens/crafting.ts';

export const craftCommand: Command = {
  name: 'craft',
  topic: 'potions',
  screens: craftingScreens,
  options: { potion: nameOption() },
  takesAmounts: true,
  intent(typed, { potions }, t) {
    const text = typed.getString('potion');
    if (!text) return potionsView({ page: 0 });
    return withAmount(text, null, potions.all, t, (name, quantity) =>
      resolveName(name, potions.all, ({ id }) =>
        quantity === null || quantity === 1 ? recipeView({ potion: id }) : batchView({ potion: id, quantity }),
      ),
    );
  },
  suggest: (scene) => scene.content.potions.all.map((potion) => ({ ...potion, note: readiness(scene, potion) })),
};
