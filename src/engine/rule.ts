import type { z } from 'zod';
import type { Player } from './player.ts';
import type { Random } from './random.ts';
import type { Content } from './world.ts';

/** What a host may tune. */
export interface Tuning {
  castCooldownMs: number;
  encounterCooldownMs: number;
  tradeMinAgeMs: number;
}

/** Everything outside a save that a rule may depend on. */
export interface Context {
  content: Content;
  tuning: Tuning;
  random: Random;
  now: number;
  /** Whoever pressed the player's button, if it was not the player. */
  guest?: Player | undefined;
}

/** The save as it should now be, and what happened, for a screen to tell. */
export interface Change<Event> {
  player: Player;
  /** Present only if the guest's save changed too. */
  guest?: Player;
  event: Event;
}

/** The arguments of an action, each with its schema, so that they can be read back from a button. */
export type Fields = Record<string, z.ZodType>;
export type Arguments<Shape extends Fields> = { [Name in keyof Shape]: z.infer<Shape[Name]> };

export function rule<Shape extends Fields, Event>(
  fields: Shape,
  apply: (player: Player, args: Arguments<Shape>, context: Context) => Change<Event>,
) {
  return { fields, apply, openToGuests: false };
}

/** Marks a rule whose button is meant for other people too. It still acts on its owner's save. */
export const openToGuests = <Rule>(made: Rule) => ({ ...made, openToGuests: true });
