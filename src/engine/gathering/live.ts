import { z } from 'zod';
import { type Kind, type Records, saving, type Update } from '../core/records.ts';
import { type Context, rule } from '../core/rule.ts';
import * as games from '../games.ts';
import { isUnderWay, owingPage, savingSerial, serials } from '../serial/serials.ts';
import { shelfHolding } from '../story/shelf/ids.ts';
import { shelves } from '../story/shelf/shelves.ts';
import { taleTrees } from '../tale/trees.ts';
import type { GroupGame } from './game.ts';
import { liveGames } from './game.ts';
import type { Gathered } from './gathering.ts';
import { AT_ONCE, isLive, SOON } from './gathering.ts';
import { nudged, recheckIn } from './nudges.ts';

export const GAMES = Object.values(games) as GroupGame<Gathered>[];

/** Of each game, in one server. Any older one catches up at its next press. */
const RECHECKED = 25;

const dueBy = (dueAt: number, kind: Kind<Gathered>, state: Gathered) =>
  saving(kind, { ...state, gathering: { ...state.gathering, dueAt } });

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
    .map((state) => dueBy(dueAt, kind, state));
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

/** After a ban or its end, has all that is live and shows this user's seat or writing take that in. */
export const recheckOf = (userId: string, records: Records): Update[] =>
  records.about(userId).found.flatMap(({ kind, value }) => {
    const serverId = kind === shelves ? value.id : kind === taleTrees && shelfHolding(value.id);
    if (serverId) return recheckIn(serverId);
    const game = GAMES.find((each) => each.kind === kind);
    const state = game && records.get(game.kind, value.id);
    return state && isLive(state.gathering) ? dueBy(AT_ONCE, game.kind, state) : [];
  });
