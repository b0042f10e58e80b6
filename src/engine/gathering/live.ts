import { z } from 'zod';
import { saving } from '../core/records.ts';
import { rule } from '../core/rule.ts';
import * as games from '../games.ts';
import { isUnderWay, owingPage, savingSerial, serials } from '../serial/serials.ts';
import type { GroupGame } from './game.ts';
import { liveGames } from './game.ts';
import type { Gathered } from './gathering.ts';
import { SOON } from './gathering.ts';
import { nudged } from './nudges.ts';

export const GAMES = Object.values(games) as GroupGame<Gathered>[];

/** Of each game, in one server. Any older one catches up at its next press. */
const RECHECKED = 25;

/** Has each of a server's live games, and its serial, take in a change that its managers have made, and say so on its message. */
export const recheck = rule('recheck', { id: z.string() }, (player, { id: serverId }, context) => {
  const looks = GAMES.flatMap((game) =>
    context.records
      .getReadable(
        game.kind,
        liveGames(game.kind, RECHECKED, { ...context, serverId }).map(({ id }) => id),
      )
      // Each has an appointment of its own, since two of them may change one player's save.
      .map((state) => saving(game.kind, { ...state, gathering: { ...state.gathering, dueAt: SOON } })),
  );
  const [serial] = context.records.getReadable(serials, [serverId]);
  const page = isUnderWay(serial)
    ? [savingSerial(serial, context.now), ...owingPage(serial, serial.run.today, context.now)]
    : [];
  return { player, also: [...looks, ...page, nudged('recheck', serverId)], event: {} };
});
