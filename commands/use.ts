import { type Command, nameOption, resolveName, slash } from '../src/discord/command.ts';
import { preferring } from '../src/discord/names.ts';
import { usables } from '../src/discord/screens/character.ts';
import { number } from '../src/discord/text.ts';
import { held } from '../src/engine/player.ts';
import { AVATAR_POTION, isUsable } from '../src/engine/world.ts';

export const use = {
  definition: slash('use', 'Use a tonic or a boost, or drink the Avatar Potion').addStringOption(
    nameOption('item', 'What to use'),
  ),
  intent(options, { items }) {
    const typed = options.getString('item');
    if (!typed) return { type: 'supplies' };
    const candidates = preferring(typed, items.all, isUsable);
    return resolveName(typed, candidates, ({ id }) =>
      id === AVATAR_POTION ? { type: 'drink', rank: null } : { type: 'use', item: id },
    );
  },
  suggest: (scene) =>
    [
      ...usables(scene),
      ...scene.content.potions.all.filter(({ id }) => id === AVATAR_POTION && held(scene.player, id) > 0),
    ].map((item) => ({ ...item, note: `you have ${number(held(scene.player, item.id))}` })),
} satisfies Command;
