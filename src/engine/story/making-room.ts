import type { Records, Update } from '../core/records.ts';
import { deleting } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import type { StoryLog } from './log.ts';
import { MAX_PLACES } from './log.ts';
import type { Mode } from './progress.ts';
import { publishedId, shelfHolding } from './shelf/ids.ts';
import { shelfOf } from './shelf/shelves.ts';
import { tableId, tables } from './table.ts';

/** `story` is the one to begin, and `oldest` the one whose place would make room for it. */
export const tooManyPlaces = refusal<{ most: number; story: string; mode: Mode; oldest: string }>('too-many-places');

/** Stories come and go on a shelf, and an id is never used again, so a log forgets those that have left this one. */
function isGoneFrom(home: string | undefined, records: Records): (story: string) => boolean {
  const remaining = new Set(home ? shelfOf(home, records).entries.map(({ id }) => id) : []);
  return (story) => home !== undefined && shelfHolding(story) === home && !remaining.has(publishedId(story));
}

/**
 * A reader's log with room for a place in this story, and the deletions that takes. A finished reading goes unasked,
 * since its ending is kept. One that is under way goes only if they `mayGiveUp` their oldest.
 */
export function makeRoom(
  before: StoryLog,
  { story, mode, mayGiveUp }: { story: string; mode: Mode; mayGiveUp: boolean },
  records: Records,
): { log: StoryLog; deletions: Update[] } {
  const isGone = isGoneFrom(shelfHolding(story), records);
  const kept = before.places.filter((each) => !isGone(each.story));
  const isFull = kept.length >= MAX_PLACES && !kept.some((each) => each.story === story);
  const oldest = isFull ? (kept.find(({ isOver }) => isOver) ?? kept[0]) : undefined;
  if (oldest && !oldest.isOver && !mayGiveUp)
    refuse(tooManyPlaces({ most: MAX_PLACES, story, mode, oldest: oldest.story }));

  const places = kept.filter((each) => each !== oldest);
  return {
    log: { ...before, places, endings: before.endings.filter((each) => !isGone(each.story)) },
    deletions: before.places
      .filter((each) => !places.includes(each))
      .map((each) => deleting(tables, tableId(before.id, each.story))),
  };
}
