import { amountOf, type Command, nameOption, quantityOption, resolveName, slash } from '../src/discord/command.ts';
import { preferring } from '../src/discord/names.ts';
import { coins, number } from '../src/discord/text.ts';

export const buy = {
  definition: slash('buy', 'Buy at Holgrehenn Store')
    .addStringOption(nameOption('item', 'What to buy', true))
    .addIntegerOption(quantityOption('quantity', 'How many; 1 if left out')),
  intent(options, { items }) {
    const { name: typed, quantity } = amountOf(options, 'item', 'quantity');
    const candidates = preferring(typed, items.all, ({ kind }) => kind === 'good');
    return resolveName(typed, candidates, ({ id }) => ({ type: 'buy', item: id, quantity: quantity ?? 1 }));
  },
  suggest: ({ player, content }) =>
    content.goods.all.map((good) => ({
      ...good,
      note: `${coins(good.price)}, you can afford ${number(Math.floor(player.coins / good.price))}`,
    })),
} satisfies Command;
