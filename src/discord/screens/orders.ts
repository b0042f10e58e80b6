import type { EventOf } from '../../engine/act.ts';
import { DAY_MS, dayOf, type Order, ordersOn, streakBonus, streakOn } from '../../engine/orders.ts';
import { held } from '../../engine/player.ts';
import { button, DIVIDER, lines, type Scene, type Screen, withNotice } from '../screen.ts';
import { coins, countdown, number, percent, plural, titled } from '../text.ts';
import { PLACES, tripsFor } from './parts.ts';

const COLOUR = 0xb5835a;

export function orders({ player, content, now }: Scene): Screen {
  const day = dayOf(now);
  const today = ordersOn(day, player, content);
  const open = today.filter(({ filled }) => !filled);
  const canFill = ({ item, quantity }: Order) => held(player, item.id) >= quantity;
  const entry = ({ witch, ask, item, quantity, coins: pay, filled }: Order) =>
    filled
      ? `✅ ~~${quantity} ${item.name} for ${witch.name}~~`
      : lines(
          `**${quantity} × ${titled(item)}** for **${coins(pay)}**`,
          `${witch.emoji} ${witch.name}: *“${ask}”*`,
          `-# You have ${number(held(player, item.id))} · the store would pay ${number(item.sellsFor * quantity)}`,
        );
  const streak = streakOn(day, player);
  const kept =
    player.orders.lastDay >= day
      ? `Your streak is ${plural(streak, 'day')}`
      : `Fill an order today to ${streak > 1 ? `make your streak ${streak} days` : 'start a streak'}`;
  return {
    colour: COLOUR,
    blocks: [
      "## 📜 The witches' orders",
      today.map(entry).join('\n\n'),
      DIVIDER,
      lines(
        `🔥 ${kept}${streak > 1 ? `, and the pay above includes its ${percent(streakBonus(streak))} bonus` : ''}.`,
        `-# Each day adds ${percent(streakBonus(2))}, up to ${percent(streakBonus(Number.POSITIVE_INFINITY))}, and one missed day is forgiven. New orders ${countdown((day + 1) * DAY_MS)}.`,
      ),
      open
        .filter(canFill)
        .map(({ slot, item, quantity }) =>
          button(
            `Deliver ${quantity} ${item.name}`,
            { type: 'deliver', day, slot, item: item.id },
            item.emoji,
            'success',
          ),
        ),
      [
        ...tripsFor(
          open.filter((order) => !canFill(order)).map(({ item }) => item.id),
          content,
        ),
        PLACES,
      ],
    ],
  };
}

export const delivered = (scene: Scene, { order }: EventOf<'deliver'>) =>
  withNotice(
    `### ${order.witch.emoji} ${order.witch.name} pays you ${coins(order.coins)}\nA broom comes to collect, and waits pointedly for a tip.`,
    orders(scene),
  );
