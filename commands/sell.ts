import { withAmount } from '../src/discord/amounts.ts';
import { type Command, nameOption, quantityOption, resolveName, slash } from '../src/discord/command.ts';
import { matching } from '../src/discord/names.ts';
import { sorry } from '../src/discord/screens/parts.ts';
import { coins, number } from '../src/discord/text.ts';
import { held } from '../src/engine/player.ts';
import { commonCatch } from '../src/engine/shop.ts';

const ALL_COMMON = { id: 'all-common-fish', name: 'All common fish', emoji: '🐟' };

export const sell = {
  definition: slash('sell', 'Sell at Holgrehenn Store')
    .addStringOption(nameOption('item', 'What to sell', true))
    .addIntegerOption(quantityOption('quantity', 'How many; 1 if left out')),
  takesAmounts: true,
  intent: (options, { items }) =>
    withAmount(options, ['item', 'quantity'], (name, quantity) => {
      // Only the word "all" sells in bulk: a bare "fish" must not empty the bag.
      const allOf = /^\W*all\b\W*(.*)/i.exec(name)?.[1];
      if (allOf === undefined)
        return resolveName(name, items.all, ({ id }) => ({ type: 'sell', item: id, quantity: quantity ?? 1 }));
      if (quantity !== null)
        return sorry('🔢 Is that all of them, or that many? Give "all" or a quantity, but not both.');
      if (allOf === '' || matching(allOf, [ALL_COMMON]).length > 0) return { type: 'sellCommon' };
      return resolveName(allOf, items.all, ({ id }) => ({ type: 'counter', side: 'sell', item: id }));
    }),
  suggest({ player, content }) {
    const common = commonCatch(player, content);
    const owned = content.items.all
      .filter(({ id }) => held(player, id) > 0)
      .map((item) => ({ ...item, note: `${coins(item.sellsFor)} each, you have ${number(held(player, item.id))}` }));
    return common.count > 0 ? [{ ...ALL_COMMON, note: coins(common.coins) }, ...owned] : owned;
  },
} satisfies Command;
