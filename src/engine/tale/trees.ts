import { z } from 'zod';
import { bannedAmong } from '../bans.ts';
import { count } from '../core/count.ts';
import { plain } from '../core/markdown.ts';
import type { Kind, Records } from '../core/records.ts';
import { remembered } from '../core/remembered.ts';
import type { Context } from '../core/rule.ts';
import { recheckIn } from '../gathering/nudges.ts';
import { NOBODY } from '../player.ts';
import type { Ending, Passage, Story } from '../story/graph.ts';
import type { Step } from '../story/script/steps.ts';
import { shelfHolding } from '../story/shelf/ids.ts';
import type { World } from '../world.ts';
import { authorsOf, GAP, lineSchema, linesBy, takenOut, withoutAuthor, wordsOf } from './lines.ts';

/** `after` is the number of the line before it. A title comes after the ending that it names. */
const branchSchema = lineSchema.extend({ after: count.nullable(), isTitle: z.boolean() });
export type Branch = z.infer<typeof branchSchema>;

const treeSchema = z.strictObject({ id: z.string(), lines: z.array(branchSchema) });
type Tree = z.infer<typeof treeSchema>;

/**
 * A tale on a shelf, under its entry's id. Lines are only ever added, so each version of it is just its first so many. It
 * is not compiled like other stories, since any of its authors can take their own lines out.
 */
export const taleTrees: Kind<Tree> = {
  name: 'tale-tree',
  schema: treeSchema,
  people: ({ lines }) => authorsOf(lines),
  export: ({ id, lines }, userId) => ({ tales: [{ id, lines: linesBy(userId, lines) }] }),
  forget: (tree, userId) => ({ ...tree, lines: withoutAuthor(tree.lines, userId) }),
  alsoForget: ({ id }) => [recheckIn(shelfHolding(id) ?? '')],
};

const treeOf = (id: string, records: Records): Tree => records.peek(taleTrees, id) ?? { id, lines: [] };

const writersOf = remembered(({ lines }: Tree) => [...new Set(authorsOf(lines))]);

const bannedIn = (tree: Tree, records: Records) => bannedAmong(writersOf(tree), records);

const withGaps = (lines: Branch[], banned: string[]) =>
  lines.map((line) => (banned.includes(line.by) ? takenOut(line) : line));

/** A tale's lines as readers see them, with a gap for each of a banned author's. */
export function linesShown(id: string, records: Records): Branch[] {
  const tree = treeOf(id, records);
  return withGaps(tree.lines, bannedIn(tree, records));
}

/** The lines from the opening to this one. */
export function pathTo(number: number | null, lines: Branch[]): Branch[] {
  const line = number === null ? undefined : lines[number];
  return line ? [...pathTo(line.after, lines), line] : [];
}

/** Whether nobody has written what comes after a line. */
export const isRoad = (number: number, lines: Branch[]) =>
  lines[number]?.isTitle === false && !lines.some(({ after }) => after === number);

/** Each line is a passage, named by its number, whose choices are the lines after it. A road not taken is an ending. */
export function partsOfLines(lines: Branch[], world: World) {
  const following = Map.groupBy(lines.entries(), ([, { after }]) => after);
  const [passages, endings] = [new Map<string, Passage>(), new Map<string, Ending>()];
  const told = (line: Branch) => plain(wordsOf(line, world));
  for (const [number, line] of lines.entries().filter(([, { isTitle }]) => !isTitle)) {
    const next = following.get(number) ?? [];
    const title = next.find(([, { isTitle }]) => isTitle)?.[1];
    const part = { id: String(number), script: [told(line)] };
    const offers = next.flatMap(([to, each]): Step[] => [
      '\n',
      { do: 'offer', choice: { text: told(each), to: String(to) } },
    ]);
    if (title || next.length === 0) endings.set(part.id, { ...part, title: title ? told(title) : GAP });
    else passages.set(part.id, { ...part, script: [...part.script, ...offers], edition: String(next[0]?.[0]) });
  }
  return { passages, endings };
}

/** One press asks for a story many times, so each version of a tree is built once in each language. */
const builderFor = remembered((world: World) =>
  remembered((tree: Tree, length: number, banned: string[]) =>
    partsOfLines(withGaps(tree.lines.slice(0, length), banned), world),
  ),
);

/** The story that a tree's first so many `lines` tell. */
export function storyOfTree(
  treeId: string,
  { id, name, blurb, lines }: Pick<Story, 'id' | 'name' | 'blurb'> & { lines: number },
  { records, content }: Pick<Context, 'records' | 'content'>,
): Story {
  const tree = treeOf(treeId, records);
  const { passages, endings } = builderFor(content)(tree, lines, bannedIn(tree, records));
  return {
    id,
    name: plain(name),
    emoji: '📖',
    blurb,
    authorId: NOBODY,
    start: '0',
    flags: [],
    variables: {},
    standing: [],
    recap: new Map(),
    showsFlags: false,
    roles: [],
    passages,
    endings,
    spellings: { parts: new Map(), flags: new Map() },
  };
}
