import {
  amountOf,
  type Command,
  type Intent,
  nameOption,
  quantityOption,
  resolveName,
  slash,
} from '../src/discord/command.ts';
import { sorry } from '../src/discord/screens/parts.ts';
import { number } from '../src/discord/text.ts';
import { held } from '../src/engine/player.ts';
import { COINS } from '../src/engine/trade.ts';

const MONEY = { id: COINS, name: 'Coins', emoji: '🪙', aliases: ['Ymir coins', 'money'] };

export const trade = {
  definition: slash('trade', 'Offer a friend items or coins, for something or as a gift')
    .addUserOption((option) => option.setName('friend').setDescription('Who the offer is for'))
    .addStringOption(nameOption('give', 'An item of yours, or coins'))
    .addIntegerOption(quantityOption('quantity', 'How many you give; 1 if left out'))
    .addStringOption(nameOption('get', 'What you want for it; leave it out for a gift'))
    .addIntegerOption(quantityOption('get-quantity', 'How many you want; 1 if left out')),
  intent(options, { items }) {
    const friend = options.getUser('friend');
    const give = amountOf(options, 'give', 'quantity');
    const get = amountOf(options, 'get', 'get-quantity');
    if (!friend || !give.name) return { type: 'offers' };
    if (friend.bot) return sorry('🤝 Bots have no pockets. Pick a person.');
    if (!get.name && get.quantity !== null) return sorry('🤝 You said how many you want, but not of what. Add `get`.');

    const tradable = [MONEY, ...items.all];
    const offer = (given: string, wanted: string | null): Intent => ({
      type: 'offer',
      to: friend.id,
      give: given,
      quantity: give.quantity ?? 1,
      get: wanted,
      getQuantity: get.quantity ?? 1,
    });
    return resolveName(give.name, tradable, (given) =>
      get.name ? resolveName(get.name, tradable, (wanted) => offer(given.id, wanted.id)) : offer(given.id, null),
    );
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
