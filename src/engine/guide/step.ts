import type { Action } from '../core/action.ts';
import type { Tally } from '../core/goods.ts';
import type { Context } from '../core/rule.ts';
import type { Order } from '../orders.ts';
import type { Player } from '../player.ts';
import type { Mark } from '../serial/town.ts';
import { travel, whereIs } from '../travel.ts';
import type { Encounter, Fish, Potion } from '../world.ts';

/** What the guide can see. */
export type Outlook = Omit<Context, 'random'> & { player: Player };

/** Why a step is worth taking. */
type Reason =
  | { to: 'grow' | 'drink' | 'claim' | 'claim-brew' | 'haul' | 'set-net' | 'rest' | 'season' | 'ending' }
  | { to: 'page'; day: number }
  | { to: 'errand'; goal: string }
  | { to: 'visitor'; mark: Mark }
  | { to: 'bring-up'; topic: string }
  | { to: 'deliver'; order: Order }
  | { to: 'meet'; what: string }
  | { to: 'adventure'; encounter: Encounter; odds: number }
  | { to: 'catch'; fish: Fish; count: number; aim: 'rank' | 'order' }
  | { to: 'discover' | 'hunt' | 'prosper'; water: string }
  | { to: 'earn'; water: string; missing: number }
  | { to: 'sell'; coins: number; rare: Tally }
  | { to: 'brew'; potion: Potion; count: number; uses: Tally };

/** `action` is the one press that it takes next, which may be a trip. Growing a power is a choice, and has none. */
export type NextStep = Reason & { action: Action | null };

export type Advice = (outlook: Outlook) => NextStep | false | undefined;

/** Somebody who has not cast for this long has stopped fishing. */
const QUIET_MS = 60_000;

export const isBetweenCasts = ({ player, now }: Outlook) => now - player.lastCastAt <= QUIET_MS;

export const at = (place: string, action: Action, { player, content }: Outlook) =>
  whereIs(player, content).id === place ? action : travel({ place });
