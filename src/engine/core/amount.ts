import { z } from 'zod';
import { refusal, refuse } from './refusal.ts';

export const MAX_QUANTITY = 1_000_000;

/** How many: a number, or a share of what the player has or can pay for when the rule runs. */
export const amountSchema = z.union([z.number(), z.enum(['all', 'half'])]);
export type Amount = z.infer<typeof amountSchema>;

export const badQuantity = refusal('bad-quantity');
export const halfOfOne = refusal('half-of-one');

export function requireQuantity(quantity: number): number {
  const isSound = Number.isInteger(quantity) && quantity >= 1 && quantity <= MAX_QUANTITY;
  return isSound ? quantity : refuse(badQuantity());
}

export function quantityOf(amount: Amount, available: number): number {
  if (typeof amount === 'number') return requireQuantity(amount);
  // Asking for one of nothing is refused by the rule itself, which says what is missing.
  if (available === 0) return 1;
  if (amount === 'half' && available === 1) refuse(halfOfOne());
  return requireQuantity(amount === 'half' ? Math.floor(available / 2) : available);
}
