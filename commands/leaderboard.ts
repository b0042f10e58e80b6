import { leaderboardView } from '../src/discord/kit/links.ts';
import { type Command, nameOption } from '../src/discord/reading/command.ts';
import { resolveName } from '../src/discord/reading/typed.ts';
import { boardsOf, leaderboardScreens } from '../src/discord/screens/leaderboard.ts';

export const leaderboardCommand: Command = {
  name: 'leaderboard',
  topic: 'server',
  needsServer: true,
  screens: leaderboardScreens,
  options: { board: nameOption() },
  intent(typed, content, t) {
    const name = typed.getString('board');
    if (!name) return leaderboardView({ board: 'week' });
    return resolveName(name, boardsOf(content, t), ({ id }) => leaderboardView({ board: id }));
  },
  suggest: ({ content, t }) => boardsOf(content, t),
};
