import { z } from 'zod';
import { count } from '../core/count.ts';
import { spansSchema } from '../core/spans.ts';
import { sum } from '../core/sum.ts';
import { gameKind } from '../gathering/game.ts';
import { AT_ONCE, audienceOf, gatheringSchema, NO_GATHERING } from '../gathering/gathering.ts';
import { NOBODY } from '../player.ts';
import { authorsOf, lineSchema, linesBy, withoutAuthor } from './lines.ts';

/** The rounds are numbered from 0. The last of the story ends it, and one more gives it a title. */
export const [ENDING_ROUND, TITLE_ROUND] = [4, 5];

const entrySchema = lineSchema.extend({ round: count, votes: count, hasWon: z.boolean() });
export type TaleLine = z.infer<typeof entrySchema>;

/** `about` is whose character, fish or bag it draws on, and `thing` is that fish or item. */
const twistSchema = z.strictObject({ id: z.string(), about: z.string(), thing: z.string().nullable() });
export type DealtTwist = z.infer<typeof twistSchema>;

const placeSchema = z.strictObject({ story: z.string(), line: count });
/** A line of a tale on the shelf. */
export type Road = z.infer<typeof placeSchema>;

const taleSchema = z.strictObject({
  id: z.string(),
  gathering: gatheringSchema,
  /** A tale that is `left` ended before it had a title. */
  step: z.enum(['write', 'vote', 'told', 'left']),
  round: count,
  /** The id of its opening, or the road that it takes up. */
  start: z.union([z.string(), placeSchema]),
  twists: z.array(twistSchema),
  /** Those of one round are in no order, so that a line's number says nothing of its author. */
  lines: z.array(entrySchema),
  /** The spare line that each has asked for in this round. */
  lent: z.record(z.string(), z.string()),
  /** The story that it has been offered as. */
  shelved: z.string().nullable(),
  played: spansSchema,
  /** The most that anybody was paid for their time. */
  wage: count,
});
export type Tale = z.infer<typeof taleSchema>;

export const emptyTale = (id: string, start: Tale['start']): Tale => ({
  id,
  gathering: NO_GATHERING,
  step: 'write',
  round: 0,
  start,
  twists: [],
  lines: [],
  lent: {},
  shelved: null,
  played: [],
  wage: 0,
});

export const linesIn = (round: number, { lines }: Tale) => lines.filter((line) => line.round === round);

/** A point for each vote, and one more for each line that went into the story. The best come first. */
export function scoresOf({ lines }: Tale) {
  const scores = Array.from(
    Map.groupBy(lines, ({ by }) => by),
    ([userId, own]) => {
      const wins = own.filter(({ hasWon }) => hasWon).length;
      return { userId, wins, score: wins + sum(own.map(({ votes }) => votes)) };
    },
  );
  return scores.filter(({ userId }) => userId !== NOBODY).sort((a, b) => b.score - a.score);
}

/** Lines are unsigned until their vote is over. */
export function hide(tale: Tale, viewerId: string | undefined): Tale {
  const isSecret = ({ round, by }: TaleLine) => tale.step === 'vote' && round === tale.round && by !== viewerId;
  const lent = Object.fromEntries(Object.entries(tale.lent).filter(([id]) => id === viewerId));
  return { ...tale, lent, lines: tale.lines.map((line) => (isSecret(line) ? { ...line, by: NOBODY } : line)) };
}

export const tales = gameKind<Tale>({
  name: 'tale',
  schema: taleSchema,
  people: ({ gathering, lines, twists, lent }) =>
    [...audienceOf(gathering), ...authorsOf(lines), ...Object.keys(lent), ...twists.map(({ about }) => about)].filter(
      (id) => id !== NOBODY,
    ),
  export: ({ id, lines, gathering }, userId) => ({
    tales: [{ id, lines: linesBy(userId, lines), pick: gathering.picks[userId] ?? null }],
  }),
  forget: (tale, userId) => ({
    ...tale,
    // Their lines are on its message, which must not wait for the next press.
    gathering:
      tale.gathering.stage === 'playing' || tale.gathering.stage === 'over'
        ? { ...tale.gathering, dueAt: AT_ONCE }
        : tale.gathering,
    lines: withoutAuthor(tale.lines, userId),
    lent: Object.fromEntries(Object.entries(tale.lent).filter(([id]) => id !== userId)),
    twists: tale.twists.map((twist) => (twist.about === userId ? { ...twist, about: NOBODY, thing: null } : twist)),
  }),
});
