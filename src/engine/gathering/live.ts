import { z } from 'zod';
import { type Kind, saving, type Update } from '../core/records.ts';
import { type Context, rule } from '../core/rule.ts';
import * as games from '../games.ts';
import { isUnderWay, owingPage, savingSerial, serials } from '../serial/serials.ts';
import type { GroupGame } from './game.ts';
import { liveGames } from './game.ts';
import type { Gathered } from './gathering.ts';
import { AT_ONCE, SOON } from './gathering.ts';
import { nudged } from './nudges.ts';

export const GAMES = Object.values(games) as GroupGame<Gathered>[];

/** Of each game, in one server. Any older one catches up at its next press. */
const RECHECKED = 25;

/** Has the clock look at a server's live games of a kind. Each has its own appointment, since two may change one save. */
export function lookingAt(
  kind: Kind<Gathered>,
  dueAt: typeof AT_ONCE | typeof SOON,
  context: Context,
  isWanted = (_id: string) => true,
): Update[] {
  const ids = liveGames(kind, RECHECKED, context).map(({ id }) => id);
  return context.records
    .getReadable(kind, ids.filter(isWanted))
    .filter(({ gathering }) => gathering.dueAt !== AT_ONCE)
    .map((state) => saving(kind, { ...state, gathering: { ...state.gathering, dueAt } }));
}

/** Has each of a server's live games, and its serial, take in a change that its managers have made, and say so on its message. */
export const recheck = rule('recheck', { id: z.string() }, (player, { id: serverId }, context) => {
  const looks = GAMES.flatMap(({ kind }) => lookingAt(kind, SOON, { ...context, serverId }));
  const [serial] = context.records.getReadable(serials, [serverId]);
  const page = isUnderWay(serial)
    ? [savingSerial(serial, context.now), ...owingPage(serial, serial.run.today, context.now)]
    : [];
  return { player, also: [...looks, ...page, nudged('recheck', serverId)], event: {} };
});
