import { type Command, nameOption, slash } from '../src/discord/command.ts';
import { preferring } from '../src/discord/names.ts';
import { isTaken, usables, useOf } from '../src/discord/screens/character.ts';
import { number } from '../src/discord/text.ts';
import { resolveName } from '../src/discord/typed.ts';
import { held } from '../src/engine/player.ts';

export const use = {
  definition: slash('use', 'Use a tonic or a boost, or drink the Avatar Potion').addStringOption(
    nameOption('item', 'What to use'),
  ),
  intent(options, { items }) {
    const typed = options.getString('item');
    if (!typed) return { type: 'supplies' };
    const candidates = preferring(typed, items.all, isTaken);
    return resolveName(typed, candidates, useOf);
  },
  suggest: (scene) =>
    usables(scene).map((item) => ({ ...item, note: `you have ${number(held(scene.player, item.id))}` })),
} satisfies Command;
