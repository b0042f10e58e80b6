import { z } from 'zod';
import { count } from '../core/count.ts';
import { gatheringSchema, NO_GATHERING, without } from '../core/gathering.ts';
import type { Kind } from '../core/records.ts';
import type { Progress } from './progress.ts';
import { NO_PROGRESS, progressSchema } from './progress.ts';

/** One move of a reading: out of which passage, by which of all its choices, and how the vote went. */
const moveSchema = z.strictObject({
  step: z.string(),
  passage: z.string(),
  edition: z.string(),
  choice: count,
  /** How many choices were on offer. More than one makes it a decision. */
  offered: count,
  votes: count,
  runnerUp: z.strictObject({ choice: count, votes: count }).nullable(),
  /** How many of the server's earlier readings came here, and chose the same. Known once the story ends. */
  others: z.strictObject({ came: count, agreed: count }).optional(),
});

const userIds = z.array(z.string());
/** On how many decisions somebody has voted, for what on the last one, and their secret role. */
const seatsSchema = z.record(
  z.string(),
  z.strictObject({ votes: count, last: count.optional(), role: z.string().nullable() }),
);

/** One reader's place in one story, and everybody who is reading it with them. */
const tableSchema = z.strictObject({
  id: z.string(),
  readerId: z.string(),
  story: z.string(),
  progress: progressSchema,
  gathering: gatheringSchema,
  /** Messages before this panel belong to an earlier reading. */
  firstPanel: count,
  /** The picks count only at this step of the reading, and for this edition of its choices, if that is known. */
  step: z.string(),
  edition: z.string().nullable(),
  seats: seatsSchema,
  /** The guests of a server that the story has left. They can still earn its ending, but nothing here names them. */
  leftBehind: seatsSchema,
  decisions: count,
  moves: z.array(moveSchema),
  /** The voters whose item or stat this passage's choices would use. */
  helpers: userIds,
  /** What the last move calls for a word about. */
  news: z.strictObject({
    rollerId: z.string().nullable(),
    /** The most votes went to a choice that needs this item, and nobody had it any more. */
    lacked: z.string().nullable(),
    late: userIds,
    /** Those to whom the ending was new, and who were paid for it. */
    paid: userIds,
  }),
});

export type Table = z.infer<typeof tableSchema>;
export type Move = z.infer<typeof moveSchema>;

export const NO_NEWS: Table['news'] = { rollerId: null, lacked: null, late: [], paid: [] };

export const tableId = (readerId: string, story: string) => `${readerId}.${story}`;

export const emptyTable = (readerId: string, story: string): Table => ({
  id: tableId(readerId, story),
  readerId,
  story,
  progress: NO_PROGRESS,
  gathering: NO_GATHERING,
  firstPanel: 0,
  step: '',
  edition: null,
  seats: {},
  leftBehind: {},
  decisions: 0,
  moves: [],
  helpers: [],
  news: NO_NEWS,
});

/** Those of these guests who have voted on at least half of the decisions. */
export const regularsAmong = (seats: Table['seats'], { readerId, decisions }: Table) =>
  Object.entries(seats).flatMap(([id, { votes }]) =>
    id !== readerId && votes > 0 && votes * 2 >= decisions ? id : [],
  );

export const castOf = (table: Table) => [table.readerId, ...regularsAmong(table.seats, table)];

export function withoutGuest(table: Table, userId: string): Table {
  const { [userId]: _seat, ...seats } = table.seats;
  const { [userId]: _old, ...leftBehind } = table.leftBehind;
  const others = (ids: string[]) => ids.filter((id) => id !== userId);
  const { rollerId, lacked, late, paid } = table.news;
  const news = { rollerId: rollerId === userId ? null : rollerId, lacked, late: others(late), paid: others(paid) };
  return {
    ...table,
    seats,
    leftBehind,
    news,
    helpers: others(table.helpers),
    gathering: without(table.gathering, userId),
  };
}

/** The table as it goes to another server, where none of its guests has played. */
export function withGuestsLeftBehind(table: Table): Table {
  const { [table.readerId]: _reader, ...guests } = table.seats;
  return { ...Object.keys(guests).reduce(withoutGuest, table), leftBehind: { ...table.leftBehind, ...guests } };
}

const exportOf = (progress: Progress) => ({
  ...progress,
  flags: Object.fromEntries(progress.flags.map((flag) => [flag, true])),
  finished: progress.ending !== null,
  found: [],
});

export const tables: Kind<Table> = {
  name: 'table',
  schema: tableSchema,
  // The place arrives as the reader's save is upgraded.
  migrations: [(older) => ({ ...(older as object), progress: NO_PROGRESS, leftBehind: {} })],
  people: ({ readerId, seats, leftBehind }) => [readerId, ...Object.keys({ ...seats, ...leftBehind })],
  // Who else voted, for what, and in which role, is their data.
  export({ readerId: reader, story, progress, seats, leftBehind, moves, gathering: { picks, place } }, userId) {
    const choice = picks[userId];
    return {
      votes: choice === undefined ? [] : [{ reader, story, choice: choice + 1 }],
      tables: [{ reader, story, ...leftBehind[userId], ...seats[userId], ...(userId === reader && { place, moves }) }],
      ...(userId === reader && { stories: { [story]: exportOf(progress) } }),
    };
  },
  forget: (table, userId) => (table.readerId === userId ? undefined : withoutGuest(table, userId)),
  ownerOf: (id) => id.split('.')[0],
};
