import { money } from '../src/discord/kit/goods.ts';
import { GEAR, TRADE } from '../src/discord/kit/links.ts';
import { declining } from '../src/discord/kit/refusals.ts';
import type { Intent } from '../src/discord/kit/screen.ts';
import { type Command, nameOption, quantityOption, userOption } from '../src/discord/reading/command.ts';
import { gearNamed, withAcquaintance } from '../src/discord/reading/goods.ts';
import { resolveName, withAmount } from '../src/discord/reading/typed.ts';
import { tradeScreens } from '../src/discord/screens/trade.ts';
import { held } from '../src/engine/bag.ts';
import type { Amount } from '../src/engine/core/amount.ts';
import { COINS, makeOffer } from '../src/engine/trade/trading.ts';

export const tradeCommand: Command = {
  name: 'trade',
  topic: 'together',
  screens: tradeScreens,
  options: {
    friend: userOption(),
    give: nameOption(),
    quantity: quantityOption(),
    get: nameOption(),
    'get-quantity': quantityOption(),
  },
  takesAmounts: true,
  intent(typed, content, t) {
    const friend = typed.getUser('friend');
    if (typed.isEmpty) return TRADE.action;
    if (!friend) return declining('trade-no-friend', TRADE);
    if (friend.bot) return declining('trade-with-bot');
    if (!typed.getString('give')) return declining('trade-no-give', TRADE);
    const candidates = [money(t), ...content.items.all];

    return withAcquaintance(content, (isKnown) => {
      const side = (nameKey: string, quantityKey: string, next: (id: string, amount: Amount) => Intent) =>
        withAmount(typed.getString(nameKey), typed.getInteger(quantityKey), candidates, t, (name, amount) => {
          // A bare number is money.
          if (!name && typeof amount === 'number') return next(COINS, amount);
          if (gearNamed(name, content, t)) return declining('gear-stays', GEAR);
          return resolveName(name, candidates, ({ id }) => next(id, amount ?? 1), isKnown);
        });
      return side('give', 'quantity', (give, quantity) => {
        const offer = (get: string | null, getQuantity: number) =>
          makeOffer({ to: friend.id, give, quantity, get, getQuantity });
        if (!typed.getString('get'))
          return typed.getInteger('get-quantity') === null ? offer(null, 1) : declining('trade-no-get');
        return side('get', 'get-quantity', (get, amount) =>
          typeof amount === 'number' ? offer(get, amount) : declining('trade-get-share'),
        );
      });
    });
  },
  suggest: ({ player, content, t }, option) =>
    [
      { ...money(t), count: player.coins },
      ...content.items.all.map((item) => ({ ...item, count: held(player, item.id) })),
    ]
      .filter(({ count }) => option === 'get' || count > 0)
      .map((each) => ({ ...each, note: t('you-have', { count: each.count }) })),
};
