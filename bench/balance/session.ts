import { act, type Deed, type DeedType } from '../../src/engine/act.ts';
import { DAY_MS } from '../../src/engine/orders.ts';
import type { Player } from '../../src/engine/player.ts';
import type { Random } from '../../src/engine/random.ts';
import type { Tuning } from '../../src/engine/rule.ts';
import type { Content } from '../../src/engine/world.ts';

export const MINUTE_MS = 60_000;
export const PRESS_MS = 3000;
export const TUNING: Tuning = { castCooldownMs: 2000, encounterCooldownMs: 10_000, tradeMinAgeMs: DAY_MS };

/** What a simulated player knows when choosing. `spent` is the share of the sitting that has gone. */
export interface Turn {
  player: Player;
  content: Content;
  now: number;
  spent: number;
}

/** A deed, with the presses that it takes if they differ from the usual way through the menus. */
export type Move = Deed & { presses?: number };

/** Chooses from the save alone, so habits combine with `??`. With nothing to do, the player waits. */
export type Habit = (turn: Turn) => Move | undefined;

/** Buying and selling are shelf, item, Other amount and the form. The rest are a screen and then its button. */
const usualPresses = (type: DeedType) => (type === 'buy' || type === 'sell' ? 4 : 2);

/** "Cast again", "Go again" and "Craft another" are on the screen that the last press brought. */
function repeats(move: Move, last: Move | undefined): boolean {
  if (move.type === 'fish') return last?.type === 'fish' || last?.type === 'travel';
  if (move.type === 'adventure') return last?.type === 'adventure' && last.encounter === move.encounter;
  return move.type === 'craft' && last?.type === 'craft' && last.potion === move.potion;
}

export interface Sitting {
  content: Content;
  random: Random;
  start: number;
  minutes: number;
}

/** Plays one sitting through the real engine, and yields the save after each deed. */
export function* sit(save: Player, habit: Habit, { content, random, start, minutes }: Sitting) {
  const length = minutes * MINUTE_MS;
  let player = save;
  let last: Move | undefined;
  // The first press opens the panel.
  let now = start + PRESS_MS;
  while (true) {
    const move = habit({ player, content, now, spent: (now - start) / length });
    now += PRESS_MS * (!move || repeats(move, last) ? 1 : (move.presses ?? usualPresses(move.type)));
    if (move?.type === 'adventure') {
      now = Math.max(now, (player.character?.lastEncounterAt ?? 0) + TUNING.encounterCooldownMs);
    }
    if (now > start + length) return;
    if (!move) continue;
    const outcome = act(player, move, { content, tuning: TUNING, random, now });
    if ('refusal' in outcome) throw new Error(`${JSON.stringify(move)} was refused: ${outcome.refusal.code}`);
    player = outcome.player;
    last = move;
    yield { player, elapsedMs: now - start };
  }
}
