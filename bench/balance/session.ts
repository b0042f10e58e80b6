import { drink, grow } from '../../src/engine/avatar/ranks.ts';
import { brew } from '../../src/engine/brewing.ts';
import { adventure } from '../../src/engine/character/encounters.ts';
import { rest, useItem } from '../../src/engine/character/healing.ts';
import { nameCharacter } from '../../src/engine/character/naming.ts';
import type { Action } from '../../src/engine/core/action.ts';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import type { Random } from '../../src/engine/core/random.ts';
import type { Records } from '../../src/engine/core/records.ts';
import { attempt } from '../../src/engine/core/refusal.ts';
import type { Tuning } from '../../src/engine/core/rule.ts';
import { cast } from '../../src/engine/fishing.ts';
import { meet } from '../../src/engine/guide/introductions.ts';
import type { Outlook } from '../../src/engine/guide/step.ts';
import { bringUp } from '../../src/engine/guide/today.ts';
import { claim } from '../../src/engine/journal.ts';
import { deliver } from '../../src/engine/orders.ts';
import { buyGear } from '../../src/engine/outfitter.ts';
import type { Player } from '../../src/engine/player.ts';
import { readAlone } from '../../src/engine/serial/reading.ts';
import { buy, sell, sellSpare } from '../../src/engine/shop.ts';
import { setUp, travel } from '../../src/engine/travel.ts';
import { haulNet, setNet } from '../../src/engine/waters/net.ts';
import type { Content } from '../../src/engine/world.ts';

export const MINUTE_MS = 60_000;
export const MINUTES_A_DAY = 10;
/** Seconds a press. */
export const PACES = [2, 3, 5];
export const TUNING: Tuning = {
  castCooldownMs: 2000,
  encounterCooldownMs: 10_000,
  tradeMinAgeMs: DAY_MS,
  voteMs: MINUTE_MS,
};

export const ERRANDS = [travel, setUp, buy, buyGear, sell, sellSpare, brew];
const PLAY = [cast, adventure, rest, useItem, nameCharacter, drink, grow, claim, deliver, meet, haulNet, setNet];
const RULES = new Map([...ERRANDS, ...PLAY, bringUp, readAlone].map((rule) => [rule.type, rule]));

/** These rules read nothing but the player's own save. */
export const NO_RECORDS: Records = {
  get: () => undefined,
  peek: () => undefined,
  getReadable: () => [],
  isUnreadable: () => false,
  mentioning: () => [],
  list: () => [],
  listEach: () => [],
  about: () => ({ found: [], unreadable: [], isAllListed: true }),
};

/** What a simulated player knows when choosing. `spent` is the share of the sitting that has gone. */
export type Turn = Outlook & { spent: number };

/** An action, with the presses that it takes if that is more than one. */
export type Move = Action & { presses?: number };

/** Chooses from the save alone, so habits combine with `??`. With nothing to do, the player waits. */
export type Habit = (turn: Turn) => Move | undefined;

export interface Sitting {
  serverId?: string;
  pace?: number;
  minutes?: number;
  content: Content;
  random: Random;
  start: number;
}

/** Plays one sitting through the real engine, and yields the save after each move. A refusal ends the study. */
export function* sit(save: Player, habit: Habit, sitting: Sitting) {
  const { content, random, start, serverId, minutes = MINUTES_A_DAY, pace = 3 } = sitting;
  const length = minutes * MINUTE_MS;
  // The first press opens the panel.
  const now = start + pace * 1000;
  const turn = {
    content,
    tuning: TUNING,
    random,
    records: NO_RECORDS,
    ownerId: save.id,
    serverId,
    now,
    spent: 0,
    player: save,
  };
  while (true) {
    turn.spent = (turn.now - start) / length;
    const move = habit(turn);
    turn.now += pace * 1000 * (move?.presses ?? 1);
    if (move?.type === adventure.type)
      turn.now = Math.max(turn.now, (turn.player.character?.lastEncounterAt ?? 0) + TUNING.encounterCooldownMs);
    if (turn.now > start + length) return;
    if (!move) continue;
    const outcome = attempt(() => RULES.get(move.type)?.run(turn.player, move as never, turn));
    if (!outcome || 'refusal' in outcome) throw new Error(`Refused: ${JSON.stringify({ move, outcome })}`);
    turn.player = outcome.player;
    yield { player: turn.player, move, elapsedMs: turn.now - start };
  }
}
