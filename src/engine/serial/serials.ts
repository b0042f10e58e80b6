import { z } from 'zod';
import { STATS } from '../character/sheet.ts';
import { actionType } from '../core/action.ts';
import { count } from '../core/count.ts';
import type { Kind, Update } from '../core/records.ts';
import { saving } from '../core/records.ts';
import { NOBODY } from '../player.ts';
import { addressSchema } from '../posting/address.ts';
import { owing } from '../posting/posts.ts';
import { bookmarkSchema, NO_ANSWER, rollSchema } from '../story/progress.ts';

const spotSchema = bookmarkSchema
  .pick({ variables: true, rolls: true, acts: true })
  .extend({ part: z.string(), flags: z.array(z.string()) });

/** One day's page and its vote. Who voted for what is in their own saves, so this is no larger for a crowd. */
const daySchema = z.strictObject({
  /** Names the page, and rises with each. */
  round: count,
  /** How often an edit of the story has started its vote again. */
  recounts: count,
  /** Numbers its message in the channel. */
  post: count,
  messageId: z.string().optional(),
  /** The passages that are joined on it. The last has the decision. */
  spots: z.array(spotSchema).min(1),
  edition: z.string(),
  /** For each choice or, if the page asks a question, for each of `answers`. */
  votes: z.array(count),
  answers: z.array(z.strictObject({ by: z.string(), text: z.string() })),
  /** What the voters bring between them: the items that a choice needs, and their best stats. */
  items: z.array(z.string()),
  stats: z.partialRecord(z.enum(STATS), count),
  errand: z.strictObject({ goal: z.string(), needed: count, found: count, finders: z.array(z.string()) }).nullable(),
});

const runSchema = z.strictObject({
  story: z.string(),
  /** When it began, which tells it from any other run. */
  since: count,
  day: count,
  postedAt: count,
  /** Null until somebody votes, so a page that nobody reads costs nothing. */
  closesAt: count.nullable(),
  today: daySchema,
  /** `isOverruled` if more votes went to a choice that was locked. */
  yesterday: daySchema
    .extend({ taken: count, isTie: z.boolean(), isOverruled: z.boolean(), roll: rollSchema.optional() })
    .nullable(),
  /** The latest decisions: the passage, its edition, and the choice's place among all that it has. */
  history: z.array(z.strictObject({ part: z.string(), edition: z.string(), choice: count.nullable() })),
  /** The passage that opened it, and what had been brewed for earlier ones. */
  chapter: z
    .strictObject({ part: z.string(), number: count, day: count, since: count, brewedBefore: count })
    .nullable(),
  ending: z.string().nullable(),
});

const serialSchema = z.strictObject({
  id: z.string(),
  /** Null for somebody who reads alone. */
  address: addressSchema.nullable(),
  hour: count,
  zone: z.string(),
  isPaused: z.boolean(),
  /** Those who have asked to be pinged for each page. */
  reminded: z.array(z.string()),
  run: runSchema.nullable(),
  /** The latest runs that reached an ending, for those who have yet to claim it. */
  finished: z.array(z.strictObject({ story: z.string(), since: count, ending: z.string(), days: count })),
  /** The outcomes that Geffen remembers, one for each chapter of a season. */
  town: z.array(z.strictObject({ story: z.string(), chapter: count, part: z.string(), at: count })),
  revision: count,
});

export type Serial = z.infer<typeof serialSchema>;
export type Run = z.infer<typeof runSchema>;
export type Day = z.infer<typeof daySchema>;
export type Running = Serial & { run: Run };

const ALONE = '.alone';
/** A server's serial has the server's id. */
export const aloneId = (userId: string) => userId + ALONE;
export const loneReaderOf = (id: string) => (id.endsWith(ALONE) ? id.slice(0, -ALONE.length) : undefined);

export const hasRun = (serial: Serial | undefined): serial is Running => Boolean(serial?.run);
export const isUnderWay = (serial: Serial | undefined): serial is Running => serial?.run?.ending === null;

