import { type Command, nameOption, quantityOption, slash } from '../src/discord/command.ts';
import { preferring } from '../src/discord/names.ts';
import { coins, number } from '../src/discord/text.ts';
import { resolveName, withAmount } from '../src/discord/typed.ts';

export const buy = {
  definition: slash('buy', 'Buy at Holgrehenn Store')
    .addStringOption(nameOption('item', 'What to buy', true))
    .addIntegerOption(quantityOption('quantity', 'How many; 1 if left out')),
  takesAmounts: true,
  intent: (options, { items }) =>
    withAmount(options, ['item', 'quantity'], (name, quantity) => {
      const candidates = preferring(name, items.all, ({ kind }) => kind === 'good');
      return resolveName(name, candidates, ({ id }) => ({ type: 'buy', item: id, quantity: quantity ?? 1 }));
    }),
  suggest: ({ player, content }) =>
    content.goods.all.map((good) => ({
      ...good,
      note: `${coins(good.price)}, you can afford ${number(Math.floor(player.coins / good.price))}`,
    })),
} satisfies Command;
