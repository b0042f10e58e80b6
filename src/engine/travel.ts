import { z } from 'zod';
import { refusal, refuse } from './core/refusal.ts';
import { rule } from './core/rule.ts';
import type { Player } from './player.ts';
import { type Activity, type Content, HOME, type Place } from './world.ts';

export const wrongPlace = refusal<{ activity: Activity }>('wrong-place');

/** Somebody standing in a place that the content has dropped is back in Geffen. */
export function whereIs(player: Player, { places }: Content): Place {
  return places.find(player.location) ?? places.get(HOME);
}

export function requirePlaceFor(activity: Activity, player: Player, content: Content): Place {
  const place = whereIs(player, content);
  return place.activity === activity ? place : refuse(wrongPlace({ activity }));
}

export const travel = rule('travel', { place: z.string() }, (player, { place }, { content }) => ({
  player: { ...player, location: place },
  event: { place: content.places.get(place) },
}));
