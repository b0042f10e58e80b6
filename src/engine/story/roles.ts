import { z } from 'zod';
import { pick } from '../core/random.ts';
import { refuse } from '../core/refusal.ts';
import { rule } from '../core/rule.ts';
import { press } from '../gathering/pressing.ts';
import { expecting } from '../gathering/timing.ts';
import { seenReading, storyGame } from './game.ts';
import type { Role } from './graph.ts';
import { storyMovedOn } from './opening.ts';
import type { Reading } from './reading.ts';
import type { Table } from './table.ts';
import { NO_PART } from './table.ts';

export const roleOf = (userId: string, { story, table }: Reading) =>
  story.roles.find(({ id }) => id === table.parts[userId]?.role);

export const holdersOf = (role: Role, { parts }: Table) =>
  Object.keys(parts).filter((userId) => parts[userId]?.role === role.id);

/** Deals one of the roles that fewest people have, unless the player has one. Its screen shows them theirs. */
export const takeRole = rule('takeRole', { story: z.string() }, (player, args, context) => {
  const reading = seenReading(player, args.story, context);
  const { story, progress, table } = reading;
  const event = { story: story.id };
  if (roleOf(player.id, reading)) return { player, event };
  if (progress.ending || story.roles.length === 0) refuse(storyMovedOn({ story: null }));

  const change = press(storyGame, player, { id: table.id }, context, (sitting) => {
    sitting.seat();
    const { state } = sitting;
    const fewest = Math.min(...story.roles.map((each) => holdersOf(each, state).length));
    const role = pick(
      context.random,
      story.roles.filter((each) => holdersOf(each, state).length === fewest),
    );
    const parts = { ...state.parts, [player.id]: { ...NO_PART, ...state.parts[player.id], role: role.id } };
    sitting.state = { ...state, parts, gathering: expecting(state.gathering, player.id) };
  });
  return { ...change, event };
});
