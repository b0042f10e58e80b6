import { z } from 'zod';
import type { Player } from './player.ts';
import { refuse } from './refusal.ts';
import { rule } from './rule.ts';
import { type Activity, type Content, HOME, type Place } from './world.ts';

/** Somebody standing in a place that the content has dropped is back in Geffen. */
export function whereIs(player: Player, { places }: Content): Place {
  return places.find(player.location) ?? places.get(HOME);
}

export function requirePlaceFor(activity: Activity, player: Player, content: Content): Place {
  const place = whereIs(player, content);
  return place.activity === activity ? place : refuse({ code: 'wrong-place', activity });
}

export const travel = rule({ place: z.string() }, (player, { place }, { content }) => ({
  player: { ...player, location: place },
  event: { place: content.places.get(place) },
}));
