import { z } from 'zod';
import { saving } from '../../core/records.ts';
import { outdated, refusal, refuse } from '../../core/refusal.ts';
import { type Context, rule } from '../../core/rule.ts';
import { announcingDraft } from '../../moderation/announcing.ts';
import { NOBODY } from '../../player.ts';
import { requireWelcome } from '../../server/settings.ts';
import { fold } from '../graph.ts';
import { shelfStoryId } from './ids.ts';
import {
  type Entry,
  entriesShown,
  type Shelf,
  shelfOf,
  storyTexts,
  textId,
  type Version,
  withEntry,
} from './shelves.ts';
import { type SourceFile, sourceId, storySources } from './sources.ts';

export const MAX_DRAFTS = { member: 3, tales: 10, server: 25 };

export const submitInServer = refusal('submit-in-server');
export const tooManyDrafts = refusal<{ whose: keyof typeof MAX_DRAFTS; most: number }>('too-many-drafts');

/** All that a shelf stores of a story that has passed its check. */
export interface StoredStory extends Omit<Version, 'sentAt'> {
  json: string;
  source: SourceFile;
  sourceDigest: string;
}

/** The server whose shelf a member may send to. This is asked before any file is fetched, and again after. */
export function shelfOpenTo(userId: string, context: Omit<Context, 'random'>): string {
  requireWelcome(userId, context);
  return context.serverId ?? refuse(submitInServer());
}

/** Puts a draft before the managers, as a new story or as the next version of an `earlier` one. */
export function withDraft(
  shelf: Shelf,
  earlier: Entry | undefined,
  fields: Pick<Entry, 'authorId' | 'titledBy'> & { draft: Version },
  context: Context,
) {
  const drafts = entriesShown(shelf, context.records).filter((each) => each.draft && each !== earlier);
  const own = drafts.filter(({ authorId }) => authorId === fields.authorId);
  const whose = fields.authorId === NOBODY ? 'tales' : 'member';
  if (own.length >= MAX_DRAFTS[whose]) refuse(tooManyDrafts({ whose, most: MAX_DRAFTS[whose] }));
  if (drafts.length >= MAX_DRAFTS.server) refuse(tooManyDrafts({ whose: 'server', most: MAX_DRAFTS.server }));

  // Ids come from the clock so that none is used twice, even after a shelf is erased: saves may still name an old one.
  const lastNumber = Math.max(context.now, shelf.lastNumber + 1);
  const entry: Entry = {
    ...fields,
    id: earlier?.id ?? shelfStoryId(shelf.id, lastNumber),
    name: fields.draft.name,
    published: earlier?.published ?? null,
    setback: null,
  };
  return { entry, also: [...withEntry({ ...shelf, lastNumber }, entry.id, entry), ...announcingDraft(context)] };
}

/** An argument that only an upload can supply. It never parses from a button, so nothing reaches a shelf unchecked. */
const fromUpload = <Value>() => z.custom<Value>(() => false);

/** Saves a checked story as its author's draft. `report` is only handed on, for the screen. */
export const submit = rule(
  'submit',
  { stored: fromUpload<StoredStory>(), report: fromUpload<unknown>() },
  (player, args, context) => {
    const { json, source, ...version } = args.stored;
    const shelf = shelfOf(shelfOpenTo(player.id, context), context.records);
    const earlier = shelf.entries.find(
      ({ authorId, name }) => authorId === player.id && fold(name) === fold(version.name),
    );
    // Twine has no place to say, so a story is taken to be in the language that its author plays in.
    const draft = { ...version, language: version.language ?? context.locale, sentAt: context.now };
    const { entry, also: shelved } = withDraft(shelf, earlier, { authorId: player.id, draft }, context);
    const also = [
      ...shelved,
      saving(storyTexts, { id: textId(entry, draft), authorId: player.id, json }),
      saving(storySources, { id: sourceId(entry, draft.sourceDigest), authorId: player.id, ...source }),
    ];
    return { player, also, event: { entry, draft, isReplacement: Boolean(earlier?.draft), report: args.report } };
  },
);

/** An author takes back the whole story, or else the `draft` whose digest their button names, if it had one. */
export const retract = rule(
  'retract',
  { story: z.string(), all: z.boolean(), draft: z.string().nullable().default(null) },
  (player, { story, all, draft }, context) => {
    const shelf = shelfOf(context.serverId ?? refuse(submitInServer()), context.records);
    const entry = shelf.entries.find(({ id, authorId }) => id === story && authorId === player.id);
    if (!all && entry?.draft && entry.draft.digest !== draft) refuse(outdated());
    const rest = entry?.published && !all ? { ...entry, draft: null, setback: null } : undefined;
    return { player, also: entry ? withEntry(shelf, story, rest) : [], event: {} };
  },
);
