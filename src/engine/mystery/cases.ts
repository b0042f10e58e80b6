import { z } from 'zod';
import { count } from '../core/count.ts';
import { spansSchema } from '../core/spans.ts';
import { gameKind } from '../gathering/game.ts';
import { gatheringSchema, isLive, NO_GATHERING } from '../gathering/gathering.ts';
import { NOBODY } from '../player.ts';
import { clueSchema, truthSchema } from './clues.ts';

export const VOTES = ['who', 'where', 'what', 'accomplice'] as const;
export type Vote = (typeof VOTES)[number];

const ids = z.array(z.string());

/** The content that a case is made of, in the order that its clues number it. */
const settingSchema = z.strictObject({ crime: z.string(), suspects: ids, places: ids, things: ids, wording: count });
export type Setting = z.infer<typeof settingSchema>;

/** A clue, and which of its source's lines tells it. */
const cardSchema = z.strictObject({ clue: clueSchema, line: count });
export type Card = z.infer<typeof cardSchema>;

const findSchema = cardSchema.extend({
  seat: count,
  round: count,
  /** A `detour` is from a lead that had run dry, and a find `by-post` is for somebody who picked none. */
  how: z.enum(['lead', 'detour', 'by-post']),
  /** What stands for it on the board, which is another clue if it was forged. */
  pinned: clueSchema.nullable(),
  isForged: z.boolean(),
});
export type Find = z.infer<typeof findSchema>;

const secretSchema = z.strictObject({
  truth: truthSchema,
  /** Their seat. */
  accomplice: count.nullable(),
  forgeries: z.array(clueSchema),
  /** The clues that are still to be found. */
  deck: z.array(cardSchema),
  /** Which lines the reveal uses. */
  lines: z.strictObject({ confesses: count, used: count }),
});

const caseSchema = z.strictObject({
  id: z.string(),
  gathering: gatheringSchema,
  /** A case that nobody pursued is `dropped`. */
  step: z.enum(['search', ...VOTES, 'closed', 'dropped']),
  /** How many rounds of searching are over. */
  round: count,
  played: spansSchema,
  /** Whoever began it, by seat. They keep their number if they leave. */
  detectives: ids,
  /** Both are null in the lobby, and the secret is also for anybody who may not see it. */
  setting: settingSchema.nullable(),
  secret: secretSchema.nullable(),
  finds: z.array(findSchema),
  /** What each vote has decided so far, and whether a tie was settled by lot. */
  verdict: z.array(z.strictObject({ pick: count, isByLot: z.boolean() })),
  /** The most that anybody was paid for their time. */
  wage: count,
});
export type Case = z.infer<typeof caseSchema>;

export const emptyCase = (id: string): Case => ({
  id,
  gathering: NO_GATHERING,
  step: 'search',
  round: 0,
  played: [],
  detectives: [],
  setting: null,
  secret: null,
  finds: [],
  verdict: [],
  wage: 0,
});

export const isOver = ({ step, gathering }: Case) => step === 'closed' || step === 'dropped' || !isLive(gathering);

/** People think and talk for a good while before anybody picks. */
export const PATIENCE_MS = 30 * 60_000;

export const findsOf = ({ finds, detectives }: Case, userId: string) =>
  finds.filter(({ seat }) => detectives[seat] === userId);
export const isAccomplice = ({ secret, detectives }: Case, userId: string | undefined) =>
  secret?.accomplice === detectives.indexOf(userId ?? '');

/** What a find puts on the board. Nobody is left to keep a clue from, if its finder is now alone or has gone. */
export function postedFor({ detectives, gathering }: Case, { seat, pinned, clue }: Find) {
  const isKept = gathering.seats.length > 1 && gathering.seats.includes(detectives[seat] ?? '');
  return pinned ?? (isKept ? null : clue);
}

/** Until it is over, others' finds are seen only as they stand on the board, and only the accomplice has the answer. */
export function hide(state: Case, viewerId: string | undefined): Case {
  const { detectives, secret } = state;
  if (isOver(state) || detectives.length === 0) return state;
  const finds = state.finds.flatMap((find) => {
    if (detectives.length === 1 || detectives[find.seat] === viewerId) return find;
    const clue = postedFor(state, find);
    return clue ? { ...find, clue, pinned: clue, line: 0, how: 'lead' as const, isForged: false } : [];
  });
  return { ...state, finds, secret: secret && isAccomplice(state, viewerId) ? { ...secret, deck: [] } : null };
}

export const cases = gameKind<Case>({
  name: 'mystery',
  schema: caseSchema,
  people: ({ detectives }) => detectives.filter((id) => id !== NOBODY),
  export: (state, userId) => ({
    cases: [
      {
        crime: state.setting?.crime ?? null,
        pick: state.gathering.picks[userId] ?? null,
        isAccomplice: isAccomplice(state, userId),
        clues: findsOf(state, userId).map(({ clue, pinned }) => ({ clue, pinned })),
      },
    ],
  }),
  forget: (state, userId) => ({ ...state, detectives: state.detectives.map((id) => (id === userId ? NOBODY : id)) }),
});
