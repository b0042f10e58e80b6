import type { EventOf } from '../../engine/act.ts';
import { DAY_MS, dayOf, filledOn, type Order, ordersOn, streakBonus, streakOn } from '../../engine/orders.ts';
import { held, type Player } from '../../engine/player.ts';
import { DIVIDER, lines, type Scene, type Screen } from '../screen.ts';
import { coins, countdown, number, percent, plural, titled } from '../text.ts';
import { ORDERS, PLACES, purse, tripsFor } from './parts.ts';
import { spendButton } from './spending.ts';

const COLOUR = 0xb5835a;

const deliverButtons = (scene: Scene, day: number, today: Order[]) =>
  today.map(({ slot, item }) => spendButton(scene, { type: 'deliver', day, slot, item: item.id }));

function streakLine(player: Player, day: number): string {
  const streak = streakOn(day, player);
  const kept =
    filledOn(day, player).length > 0
      ? `Your streak is ${plural(streak, 'day')}`
      : `Fill an order today to ${streak > 1 ? `make your streak ${streak} days` : 'start a streak'}`;
  return `🔥 ${kept}${streak > 1 ? `, and the pay above includes its ${percent(streakBonus(streak))} bonus` : ''}.`;
}

export function orders(scene: Scene): Screen {
  const { player, content, now } = scene;
  const day = dayOf(now);
  const today = ordersOn(day, player, content);
  const lacking = today.filter(({ filled, item, quantity }) => !filled && held(player, item.id) < quantity);
  const entry = ({ witch, ask, item, quantity, coins: pay, filled }: Order) =>
    filled
      ? `✅ ~~${quantity} ${item.name} for ${witch.name}~~`
      : lines(
          `**${quantity} × ${titled(item)}** for **${coins(pay)}**`,
          `${witch.emoji} ${witch.name}: *“${ask}”*`,
          `-# You have ${number(held(player, item.id))} · the store would pay ${number(item.sellsFor * quantity)}`,
        );
  return {
    colour: COLOUR,
    blocks: [
      "## 📜 The witches' orders",
      today.map(entry).join('\n\n'),
      DIVIDER,
      lines(
        streakLine(player, day),
        `-# Each day adds ${percent(streakBonus(2))}, up to ${percent(streakBonus(Number.POSITIVE_INFINITY))}, and one missed day is forgiven. New orders ${countdown((day + 1) * DAY_MS)}.`,
      ),
      deliverButtons(scene, day, today),
      [
        ...tripsFor(
          lacking.map(({ item }) => item.id),
          content,
        ),
        PLACES,
      ],
    ],
  };
}

export function delivered(scene: Scene, { order }: EventOf<'deliver'>): Screen {
  const { player, content, now } = scene;
  const day = dayOf(now);
  return {
    colour: COLOUR,
    blocks: [
      lines(
        `### ${order.witch.emoji} ${order.witch.name} pays you ${coins(order.coins)}`,
        'A broom comes to collect, and waits pointedly for a tip.',
      ),
      lines(purse(player), streakLine(player, day)),
      deliverButtons(scene, day, ordersOn(day, player, content)),
      [ORDERS, PLACES],
    ],
  };
}
