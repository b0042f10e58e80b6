import { z } from 'zod';
import { lineWith } from '../content-schemas.ts';

export const MAX_LENGTH = { line: 120, title: 40 };

export const openingSchema = z.strictObject({ text: z.string().min(1).max(200) });

/** A line that the bot lends, or slips in. */
export const spareSchema = z.discriminatedUnion('for', [
  z.strictObject({ for: z.enum(['middle', 'ending']), text: z.string().min(1).max(MAX_LENGTH.line) }),
  z.strictObject({ for: z.literal('title'), text: z.string().min(1).max(MAX_LENGTH.title) }),
]);

const twistOf = <Needs extends string>(needs: Needs, ...slots: string[]) =>
  z.strictObject({ needs: z.literal(needs), text: lineWith(slots, 200) });

export const twistSchema = z.discriminatedUnion('needs', [
  twistOf('nothing'),
  twistOf('ending'),
  twistOf('character', 'character'),
  twistOf('fish', 'player', 'thing', 'weight'),
  twistOf('item', 'player', 'thing'),
]);
