import { z } from 'zod';
import { expecting } from '../core/gathering.ts';
import { pick } from '../core/random.ts';
import { saving } from '../core/records.ts';
import { refuse } from '../core/refusal.ts';
import { type Change, rule } from '../core/rule.ts';
import { requireWelcome } from '../server/settings.ts';
import type { Role } from './graph.ts';
import { storyMovedOn } from './opening.ts';
import { pressedReading, type Reading } from './reading.ts';
import { type Table, tables } from './table.ts';
import { seated } from './voting.ts';

export const roleOf = (userId: string, { story, table }: Reading) =>
  story.roles.find(({ id }) => id === table.seats[userId]?.role);

export const holdersOf = (role: Role, { seats }: Table) =>
  Object.keys(seats).filter((userId) => seats[userId]?.role === role.id);

/** Deals one of the roles that fewest people have, or shows the one that the player was dealt. */
export const takeRole = rule('takeRole', { story: z.string() }, (player, args, context): Change<{ role: Role }> => {
  const reading = pressedReading(player, args.story, context);
  const { story, progress } = reading;
  if (progress.mode !== 'private') requireWelcome(player.id, context);
  const dealt = roleOf(player.id, reading);
  if (dealt) return { player, event: { role: dealt } };
  if (progress.ending || story.roles.length === 0) refuse(storyMovedOn({ story: null }));

  const table = seated(reading.table, player.id);
  const fewest = Math.min(...story.roles.map((each) => holdersOf(each, table).length));
  const role = pick(
    context.random,
    story.roles.filter((each) => holdersOf(each, table).length === fewest),
  );
  const seats = { ...table.seats, [player.id]: { votes: 0, ...table.seats[player.id], role: role.id } };
  const gathering = expecting(table.gathering, player.id);
  return { player, also: [saving(tables, { ...table, seats, gathering })], event: { role } };
});
