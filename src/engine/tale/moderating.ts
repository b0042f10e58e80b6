import type { Update } from '../core/records.ts';
import { saving } from '../core/records.ts';
import { refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import { AT_ONCE } from '../gathering/gathering.ts';
import { lookingAt } from '../gathering/live.ts';
import { gameGone } from '../gathering/pressing.ts';
import { Sitting } from '../gathering/sitting.ts';
import { NOBODY, newPlayer } from '../player.ts';
import { shelvedHere } from '../story/shelf/finding.ts';
import { shelfHolding } from '../story/shelf/ids.ts';
import { shelfOf, untitled, withEntry } from '../story/shelf/shelves.ts';
import { storyOfTable, tables } from '../story/table.ts';
import { taleGame } from './game.ts';
import type { Line } from './lines.ts';
import { takenOut, wordsOf } from './lines.ts';
import { tales } from './tales.ts';
import { taleTrees } from './trees.ts';

/** `tale` is the id of a game, or of a story on a shelf. */
export interface LinePlace {
  tale: string;
  line: number;
}

export interface NumberedLine {
  line: number;
  text: string;
}

type Here = Omit<Context, 'random'>;

/** Of one author's games, each of which is kept for a day. */
const GAMES_SEARCHED = 50;

function gameHere(id: string, { records, serverId }: Here) {
  const tale = shelfHolding(id) ? undefined : records.get(tales, id);
  return serverId && tale?.gathering.address.serverId === serverId ? tale : undefined;
}

/** Any later lines are still waiting for the managers. */
function publishedLines(id: string, here: Here) {
  const published = shelvedHere(here).find((listing) => listing.id === id)?.lines;
  return (published && here.records.get(taleTrees, id)?.lines.slice(0, published)) || [];
}

/** A line that members of this server can see, if it is still there. A lent one is the bot's, whoever borrowed it. */
export function lineAt({ tale, line }: LinePlace, here: Here) {
  const found = (gameHere(tale, here)?.lines ?? publishedLines(tale, here))[line];
  if (!found || !(found.text ?? found.stock)) return undefined;
  return { by: found.text === null ? NOBODY : found.by, text: wordsOf(found, here.content) };
}

/** What members wrote in a game, the latest round first. An open vote has the bot's lines too, or it would give them away. */
export function linesToReport(id: string, here: Here): NumberedLine[] {
  const { lines, step, round } = gameHere(id, here) ?? refuse(gameGone());
  return [...lines.entries()]
    .filter(([, each]) => each.text ?? (each.stock && step === 'vote' && each.round === round))
    .sort(([, a], [, b]) => b.round - a.round)
    .map(([line, each]) => ({ line, text: wordsOf(each, here.content) }));
}

/** What members wrote on one page of a tale on the shelf: its line, the choices, and the title that heads it. */
export function linesAround({ tale, line: at }: LinePlace, here: Here): NumberedLine[] {
  const lines = publishedLines(tale, here);
  const title = lines.findIndex(({ isTitle }) => isTitle);
  return lines.flatMap(({ text, after }, line) =>
    text !== null && (line === at || after === at || line === title) ? { line, text } : [],
  );
}

type IsIt = (line: Line, place: LinePlace) => boolean;

const without = <Kept extends Line>(tale: string, lines: Kept[], isIt: IsIt) =>
  lines.some((each, line) => isIt(each, { tale, line })) &&
  lines.map((each, line) => (isIt(each, { tale, line }) ? takenOut(each) : each));

function removalFromGame(id: string, isIt: IsIt, context: Context): Update[] {
  const tale = gameHere(id, context);
  const lines = tale && without(id, tale.lines, isIt);
  if (!lines) return [];
  const sitting = new Sitting(taleGame, { ...tale, lines }, newPlayer(NOBODY, context.now), context);
  sitting.settle();
  sitting.oweRedraw(sitting.gathering);
  return sitting.saved().also ?? [];
}

function removalFromShelf(isIt: IsIt, { records, serverId = '' }: Context): Update[] {
  let shelf = shelfOf(serverId, records);
  const ids = shelf.entries.flatMap(({ id, authorId }) => (authorId === NOBODY ? id : []));
  return records.getReadable(taleTrees, ids).flatMap(({ id, lines: before }) => {
    const lines = without(id, before, isIt);
    if (!lines) return [];
    // The shelf lists a tale under a copy of its first title.
    const title = lines.findIndex(({ isTitle }) => isTitle);
    const entry = lines[title] !== before[title] && shelf.entries.find((each) => each.id === id);
    if (!entry) return [saving(taleTrees, { id, lines })];
    shelf = { ...shelf, entries: shelf.entries.map((each) => (each === entry ? untitled(entry) : each)) };
    return [saving(taleTrees, { id, lines }), ...withEntry(shelf, id, untitled(entry))];
  });
}

/**
 * Takes a line out of its game and that game's message, and out of the server's shelf and any reading of that, where
 * it may have gone since it was reported. The same words by the same author go too.
 */
export function removalOf(place: LinePlace, { by, text }: { by: string; text: string }, context: Context): Update[] {
  const isIt: IsIt = (each, { tale, line }) =>
    by === NOBODY ? tale === place.tale && line === place.line : each.by === by && each.text === text;
  const games = by === NOBODY ? [] : context.records.mentioning(tales, by, GAMES_SEARCHED).map(({ id }) => id);
  const fromShelf = removalFromShelf(isIt, context);
  const isChanged = (tableId: string) => fromShelf.some(({ id }) => id === storyOfTable(tableId));
  return [
    ...[...new Set([place.tale, ...games])].flatMap((id) => removalFromGame(id, isIt, context)),
    ...fromShelf,
    ...lookingAt(tables, AT_ONCE, context, isChanged),
  ];
}
