import { z } from 'zod';
import { attempt, refusal, refuse } from '../core/refusal.ts';
import type { Change, Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { gamesOnNow, liveGames } from '../gathering/game.ts';
import { QUIET_MS } from '../gathering/gathering.ts';
import { gameElsewhere, moveHere } from '../gathering/pressing.ts';
import type { Shown } from '../gathering/sitting.ts';
import type { Player } from '../player.ts';
import { storyGame } from './game.ts';
import { isSeason } from './graph.ts';
import { logOf } from './log.ts';
import type { Listed } from './opening.ts';
import { begin, callParty, showHere } from './opening.ts';
import type { Mode } from './progress.ts';
import { hasBegun, modeSchema } from './progress.ts';
import { readingIn } from './reading.ts';
import { shelvedHere, storyOf } from './shelf/finding.ts';
import { isDraft } from './shelf/ids.ts';
import type { Table } from './table.ts';
import { ownerOfTable, storyOfTable, tableId, tables } from './table.ts';

export const onlyDaily = refusal<{ story: string }>('only-daily');

/** Of the tables that a player has sat at, and of those that are live in one server. */
const LOOKED_AT = 500;
/** Of the latest of both, whose records are then read. */
const OPENED = 3;

/** The unfinished table here, other than their own, at which the player sat last. */
function latestShared(player: Player, context: Context, story?: string): Table | undefined {
  const { records } = context;
  const isWanted = (id: string) => ownerOfTable(id) !== player.id && (story ?? storyOfTable(id)) === storyOfTable(id);
  const sat = new Set(records.list({ name: 'mention' }, [player.id, tables.name], LOOKED_AT).flat().filter(isWanted));
  if (sat.size === 0) return undefined;
  const ids = liveGames(tables, LOOKED_AT, context).flatMap(({ id }) => (sat.has(id) ? id : []));
  return records
    .getReadable(tables, ids.slice(0, OPENED))
    .filter(({ gathering }) => gathering.seats.includes(player.id) && gathering.stoppedBy === null)
    .filter(({ readerId, gathering }) => readerId === null || (!story && context.now < gathering.revision + QUIET_MS))
    .sort((a, b) => b.gathering.revision - a.gathering.revision)[0];
}

/** A table that is busy in another channel stays there. */
function rejoin(player: Player, { id }: Table, context: Context): Change<Shown | Listed> {
  const moved = attempt(() => moveHere(storyGame, id, player, context));
  if (!('refusal' in moved)) return moved;
  return moved.refusal.code === gameElsewhere.code ? { player, event: { mode: null } } : refuse(moved.refusal);
}

interface Wish {
  mode: Mode | null;
  /** A reading that is finished shows its ending again, and does not start afresh. */
  showsEnding?: boolean;
  mayGiveUp?: boolean;
}

function openNamed(player: Player, id: string, wish: Wish, context: Context): Change<Shown | Listed> {
  const [story, mode] = [storyOf(id, player.id, context), isDraft(id) ? 'private' : wish.mode];
  if (isSeason(story)) refuse(onlyDaily({ story: id }));
  const table = context.records.get(tables, tableId(player.id, id));
  const own = table && hasBegun(table.progress) ? table : undefined;
  const isUnderWay = own && !readingIn(story, own).progress.ending;
  // A party that 0.2.0 began is its reader's own place, and stays so.
  const isOldParty = isUnderWay && own.progress.mode === 'party';

  const party = (mode ?? 'party') === 'party' && !isOldParty ? latestShared(player, context, id) : undefined;
  if (party && (mode || !isUnderWay || party.gathering.revision >= own.gathering.revision))
    return rejoin(player, party, context);
  if (own && (isOldParty || (mode !== 'party' && (isUnderWay || wish.showsEnding))))
    return showHere(player, story, own, mode ?? own.progress.mode, context);
  return (mode ?? (story.roles.length > 0 ? 'party' : 'reader')) === 'party'
    ? callParty(player, story, context)
    : begin(player, story, mode ?? 'reader', context, wish.mayGiveUp);
}

/** The reading that the player used last, wherever it can be opened here. A private one goes public only by name. */
function latestOwn(player: Player, mode: Mode | null, context: Context): Table | undefined {
  const isHere = (story: string) =>
    context.content.stories.find(story) ?? shelvedHere(context).some(({ id }) => id === story);
  const ids = logOf(player.id, context.records).places.flatMap(({ story, isOver }) => (isOver ? [] : story));
  const latest = ids.reverse().values().filter(isHere).take(OPENED).toArray();
  return context.records
    .getReadable(
      tables,
      latest.map((story) => tableId(player.id, story)),
    )
    .find(({ gathering }) => !gathering.isPrivate || (mode ?? 'private') === 'private');
}

function openLatest(player: Player, mode: Mode | null, context: Context): Change<Shown | Listed> {
  const own = latestOwn(player, mode, context);
  const usedAt = own?.gathering.revision ?? 0;
  const shared = (mode ?? 'party') === 'party' ? latestShared(player, context) : undefined;
  if (shared && shared.gathering.revision >= usedAt) return rejoin(player, shared, context);
  // Somebody who has not been reading lately is more likely to be looking for the story that is on.
  const isAnotherOn =
    !mode && context.now > usedAt + QUIET_MS && gamesOnNow(tables, 2, context).some(({ id }) => id !== own?.id);
  if (!own || isAnotherOn) return { player, event: { mode } };
  return openNamed(player, own.story, { mode: mode ?? own.progress.mode }, context);
}

/** Starts or resumes. With no story named and none under way, nothing changes, and the event asks for the list. */
export const read = rule(
  'read',
  { story: z.string().nullable(), mode: modeSchema.nullable(), showsEnding: z.boolean().default(false) },
  (player, { story, ...wish }, context) =>
    story === null ? openLatest(player, wish.mode, context) : openNamed(player, story, wish, context),
);

/** Starts a story at the limit of places, in exchange for the oldest. A second press finds it begun, and resumes. */
export const readInstead = rule(
  'readInstead',
  { story: z.string(), mode: modeSchema },
  (player, { story, mode }, context) => openNamed(player, story, { mode, mayGiveUp: true }, context),
);
