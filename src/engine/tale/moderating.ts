import type { Update } from '../core/records.ts';
import { saving } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import { Sitting } from '../gathering/sitting.ts';
import { NOBODY, newPlayer } from '../player.ts';
import { publishedId, shelfHolding } from '../story/shelf/ids.ts';
import { shelfOf, untitled, withEntry } from '../story/shelf/shelves.ts';
import { taleGame } from './game.ts';
import type { Line } from './lines.ts';
import { takenOut } from './lines.ts';
import { tales } from './tales.ts';
import { taleTrees } from './trees.ts';

/** `tale` is the id of a game, or of a story on a shelf. */
export interface LinePlace {
  tale: string;
  line: number;
}

/** A line that somebody typed in this server, if it is still there. */
export function lineAt({ tale, line }: LinePlace, { records, serverId }: Pick<Context, 'records' | 'serverId'>) {
  const home = shelfHolding(tale);
  const game = home ? undefined : records.get(tales, tale);
  if (!serverId || serverId !== (home ?? game?.gathering.address.serverId)) return undefined;
  const { by, text } = (game ?? records.get(taleTrees, publishedId(tale)))?.lines[line] ?? {};
  return by && text ? { by, text } : undefined;
}

const without = <Kept extends Line>(lines: Kept[], isIt: (line: Kept, number: number) => boolean) =>
  lines.map((each, number) => (isIt(each, number) ? takenOut(each) : each));

function removalFromTree(id: string, isIt: (line: Line, number: number) => boolean, { records }: Context): Update[] {
  const tree = records.get(taleTrees, id);
  if (!tree) return [];
  // The shelf lists a tale under a copy of its title.
  const shelf = shelfOf(shelfHolding(id) ?? '', records);
  const titles = tree.lines.filter((line, number) => line.isTitle && isIt(line, number));
  const entry = shelf.entries.find((each) => each.id === id && titles.some(({ by }) => by === each.titledBy));
  return [
    saving(taleTrees, { id, lines: without(tree.lines, isIt) }),
    ...(entry ? withEntry(shelf, id, untitled(entry)) : []),
  ];
}

/** Takes a line out of a story, or out of a game, its message, and the story that it has become. */
export function removalOf(place: LinePlace, context: Context): Update[] {
  const found = lineAt(place, context);
  if (!found) return [];
  const isAt = (_line: Line, number: number) => number === place.line;
  if (shelfHolding(place.tale)) return removalFromTree(publishedId(place.tale), isAt, context);

  const tale = context.records.get(tales, place.tale);
  if (!tale) return [];
  const sitting = new Sitting(
    taleGame,
    { ...tale, lines: without(tale.lines, isAt) },
    newPlayer(NOBODY, context.now),
    context,
  );
  sitting.settle();
  sitting.oweRedraw(sitting.gathering);
  const isCopy = ({ by, text }: Line) => by === found.by && text === found.text;
  return [...(sitting.saved().also ?? []), ...(tale.shelved ? removalFromTree(tale.shelved, isCopy, context) : [])];
}
