import { z } from 'zod';
import { deleting } from './core/records.ts';
import { refusal, refuse } from './core/refusal.ts';
import { type Context, rule } from './core/rule.ts';
import { newPlayer } from './player.ts';
import { players } from './saves/players.ts';

/** Everything stored about a user, as each kind of record tells it. With no save, that has the starting values. */
export function dataOf(userId: string, { records, now }: Pick<Context, 'records' | 'now'>) {
  const { found, isComplete } = records.about(userId);
  const data: Record<string, unknown> = {};
  for (const { kind, value } of found) {
    for (const [name, field] of Object.entries(kind.export(value, userId, now))) {
      const earlier = data[name];
      data[name] = Array.isArray(earlier) ? earlier.concat(field) : field;
    }
  }
  const start = { ...players.export(newPlayer(userId, now), userId, now), createdAt: null };
  return { data: { ...start, ...data }, isEmpty: found.length === 0, isComplete };
}

export const saveBegunSince = refusal('save-begun-since');

/** A confirmation is for the save that it was shown with, so it says when that one was made. */
export const eraseData = rule('eraseData', { createdAt: z.int() }, (player, { createdAt }, { records }) => {
  const { found, isComplete } = records.about(player.id);
  if (records.get(players, player.id) && player.createdAt !== createdAt) refuse(saveBegunSince());
  const forgotten = found.map(({ kind, value }) => ({ kind, id: value.id, value: kind.forget(value, player.id) }));
  return { player, also: [...forgotten, deleting(players, player.id)], erases: true, event: { isComplete } };
});
