import { amountOf, type Command, nameOption, quantityOption, resolveName, slash } from '../src/discord/command.ts';
import { coins, number } from '../src/discord/text.ts';
import { held } from '../src/engine/player.ts';
import { commonCatch } from '../src/engine/shop.ts';

const ALL_COMMON = { id: 'all-common-fish', name: 'All common fish', emoji: '🐟' };

export const sell = {
  definition: slash('sell', 'Sell at Holgrehenn Store')
    .addStringOption(nameOption('item', 'What to sell', true))
    .addIntegerOption(quantityOption('quantity', 'How many; 1 if left out')),
  intent(options, { items }) {
    const { name, quantity } = amountOf(options, 'item', 'quantity');
    const candidates = quantity === null ? [ALL_COMMON, ...items.all] : items.all;
    return resolveName(name, candidates, ({ id }) =>
      id === ALL_COMMON.id ? { type: 'sellCommon' } : { type: 'sell', item: id, quantity: quantity ?? 1 },
    );
  },
  suggest({ player, content }) {
    const common = commonCatch(player, content);
    const owned = content.items.all
      .filter(({ id }) => held(player, id) > 0)
      .map((item) => ({ ...item, note: `${coins(item.sellsFor)} each, you have ${number(held(player, item.id))}` }));
    return common.count > 0 ? [{ ...ALL_COMMON, note: coins(common.coins) }, ...owned] : owned;
  },
} satisfies Command;
