import { z } from 'zod';
import type { Records } from '../core/records.ts';
import { deleting, saving } from '../core/records.ts';
import { rule } from '../core/rule.ts';
import * as games from '../games.ts';
import type { GroupGame } from './game.ts';
import { liveIndexOf } from './game.ts';
import type { Gathered } from './gathering.ts';
import { SOON } from './gathering.ts';
import { rechecks } from './rechecks.ts';

export const GAMES = Object.values(games) as GroupGame<Gathered>[];

/** Of each game, in one server. Any older one catches up at its next press. */
const RECHECKED = 25;

export const liveIdsIn = (serverId: string, { kind }: GroupGame<Gathered>, records: Records, most: number) =>
  records.list(liveIndexOf(kind.name), [serverId], most).map(([, id = '']) => id);

/** Has each of a server's live games take in a change that its managers have made, and say so on its message. */
export const recheck = rule('recheck', { id: z.string() }, (player, { id: serverId }, context) => {
  const looks = GAMES.flatMap((game) =>
    context.records
      .getReadable(game.kind, liveIdsIn(serverId, game, context.records, RECHECKED))
      // Each has an appointment of its own, since two of them may change one player's save.
      .map((state) => saving(game.kind, { ...state, gathering: { ...state.gathering, dueAt: SOON } })),
  );
  return { player, also: [...looks, deleting(rechecks, serverId)], event: {} };
});
