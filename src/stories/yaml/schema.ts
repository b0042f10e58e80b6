import { z } from 'zod';
import { STAGES } from '../../engine/cauldron/cauldrons.ts';
import { STATS } from '../../engine/character/sheet.ts';
import { contentId } from '../../engine/content-schemas.ts';
import { LIMITS } from '../limits.ts';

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

/** Counts before it looks at the entries, so that a huge list makes one complaint and not a flood. */
const listOf = <Entry extends z.ZodType>(entry: Entry, most: number) =>
  z.array(z.unknown()).max(most, `may list at most ${most}`).pipe(z.array(entry));

/** A list, which an author may also write as one name or leave out. */
const names = z
  .preprocess((value) => (typeof value === 'string' ? [value].filter(Boolean) : value), listOf(flag, LIMITS.flags))
  .default([]);

const lowerKeys = (value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key.toLowerCase(), each]))
    : value;
const keys = <Shape extends z.ZodRawShape>(shape: Shape) => z.preprocess(lowerKeys, z.strictObject(shape));

const formula = text(1000, 'is longer than 1,000 characters');
const formulas = z.preprocess((value) => (typeof value === 'string' ? [value] : value), listOf(formula, 50));

const items = z
  .record(name, whole(1000))
  .refine((items) => Object.keys(items).length <= 5, 'may have at most 5 kinds of item');
const reward = keys({ coins: whole(1_000_000).optional(), items: items.optional() });
const pictureName = z.string().trim().toLowerCase().optional();

/* These have room for a translation, which runs longer than its English. */
const chapter = keys({
  title: line(60),
  summary: line(500).optional(),
  brew: keys({
    name: line(40),
    blurb: line(260),
    omens: z.array(line(220)).length(STAGES, `must have ${STAGES} lines, one for each third`),
  }),
});
const errand = keys({
  water: name.optional(),
  encounter: name.optional(),
  text: line(260),
  won: text(400),
  lost: text(400),
  sets: names,
}).refine(({ water, encounter }) => !water !== !encounter, 'needs either a "water" or an "encounter"');
const town = keys({
  text: line(220),
  picture: pictureName,
  visitor: keys({
    name: line(60),
    text: text(400),
    wants: items.refine((items) => Object.keys(items).length > 0, 'needs an item'),
    won: text(400),
    reward,
  }),
});

const condition = { if: names, unless: names, when: formula.optional() };
const flagChange = { sets: names, clears: names, changes: formulas.optional() };
const prose = {
  text: text(LIMITS.passageLength),
  asides: listOf(keys({ ...condition, text: text(LIMITS.passageLength) }), LIMITS.passageLength).default([]),
  picture: pictureName,
  town: town.optional(),
  ...flagChange,
};

const choice = keys({
  text: line(200),
  to: name,
  ...condition,
  ...flagChange,
  only: z.stringbool('must be true or false').default(false),
  needs: name.optional(),
  cauldron: keys({ from: whole(STAGES).optional(), below: whole(STAGES).optional() }).optional(),
  check: keys({
    stat: z.string().toLowerCase().pipe(z.enum(STATS, 'must be might, wits or charm')),
    difficulty: whole(99),
    fail: name,
  }).optional(),
});

const role = keys({ title: line(30), clue: text(800), motive: line(120), ...condition });

/** A story file, read with every value as text, so that `No` and `1.10` stay as they were written. */
export const storySchema = keys({
  id: z.string().toLowerCase().pipe(contentId).optional(),
  title: line(60),
  blurb: line(200).default(''),
  credit: line(200).optional(),
  language: z
    .string()
    .trim()
    .regex(/^[a-z]{2,3}(-([a-z]{2}|\d{3}))?$/i, 'must be a code such as en, es or pt-BR')
    .optional(),
  start: name,
  flags: names,
  variables: z
    .record(z.string(), z.string().trim().normalize().max(200, 'is longer than 200 characters'))
    .refine((all) => Object.keys(all).length <= LIMITS.variables, `may list at most ${LIMITS.variables}`)
    .default({}),
  standing: listOf(keys({ ...condition, text: line(60) }), LIMITS.standing).default([]),
  recap: z.record(flag, line(120)).default({}),
  'show-flags': z.stringbool('must be true or false').default(false),
  roles: z
    .record(z.string(), role)
    .refine((roles) => Object.keys(roles).length <= LIMITS.roles, `may list at most ${LIMITS.roles}`)
    .default({}),
  passages: z
    .record(
      z.string(),
      keys({
        ...prose,
        summary: line(220).optional(),
        chapter: chapter.optional(),
        errand: errand.optional(),
        asks: keys({ text: line(200), into: name }).optional(),
        choices: listOf(choice, LIMITS.choices).default([]),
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
