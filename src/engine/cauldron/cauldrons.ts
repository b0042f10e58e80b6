import { z } from 'zod';
import { weekOf } from '../core/calendar.ts';
import { count } from '../core/count.ts';
import { pick, seededRandom } from '../core/random.ts';
import type { Kind, Records, Update } from '../core/records.ts';
import { NAMES_NOBODY, saving } from '../core/records.ts';
import { outdated, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import { sum } from '../core/sum.ts';
import type { Player } from '../player.ts';
import { activityOf } from '../server/activity.ts';
import { type Content, chakraPotions, commonFirstFish, type Item, MOSS, rareFirstFish } from '../world.ts';

export const STAGES = 3;
/** The most that one player can put in, in ladles, in one week and over all servers. */
export const PART = 320;
export const WEEKS_TO_CLAIM = 8;

/** `ladles` is how much room one of the item takes. */
const ingredientSchema = z.strictObject({ item: z.string(), ladles: count, needed: count, given: count });

const cauldronSchema = z.strictObject({
  id: z.string(),
  /** Its first gift ever. One that is made anew, after its server's data is erased, owes nothing for the old one's. */
  since: count,
  week: count,
  ingredients: z.array(ingredientSchema),
  helpers: count,
  /** The stage that each recent week reached, for those who have yet to claim. */
  earlier: z.record(z.string(), count),
});

export type Ingredient = z.infer<typeof ingredientSchema>;
export type Cauldron = z.infer<typeof cauldronSchema>;

/** A server's order for the week. Who gave what is in their own saves, so this is no larger for a crowd. */
export const cauldrons: Kind<Cauldron> = {
  name: 'cauldron',
  schema: cauldronSchema,
  migrations: [(older) => ({ ...(older as object), since: 0 })],
  ...NAMES_NOBODY,
};

/** How many players' whole parts fill it. Three friends are all needed, but of 3,000 players only 3 in 10. */
export const partsFor = (players: number) => Math.max(1.8, players ** 0.85);

/** How many played in a server last week or, in its first, so far. */
export function playersIn(id: string, reach: Pick<Context, 'records' | 'now'>): number {
  const [{ weeks }, week] = [activityOf(id, reach), weekOf(reach.now)];
  return weeks[week - 1] || (weeks[week] ?? 0);
}

function ingredientsFor(week: number, players: number, content: Content): Ingredient[] {
  const random = seededRandom(week);
  const oneOf = (items: Item[]) => pick(random, items).id;
  const kinds = [
    { item: oneOf(commonFirstFish(content)), ladles: 1 },
    { item: oneOf(rareFirstFish(content)), ladles: 10 },
    { item: oneOf(chakraPotions(content)), ladles: 20 },
    { item: MOSS, ladles: 5 },
  ];
  const room = (partsFor(players) * PART) / kinds.length;
  return kinds.map((kind) => ({ ...kind, needed: Math.floor(room / kind.ladles), given: 0 }));
}

export function levelOf({ ingredients }: Cauldron): number {
  const total = (figure: 'given' | 'needed') => sum(ingredients.map((each) => each[figure] * each.ladles));
  return total('given') / total('needed');
}

/** Rounded down, so that it says 100 only when it is full. */
export const percentFull = (cauldron: Cauldron) => Math.floor(levelOf(cauldron) * 100);

export const stageOf = (cauldron: Cauldron) => Math.floor(levelOf(cauldron) * STAGES);

export const brewOf = (week: number, { brews }: Content) => brews.all[week % brews.all.length] ?? refuse(outdated());

/** A clock that is a little behind must not empty the new week's, nor one that ran far ahead keep its own for months. */
const isCurrent = ({ week }: Cauldron, now: number) => week === weekOf(now) || week === weekOf(now) + 1;

/** The rest of the game only glances at a cauldron, so a damaged one is in nobody's way. */
const storedIn = (id: string, records: Records) => records.getReadable(cauldrons, [id])[0];

/** This week's. Until its first gift it is only worked out, and that fixes its size and its ingredients. */
export function cauldronOf(
  id: string,
  context: Pick<Context, 'content' | 'records' | 'now'>,
  stored = storedIn(id, context.records),
): Cauldron {
  const { content, now } = context;
  const week = weekOf(now);
  if (stored && isCurrent(stored, now)) return stored;
  const past = Object.entries<number>(stored ? { ...stored.earlier, [stored.week]: stageOf(stored) } : {});
  return {
    id,
    since: stored?.since ?? now,
    week,
    ingredients: ingredientsFor(week, playersIn(id, context), content),
    helpers: 0,
    earlier: Object.fromEntries(past.filter(([each]) => Number(each) >= week - WEEKS_TO_CLAIM)),
  };
}

/** The stage that the whole server enjoys now. */
export function stageHere({ serverId, records, now }: Pick<Context, 'serverId' | 'records' | 'now'>): number {
  const cauldron = serverId && storedIn(serverId, records);
  return cauldron && isCurrent(cauldron, now) ? stageOf(cauldron) : 0;
}

/** Whether a player's part went into this cauldron, in any week. */
export const isPartOf = ({ id, since }: Cauldron, part: Player['ladles'][number]) =>
  part.server === id && part.since === since;

/** Somebody who deletes their data is no longer counted as a helper, so starting again does not make two. */
export const withoutHelper = ({ ladles }: Player, records: Records): Update[] =>
  records
    .getReadable(cauldrons, [...new Set(ladles.map(({ server }) => server))])
    .filter((cauldron) => ladles.some((part) => isPartOf(cauldron, part) && part.week === cauldron.week))
    .map((cauldron) => saving(cauldrons, { ...cauldron, helpers: Math.max(0, cauldron.helpers - 1) }));
