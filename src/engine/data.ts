import { z } from 'zod';
import { lookUp } from './core/goods.ts';
import { deleting, type Records, type Unreadable, withUpdates } from './core/records.ts';
import { refusal, refuse } from './core/refusal.ts';
import { type Context, rule } from './core/rule.ts';
import { newPlayer } from './player.ts';
import { players } from './saves/players.ts';

const saveAmong = (unreadable: Unreadable[], userId: string) =>
  unreadable.find(({ kind, id }) => kind === players && id === userId);

/** The user's save, if there is one and it cannot be read. */
export const unreadableSaveOf = (userId: string, records: Records) =>
  saveAmong(records.about(userId).unreadable, userId);

/** Stands in for a damaged save while its owner exports or deletes it. No real save was made at its time. */
export const standInFor = (userId: string) => newPlayer(userId, 0);

const isFields = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Several records can each tell a part of one field: lists are joined, and so are the fields of objects. */
function joined(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier)) return earlier.concat(later);
  if (!isFields(earlier) || !isFields(later)) return later;
  const both = Object.entries(later).map(([name, field]) => [name, joined(lookUp(earlier, name), field)]);
  return { ...earlier, ...Object.fromEntries(both) };
}

/**
 * Everything stored about a user, as each kind of record tells it. With no save, that has the starting values, and with
 * one that cannot be read, its text. Any other such record is left out, since it may hold other people's secrets.
 */
export function dataOf(userId: string, { records, now }: Pick<Context, 'records' | 'now'>) {
  const { found, unreadable, isAllListed } = records.about(userId);
  const save = saveAmong(unreadable, userId);
  const newcomer = { ...players.export(newPlayer(userId, now), userId, now), createdAt: null };
  const start = save ? { id: userId, unreadableSave: save.text } : records.get(players, userId) ? {} : newcomer;
  return {
    data: found.reduce<unknown>((all, { kind, value }) => joined(all, kind.export(value, userId, now)), start),
    isEmpty: found.length + unreadable.length === 0,
    isComplete: isAllListed && unreadable.every((each) => each === save),
  };
}

/** The updates that forget a user, and the names of the kinds that `kept` something about them nonetheless. */
export function erasureOf(userId: string, records: Records) {
  const { found, unreadable, isAllListed } = records.about(userId);
  const dependent = found.flatMap(({ kind, value }) => kind.alsoForget?.(value, userId, records) ?? []);
  // A record can both count them and name them.
  const recounted = withUpdates(records, dependent);
  const forgotten = found.map(({ kind, value: { id } }) => {
    const value = recounted.get(kind, id);
    return { kind, id, value: value && kind.forget(value, userId) };
  });
  const damaged = unreadable.filter(({ kind, id, reason }) => reason === 'damaged' && kind.ownerOf?.(id) === userId);
  const kept = forgotten.filter(({ kind, value }) => value && kind.people(value).includes(userId));
  return {
    updates: [
      ...dependent,
      ...forgotten,
      ...damaged.map(({ kind, id }) => deleting(kind, id)),
      deleting(players, userId),
    ],
    kept: [...new Set(kept.map(({ kind }) => kind.name))],
    isComplete: isAllListed && damaged.length === unreadable.length,
  };
}

export const saveBegunSince = refusal('save-begun-since');

/** A confirmation is for the save that it was shown with, so it says when that one was made. */
export const eraseData = rule('eraseData', { createdAt: z.int() }, (player, { createdAt }, { records }) => {
  const hasSave = unreadableSaveOf(player.id, records) ?? records.get(players, player.id);
  if (hasSave && player.createdAt !== createdAt) refuse(saveBegunSince());
  const { updates, ...event } = erasureOf(player.id, records);
  return { player, also: updates, erases: true, event };
});
