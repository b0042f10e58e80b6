import { type Command, nameOption, quantityOption, slash } from '../src/discord/command.ts';
import { sorry } from '../src/discord/screens/parts.ts';
import { coins, number } from '../src/discord/text.ts';
import { resolveName, withAmount } from '../src/discord/typed.ts';
import { held } from '../src/engine/player.ts';
import { commonCatch } from '../src/engine/shop.ts';

const ALL_COMMON = { id: 'all-common-fish', name: 'Common fish', emoji: '🐟' };

export const sell = {
  definition: slash('sell', 'Sell at Holgrehenn Store')
    .addStringOption(nameOption('item', 'What to sell', true))
    .addIntegerOption(quantityOption('quantity', 'How many; 1 if left out')),
  takesAmounts: true,
  intent: (options, { items }) =>
    withAmount(options, ['item', 'quantity'], (name, amount) =>
      // Rare fish are sold by name alone, so "all" and "all fish" mean the common ones.
      amount === 'all' && /^(fish)?$/i.test(name)
        ? { type: 'sellCommon' }
        : resolveName(name, [ALL_COMMON, ...items.all], ({ id }) => {
            if (id !== ALL_COMMON.id) return { type: 'sell', item: id, quantity: amount ?? 1 };
            return (amount ?? 'all') === 'all'
              ? { type: 'sellCommon' }
              : sorry('🔢 Common fish are sold all at once. To sell fewer, name the fish. Nothing changed.');
          }),
    ),
  suggest({ player, content }) {
    const common = commonCatch(player, content);
    const owned = content.items.all
      .filter(({ id }) => held(player, id) > 0)
      .map((item) => ({ ...item, note: `${coins(item.sellsFor)} each, you have ${number(held(player, item.id))}` }));
    return common.count > 0
      ? [{ ...ALL_COMMON, note: `all ${number(common.count)}, for ${coins(common.coins)}` }, ...owned]
      : owned;
  },
} satisfies Command;
