import { z } from 'zod';
import { characterSchema } from './character/sheet.ts';
import { count } from './count.ts';
import { powerSchema } from './powers.ts';
import { refuse } from './refusal.ts';
import { progressSchema } from './story/progress.ts';
import { HOME } from './world.ts';

const time = count;
const tally = z.record(z.string(), count);

/** Coins and items together: a price, a reward, or one side of a trade. */
const goodsSchema = z.strictObject({ coins: count.optional(), items: tally.optional() });
const offerSchema = z.strictObject({
  id: count,
  to: z.string(),
  give: goodsSchema,
  want: goodsSchema.nullable(),
  expiresAt: time,
  /** An offer is kept after it ends, so that its message can say how. */
  ending: z.enum(['accepted', 'declined', 'withdrawn']).nullable(),
  /** It notified the friend, who has answered no offer since. */
  pinged: z.boolean(),
});

/** All that is known about one player. Ids are not checked against the content, so retired ones are kept. */
export const playerSchema = z.strictObject({
  id: z.string(),
  createdAt: time,
  coins: count,
  location: z.string(),
  bag: tally,
  lastCastAt: time,
  /** Potions ever crafted, by id. */
  brewed: tally,
  /** Every species caught, with the heaviest in grams. */
  journal: z.record(z.string(), z.strictObject({ count, best: count })),
  /** Achievements whose reward has been paid. */
  claimed: z.array(z.string()),
  avatar: z.strictObject({ rank: count, powers: z.record(powerSchema, count) }),
  /** `days` has the slots filled on the last few UTC days with a delivery, in the order played. */
  orders: z.strictObject({
    days: z.array(z.strictObject({ day: count, filled: z.array(count) })),
    streak: count,
    bestStreak: count,
    total: count,
  }),
  offers: z.array(offerSchema),
  lastOfferId: count,
  /** Where the player is on the leaderboards, the latest played in last, with their display name there. */
  servers: z.array(z.strictObject({ id: z.string(), name: z.string().nullable() })),
  character: characterSchema.nullable(),
  stories: z.record(z.string(), progressSchema),
  /** The ids of the player's latest interactions that changed anything, oldest first. */
  handled: z.array(z.string()),
});

export type Player = z.infer<typeof playerSchema>;
export type Tally = Record<string, number>;

export type Goods = z.infer<typeof goodsSchema>;
export type Offer = z.infer<typeof offerSchema>;

export function newPlayer(id: string, now: number): Player {
  return {
    id,
    createdAt: now,
    coins: 0,
    location: HOME,
    bag: {},
    lastCastAt: 0,
    brewed: {},
    journal: {},
    claimed: [],
    avatar: { rank: 0, powers: { water: 0, fire: 0, earth: 0, air: 0 } },
    orders: { days: [], streak: 0, bestStreak: 0, total: 0 },
    offers: [],
    lastOfferId: 0,
    servers: [],
    character: null,
    stories: {},
    handled: [],
  };
}

/** Reads a saved record by id, without taking `constructor` and its like for an entry. */
export function own<Value>(record: Record<string, Value>, id: string): Value | undefined {
  return Object.hasOwn(record, id) ? record[id] : undefined;
}

export const held = (player: Player, item: string) => own(player.bag, item) ?? 0;

/** Adds to a tally, or with a sign of -1 takes from it. What reaches zero is dropped. */
export function addTo(tally: Tally, changes: Tally, sign = 1): Tally {
  const result = { ...tally };
  for (const [id, change] of Object.entries(changes)) {
    result[id] = (own(result, id) ?? 0) + sign * change;
    if (result[id] === 0) delete result[id];
  }
  return result;
}

function shortfalls(player: Player, items: Tally) {
  return Object.entries(items)
    .map(([item, needed]) => ({ item, missing: needed - held(player, item) }))
    .filter(({ missing }) => missing > 0);
}

export function gain(player: Player, { coins = 0, items = {} }: Goods): Player {
  return { ...player, coins: player.coins + coins, bag: addTo(player.bag, items) };
}

export function requireGoods(player: Player, { coins = 0, items = {} }: Goods): void {
  if (coins > player.coins) refuse({ code: 'too-few-coins', missing: coins - player.coins });
  const lacking = shortfalls(player, items);
  if (lacking.length > 0) refuse({ code: 'too-few-items', shortfalls: lacking });
}

/** The only way that anything leaves a purse or bag, which is why no count can go negative. */
export function spend(player: Player, { coins = 0, items = {} }: Goods): Player {
  requireGoods(player, { coins, items });
  return { ...player, coins: player.coins - coins, bag: addTo(player.bag, items, -1) };
}
