import { z } from 'zod';
import { count } from '../core/count.ts';
import type { Kind } from '../core/records.ts';

/** The votes on one reader's next choice. */
const ballotSchema = z.strictObject({
  id: z.string(),
  readerId: z.string(),
  story: z.string(),
  /** They count only at this step of the reading, and for this edition of its choices, if that is known. */
  step: z.string(),
  edition: z.string().nullable(),
  /** Choices, by voter id. */
  votes: z.record(z.string(), count),
});

export type Ballot = z.infer<typeof ballotSchema>;

export const ballotId = (readerId: string, story: string) => `${readerId}.${story}`;

export const ballots: Kind<Ballot> = {
  name: 'ballot',
  schema: ballotSchema,
  people: ({ readerId, votes }) => [readerId, ...Object.keys(votes)],
  // Who else voted, and for what, is their data.
  export({ readerId, story, votes }, userId) {
    const choice = votes[userId];
    return { votes: choice === undefined ? [] : [{ reader: readerId, story, choice: choice + 1 }] };
  },
  forget(ballot, userId) {
    const { [userId]: _forgotten, ...votes } = ballot.votes;
    return ballot.readerId === userId ? undefined : { ...ballot, votes };
  },
};
