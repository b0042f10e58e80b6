import { z } from 'zod';
import { count } from '../core/count.ts';
import type { Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import type { GatheringMove } from '../gathering/moves.ts';
import { makeMove } from '../gathering/moves.ts';
import { moveHere } from '../gathering/pressing.ts';
import type { Player } from '../player.ts';
import { seenReading, storyGame } from './game.ts';
import { tableId } from './table.ts';

/* The buttons that 0.1.0 and 0.2.0 posted. Each named its story, its round and the edition of its choices. */

export const oldFields = { story: z.string(), at: z.string() };
/** Buttons from before messages were numbered belong to panel 0. */
export const panelField = count.default(0);

function asMove(
  player: Player,
  args: { story: string; at: string; panel: number },
  move: GatheringMove,
  context: Context,
) {
  const { table, edition } = seenReading(player, args.story, context);
  const [step = '', shown = edition] = args.at.split('.');
  const round = shown === edition ? Number.parseInt(step, 36) || 0 : 0;
  return makeMove(storyGame, player, { id: table.id, panel: args.panel, round, move }, context);
}

export const choose = rule('choose', { ...oldFields, choice: count, panel: panelField }, (player, args, context) =>
  asMove(player, args, args.choice, context),
);

export const closeVote = rule(
  'closeVote',
  { ...oldFields, panel: panelField, due: z.number().default(0) },
  (player, args, context) => asMove(player, args, 'close', context),
);

export const answer = rule('answer', { ...oldFields, panel: panelField, word: z.string() }, (player, args, context) =>
  asMove(player, args, [args.word], context),
);

export const bringDown = rule('bringDown', { story: z.string() }, (player, { story }, context) =>
  moveHere(storyGame, tableId(context.ownerId, story), player, context),
);