const daysOf = ({ run }: Serial): Day[] => (run ? [run.today, ...(run.yesterday ? [run.yesterday] : [])] : []);
const namedOn = ({ answers, errand }: Day) => [...answers.map(({ by }) => by), ...(errand?.finders ?? [])];

function dayWithout<Each extends Day>(day: Each, userId: string): Each {
  const { answers, errand } = day;
  const isFinder = errand?.finders.includes(userId);
  return {
    ...day,
    // The others keep their numbers, since votes may have been cast for them.
    answers: answers.map((each) => (each.by === userId ? NO_ANSWER : each)),
    errand: errand && isFinder ? { ...errand, finders: errand.finders.filter((id) => id !== userId) } : errand,
  };
}

/** A story that is read a page a day, by a server or by one player, and what its seasons have left in their Geffen. */
export const serials: Kind<Serial> = {
  name: 'serial',
  schema: serialSchema,
  due: ({ id, run, isPaused, address }) =>
    run?.closesAt && !isPaused
      ? { at: run.closesAt, action: { type: 'turnPage', id }, serverId: address?.serverId }
      : undefined,
  people: (serial) =>
    [loneReaderOf(serial.id) ?? [], serial.reminded, ...daysOf(serial).map(namedOn)]
      .flat()
      .filter((id) => id !== NOBODY),
  export: (serial, userId) => ({
    dailyStories: [
      serial.address
        ? {
            server: serial.id,
            isReminded: serial.reminded.includes(userId),
            answers: daysOf(serial).flatMap(({ answers }) =>
              answers.flatMap(({ by, text }) => (by === userId ? text : [])),
            ),
            errands: daysOf(serial).flatMap(({ errand }) => (errand?.finders.includes(userId) ? errand.goal : [])),
          }
        : serial,
    ],
  }),
  forget({ run, ...serial }, userId) {
    if (loneReaderOf(serial.id) === userId) return undefined;
    return {
      ...serial,
      reminded: serial.reminded.filter((id) => id !== userId),
      run: run && {
        ...run,
        today: dayWithout(run.today, userId),
        yesterday: run.yesterday && dayWithout(run.yesterday, userId),
      },
    };
  },
  ownerOf: loneReaderOf,
};

export const newSerial = (id: string): Serial => ({
  id,
  address: null,
  hour: 0,
  zone: 'UTC',
  isPaused: false,
  reminded: [],
  run: null,
  finished: [],
  town: [],
  revision: 0,
});

export const withToday = (serial: Running, changes: Partial<Day>): Running => ({
  ...serial,
  run: { ...serial.run, today: { ...serial.run.today, ...changes } },
});

export const recounted = (votes: number[], choice: number | null, change: 1 | -1) =>
  choice === null
    ? votes
    : Array.from({ length: Math.max(votes.length, choice + 1) }, (_, index) =>
        Math.max(0, (votes[index] ?? 0) + (index === choice ? change : 0)),
      );

export const savingSerial = (serial: Serial, now: number) =>
  saving(serials, { ...serial, revision: Math.max(now, serial.revision + 1) });

/** One of a server's messages. It shows today's page, yesterday's result, or that the story has moved on. */
export const postView = actionType('serialPost', { id: z.string(), post: count });
export const reminderView = actionType('serialReminder', { id: z.string(), post: count });

export const postKey = (id: string, post: number) => `serial.${id}.${post}`;

/** Only today's page is posted if it has no message yet, so a channel never gets a backlog. */
export function owingPage({ id, address, run }: Serial, { post, messageId }: Day, now: number): Update[] {
  if (!address) return [];
  const mayBeNew = post === run?.today.post;
  const view = postView({ id, post });
  return [owing({ id: postKey(id, post), address: { ...address, messageId }, view, ownerId: NOBODY, mayBeNew }, now)];
}
