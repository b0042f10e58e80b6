import { z } from 'zod';
import { pick } from '../core/random.ts';
import { saving } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import { rule } from '../core/rule.ts';
import { ballots } from './ballot.ts';
import { deadlineOf } from './progress.ts';
import { isLocked, onStep, type Reading, stepFields, take } from './reading.ts';

const MAX_VOTERS = 1000;

/** `story` is null for a guest, who cannot go and fetch the item. */
export const choiceLocked = refusal<{ item: string; story: string | null }>('choice-locked');
export const ballotFull = refusal<{ most: number }>('ballot-full');
export const voteOpen = refusal<{ until: number }>('vote-open');
export const noVotes = refusal('no-votes');

/** The number of votes for each choice on offer. */
export function tallyOf({ choices, ballot }: Reading): number[] {
  const cast = Object.values(ballot.votes);
  return choices.map((_, index) => cast.filter((vote) => vote === index).length);
}

/** A press on a choice: the reader's decision, or else a vote. */
export const choose = rule('choose', { ...stepFields, choice: z.int().nonnegative() }, (player, args, context) =>
  onStep(player, args, context, (reading) => {
    const { story, reader, progress, choices, ballot } = reading;
    const isGuest = player.id !== reader.id;
    const choice = choices[args.choice] ?? refuse(outdated());
    if (choice.needs && isLocked(choice, reader))
      refuse(choiceLocked({ item: choice.needs, story: isGuest ? null : story.id }));
    if (isGuest || (progress.mode === 'party' && choices.length > 1)) {
      const isFull = Object.keys(ballot.votes).length >= MAX_VOTERS;
      if (isGuest && isFull && !(player.id in ballot.votes)) refuse(ballotFull({ most: MAX_VOTERS }));
      const votes = { ...ballot.votes, [player.id]: args.choice };
      return { player, also: [saving(ballots, { ...ballot, votes })], event: { story } };
    }
    const tally = tallyOf(reading);
    const most = Math.max(...tally);
    const contested = most > 0 && choices.length > 1;
    const withCrowd = tally[args.choice] === most;
    return take(choice, contested ? (withCrowd ? 'crowd' : 'defiance') : 'reader', player, reading, context);
  }),
);

export const closeVote = rule('closeVote', stepFields, (player, args, context) =>
  onStep(player, args, context, (reading) => {
    const { reader, progress, choices, ballot } = reading;
    if (progress.mode !== 'party') refuse(outdated());
    const until = deadlineOf(progress, context.now);
    if (player.id !== reader.id && context.now < until) refuse(voteOpen({ until }));

    // The reader may have parted with an item since a vote for its choice was cast.
    const tally = tallyOf(reading).map((count, index) =>
      choices[index] && isLocked(choices[index], reader) ? 0 : count,
    );
    const most = Math.max(0, ...tally);
    if (most === 0) refuse(noVotes());
    const leaders = choices.filter((_, index) => tally[index] === most);
    const readers = leaders.find((choice) => choice === choices[ballot.votes[reader.id] ?? -1]);
    const by = leaders.length === 1 ? 'majority' : readers ? 'casting-vote' : 'chance';
    return take(readers ?? pick(context.random, leaders), by, player, reading, context);
  }),
);
