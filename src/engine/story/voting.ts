import { z } from 'zod';
import { pick } from '../random.ts';
import { refuse } from '../refusal.ts';
import { openToGuests, rule } from '../rule.ts';
import { deadlineOf } from './progress.ts';
import { isLocked, onStep, type Reading, stepFields, take, withProgress } from './reading.ts';

export const MAX_VOTERS = 1000;

/** The number of votes for each choice on offer. */
export function tallyOf({ choices, votes }: Reading): number[] {
  const cast = Object.values(votes);
  return choices.map((_, index) => cast.filter((vote) => vote === index).length);
}

/** A press on a choice: the reader's decision, or else a vote. */
export const choose = openToGuests(
  rule({ ...stepFields, choice: z.int().nonnegative() }, (player, args, context) =>
    onStep(player, args, context, (reading) => {
      const { story, progress, choices, at } = reading;
      const choice = choices[args.choice] ?? refuse({ code: 'outdated' });
      if (choice.needs && isLocked(choice, player)) {
        refuse({ code: 'choice-locked', item: choice.needs, story: context.guest ? null : story.id });
      }
      if (context.guest || (progress.mode === 'party' && choices.length > 1)) {
        const votes = { ...reading.votes, [(context.guest ?? player).id]: args.choice };
        if (context.guest && Object.keys(votes).length > MAX_VOTERS && !(context.guest.id in reading.votes)) {
          refuse({ code: 'ballot-full' });
        }
        return withProgress(player, story, { ...progress, ballot: { at, votes } });
      }
      const tally = tallyOf(reading);
      const most = Math.max(...tally);
      const contested = most > 0 && choices.length > 1;
      const withCrowd = tally[args.choice] === most;
      return take(choice, contested ? (withCrowd ? 'crowd' : 'defiance') : 'reader', player, reading, context);
    }),
  ),
);

export const closeVote = openToGuests(
  rule(stepFields, (player, args, context) =>
    onStep(player, args, context, (reading) => {
      const { progress, choices, votes } = reading;
      if (progress.mode !== 'party') refuse({ code: 'outdated' });
      if (context.guest && context.now < deadlineOf(progress, context.now))
        refuse({ code: 'vote-open', until: deadlineOf(progress, context.now) });

      // The reader may have parted with an item since a vote for its choice was cast.
      const tally = tallyOf(reading).map((count, index) =>
        choices[index] && isLocked(choices[index], player) ? 0 : count,
      );
      const most = Math.max(0, ...tally);
      if (most === 0) refuse({ code: 'no-votes' });
      const leaders = choices.filter((_, index) => tally[index] === most);
      const readers = leaders.find((choice) => choice === choices[votes[player.id] ?? -1]);
      const by = leaders.length === 1 ? 'majority' : readers ? 'casting-vote' : 'chance';
      return take(readers ?? pick(context.random, leaders), by, player, reading, context);
    }),
  ),
);
