import { z } from 'zod';
import { saving } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import { type Change, type Context, rule } from '../core/rule.ts';
import { hostOf, NO_GATHERING } from '../gathering/gathering.ts';
import { moveHere, open } from '../gathering/pressing.ts';
import type { Shown } from '../gathering/sitting.ts';
import { restartedAt } from '../gathering/timing.ts';
import type { Player } from '../player.ts';
import { havingMet } from '../player.ts';
import { countReading } from '../server/activity.ts';
import { seenReading, storyGame } from './game.ts';
import type { Story } from './graph.ts';
import { logOf, storyLogs, withPlace } from './log.ts';
import { makeRoom } from './making-room.ts';
import { arrive, diceOf } from './moving.ts';
import { enter } from './page.ts';
import { helpersAmong, wholeParty } from './party.ts';
import { type Mode, NO_PROGRESS } from './progress.ts';
import { readingIn } from './reading.ts';
import { emptyTable, type Table, tableId, tables } from './table.ts';

/** Asks for the list of stories, which leads to whatever is being played. */
export type Listed = { mode: Mode | null };

export const storyMovedOn = refusal<{ story: string | null }>('story-moved-on');

/** A public reading counts as begun in a server when it first comes there. */
const countedHere = (story: Story, mode: Mode, context: Context) =>
  mode !== 'private' && context.serverId ? [countReading(story.id, 'begun', context.serverId, context)] : [];

export function begin(player: Player, story: Story, mode: Mode, context: Context, mayGiveUp = false): Change<Shown> {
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

/** Calls a party, in a record of its own or in that of its last reading. A story with roles opens on a lobby. */
export function callParty(player: Player, story: Story, context: Context, earlier?: Table): Change<Shown> {
  const table = {
    ...storyGame.create(context, story.id),
    ...(earlier && { id: earlier.id, gathering: earlier.gathering }),
  };
  return open(
    storyGame,
    table,
    havingMet('stories', player),
    context,
    (sitting) => {
      sitting.seat();
      if (story.roles.length > 0) return;
      sitting.change({ stage: 'playing' });
      sitting.take(storyGame.start?.(sitting.state, sitting.context));
    },
    earlier?.gathering.nightId,
  );
}

/** Shows a reading on a new message, with its votes kept. */
export function showHere(player: Player, story: Story, before: Table, mode: Mode, context: Context): Change<Shown> {
  const wasHere = before.progress.mode !== 'private' && context.serverId === before.gathering.address.serverId;
  return moveHere(storyGame, before.id, player, context, (sitting) => {
    const { progress, news } = sitting.state;
    const log = withPlace(logOf(player.id, context.records), story.id, progress.ending !== null);
    // The reader is here, so their friends wait for them again.
    sitting.change({ beganAt: context.now });
    sitting.take({ also: [saving(storyLogs, log)] });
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
      news: { ...news, paid: [], wage: 0 },
    });
    sitting.state = { ...reading.table, helpers: helpersAmong(wholeParty(reading, context.records), reading.choices) };
  });
}

/** Names a reading's round, for a button that is on no live message. Those of 0.2.0 had more after a stop. */
export const stepOf = ({ gathering }: Table) => gathering.round.toString(36);
export const isSameStep = (table: Table, at: string) => at.split('.')[0] === stepOf(table);

/** `at` is the step that the button was shown at, so that it never throws away more than the reader saw. */
export const reread = rule(
  'reread',
  { story: z.string(), at: z.string() },
  (player, args, context): Change<Shown | Listed> => {
    const { story, progress, table } = seenReading(player, args.story, context);
    // Anybody can call a party again once it has finished, but only its host can cut it short.
    const mayRestart = player.id === hostOf(table.gathering) || (table.readerId === null && progress.ending !== null);
    if (!mayRestart) return { player, event: { mode: null } };
    if (!isSameStep(table, args.at)) refuse(storyMovedOn({ story: story.id }));
    if (progress.mode !== 'party') return begin(player, story, progress.mode, context);
    // A night's finished game is kept for its scores.
    const isKept = table.readerId !== null || (table.gathering.nightId !== null && progress.ending !== null);
    return callParty(player, story, context, isKept ? undefined : table);
  },
);
