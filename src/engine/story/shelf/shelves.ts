import { z } from 'zod';
import { withoutBanned } from '../../bans.ts';
import { count } from '../../core/count.ts';
import { deleting, type Index, type Kind, type Records, saving, type Update } from '../../core/records.ts';
import { recheckIn } from '../../gathering/nudges.ts';
import { NOBODY } from '../../player.ts';
import { GAP } from '../../tale/lines.ts';
import { taleTrees } from '../../tale/trees.ts';
import { precedents, precedentsId } from '../precedents.ts';
import { sourceId, storySources } from './sources.ts';

/** One file that an author sent. It has all that a list shows, so listing reads neither its text nor its source. */
const versionSchema = z.strictObject({
  /** Of its compiled text. */
  digest: z.string(),
  /** The `COMPILER_VERSION` that made that text, or 0 if it was made before there was one. */
  compiler: count,
  /** Null for a story that was sent before sources were kept. */
  sourceDigest: z.string().nullable(),
  /** A tale has neither text nor source, and is this many of its tree's lines. */
  lines: count.optional(),
  name: z.string(),
  blurb: z.string(),
  language: z.string().optional(),
  passages: count,
  endings: count,
  hasRoles: z.boolean(),
  /** Null for a story that was sent before sizes were worked out. */
  size: z.strictObject({ minutes: count, players: z.tuple([count, count]) }).nullable(),
  sentAt: count,
});

const entrySchema = z.strictObject({
  id: z.string(),
  /** Nobody, for a tale. Its name is then the line of whoever it was `titledBy`. */
  authorId: z.string(),
  titledBy: z.string().optional(),
  /** With the author, this is what makes a file a new version of the same story. */
  name: z.string(),
  published: versionSchema.nullable(),
  draft: versionSchema.nullable(),
  /** Tells the author that it was declined or removed, and why, until they send it again. */
  setback: z.strictObject({ what: z.enum(['declined', 'removed', 'removedByHost']), reason: z.string() }).nullable(),
});

const shelfSchema = z.strictObject({ id: z.string(), lastNumber: count, entries: z.array(entrySchema) });

export type Version = z.infer<typeof versionSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Shelf = z.infer<typeof shelfSchema>;

export const versionsOf = (entry: Entry | undefined) => [entry?.published ?? [], entry?.draft ?? []].flat();

/** Finds the shelves that have a source which was last compiled by a given version, without reading every shelf. */
export const shelvesByCompiler: Index<Shelf> = {
  name: 'compiler',
  version: '1',
  keys: ({ entries }) => [
    ...new Set(entries.flatMap(versionsOf).flatMap((each) => (each.sourceDigest ? String(each.compiler) : []))),
  ],
};

function withoutSourcesOrSizes(older: unknown): object {
  const shelf = older as { entries: Record<'published' | 'draft', object | null>[] };
  const marked = (version: object | null) => version && { ...version, compiler: 0, sourceDigest: null, size: null };
  return {
    ...shelf,
    entries: shelf.entries.map((entry) => ({
      ...entry,
      published: marked(entry.published),
      draft: marked(entry.draft),
    })),
  };
}

export function untitled({ published, draft, ...entry }: Entry): Entry {
  const name = GAP;
  return {
    ...entry,
    name,
    titledBy: NOBODY,
    published: published && { ...published, name },
    draft: draft && { ...draft, name },
  };
}

/** The stories that one server's members have sent in, the newest last. It is read only when somebody there asks. */
export const shelves: Kind<Shelf> = {
  name: 'shelf',
  schema: shelfSchema,
  // Version 2 only allows one more kind of setback.
  migrations: [(older) => older as object, withoutSourcesOrSizes],
  indexes: [shelvesByCompiler],
  people: ({ entries }) => entries.map(({ authorId, titledBy = authorId }) => titledBy).filter((id) => id !== NOBODY),
  export: ({ id: server, entries }, userId) => ({
    submissions: entries
      .filter(({ authorId, titledBy = authorId }) => titledBy === userId)
      .map((entry) => ({ server, ...entry })),
  }),
  forget: (shelf, userId) => ({
    ...shelf,
    entries: shelf.entries
      .filter(({ authorId }) => authorId !== userId)
      .map((entry) => (entry.titledBy === userId ? untitled(entry) : entry)),
  }),
  alsoForget: ({ id, entries }, userId) => [
    ...entries.filter(({ authorId }) => authorId === userId).flatMap((entry) => leftBehind(id, entry, undefined)),
    recheckIn(id),
  ],
};

const textSchema = z.strictObject({ id: z.string(), authorId: z.string(), json: z.string() });

export type StoryText = z.infer<typeof textSchema>;

/** The compiled text of one version of a story, which is what is played. Its id has its digest in it. */
export const storyTexts: Kind<StoryText> = {
  name: 'story-text',
  schema: textSchema,
  neverChanges: true,
  people: ({ authorId }) => [authorId],
  export: ({ id, json }) => ({ submittedTexts: [{ id, json }] }),
  forget: () => undefined,
};

export const textId = ({ id }: Entry, { digest }: Pick<Version, 'digest'>) => `${id}.${digest}`;

export const textIdsOf = (entry: Entry | undefined) =>
  entry ? versionsOf(entry).map((version) => textId(entry, version)) : [];

const sourceIdsOf = (entry: Entry | undefined) =>
  entry ? versionsOf(entry).flatMap(({ sourceDigest }) => (sourceDigest ? sourceId(entry, sourceDigest) : [])) : [];

export const shelfOf = (serverId: string, records: Records): Shelf =>
  records.get(shelves, serverId) ?? { id: serverId, lastNumber: 0, entries: [] };

/** Leaves out banned authors' stories. Limits count only these entries, since no manager can see or clear the others. */
export const entriesShown = ({ entries }: Shelf, records: Records) =>
  withoutBanned(entries, ({ authorId }) => authorId, records);

/** Deletes the records that an entry needed before a change, and does not after it. Every way off a shelf ends here. */
export function leftBehind(serverId: string, before: Entry, after: Entry | undefined): Update[] {
  const unused = (idsOf: typeof textIdsOf) => idsOf(before).filter((id) => !idsOf(after).includes(id));
  return [
    ...unused(textIdsOf).map((id) => deleting(storyTexts, id)),
    ...unused(sourceIdsOf).map((id) => deleting(storySources, id)),
    ...(before.authorId === NOBODY && versionsOf(after).length === 0 ? [deleting(taleTrees, before.id)] : []),
    ...(before.published && !after?.published ? [deleting(precedents, precedentsId(serverId, before.id))] : []),
  ];
}

/** How many entries are kept that have no story left, and only tell their author what became of it. */
const SETBACKS_KEPT = 50;

/** Changes one entry, or takes it away, and deletes whatever it no longer needs. */
export function withEntry(shelf: Shelf, id: string, entry: Entry | undefined): Update[] {
  const before = shelf.entries.find((each) => each.id === id);
  const all = [...shelf.entries.filter((each) => each !== before), ...(entry ? [entry] : [])];
  const dropped = all.filter(({ published, draft }) => !published && !draft).slice(0, -SETBACKS_KEPT);
  return [
    saving(shelves, { ...shelf, entries: all.filter((each) => !dropped.includes(each)) }),
    ...(before ? leftBehind(shelf.id, before, entry) : []),
    ...(before?.published === entry?.published ? [] : [recheckIn(shelf.id)]),
  ];
}
