import { z } from 'zod';
import { STATS } from '../../engine/character/sheet.ts';
import { id } from '../schemas.ts';

export const LIMITS = {
  bytes: 2_000_000,
  /** With `nesting` and `states`, this bounds a check by counting, so that every machine gives the same verdict. */
  tokens: 600_000,
  /** A story needs about ten levels. */
  nesting: 32,
  passages: 2000,
  flags: 200,
  choices: 15,
  states: 100_000,
  /** Reported at a time. */
  problems: 100,
  /** What Discord's 4,000 characters leave once the heading, the last choice and the footer have their share. */
  passageLength: 3200,
  /** What a choice takes beside its text: its number, its tally and what it needs. */
  choiceOverhead: 100,
  checkOverhead: 30,
  /** The end screen also lists the path, the flags and the reward. */
  endingLength: 1600,
};

export const LIST_HINT = 'Put several flags in brackets, as [A, B]';

const text = (most: number, tooLong = `won't fit Discord: keep it to ${most} characters`) =>
  z.string().trim().normalize().min(1, 'is empty').max(most, tooLong);
const line = (most: number, tooLong?: string) => text(most, tooLong).transform((value) => value.replace(/\s+/g, ' '));
const name = line(40);
const flag = line(40, `is longer than 40 characters. ${LIST_HINT}`);
const whole = (most: number) => {
  const problem = `must be a whole number from 1 to ${most}, in plain digits`;
  return z
    .string()
    .trim()
    .regex(/^\d+$/, problem)
    .transform(Number)
    .pipe(z.number().min(1, problem).max(most, problem));
};

/** One name stands for a list of one, and nothing for none. */
const names = z
  .preprocess((value) => (typeof value === 'string' ? [value].filter(Boolean) : value), z.array(flag))
  .default([]);

const lowerKeys = (value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key.toLowerCase(), each]))
    : value;
const keys = <Shape extends z.ZodRawShape>(shape: Shape) => z.preprocess(lowerKeys, z.strictObject(shape));

const condition = { if: names, unless: names };
const flagChange = { sets: names, clears: names };
const prose = {
  text: text(LIMITS.passageLength),
  asides: z.array(keys({ ...condition, text: text(LIMITS.passageLength) })).default([]),
  ...flagChange,
};

const choice = keys({
  text: line(200),
  to: name,
  ...condition,
  ...flagChange,
  only: z.stringbool('must be true or false').default(false),
  needs: name.optional(),
  check: keys({
    stat: z.string().toLowerCase().pipe(z.enum(STATS, 'must be might, wits or charm')),
    difficulty: whole(99),
    fail: name,
  }).optional(),
});

const reward = keys({
  coins: whole(1_000_000).optional(),
  items: z
    .record(name, whole(1000))
    .refine((items) => Object.keys(items).length <= 5, 'may have at most 5 kinds of item')
    .optional(),
});

/** A story file, read with every value as text, so that `No` and `1.10` stay as they were written. */
export const storySchema = keys({
  id: z.string().toLowerCase().pipe(id).optional(),
  title: line(60),
  blurb: line(200).default(''),
  credit: line(200).optional(),
  start: name,
  flags: names.refine((flags) => flags.length <= LIMITS.flags, `may list at most ${LIMITS.flags}`),
  passages: z
    .record(
      z.string(),
      keys({
        ...prose,
        choices: z.array(choice).max(LIMITS.choices, `may list at most ${LIMITS.choices}`).default([]),
      }),
    )
    .refine((passages) => Object.keys(passages).length <= LIMITS.passages, `may list at most ${LIMITS.passages}`),
  endings: z.record(z.string(), keys({ ...prose, title: line(60), reward: reward.optional() })),
});

export type StoryFile = z.infer<typeof storySchema>;

/** A fault in a story, and the keys that lead to it in the file. */
export interface Fault {
  path: PropertyKey[];
  message: string;
}
