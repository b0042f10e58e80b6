import { isBanned } from '../../bans.ts';
import type { Named } from '../../core/catalog.ts';
import { refusal, refuse } from '../../core/refusal.ts';
import type { Context } from '../../core/rule.ts';
import { GAP } from '../../tale/lines.ts';
import { storyOfTree } from '../../tale/trees.ts';
import type { Story } from '../graph.ts';
import { isDraft, publishedId, shelfHolding } from './ids.ts';
import { type Entry, entriesShown, shelves, storyTexts, textId, type Version } from './shelves.ts';
import { fromStoredJson } from './stored-json.ts';

export const storyNotHere = refusal('story-not-here');

type Here = Omit<Context, 'random'>;

/** A tale's name is one of its lines. */
const nameShown = ({ titledBy }: Entry, { name }: Version, records: Here['records']) =>
  titledBy && isBanned(titledBy, records) ? GAP : name;

/** A story by its id: one of the content's, one on this server's shelf, or a draft, for its author or a manager. */
export function storyOf(id: string, userId: string, { content, records, serverId, channelId, isManager }: Here): Story {
  const home = shelfHolding(id);
  if (!home) return content.stories.get(id);
  // An action that a timer runs has no server or channel, and may open any shelf's story.
  const isHome = serverId === home || (serverId ?? channelId) === undefined;
  const entry = isHome ? records.peek(shelves, home)?.entries.find((each) => each.id === publishedId(id)) : undefined;
  const mayPreview = isManager || entry?.authorId === userId;
  const version = isDraft(id) ? (mayPreview ? entry?.draft : null) : entry?.published;
  if (!entry || !version || isBanned(entry.authorId, records)) return refuse(storyNotHere());
  const { blurb, lines } = version;
  if (lines)
    return storyOfTree(entry.id, { id, name: nameShown(entry, version, records), blurb, lines }, { records, content });
  const text = records.peek(storyTexts, textId(entry, version));
  return text ? fromStoredJson(text, id) : refuse(storyNotHere());
}

/** The entries on this server's shelf. A damaged shelf counts as empty, so that other stories can still be listed. */
export const entriesHere = ({ serverId, records }: Here): Entry[] =>
  records.getReadable(shelves, serverId ? [serverId] : []).flatMap((shelf) => entriesShown(shelf, records));

export type Listing = Named & Version & { authorId: string };

/** This server's published stories. */
export const shelvedHere = (here: Here): Listing[] =>
  entriesHere(here).flatMap((entry) => {
    const { id, authorId, published } = entry;
    return published ? { ...published, id, authorId, emoji: '✍️', name: nameShown(entry, published, here.records) } : [];
  });
