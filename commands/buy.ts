import { type Command, nameOption, quantityOption } from '../src/discord/reading/command.ts';
import { gearNamed, withAcquaintance } from '../src/discord/reading/goods.ts';
import { preferring } from '../src/discord/reading/names.ts';
import { resolveName, withAmount } from '../src/discord/reading/typed.ts';
import { shopScreens } from '../src/discord/screens/shop.ts';
import { buy } from '../src/engine/shop.ts';
import type { Item } from '../src/engine/world.ts';

export const buyCommand: Command = {
  name: 'buy',
  topic: 'potions',
  screens: shopScreens,
  options: { item: nameOption({ required: true }), quantity: quantityOption() },
  takesAmounts: true,
  intent: (typed, content, t) =>
    withAcquaintance(content, (isKnown) =>
      withAmount(typed.getString('item'), typed.getInteger('quantity'), content.items.all, t, (name, amount) => {
        const candidates = preferring(name, content.items.all, ({ kind }) => kind === 'good');
        const purchase = ({ id }: Item) => buy({ item: id, quantity: amount ?? 1 });
        return gearNamed(name, content, t) ?? resolveName(name, candidates, purchase, isKnown);
      }),
    ),
  suggest: ({ player, content, t }) =>
    content.goods.all.map((good) => ({
      ...good,
      note: t('buy-note', { coins: good.price, count: Math.floor(player.coins / good.price) }),
    })),
};
