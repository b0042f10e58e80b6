import { type Command, nameOption, slash } from '../src/discord/command.ts';
import { boardsOf } from '../src/discord/screens/leaderboard.ts';
import { resolveName } from '../src/discord/typed.ts';

export const leaderboard = {
  definition: slash('leaderboard', "This server's best in coins, rank, level and heaviest fish").addStringOption(
    nameOption('board', 'Coins, Avatar rank, level, or a fish'),
  ),
  intent: (options, content) =>
    resolveName(options.getString('board') ?? 'coins', boardsOf(content).all, ({ id }) => ({
      type: 'leaderboard',
      board: id,
    })),
  suggest: ({ content }) => boardsOf(content).all,
} satisfies Command;
