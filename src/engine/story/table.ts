import { z } from 'zod';
import { count } from '../core/count.ts';
import { gameKind } from '../gathering/game.ts';
import { fromFirstVersion, gatheringSchema, NO_GATHERING, SOON } from '../gathering/gathering.ts';
import type { Progress } from './progress.ts';
import { NO_PROGRESS, progressSchema } from './progress.ts';

/** One move of a reading: out of which passage, by which of all its choices, and how the vote went. */
const moveSchema = z.object({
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

/** One reader's place in one story, and everybody who is reading it with them. */
const tableSchema = z.strictObject({
  id: z.string(),
  readerId: z.string(),
  story: z.string(),
  progress: progressSchema,
  gathering: gatheringSchema,
  /**
   * By user id: on how many decisions each has voted, and their secret role. Somebody who is here but has no seat was
   * left behind in another server. They can still earn the ending, but nothing names them.
   */
  parts: z.record(z.string(), z.strictObject({ votes: count, role: z.string().nullable() })),
  decisions: count,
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
  }),
});

export type Table = z.infer<typeof tableSchema>;
export type Move = z.infer<typeof moveSchema>;

export const NO_NEWS: Table['news'] = { rollerId: null, lacked: null, paid: [] };
export const NO_PART = { votes: 0, role: null };

export const tableId = (readerId: string, story: string) => `${readerId}.${story}`;

export const emptyTable = (readerId: string, story: string): Table => ({
  id: tableId(readerId, story),
  readerId,
  story,
  progress: NO_PROGRESS,
  gathering: NO_GATHERING,
  parts: {},
  decisions: 0,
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
  table.readerId,
  ...new Set(regularsAt(table)).intersection(new Set(table.gathering.seats)),
];

export function withoutGuest(table: Table, userId: string): Table {
  const { [userId]: _forgotten, ...parts } = table.parts;
  const others = (ids: string[]) => ids.filter((id) => id !== userId);
  const { rollerId, lacked, paid } = table.news;
  const news = { rollerId: rollerId === userId ? null : rollerId, lacked, paid: others(paid) };
  return { ...table, parts, news, helpers: others(table.helpers) };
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
  return { ...table, progress: NO_PROGRESS, gathering, parts, news: rest };
}

export const tables = gameKind<Table>({
  name: 'table',
  schema: tableSchema,
  migrations: [toVersion2],
  people: ({ readerId, parts }) => [readerId, ...Object.keys(parts)],
  // Who else voted, for what, and in which role, is their data.
  export({ readerId: reader, story, progress, parts, moves, gathering: { picks, address } }, userId) {
    const choice = picks[userId];
    return {
      votes: typeof choice === 'number' ? [{ reader, story, choice: choice + 1 }] : [],
      tables: [{ reader, story, ...parts[userId], ...(userId === reader && { place: address, moves }) }],
      ...(userId === reader && { stories: { [story]: exportOf(progress) } }),
    };
  },
  forget: (table, userId) => (table.readerId === userId ? undefined : withoutGuest(table, userId)),
  ownerOf: (id) => id.split('.')[0],
});
