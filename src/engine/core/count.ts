import { z } from 'zod';

/** Every number in a save: whole, never negative, and safe to add. */
export const count = z.int().nonnegative();
