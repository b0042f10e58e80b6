import { z } from 'zod';
import { isElsewhere, movedHere, nextRound, reopened } from '../core/gathering.ts';
import type { Update } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import { type Change, type Context, rule } from '../core/rule.ts';
import type { Player } from '../player.ts';
import { havingMet } from '../player.ts';
import { countReading } from '../server/activity.ts';
import { requireWelcome } from '../server/settings.ts';
import type { Story } from './graph.ts';
import { logOf } from './log.ts';
import { makeRoom } from './making-room.ts';
import { arrive, asChange, diceOf, nextStepAfter, type StoryEvent } from './moving.ts';
import { enter } from './page.ts';
import { helpersAmong, wholeParty } from './party.ts';
import { hasBegun, type Mode, modeSchema, NO_PROGRESS } from './progress.ts';
import { isSameStep, pressedReading, type Reading, requireWelcomeAt, storyElsewhere, tableOf } from './reading.ts';
import { shelvedHere, storyOf } from './shelf/finding.ts';
import { isDraft } from './shelf/ids.ts';
import { emptyTable, type Table, withGuestsLeftBehind } from './table.ts';

export const storyMovedOn = refusal<{ story: string | null }>('story-moved-on');
export const storyWouldHide = refusal('story-would-hide');

/** A message that shows an ending stays as it is. Any other points to the one that takes its place. */
const retiring = (story: Story, { progress, gathering }: Table): StoryEvent => ({
  story,
  oldPanel: hasBegun(progress) && !progress.ending ? { panel: gathering.panel, wasPressed: false } : undefined,
});

/** A reading in public is shared play. It counts as begun in a server when it first comes there. */
function admitReading(player: Player, story: Story, mode: Mode, isNewHere: boolean, context: Context): Update[] {
  if (mode === 'private') return [];
  requireWelcome(player.id, context);
  return context.serverId && isNewHere ? [countReading(story.id, 'begun', context.serverId, context)] : [];
}

function begin(player: Player, story: Story, mode: Mode, context: Context, mayGiveUp = false): Change<StoryEvent> {
  const { records, now } = context;
  const counted = admitReading(player, story, mode, true, context);
  const before = tableOf(player.id, story, records);
  const gathering = movedHere({ ...nextRound(before.gathering), expected: [] }, context);
  const table = { ...emptyTable(player.id, story.id), gathering, firstPanel: gathering.panel };
  const progress = { ...NO_PROGRESS, mode, movedAt: nextStepAfter(before.progress, now) };
  const { log, deletions } = makeRoom(logOf(player.id, records), { story: story.id, mode, mayGiveUp }, records);
  const started = arrive(
    enter(story, story.start, { flags: [], variables: {} }, diceOf(context)),
    { story, reader: player, progress, table },
    context,
    log,
  );
  const also = [...counted, ...deletions, ...(started.also ?? [])];
  // So that the blue button does not introduce stories to somebody who has found them.
  const change = asChange(player, { ...started, also }, retiring(story, before), now);
  return { ...change, player: havingMet('stories', change.player) };
}

/** Shows a reading on a new message, with its votes kept. */
function showHere(player: Player, reading: Reading, mode: Mode, context: Context): Change<StoryEvent> {
  const { story, progress, choices } = reading;
  const wasHere = progress.mode !== 'private' && context.serverId === reading.table.gathering.place.serverId;
  const also = admitReading(player, story, mode, !progress.ending && !wasHere, context);
  const moved = isElsewhere(reading.table.gathering, context) ? withGuestsLeftBehind(reading.table) : reading.table;
  // An ending that is shown again pays nobody.
  const table = { ...moved, progress: { ...progress, mode }, news: { ...moved.news, paid: [] } };
  const isNewMode = mode !== progress.mode;
  const gathering = movedHere(isNewMode ? reopened(table.gathering, context.now) : table.gathering, context);
  const party = wholeParty({ ...reading, table, progress: table.progress }, context.records);
  const firstPanel = progress.ending ? gathering.panel : table.firstPanel;
  const shown = { ...table, gathering, firstPanel, helpers: helpersAmong(party, choices) };

  return asChange(player, { table: shown, also }, retiring(story, table), context.now);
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
  (player, args, context): Change<StoryEvent | { mode: Mode | null }> => {
    const id = args.story ?? latestUnfinished(player, context);
    if (id === undefined) return { player, event: { mode: args.mode } };
    const [story, mode] = [storyOf(id, player.id, context), isDraft(id) ? 'private' : args.mode];
    const { progress } = tableOf(player.id, story, context.records);
    if (!hasBegun(progress)) return begin(player, story, mode ?? 'reader', context);
    return showHere(player, pressedReading(player, story.id, context), mode ?? progress.mode, context);
  },
);

/** Starts a story at the limit of places, in exchange for the oldest. A second press finds it begun, and resumes. */
export const readInstead = rule('readInstead', { story: z.string(), mode: modeSchema }, (player, args, context) => {
  const story = storyOf(args.story, player.id, context);
  return hasBegun(tableOf(player.id, story, context.records).progress)
    ? showHere(player, pressedReading(player, story.id, context), args.mode, context)
    : begin(player, story, args.mode, context, true);
});

/** `at` is the step that the button was shown at, so that it never throws away more than the reader saw. */
export const reread = rule('reread', { story: z.string(), at: z.string() }, (player, args, context) => {
  const reading = pressedReading(player, args.story, context);
  const { story, progress } = reading;
  return isSameStep(reading, args.at)
    ? begin(player, story, progress.mode, context)
    : refuse(storyMovedOn({ story: story.id }));
});

/** Anybody can bring a story to the bottom of its channel, but only its reader can take it to another. */
export const bringDown = rule('bringDown', { story: z.string() }, (player, args, context) => {
  const reading = pressedReading(player, args.story, context);
  const { channelId = context.channelId } = reading.table.gathering.place;
  const isGuest = player.id !== reading.reader.id;
  if (isGuest) requireWelcomeAt(reading, player.id, context);
  if (isGuest && channelId !== context.channelId) refuse(storyElsewhere());
  if (isGuest && context.isForcedPrivate) refuse(storyWouldHide());
  return showHere(player, reading, reading.progress.mode, context);
});
