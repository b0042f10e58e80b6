import { type Command, nameOption, resolveName, slash } from '../src/discord/command.ts';
import { preferring } from '../src/discord/names.ts';
import { usables } from '../src/discord/screens/character.ts';
import { number } from '../src/discord/text.ts';
import { held } from '../src/engine/player.ts';
import { isUsable } from '../src/engine/world.ts';

export const use = {
  definition: slash('use', 'Use a tonic or a boost').addStringOption(nameOption('item', 'What to use')),
  intent(options, { items }) {
    const typed = options.getString('item');
    if (!typed) return { type: 'supplies' };
    return resolveName(typed, preferring(typed, items.all, isUsable), ({ id }) => ({ type: 'use', item: id }));
  },
  suggest: (scene) =>
    usables(scene).map((item) => ({ ...item, note: `you have ${number(held(scene.player, item.id))}` })),
} satisfies Command;
