import { type Records, saving, type Update } from '../../core/records.ts';
import { type Entry, leftBehind, shelfOf, shelves, storyTexts, textId, type Version, versionsOf } from './shelves.ts';
import type { StoredStory } from './submitting.ts';

/** The digests of an entry's sources that were last compiled by a version before this one. */
export const outdatedSources = (entry: Entry, compiler: number) =>
  new Set(versionsOf(entry).flatMap((version) => (version.compiler < compiler && version.sourceDigest) || []));

/**
 * Puts a newly compiled text in place of the one that an older compiler made of the same source. The story keeps its id,
 * and so its readers. Nothing changes if it has meanwhile been replaced, removed, or compiled by another process.
 */
export function recompiled(serverId: string, id: string, story: StoredStory, records: Records): Update[] {
  const { json, source: _source, language: _language, ...facts } = story;
  const shelf = shelfOf(serverId, records);
  const before = shelf.entries.find((entry) => entry.id === id);
  if (!before || !outdatedSources(before, facts.compiler).has(facts.sourceDigest)) return [];
  const renewed = (version: Version | null) =>
    version?.sourceDigest === facts.sourceDigest ? { ...version, ...facts } : version;
  const after = { ...before, published: renewed(before.published), draft: renewed(before.draft) };
  return [
    saving(shelves, { ...shelf, entries: shelf.entries.map((entry) => (entry === before ? after : entry)) }),
    saving(storyTexts, { id: textId(after, facts), authorId: after.authorId, json }),
    ...leftBehind(serverId, before, after),
  ];
}
