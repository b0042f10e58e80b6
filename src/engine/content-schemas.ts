import { z } from 'zod';
import { statSchema } from './character/sheet.ts';
import { ID_PATTERN } from './core/catalog.ts';
import { HOURS, WEATHERS } from './waters/conditions.ts';

export const ID_RULE = 'An id is up to 30 of a-z, 0-9 and hyphens';
export const contentId = z.string().regex(ID_PATTERN, ID_RULE);

const coins = z.int().positive();
const range = z.tuple([z.int().positive(), z.int().positive()]).refine(([least, most]) => least <= most, 'Least first');
export const line = z.string().min(1).max(300);
// Discord refuses a whole message if a button has anything but one fully-qualified emoji.
const emoji = z
  .string()
  .regex(/^\p{RGI_Emoji}$/v, 'Must be one emoji, in its colour form: copy it from an emoji picker');
const colour = z.int().min(0).max(0xffffff);
export const named = { name: z.string().min(1).max(40), emoji, aliases: z.array(z.string()).default([]) };

/** Such as `{who}`, or `{Who}` at the start of a sentence. */
export const SLOT_PATTERN = /\{(\w+)\}/g;

/** A line that lacks a slot would leave out half of what it has to say. */
export function lineWith(slots: readonly string[], most = 300) {
  const slotsIn = (text: string) => new Set(Array.from(text.matchAll(SLOT_PATTERN), ([, slot]) => slot?.toLowerCase()));
  return z
    .string()
    .min(1)
    .max(most)
    .refine(
      (text) => slotsIn(text).symmetricDifference(new Set(slots)).size === 0,
      `Must have exactly these slots: ${slots.map((slot) => `{${slot}}`).join(' ') || 'none'}`,
    );
}

/** Each that is given must be met, by any one of its list. */
const conditions = { hour: z.array(z.enum(HOURS)).optional(), weather: z.array(z.enum(WEATHERS)).optional() };

export const placeSchema = z.strictObject({
  ...named,
  activity: z.enum(['craft', 'shop', 'fish']),
  /** The Avatar rank that opens a far water. What bites in one depends on the conditions. */
  rank: z.int().nonnegative().default(0),
  colour,
  blurb: line,
});

export const itemSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    ...named,
    kind: z.literal('fish'),
    water: contentId,
    rare: z.boolean().default(false),
    legend: z.boolean().default(false),
    bites: z.strictObject({ ...conditions, tackle: contentId.optional() }).default({}),
    /** Shown in the journal until it is caught. */
    hint: line.optional(),
    sellsFor: coins,
    grams: range,
    quips: z.array(line).min(1),
  }),
  z
    .strictObject({
      ...named,
      kind: z.literal('good'),
      price: coins,
      blurb: line,
      heals: z.int().positive().optional(),
      boosts: statSchema.optional(),
    })
    .transform((good) => ({ ...good, sellsFor: Math.floor(good.price / 2) })),
  z.strictObject({ ...named, kind: z.literal('find'), sellsFor: coins, blurb: line }),
  z.strictObject({
    ...named,
    kind: z.literal('potion'),
    /** For its button in the list of potions. */
    short: named.name.optional(),
    sellsFor: coins,
    recipe: z.array(contentId).min(1),
    blurb: line,
  }),
]);

const attempt = {
  stats: z.array(statSchema).min(1),
  difficulty: z.int().positive(),
  xp: z.int().positive().max(1000),
  coins: range,
  /** The chance of each item. */
  loot: z.record(contentId, z.number().min(0).max(1)).default({}),
  damage: range,
  wins: z.array(line).min(1),
  losses: z.array(line).min(1),
};
const trouble = { ...named, place: contentId, blurb: line, level: z.int().positive().default(1) };

/** However high the stats, the die must show at least `least`, before boosts and Fire. */
const wayInSchema = z.strictObject({ ...attempt, label: z.string().min(1).max(32), least: z.int().min(2).max(20) });

export const encounterSchema = z.union([
  z.strictObject({ ...trouble, approaches: z.array(wayInSchema).min(2).max(3) }),
  z.strictObject({ ...trouble, ...attempt }).transform(({ name, emoji, aliases, place, blurb, level, ...only }) => ({
    name,
    emoji,
    aliases,
    place,
    blurb,
    level,
    approaches: [{ ...only, label: name, least: undefined }],
  })),
]);

const owned = {
  ...named,
  blurb: line,
  /** What costs nothing is everybody's from the start. */
  price: z.int().nonnegative(),
  items: z.record(contentId, z.int().positive()).default({}),
  level: z.int().nonnegative().default(0),
};
const factor = z.number().positive();

export const gearSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...owned, kind: z.literal('tackle') }),
  z.strictObject({
    ...owned,
    kind: z.literal('rod'),
    suits: z.strictObject(conditions).default({}),
    /** Times the chance of a rare fish, when the conditions suit it and when they don't. */
    rare: z.tuple([factor, factor]).default([1, 1]),
    legends: factor.default(1),
    weight: factor.default(1),
  }),
  z.strictObject({ ...owned, kind: z.literal('net'), holds: z.int().positive() }),
  z.strictObject({ ...owned, kind: z.literal('title') }),
  z.strictObject({ ...owned, kind: z.literal('frame') }),
  /** It can be bought again and again, each time for `price` more. */
  z.strictObject({ ...owned, kind: z.literal('monument') }),
]);

export const witchSchema = z.strictObject({ ...named, asks: z.array(line).min(1) });

const remark = z.string().min(1).max(140);
const approachSchema = z.strictObject({
  stat: statSchema,
  label: z.string().min(1).max(32),
  won: remark,
  lost: remark,
});

const roomSchema = z
  .strictObject({
    name: named.name,
    text: line,
    /** Added to what a roll must reach. A more dangerous room is also richer. */
    danger: z.int().min(-2).max(2).default(0),
    isLast: z.boolean().default(false),
    steady: approachSchema,
    bold: approachSchema,
    greedy: approachSchema,
  })
  .refine(
    ({ steady, bold, greedy }) => new Set([steady.stat, bold.stat, greedy.stat]).size === 3,
    'Use each stat once',
  );

export const siteSchema = z.strictObject({
  ...named,
  colour,
  blurb: line,
  /** How many rooms an expedition goes through, and how many it can fail. */
  depth: z.int().min(2).max(10),
  lanterns: z.int().min(1).max(4),
  /** For those who get through the last room. */
  title: named.name,
  endings: z.strictObject({ cleared: line, home: line, rout: line }),
  rooms: z.record(contentId, roomSchema),
});

export const brewSchema = z.strictObject({ ...named, colour, blurb: line, omens: z.tuple([remark, remark, remark]) });

/** The words of a picture that a story can name: its caption, and what it shows. */
export const pictureSchema = z.strictObject({
  name: named.name,
  alt: line,
  /** It is no picture by itself, but is drawn into Geffen's. */
  landmark: z.boolean().default(false),
});

const MEASURES = [
  'fish',
  'rareFish',
  'species',
  'legends',
  'gear',
  'heaviestKg',
  'potions',
  'rank',
  'wins',
  'level',
  'endings',
  'orders',
  'streak',
] as const;

export const achievementSchema = z.strictObject({
  ...named,
  blurb: line,
  measure: z.enum(MEASURES),
  goal: z.int().positive(),
  coins,
});
