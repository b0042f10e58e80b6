import { z } from 'zod';
import { count } from '../core/count.ts';
import { spansSchema } from '../core/spans.ts';
import { gameKind } from '../gathering/game.ts';
import { fromFirstVersion, gatheringSchema, NO_GATHERING, SOON } from '../gathering/gathering.ts';
import type { Progress } from './progress.ts';
import { NO_ANSWER, NO_PROGRESS, progressSchema, rollSchema } from './progress.ts';

/** One move of a reading: out of which passage, by which of all its choices, and how the vote went. */
const moveSchema = z.object({
  passage: z.string(),
  edition: z.string(),
  choice: count,
  /** How many choices were on offer. More than one makes it a decision. */
  offered: count,
  votes: count,
  runnerUp: z.strictObject({ choice: count, votes: count }).nullable(),
  /** How things stood on that page, and what its check rolled, so that it can be read again. Old moves lose theirs. */
  seen: progressSchema.pick({ flags: true, bookmark: true }).optional(),
  roll: rollSchema.optional(),
  /** How many of the server's earlier readings came here, and chose the same. Known once the story ends. */
  others: z.strictObject({ came: count, agreed: count }).optional(),
});

const userIds = z.array(z.string());

/** One reading of a story: a reader's own place in it, with any friends who advise, or else a party's. */
const tableSchema = z.strictObject({
  id: z.string(),
  /** Null for a party, whose reading belongs to everybody at it. */
  readerId: z.string().nullable(),
  story: z.string(),
  progress: progressSchema,
  gathering: gatheringSchema,
  /**
   * By user id: on how many decisions each has voted, and their secret role. Somebody who is here but has no seat was
   * left behind in another server. They can still earn the ending, but nothing names them.
   */
  parts: z.record(z.string(), z.strictObject({ votes: count, role: z.string().nullable() })),
  decisions: count,
  /** When its pages were being read, without any long break. */
  played: spansSchema,
  /** What a party has typed for this page's question, while it picks one. */
  answers: z.array(z.strictObject({ by: z.string(), text: z.string() })),
  /** The party that its friends have carried on as, without their reader. */
  carriedOnAs: z.string().nullable(),
  moves: z.array(moveSchema),
  /** The voters whose item or stat this passage's choices would use. */
  helpers: userIds,
  /** What the last move calls for a word about. */
  news: z.strictObject({
    rollerId: z.string().nullable(),
    /** The most votes went to a choice that needs this item, and nobody had it any more. */
    lacked: z.string().nullable(),
    /** Those to whom the ending was new, and who were paid for it. */
    paid: userIds,
    /** The most that any of the cast was paid for their time. */
    wage: count,
    /** One member has got as far ahead of the party as they may. */
    isWaiting: z.boolean(),
  }),
});

export type Table = z.infer<typeof tableSchema>;
export type Move = z.infer<typeof moveSchema>;

export const NO_NEWS: Table['news'] = { rollerId: null, lacked: null, paid: [], wage: 0, isWaiting: false };
export const NO_PART = { votes: 0, role: null };

/** A party has a number of its own where a reading has its reader's id, and its buttons carry that as their owner. */
export const tableId = (ownerId: string, story: string) => `${ownerId}.${story}`;
export const ownerOfTable = (id: string) => id.slice(0, id.indexOf('.'));
export const storyOfTable = (id: string) => id.slice(id.indexOf('.') + 1);

export const emptyTable = (readerId: string, story: string): Table => ({
  id: tableId(readerId, story),
  readerId,
  story,
  progress: NO_PROGRESS,
  gathering: NO_GATHERING,
  parts: {},
  decisions: 0,
  played: [],
  answers: [],
  carriedOnAs: null,
  moves: [],
  helpers: [],
  news: NO_NEWS,
});

/** The guests who have voted on at least half of the decisions, wherever that was. */
export const regularsAt = ({ readerId, parts, decisions }: Table) =>
  Object.entries(parts).flatMap(([id, { votes }]) =>
    id !== readerId && votes > 0 && votes * 2 >= decisions ? id : [],
  );

/** The reader, and the regulars who are here. */
export const castOf = (table: Table) => [
  ...(table.readerId ? [table.readerId] : []),
  ...new Set(regularsAt(table)).intersection(new Set(table.gathering.seats)),
];

export function withoutGuest(table: Table, userId: string): Table {
  const { [userId]: _forgotten, ...parts } = table.parts;
  const others = (ids: string[]) => ids.filter((id) => id !== userId);
  const { rollerId, paid } = table.news;
  const news = { ...table.news, rollerId: rollerId === userId ? null : rollerId, paid: others(paid) };
  // The others keep their numbers, since votes may have been cast for them.
  const answers = table.answers.map((each) => (each.by === userId ? NO_ANSWER : each));
  return { ...table, parts, news, answers, helpers: others(table.helpers) };
}

const exportOf = (progress: Progress) => ({
  ...progress,
  flags: Object.fromEntries(progress.flags.map((flag) => [flag, true])),
  finished: progress.ending !== null,
  found: [],
});

const firstVersion = z.looseObject({
  readerId: z.string(),
  gathering: z.looseObject({ picks: z.looseObject({}) }),
  firstPanel: count,
  step: z.string(),
  edition: z.string().nullable(),
  seats: z.record(z.string(), z.object({ votes: count, role: z.string().nullable() })),
  news: z.looseObject({ late: userIds }),
});

/** The reader's place arrives separately, as their save is upgraded. */
function toVersion2(older: unknown) {
  const { firstPanel, step, edition, seats: parts, news, ...table } = firstVersion.parse(older);
  const { late, ...rest } = news;
  const hasVotes = Object.keys(table.gathering.picks).length > 0;
  const gathering = fromFirstVersion(table.gathering, {
    stage: 'playing',
    seats: [...new Set([table.readerId, ...Object.keys(parts)])],
    firstPanel,
    round: Number.parseInt(step, 36) || 0,
    late,
    ...(hasVotes && { edition, dueAt: SOON }),
  });
  return { ...emptyTable('', ''), ...table, gathering, parts, news: { ...NO_NEWS, ...rest } };
}

export const tables = gameKind<Table>({
  name: 'table',
  schema: tableSchema,
  migrations: [toVersion2],
  people: ({ readerId, parts }) => [...(readerId ? [readerId] : []), ...Object.keys(parts)],
  // Who else voted, for what, and in which role, is their data.
  export({ readerId: reader, story, progress, parts, moves, answers, gathering: { picks, address } }, userId) {
    const choice = picks[userId];
    const answer = Array.isArray(choice) ? choice[0] : answers.find(({ by }) => by === userId)?.text;
    return {
      votes: typeof choice === 'number' ? [{ reader, story, choice: choice + 1 }] : [],
      tables: [
        {
          reader,
          story,
          ...parts[userId],
          ...(answer && { answer }),
          ...(userId === reader && { place: address, moves }),
        },
      ],
      ...(userId === reader && { stories: { [story]: exportOf(progress) } }),
    };
  },
  forget: (table, userId) => (table.readerId === userId ? undefined : withoutGuest(table, userId)),
  ownerOf: ownerOfTable,
});
