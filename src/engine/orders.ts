import { z } from 'zod';
import { MAX_POWER, ordersPerDay } from './avatar/powers.ts';
import { gain, spend } from './bag.ts';
import { dayOf } from './core/calendar.ts';
import { between, pick, type Range, seededRandom } from './core/random.ts';
import { refusal, refuse } from './core/refusal.ts';
import { remembered } from './core/remembered.ts';
import { type Context, rule } from './core/rule.ts';
import type { Player } from './player.ts';
import { canReach, suits, weatherOn } from './waters/bites.ts';
import {
  type Content,
  chakraPotions,
  commonFirstFish,
  type Fish,
  type Item,
  isFar,
  RELIC,
  rareFirstFish,
  type Witch,
} from './world.ts';

interface Demand {
  items(content: Content): readonly Item[];
  quantity: Range;
  /** Times the store's price. With the best streak, a relic must still pay less than it costs to buy. */
  markup: number;
}

/** A day's orders go round these, from the easiest. */
const DEMANDS: Demand[] = [
  { items: commonFirstFish, quantity: [5, 12], markup: 3 },
  { items: (content) => [...rareFirstFish(content), content.items.get(RELIC)], quantity: [1, 2], markup: 1.5 },
  { items: chakraPotions, quantity: [1, 1], markup: 2.2 },
];

/** 5% for each day of a streak after the first, up to 30%. */
export const streakBonus = (streak: number) => 0.05 * Math.min(Math.max(streak - 1, 0), 6);

/** More than one day is remembered, so that a clock that is put back neither blocks a day's orders nor repeats them. */
const DAYS_REMEMBERED = 3;

export const filledOn = (day: number, { orders }: Player) => orders.days.find((each) => each.day === day)?.filled ?? [];

export const orderGone = refusal('order-gone');
export const orderFilled = refusal('order-filled');

/** The streak that an order filled on this day makes. One missed day is forgiven. */
export function streakOn(day: number, player: Player): number {
  const latest = player.orders.days.at(-1);
  const { streak } = player.orders;
  if (latest && (day < latest.day || filledOn(day, player).length > 0)) return streak;
  return latest && day - latest.day <= 2 ? streak + 1 : 1;
}

export interface Order {
  slot: number;
  witch: Witch;
  ask: string;
  item: Item;
  quantity: number;
  coins: number;
  filled: boolean;
}

type Posted = Omit<Order, 'filled'>;

/** The slot after all those that Air can add. */
const SPECIAL = ordersPerDay(MAX_POWER);

/** The day's orders follow from its date, so every player and process sees the same ones and nothing is stored. */
const postedOn = remembered((content: Content, day: number) => {
  const random = seededRandom(day);
  const witches: Witch[] = [];
  function post(slot: number, { items, quantity: range, markup }: Demand, bulk: number): Posted {
    if (witches.length === 0) witches.push(...content.witches.all);
    const witch = pick(random, witches);
    witches.splice(witches.indexOf(witch), 1);
    const item = pick(random, items(content));
    const quantity = between(random, range) * bulk;
    return { slot, witch, ask: pick(random, witch.asks), item, quantity, coins: item.sellsFor * quantity * markup };
  }
  // The orders that Air adds are bulk ones, to suit a player who has come that far.
  const usual = Array.from({ length: SPECIAL }, (_, slot) =>
    post(slot, DEMANDS[slot % DEMANDS.length] as Demand, 1 + 2 * Math.floor(slot / DEMANDS.length)),
  );
  const bitesAllDay = ({ water, bites, legend }: Fish) =>
    isFar(content.places.get(water)) && !legend && !bites.hour && suits(bites, 'day', weatherOn(content, water, day));
  const specials = content.fish.all.filter(bitesAllDay).map((fish) => {
    const { quantity, markup } = DEMANDS[Number(fish.rare)] as Demand;
    return { fish, draw: random(), order: post(SPECIAL, { items: () => [fish], quantity, markup }, 2) };
  });
  return { usual, specials: specials.sort((a, b) => a.draw - b.draw) };
});

/** The one that was kept for this day, or else the first of its far fish that the player can reach with their tackle. */
function farOrderOn(day: number, player: Player, content: Content): Posted | undefined {
  const [{ specials }, { far }] = [postedOn(content, day), player.orders];
  const kept = far?.day === day && specials.find(({ fish }) => fish.id === far.fish);
  return (kept || specials.find(({ fish }) => canReach(player, fish, content)))?.order;
}

/** A rule that brings more fish within reach starts from this, so that today's order does not turn into another. */
export function keepingFarOrder(player: Player, { content, now }: Pick<Context, 'content' | 'now'>): Player {
  const day = dayOf(now);
  const order = farOrderOn(day, player, content);
  return order ? { ...player, orders: { ...player.orders, far: { day, fish: order.item.id } } } : player;
}

/** The last, if there is one, is for a far fish. */
export function ordersOn(day: number, player: Player, content: Content): Order[] {
  const [{ usual }, special] = [postedOn(content, day), farOrderOn(day, player, content)];
  const [bonus, filled] = [streakBonus(streakOn(day, player)), filledOn(day, player)];
  return [...usual.slice(0, ordersPerDay(player.avatar.powers.air)), ...(special ? [special] : [])].map((order) => ({
    ...order,
    coins: Math.round(order.coins * (1 + bonus)),
    filled: filled.includes(order.slot),
  }));
}

export const deliver = rule(
  'deliver',
  { day: z.int(), slot: z.int(), item: z.string() },
  (player, args, { content, now }) => {
    const day = dayOf(now);
    const order = ordersOn(day, player, content).find(({ slot }) => slot === args.slot);
    if (args.day !== day || order?.item.id !== args.item) refuse(orderGone());
    if (order.filled) refuse(orderFilled());

    const paid = gain(spend(player, { items: { [order.item.id]: order.quantity } }), { coins: order.coins });
    const { days, bestStreak, total } = player.orders;
    const streak = streakOn(day, player);
    const today = { day, filled: [...filledOn(day, player), order.slot] };
    const orders = {
      ...player.orders,
      days: [...days.filter((each) => each.day !== day), today].slice(-DAYS_REMEMBERED),
      streak,
      bestStreak: Math.max(bestStreak, streak),
      total: total + 1,
    };
    return { player: { ...paid, orders }, event: { order } };
  },
);
