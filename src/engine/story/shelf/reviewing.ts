import { z } from 'zod';
import type { Update } from '../../core/records.ts';
import { refusal, refuse } from '../../core/refusal.ts';
import { type Change, type Context, rule } from '../../core/rule.ts';
import { asOneLine, isBlank } from '../../core/typed.ts';
import { NOBODY, type Player } from '../../player.ts';
import { noteChange } from '../../server/history.ts';
import { managedServer } from '../../server/managing.ts';
import { type Entry, entriesShown, type Shelf, shelfOf, withEntry } from './shelves.ts';

const MAX_PUBLISHED = 50;
export const MAX_REASON = 300;

export const shelfFull = refusal<{ most: number }>('shelf-full');
export const versionChanged = refusal('version-changed');
export const blankReason = refusal<{ story: string; digest: string }>('blank-reason');

/**
 * The arguments of a manager's button. The digest is of the version they saw, so a later one is not published unread.
 */
export const versionFields = { story: z.string(), digest: z.string() };

export interface Verdict {
  what: 'published' | 'declined' | 'removed';
  entry: Entry;
}

/** What the history says of a story. It leaves out a tale's title, whose writer could not take it back from there. */
const named = ({ authorId, name }: Entry) => ({
  isOn: true,
  member: authorId,
  ...(authorId !== NOBODY && { story: name }),
});

function judge(
  player: Player,
  { story, digest }: { story: string; digest: string },
  what: Verdict['what'],
  context: Context,
  change: (entry: Entry, entries: Entry[]) => Partial<Entry>,
): Change<Verdict> {
  const shelf = shelfOf(managedServer(context), context.records);
  const entries = entriesShown(shelf, context.records);
  const before = entries.find(({ id }) => id === story);
  if (before?.[what === 'removed' ? 'published' : 'draft']?.digest !== digest) refuse(versionChanged());
  const entry = { ...before, ...change(before, entries) };
  const noted = noteChange({ setting: what, ...named(entry) }, player.id, shelf.id, context);
  return { player, also: [...withEntry(shelf, story, entry), noted], event: { what, entry } };
}

export const publish = rule('publish', versionFields, (player, args, context) =>
  judge(player, args, 'published', context, ({ published, draft }, entries) => {
    const isFull = !published && entries.filter((each) => each.published).length >= MAX_PUBLISHED;
    return isFull ? refuse(shelfFull({ most: MAX_PUBLISHED })) : { published: draft, draft: null, setback: null };
  }),
);

/** A tale has no one author to read a reason, so it needs none. */
export const decline = rule('decline', { ...versionFields, reason: z.string() }, (player, args, context) =>
  judge(player, args, 'declined', context, ({ authorId }) => {
    const reason = asOneLine(args.reason).slice(0, MAX_REASON).toWellFormed();
    if (isBlank(reason) && authorId !== NOBODY) refuse(blankReason({ story: args.story, digest: args.digest }));
    return { draft: null, setback: { what: 'declined', reason } };
  }),
);

export const unpublish = rule('unpublish', versionFields, (player, args, context) =>
  judge(player, args, 'removed', context, () => ({ published: null, setback: { what: 'removed', reason: '' } })),
);

/** The host takes a story off with any draft of it. Its author and the server's managers can see who did. */
export function removalByHost(shelf: Shelf, entry: Entry, reach: Pick<Context, 'records' | 'now'>): Update[] {
  const what = 'removedByHost';
  return [
    ...withEntry(shelf, entry.id, { ...entry, published: null, draft: null, setback: { what, reason: '' } }),
    noteChange({ setting: what, ...named(entry) }, null, shelf.id, reach),
  ];
}
