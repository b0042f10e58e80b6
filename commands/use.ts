import { suppliesView } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { nameOption } from '../src/discord/reading/command.ts';
import { preferring } from '../src/discord/reading/names.ts';
import { resolveName } from '../src/discord/reading/typed.ts';
import { avatarScreens } from '../src/discord/screens/avatar.ts';
import { healingScreens, isConsumable, usables, useOf } from '../src/discord/screens/character/healing.ts';
import { held } from '../src/engine/bag.ts';

export const useCommand: Command = {
  name: 'use',
  topic: 'character',
  screens: [...healingScreens, ...avatarScreens],
  options: { item: nameOption() },
  intent(typed, { items }) {
    const name = typed.getString('item');
    return name ? resolveName(name, preferring(name, items.all, isConsumable), useOf) : suppliesView({ page: 0 });
  },
  suggest: (scene) =>
    usables(scene).map((item) => ({ ...item, note: scene.t('you-have', { count: held(scene.player, item.id) }) })),
};
