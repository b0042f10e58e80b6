import { z } from 'zod';

export const POWERS = ['water', 'fire', 'earth', 'air'] as const;
export const powerSchema = z.enum(POWERS);
export type Power = z.infer<typeof powerSchema>;

export const MAX_POWER = 5;
export const MAX_RANK = POWERS.length * MAX_POWER;

/* What each power does at a level. */
export const linesPerCast = (water: number) => 1 + water;
export const encounterBonus = (fire: number) => fire;
export const encounterCoinFactor = (fire: number) => 1 + 0.5 * fire;
export const weightFactor = (earth: number) => 1 + 0.1 * earth;
export const ordersPerDay = (air: number) => 3 + air;
