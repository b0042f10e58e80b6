import { z } from 'zod';
import { actionType } from '../core/action.ts';
import { count } from '../core/count.ts';
import type { Index, Kind, Records } from '../core/records.ts';
import { saving, timeKey } from '../core/records.ts';
import { NOBODY } from '../player.ts';
import { addressSchema } from '../posting/address.ts';
import { owing } from '../posting/posts.ts';

export const ANSWERS = ['going', 'maybe', 'no'] as const;
export const REMINDER_MS = 15 * 60_000;

const nightSchema = z.strictObject({
  id: z.string(),
  /** Null once they have deleted their data. The managers can still move or cancel it. */
  organiserId: z.string().nullable(),
  /** Where its card is. `card` numbers that message, and `revision` its drawings. */
  address: addressSchema,
  card: count,
  revision: count,

  at: count,
  /** For a weekly night: its zone, and a date and time there, whose weekday and hour it keeps. */
  weekly: z.strictObject({ zone: z.string(), from: z.string() }).nullable(),
  timesMoved: count,
  isReminded: z.boolean(),
  /** How many nights of its series in a row, just before this one, nobody came to. */
  emptyBefore: count,
  /** By user id. A vote names one of `programmeOptions`. */
  answers: z.record(z.string(), z.strictObject({ answer: z.enum(ANSWERS), vote: z.string().nullable() })),

  /** The last four are ways to end: `empty` if nobody came, and `missed` if the bot was away at the hour. */
  stage: z.enum(['planned', 'playing', 'played', 'empty', 'missed', 'cancelled']),
  /** The games still to play, the one that is on, and who played the last. */
  programme: z.array(z.string()),
  current: z.strictObject({ game: z.string(), id: z.string() }).nullable(),
  roster: z.array(z.string()),
  scores: z.record(z.string(), z.strictObject({ points: count, best: count, moment: z.string(), amount: count })),
  /** The next of its series, once this one has ended. */
  next: z.strictObject({ id: z.string(), at: count }).nullable(),
  dueAt: count,
});

export type Night = z.infer<typeof nightSchema>;

export const isAhead = ({ stage }: Night) => stage === 'planned' || stage === 'playing';

const aheadIndex: Index<Night> = {
  name: 'night',
  version: '1',
  keys: (night) => (isAhead(night) ? [`${night.address.serverId}:${timeKey(night.at)}`] : []),
};

export const nights: Kind<Night> = {
  name: 'night',
  schema: nightSchema,
  indexes: [aheadIndex],
  due: ({ id, dueAt, address }) => ({ at: dueAt, action: { type: 'nightTick', id }, serverId: address.serverId }),
  people: ({ organiserId, answers, scores }) => [
    ...(organiserId ? [organiserId] : []),
    ...Object.keys({ ...answers, ...scores }),
  ],
  export: ({ at, address, organiserId, answers, scores, weekly }, userId) => ({
    nights: [
      {
        at,
        server: address.serverId,
        ...(organiserId === userId && { isOrganiser: true, weekly }),
        ...answers[userId],
        ...scores[userId],
      },
    ],
  }),
  forget(night, userId) {
    const { [userId]: _answer, ...answers } = night.answers;
    const { [userId]: _score, ...scores } = night.scores;
    const organiserId = night.organiserId === userId ? null : night.organiserId;
    return { ...night, organiserId, answers, scores, roster: night.roster.filter((id) => id !== userId) };
  },
};

/** So that nights can't be used to fill a server's channels. */
export const MAX_NIGHTS = { server: 10, organiser: 3 };

/** Those that are planned or under way, the soonest first. */
export const nightIdsIn = (serverId: string, records: Records) =>
  records.list(aheadIndex, [serverId], 2 * MAX_NIGHTS.server).map(([, id = '']) => id);

export const whoSaid = ({ answers }: Night, answer: (typeof ANSWERS)[number]) =>
  Object.keys(answers).filter((id) => answers[id]?.answer === answer);

export const plannedNight = (
  known: Pick<Night, 'id' | 'organiserId' | 'address' | 'at' | 'weekly'> & Partial<Night>,
): Night => ({
  card: 0,
  revision: 0,
  timesMoved: 0,
  isReminded: false,
  emptyBefore: 0,
  answers: {},
  stage: 'planned',
  programme: [],
  current: null,
  roster: [],
  scores: {},
  next: null,
  dueAt: Math.max(0, known.at - REMINDER_MS),
  ...known,
});

export const cardView = actionType('nightCard', { id: z.string(), card: count });
/** What the bot posts about a night by itself. It names its time, so that a notice for an earlier one is dropped. */
export const noticeView = actionType('nightNotice', {
  id: z.string(),
  notice: z.enum(['reminder', 'moved', 'cancelled', 'missed', 'stopped', 'podium']),
  at: count,
});
export type Notice = z.infer<typeof noticeView.fields.notice>;

export const cardKey = (id: string, card: number) => `night.${id}.${card}`;

export const savingNight = (night: Night, now: number) =>
  saving(nights, { ...night, revision: Math.max(now, night.revision + 1) });

export const owingCard = ({ id, card, address }: Night, now: number, mayBeNew = false) =>
  owing({ id: cardKey(id, card), address, view: cardView({ id, card }), ownerId: NOBODY, mayBeNew }, now);

export function owingNotice(
  { id, at, timesMoved, address: { messageId: _card, ...address } }: Night,
  notice: Notice,
  now: number,
) {
  const view = noticeView({ id, notice, at });
  return owing({ id: `night.${id}.${notice}.${timesMoved}`, address, view, ownerId: NOBODY, mayBeNew: true }, now);
}
