import { z } from 'zod';
import { statSchema } from '../engine/character/sheet.ts';

export const ID_RULE = 'An id is up to 30 of a-z, 0-9 and hyphens';

/** Short enough that any id fits in a button beside its owner and other arguments. */
export const contentId = z.string().regex(/^[a-z0-9][a-z0-9-]{0,29}$/, ID_RULE);

const coins = z.int().positive();
const range = z.tuple([z.int().positive(), z.int().positive()]).refine(([least, most]) => least <= most, 'Least first');
const line = z.string().min(1).max(300);
// Discord refuses a whole message if a button has anything but one fully-qualified emoji.
const emoji = z
  .string()
  .regex(/^\p{RGI_Emoji}$/v, 'Must be one emoji, in its colour form: copy it from an emoji picker');
const named = { name: z.string().min(1).max(40), emoji, aliases: z.array(z.string()).default([]) };

export const placeSchema = z.strictObject({
  ...named,
  activity: z.enum(['craft', 'shop', 'fish']),
  colour: z.int().min(0).max(0xffffff),
  blurb: line,
});

export const itemSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    ...named,
    kind: z.literal('fish'),
    water: contentId,
    rare: z.boolean().default(false),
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
  z.strictObject({
    ...named,
    kind: z.literal('potion'),
    sellsFor: coins,
    recipe: z.array(contentId).min(1),
    blurb: line,
  }),
]);

export const encounterSchema = z.strictObject({
  ...named,
  place: contentId,
  blurb: line,
  stats: z.array(statSchema).min(1),
  difficulty: z.int().positive(),
  xp: z.int().positive().max(1000),
  coins: range,
  /** The chance of each item. */
  loot: z.record(contentId, z.number().min(0).max(1)).default({}),
  damage: range,
  wins: z.array(line).min(1),
  losses: z.array(line).min(1),
});

export const witchSchema = z.strictObject({ ...named, asks: z.array(line).min(1) });

/** The words of a picture that a story can name: its caption, and what it shows. */
export const pictureSchema = z.strictObject({ name: named.name, alt: line });

const MEASURES = [
  'fish',
  'rareFish',
  'species',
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
