import type { Fault } from './schema.ts';

/** Something in a story that tests or changes flags, with its place in the file. */
export type FlagUse = [Partial<Record<'if' | 'unless' | 'sets' | 'clears', string[]>>, Fault['path']];

const inBoth = (some: string[] = [], others: string[] = []) => new Set(some).intersection(new Set(others));

/** Uses of flags that are surely mistakes, but do not keep the story from being played. */
export function notesOn(flags: string[], users: FlagUse[]): Fault[] {
  const neverSet = new Set(flags).difference(new Set(users.flatMap(([user]) => user.sets ?? [])));
  const notes: Fault[] = [];
  for (const [user, path] of users) {
    const note = (key: string, message: string) => notes.push({ path: [...path, key], message });
    for (const key of ['if', 'unless'] as const) {
      for (const flag of user[key] ?? []) if (neverSet.delete(flag)) note(key, `"${flag}" is tested, but never set.`);
    }
    for (const flag of inBoth(user.if, user.unless)) {
      note('unless', `"${flag}" is under both "if" and "unless", so this is never shown.`);
    }
    for (const flag of inBoth(user.sets, user.clears)) {
      note('clears', `"${flag}" is under both "sets" and "clears", and ends up set.`);
    }
  }
  return notes;
}
