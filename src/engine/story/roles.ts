import type { Random } from '../core/random.ts';
import { pick } from '../core/random.ts';
import type { Role, Story } from './graph.ts';
import type { Reading } from './reading.ts';
import type { Table } from './table.ts';
import { NO_PART } from './table.ts';

export const roleOf = (userId: string, { story, table }: Pick<Reading, 'story' | 'table'>) =>
  story.roles.find(({ id }) => id === table.parts[userId]?.role);

export const holdersOf = (role: Role, { parts }: Table) =>
  Object.keys(parts).filter((userId) => parts[userId]?.role === role.id);

/** Deals one of the roles that fewest people have, unless they have one or the story has none. */
export function withRole(table: Table, userId: string, story: Story, random: Random): Table {
  if (story.roles.length === 0 || roleOf(userId, { story, table })) return table;
  const fewest = Math.min(...story.roles.map((each) => holdersOf(each, table).length));
  const role = pick(
    random,
    story.roles.filter((each) => holdersOf(each, table).length === fewest),
  );
  return { ...table, parts: { ...table.parts, [userId]: { ...NO_PART, ...table.parts[userId], role: role.id } } };
}
