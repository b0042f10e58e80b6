import { z } from 'zod';
import { refusal, refuse } from '../core/refusal.ts';
import { type Change, type Context, rule } from '../core/rule.ts';
import { NO_GATHERING } from '../gathering/gathering.ts';
import { moveHere, open } from '../gathering/pressing.ts';
import type { Shown } from '../gathering/sitting.ts';
import { restartedAt } from '../gathering/timing.ts';
import type { Player } from '../player.ts';
import { havingMet } from '../player.ts';
import { countReading } from '../server/activity.ts';
import { seenReading, storyGame } from './game.ts';
import type { Story } from './graph.ts';
import { logOf } from './log.ts';
import { makeRoom } from './making-room.ts';
import { arrive, diceOf } from './moving.ts';
import { enter } from './page.ts';
import { helpersAmong, wholeParty } from './party.ts';
import { hasBegun, type Mode, modeSchema, NO_PROGRESS } from './progress.ts';
import { readingIn } from './reading.ts';
import { shelvedHere, storyOf } from './shelf/finding.ts';
import { isDraft } from './shelf/ids.ts';
import { emptyTable, type Table, tableId, tables } from './table.ts';

export const storyMovedOn = refusal<{ story: string | null }>('story-moved-on');

/** A public reading counts as begun in a server when it first comes there. */
const countedHere = (story: Story, mode: Mode, context: Context) =>
  mode !== 'private' && context.serverId ? [countReading(story.id, 'begun', context.serverId, context)] : [];

function begin(player: Player, story: Story, mode: Mode, context: Context, mayGiveUp = false): Change<Shown> {
  const { records } = context;
  const { log, deletions } = makeRoom(logOf(player.id, records), { story: story.id, mode, mayGiveUp }, records);
  const { gathering = NO_GATHERING } = records.get(tables, tableId(player.id, story.id)) ?? {};
  // So that the blue button does not introduce stories to somebody who has found them.
  const reader = havingMet('stories', player);
  return open(storyGame, { ...emptyTable(player.id, story.id), gathering }, reader, context, (sitting) => {
    sitting.change({ stage: 'playing', isPrivate: mode === 'private' });
    sitting.take({ also: [...countedHere(story, mode, context), ...deletions] });
    const first = enter(story, story.start, { flags: [], variables: {} }, diceOf(context));
    sitting.take(
      arrive(first, { story, progress: { ...NO_PROGRESS, mode }, table: sitting.state }, sitting.context, log),
    );
  });
}

/** Shows a reading on a new message, with its votes kept. */
function showHere(player: Player, story: Story, before: Table, mode: Mode, context: Context): Change<Shown> {
  const wasHere = before.progress.mode !== 'private' && context.serverId === before.gathering.address.serverId;
  return moveHere(storyGame, before.id, player, context, (sitting) => {
    const { progress, news } = sitting.state;
    if (!progress.ending && !wasHere) sitting.take({ also: countedHere(story, mode, context) });
    if (mode !== progress.mode) {
      // The reader's vote in a party is neither their decision nor the crowd's advice.
      const { [player.id]: _own, ...picks } = sitting.gathering.picks;
      const restarted = { ...restartedAt(sitting.gathering, context.now), openedAt: context.now, completedAt: null };
      sitting.gathering = { ...restarted, picks, pausedAt: null, isPrivate: mode === 'private' };
    }
    // An ending that is shown again pays nobody.
    const reading = readingIn(story, {
      ...sitting.state,
      progress: { ...progress, mode },
      news: { ...news, paid: [] },
    });
    sitting.state = { ...reading.table, helpers: helpersAmong(wholeParty(reading, context.records), reading.choices) };
  });
}

function resumeOrBegin(player: Player, id: string, asked: Mode | null, context: Context, mayGiveUp = false) {
  const [story, mode] = [storyOf(id, player.id, context), isDraft(id) ? 'private' : asked];
  const table = context.records.get(tables, tableId(player.id, id));
  return table && hasBegun(table.progress)
    ? showHere(player, story, table, mode ?? table.progress.mode, context)
    : begin(player, story, mode ?? 'reader', context, mayGiveUp);
}

const latestUnfinished = (player: Player, context: Context) =>
  logOf(player.id, context.records).places.findLast(
    ({ story, isOver }) =>
      !isOver && (context.content.stories.find(story) ?? shelvedHere(context).some(({ id }) => id === story)),
  )?.story;

/** Starts or resumes. With no story named and none under way, nothing changes and the event has no story. */
export const read = rule(
  'read',
  { story: z.string().nullable(), mode: modeSchema.nullable() },
  (player, args, context): Change<Shown | { mode: Mode | null }> => {
    const id = args.story ?? latestUnfinished(player, context);
    return id === undefined ? { player, event: { mode: args.mode } } : resumeOrBegin(player, id, args.mode, context);
  },
);

/** Starts a story at the limit of places, in exchange for the oldest. A second press finds it begun, and resumes. */
export const readInstead = rule('readInstead', { story: z.string(), mode: modeSchema }, (player, args, context) =>
  resumeOrBegin(player, args.story, args.mode, context, true),
);

/** Names a reading's round, for a button that is on no live message. Those of 0.2.0 had more after a stop. */
export const stepOf = ({ gathering }: Table) => gathering.round.toString(36);
export const isSameStep = (table: Table, at: string) => at.split('.')[0] === stepOf(table);

/** `at` is the step that the button was shown at, so that it never throws away more than the reader saw. */
export const reread = rule('reread', { story: z.string(), at: z.string() }, (player, args, context) => {
  const { story, progress, table } = seenReading(player, args.story, context);
  return isSameStep(table, args.at)
    ? begin(player, story, progress.mode, context)
    : refuse(storyMovedOn({ story: story.id }));
});
