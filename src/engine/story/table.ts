import { z } from 'zod';
import { count } from '../core/count.ts';
import { gatheringSchema, NO_GATHERING, without } from '../core/gathering.ts';
import type { Kind } from '../core/records.ts';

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

/** Everybody who is reading one story with one reader. The reader's own place in it is in their save. */
const tableSchema = z.strictObject({
  id: z.string(),
  readerId: z.string(),
  story: z.string(),
  gathering: gatheringSchema,
  /** Messages before this panel belong to an earlier reading. */
  firstPanel: count,
  /** The picks count only at this step of the reading, and for this edition of its choices, if that is known. */
  step: z.string(),
  edition: z.string().nullable(),
  /** By user id: on how many decisions each has voted, for what on the last one, and their secret role. */
  seats: z.record(z.string(), z.strictObject({ votes: count, last: count.optional(), role: z.string().nullable() })),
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
  gathering: NO_GATHERING,
  firstPanel: 0,
  step: '',
  edition: null,
  seats: {},
  decisions: 0,
  moves: [],
  helpers: [],
  news: NO_NEWS,
});

/** The reader, and whoever has voted on at least half of the decisions. */
export const castOf = ({ readerId, seats, decisions }: Table) => [
  readerId,
  ...Object.entries(seats).flatMap(([id, { votes }]) =>
    id !== readerId && votes > 0 && votes * 2 >= decisions ? id : [],
  ),
];

export function withoutGuest(table: Table, userId: string): Table {
  const { [userId]: _forgotten, ...seats } = table.seats;
  const others = (ids: string[]) => ids.filter((id) => id !== userId);
  const { rollerId, lacked, late, paid } = table.news;
  const news = { rollerId: rollerId === userId ? null : rollerId, lacked, late: others(late), paid: others(paid) };
  return { ...table, seats, news, helpers: others(table.helpers), gathering: without(table.gathering, userId) };
}

export const tables: Kind<Table> = {
  name: 'table',
  schema: tableSchema,
  people: ({ readerId, seats }) => [readerId, ...Object.keys(seats)],
  // Who else voted, for what, and in which role, is their data.
  export({ readerId: reader, story, seats, moves, gathering: { picks, place } }, userId) {
    const choice = picks[userId];
    return {
      votes: choice === undefined ? [] : [{ reader, story, choice: choice + 1 }],
      tables: [{ reader, story, ...seats[userId], ...(userId === reader && { place, moves }) }],
    };
  },
  forget: (table, userId) => (table.readerId === userId ? undefined : withoutGuest(table, userId)),
  ownerOf: (id) => id.split('.')[0],
};
