import type { Condition, FlagChange, Story } from '../../engine/story/graph.ts';
import type { Fault } from './schema.ts';

/** Everything in a story that can test or change flags, with its place in the file. */
function* flagUsers(story: Story): Generator<[Partial<Condition & FlagChange>, Fault['path']]> {
  for (const [index, aside] of story.standing.entries()) yield [aside, ['standing', index]];
  for (const section of ['passages', 'endings'] as const) {
    for (const part of story[section].values()) {
      yield [part, [section, part.id]];
      for (const [index, aside] of part.asides.entries()) yield [aside, [section, part.id, 'asides', index]];
    }
  }
  for (const { id, choices } of story.passages.values()) {
    for (const [index, choice] of choices.entries()) yield [choice, ['passages', id, 'choices', index]];
  }
}

const inBoth = (some: string[] = [], others: string[] = []) => new Set(some).intersection(new Set(others));

/** Uses of flags that are surely mistakes, but do not keep the story from being played. */
export function notesOn(story: Story): Fault[] {
  const users = [...flagUsers(story)];
  const neverSet = new Set(story.flags).difference(new Set(users.flatMap(([user]) => user.sets ?? [])));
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
