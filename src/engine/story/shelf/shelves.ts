import { z } from 'zod';
import { withoutBanned } from '../../bans.ts';
import { count } from '../../core/count.ts';
import { deleting, type Kind, type Records, saving, type Update } from '../../core/records.ts';
import { precedents, precedentsId } from '../precedents.ts';

/** What a list needs to know of one sending of a story, without opening its text. */
const versionSchema = z.strictObject({
  digest: z.string(),
  name: z.string(),
  blurb: z.string(),
  language: z.string().optional(),
  passages: count,
  endings: count,
  hasRoles: z.boolean(),
  sentAt: count,
});

const entrySchema = z.strictObject({
  id: z.string(),
  authorId: z.string(),
  /** With the author, this is what makes a file a new version of the same story. */
  name: z.string(),
  published: versionSchema.nullable(),
  draft: versionSchema.nullable(),
  /** What a manager or the host last did against it, kept for the author until they send it again. */
  setback: z.strictObject({ what: z.enum(['declined', 'removed', 'removedByHost']), reason: z.string() }).nullable(),
});

const shelfSchema = z.strictObject({ id: z.string(), lastNumber: count, entries: z.array(entrySchema) });

export type Version = z.infer<typeof versionSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Shelf = z.infer<typeof shelfSchema>;

/** The stories that one server's members have sent in, the newest last. It is read only when somebody there asks. */
export const shelves: Kind<Shelf> = {
  name: 'shelf',
  schema: shelfSchema,
  // Version 2 only allows one more kind of setback.
  migrations: [(older) => older as object],
  people: ({ entries }) => entries.map(({ authorId }) => authorId),
  export: ({ id: server, entries }, userId) => ({
    submissions: entries.filter(({ authorId }) => authorId === userId).map((entry) => ({ server, ...entry })),
  }),
  forget: (shelf, userId) => ({ ...shelf, entries: shelf.entries.filter(({ authorId }) => authorId !== userId) }),
  alsoForget: ({ id, entries }, userId) =>
    entries.filter(({ authorId }) => authorId === userId).flatMap((entry) => leftBehind(id, entry, undefined)),
};

const textSchema = z.strictObject({ id: z.string(), authorId: z.string(), json: z.string() });

export type StoryText = z.infer<typeof textSchema>;

/** One version of a story, checked and stored. Its id has its digest in it. */
export const storyTexts: Kind<StoryText> = {
  name: 'story-text',
  schema: textSchema,
  neverChanges: true,
  people: ({ authorId }) => [authorId],
  export: ({ id, json }) => ({ submittedTexts: [{ id, json }] }),
  forget: () => undefined,
};

export const textId = ({ id }: Entry, { digest }: Version) => `${id}.${digest}`;

export const textIdsOf = (entry: Entry | undefined) =>
  entry ? [entry.published, entry.draft].flatMap((version) => (version ? textId(entry, version) : [])) : [];

export const shelfOf = (serverId: string, records: Records): Shelf =>
  records.get(shelves, serverId) ?? { id: serverId, lastNumber: 0, entries: [] };

/** Nobody sees a banned author's stories, so no manager could clear them, and they count toward no limit. */
export const entriesShown = ({ entries }: Shelf, records: Records) =>
  withoutBanned(entries, ({ authorId }) => authorId, records);

/** Deletes the records that an entry needed before a change, and does not after it. Every way off a shelf ends here. */
export function leftBehind(serverId: string, before: Entry, after: Entry | undefined): Update[] {
  const unused = textIdsOf(before).filter((text) => !textIdsOf(after).includes(text));
  return [
    ...unused.map((text) => deleting(storyTexts, text)),
    ...(before.published && !after?.published ? [deleting(precedents, precedentsId(serverId, before.id))] : []),
  ];
}

/** Entries that are only a manager's word to their author. */
const SETBACKS_KEPT = 50;

/** Changes one entry, or takes it away, and deletes whatever it no longer needs. */
export function withEntry(shelf: Shelf, id: string, entry: Entry | undefined): Update[] {
  const before = shelf.entries.find((each) => each.id === id);
  const all = [...shelf.entries.filter((each) => each !== before), ...(entry ? [entry] : [])];
  const dropped = all.filter(({ published, draft }) => !published && !draft).slice(0, -SETBACKS_KEPT);
  return [
    saving(shelves, { ...shelf, entries: all.filter((each) => !dropped.includes(each)) }),
    ...(before ? leftBehind(shelf.id, before, entry) : []),
  ];
}
