import { z } from 'zod';
import { characterSchema } from './character/sheet.ts';
import { refuse } from './refusal.ts';
import { progressSchema } from './story/progress.ts';
import { HOME } from './world.ts';

const count = z.int().nonnegative();
const time = z.int().nonnegative();
const tally = z.record(z.string(), count);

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
  character: characterSchema.nullable(),
  stories: z.record(z.string(), progressSchema),
  /** The ids of the last few interactions that changed this save, so that none is applied twice. */
  handled: z.array(z.string()),
});

export type Player = z.infer<typeof playerSchema>;
export type Tally = Record<string, number>;

/** Coins and items together: a price, a reward, or one side of a trade. */
export interface Goods {
  coins?: number;
  items?: Tally;
}

export function newPlayer(id: string, now: number): Player {
  return {
    id,
    createdAt: now,
    coins: 0,
    location: HOME,
    bag: {},
    lastCastAt: 0,
    brewed: {},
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

export function shortfalls(player: Player, items: Tally) {
  return Object.entries(items)
    .map(([item, needed]) => ({ item, missing: needed - held(player, item) }))
    .filter(({ missing }) => missing > 0);
}

export function gain(player: Player, { coins = 0, items = {} }: Goods): Player {
  return { ...player, coins: player.coins + coins, bag: addTo(player.bag, items) };
}

/** The only way that anything leaves a purse or bag, which is why no count can go negative. */
export function spend(player: Player, { coins = 0, items = {} }: Goods): Player {
  if (coins > player.coins) refuse({ code: 'too-few-coins', missing: coins - player.coins });
  const lacking = shortfalls(player, items);
  if (lacking.length > 0) refuse({ code: 'too-few-items', shortfalls: lacking });
  return { ...player, coins: player.coins - coins, bag: addTo(player.bag, items, -1) };
}
