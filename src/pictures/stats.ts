import type { Stat } from '../engine/character/sheet.ts';
import type { Emblem } from './art.ts';

export const STAT_EMBLEMS = {
  might: { icon: 'biceps', light: '#ffab76', deep: '#7a2e35' },
  wits: { icon: 'owl', light: '#8fd8ff', deep: '#24498c' },
  charm: { icon: 'charm', light: '#ffa8dc', deep: '#712c80' },
} satisfies Record<string, Emblem>;

const ANGLER: Emblem = { icon: 'fishing-pole', light: '#a0ffec', deep: '#14607c' };

/** A player's emblem. One with no character is an angler. */
export const emblemOf = (stat: Stat | null): Emblem => (stat ? STAT_EMBLEMS[stat] : ANGLER);
