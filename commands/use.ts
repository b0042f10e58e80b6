import { AVATAR, USE_ITEM } from '../src/discord/kit/links.ts';
import { declining } from '../src/discord/kit/refusals.ts';
import { type Command, nameOption } from '../src/discord/reading/command.ts';
import { gearNamed, withAcquaintance } from '../src/discord/reading/goods.ts';
import { preferring } from '../src/discord/reading/names.ts';
import { resolveName, withAmount } from '../src/discord/reading/typed.ts';
import { avatarScreens } from '../src/discord/screens/avatar.ts';
import { healingScreens, isConsumable, usables, useOf } from '../src/discord/screens/character/healing.ts';
import { held } from '../src/engine/bag.ts';
import { AVATAR_POTION, type Item } from '../src/engine/world.ts';

export const useCommand: Command = {
  name: 'use',
  topic: 'character',
  screens: [...healingScreens, ...avatarScreens],
  options: { item: nameOption() },
  intent(typed, content, t) {
    const text = typed.getString('item');
    if (!text) return USE_ITEM.action;
    const { all } = content.items;
    return withAcquaintance(content, (isKnown) =>
      withAmount(text, null, all, t, (name, amount) => {
        const use = (item: Item) => {
          // A rank takes as many as it takes, whatever was typed, and its button says how many.
          if (item.id === AVATAR_POTION && amount !== null) return AVATAR.action;
          return (amount ?? 1) === 1 ? useOf(item) : declining('use-one-at-a-time', USE_ITEM);
        };
        return gearNamed(name, content, t) ?? resolveName(name, preferring(name, all, isConsumable), use, isKnown);
      }),
    );
  },
  suggest: (scene) =>
    usables(scene).map((item) => ({ ...item, note: scene.t('you-have', { count: held(scene.player, item.id) }) })),
};
