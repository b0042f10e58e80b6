import { type Command, type Intent, nameOption, quantityOption, slash } from '../src/discord/command.ts';
import { MONEY, sorry } from '../src/discord/screens/parts.ts';
import { OFFERS } from '../src/discord/screens/trade.ts';
import { number } from '../src/discord/text.ts';
import { resolveName, withAmount } from '../src/discord/typed.ts';
import type { Amount } from '../src/engine/amount.ts';
import { held } from '../src/engine/player.ts';
import { COINS } from '../src/engine/trade.ts';

export const trade = {
  definition: slash('trade', 'Offer a friend items or coins, for something or as a gift')
    .addUserOption((option) => option.setName('friend').setDescription('Who the offer is for'))
    .addStringOption(nameOption('give', 'An item of yours, or coins'))
    .addIntegerOption(quantityOption('quantity', 'How many you give; 1 if left out'))
    .addStringOption(nameOption('get', 'What you want for it; leave it out for a gift'))
    .addIntegerOption(quantityOption('get-quantity', 'How many you want; 1 if left out')),
  takesAmounts: true,
  intent(options, { items }) {
    const friend = options.getUser('friend');
    if (options.data.length === 0) return { type: 'offers', page: 0 };
    if (!friend) return sorry('🤝 Who is it for? Add `friend`.', OFFERS);
    if (friend.bot) return sorry('🤝 Bots have no pockets. Pick a person.');
    if (!options.getString('give')) return sorry('🤝 What do you offer? Add `give`, with an item or coins.', OFFERS);
    const side = (keys: [string, string], next: (id: string, amount: Amount) => Intent) =>
      withAmount(options, keys, (name, amount) =>
        // A bare number is money.
        !name && typeof amount === 'number'
          ? next(COINS, amount)
          : resolveName(name, [MONEY, ...items.all], ({ id }) => next(id, amount ?? 1)),
      );

    return side(['give', 'quantity'], (give, quantity) => {
      const gift = { type: 'offer', to: friend.id, give, quantity, get: null, getQuantity: 1 } as const;
      if (options.getString('get')) {
        return side(['get', 'get-quantity'], (get, getQuantity) =>
          typeof getQuantity === 'number'
            ? { ...gift, get, getQuantity }
            : sorry("🤝 You can't see into their bag, so say how many you want to `get`."),
        );
      }
      return options.getInteger('get-quantity') === null
        ? gift
        : sorry('🤝 You said how many you want, but not of what. Add `get`.');
    });
  },
  suggest({ player, content }, option) {
    const all = [
      { ...MONEY, have: player.coins },
      ...content.items.all.map((item) => ({ ...item, have: held(player, item.id) })),
    ];
    return all
      .filter(({ have }) => option === 'get' || have > 0)
      .map((each) => ({ ...each, note: `you have ${number(each.have)}` }));
  },
} satisfies Command;
