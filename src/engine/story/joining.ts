import { z } from 'zod';
import { saving } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Change } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { AT_ONCE, NO_GATHERING, unseated } from '../gathering/gathering.ts';
import { gameElsewhere, gameOf, moveHere, open, press } from '../gathering/pressing.ts';
import type { Shown } from '../gathering/sitting.ts';
import { notSeated } from '../gathering/sitting.ts';
import { expecting } from '../gathering/timing.ts';
import { isElsewhere } from '../posting/address.ts';
import { seenReading, storyGame } from './game.ts';
import { idOf } from './graph.ts';
import { storyMovedOn } from './opening.ts';
import type { Reading } from './reading.ts';
import { roleOf, withRole } from './roles.ts';
import { tableId, tables, withoutGuest } from './table.ts';

export const tooLateForRole = refusal('too-late-for-role');
export const readerStillHere = refusal<{ until: number }>('reader-still-here');

/** Every way on from here is an ending. */
const isLastPage = ({ story, choices }: Reading) =>
  choices.length > 0 && choices.every(({ to }) => typeof to === 'string' && story.endings.has(idOf(to, story)));

/** Seats the player and deals them a role, unless they have one. Its screen shows them theirs. */
export const takeRole = rule('takeRole', { story: z.string() }, (player, args, context) => {
  const reading = seenReading(player, args.story, context);
  const { story, progress, table } = reading;
  const event = { story: story.id };
  if (roleOf(player.id, reading)) return { player, event };
  if (progress.ending || story.roles.length === 0) refuse(storyMovedOn({ story: null }));
  const isStranger =
    player.id !== table.readerId && !table.parts[player.id]?.votes && !(player.id in table.gathering.picks);
  if (isStranger && table.decisions > 0 && isLastPage(reading)) refuse(tooLateForRole());

  const change = press(storyGame, player, { id: table.id }, context, (sitting) => {
    sitting.seat();
    sitting.state = withRole(sitting.state, player.id, story, context.random);
    sitting.gathering = expecting(sitting.gathering, player.id);
  });
  return { ...change, event };
});

/** A reader is gone once they have left a page undecided for this many votes' time. */
const PATIENCE_VOTES = 2;

/** The friends of a reader who has gone take the story on from here, as a party. The reader's own place stays as it is. */
export const carryOn = rule('carryOn', { story: z.string() }, (player, args, context): Change<Shown> => {
  const { records, tuning, now, awakeSince = 0 } = context;
  const left = gameOf(storyGame, tableId(context.ownerId, args.story), player.id, records);
  const { readerId, gathering, carriedOnAs, progress } = left;
  if (carriedOnAs && records.get(tables, carriedOnAs)) return moveHere(storyGame, carriedOnAs, player, context);
  if (readerId === null || readerId === player.id || progress.ending) refuse(outdated());
  if (!gathering.seats.includes(player.id)) refuse(notSeated());
  if (isElsewhere(gathering.address, context)) refuse(gameElsewhere());
  const until = Math.max(gathering.beganAt, awakeSince) + PATIENCE_VOTES * tuning.voteMs;
  if (now < until) refuse(readerStillHere({ until }));

  const { id } = storyGame.create(context, left.story);
  const party = { ...withoutGuest(left, readerId), id, readerId: null, carriedOnAs: null, gathering: NO_GATHERING };
  const friends = unseated(gathering, readerId);
  return open(storyGame, { ...party, progress: { ...progress, mode: 'party' } }, player, context, (sitting) => {
    const { picks, expected } = friends;
    sitting.change({
      stage: 'playing',
      seats: [...new Set([player.id, ...friends.seats])],
      picks,
      expected,
      openedAt: now,
    });
    const alone = friends.seats.reduce(withoutGuest, { ...left, carriedOnAs: id });
    const emptied = { ...friends.seats.reduce(unseated, gathering), dueAt: AT_ONCE };
    sitting.take({ also: [saving(tables, { ...alone, gathering: emptied })] });
  });
});
