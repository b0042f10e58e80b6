import { type Command, nameOption, quantityOption, resolveName, slash } from '../src/discord/command.ts';
import { matching } from '../src/discord/names.ts';
import { coins, number } from '../src/discord/text.ts';
import type { Item } from '../src/engine/world.ts';

export const buy = {
  definition: slash('buy', 'Buy at Holgrehenn Store')
    .addStringOption(nameOption('item', 'What to buy', true))
    .addIntegerOption(quantityOption('quantity', 'How many; 1 if left out')),
  intent(options, { goods, items }) {
    const typed = options.getString('item', true);
    const quantity = options.getInteger('quantity') ?? 1;
    // "water" means the one on sale, while "tuna" is understood well enough to say that it isn't.
    const notOnSale = matching(typed, goods.all).length === 0 && matching(typed, items.all).length === 1;
    return resolveName<Item>(typed, notOnSale ? items.all : goods.all, ({ id }) => ({
      type: 'buy',
      item: id,
      quantity,
    }));
  },
  suggest: ({ player, content }) =>
    content.goods.all.map((good) => ({
      ...good,
      note: `${coins(good.price)}, you can afford ${number(Math.floor(player.coins / good.price))}`,
    })),
} satisfies Command;
