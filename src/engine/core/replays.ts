import { refusal } from './refusal.ts';

/*
 * An interaction may be delivered twice, or to two copies of the bot. Its id begins with the time that it was made, so
 * a short list of a player's latest ids is enough: whatever is older than all of a full list is too old to act on.
 */
const FEWEST = 8;
const MOST = 256;
/** Ids this close to the newest are all kept, since two processes may take them in either order. In id units: 1 s. */
const CLOSE = 1000 * 2 ** 22;

/** Discord delivers nothing this late, so ids that far ahead came from a stand-in with a wrong clock. */
const FAR = 900 * CLOSE;

const believable = (id: string, ids: readonly string[]) => (Number(ids.at(-1)) - Number(id) > FAR ? [] : ids);

const isBefore = (a: string, b: string) => (a.length === b.length ? a < b : a.length < b.length);

const isClose = (id: string, ids: readonly string[]) => Number(id) >= Number(ids.at(-1)) - CLOSE;

export const tooLate = refusal('too-late');

export function standingOf(id: string, remembered: readonly string[]): 'new' | 'handled' | 'too-old' {
  if (remembered.includes(id)) return 'handled';
  const handled = believable(id, remembered);
  const mayBeForgotten = handled.length >= (isClose(id, handled) ? MOST : FEWEST) && isBefore(id, handled[0] ?? '');
  return mayBeForgotten ? 'too-old' : 'new';
}

export function remember(id: string, remembered: readonly string[]): string[] {
  const handled = believable(id, remembered);
  const ids = handled.toSpliced(handled.findLastIndex((each) => isBefore(each, id)) + 1, 0, id);
  const close = ids.length - ids.findIndex((each) => isClose(each, ids));
  return ids.slice(-Math.min(MOST, Math.max(FEWEST, close)));
}
