import { z } from 'zod';
import { contentId, line, lineWith, named } from '../content-schemas.ts';
import type { ClueKind } from './clues.ts';
import { SAID, SHOWN, SLOTS } from './clues.ts';

const SMELLS = ['fish', 'smoke', 'flowers', 'mud'] as const;

const plainLines = z.array(lineWith([])).min(1);

/** A suspect or a place is its clue's first slot, so its own lines have only the others. */
const cluesOf = <Kind extends ClueKind>(kinds: Record<Kind, unknown>) =>
  Object.fromEntries(
    (Object.keys(kinds) as Kind[]).map((kind) => [kind, z.array(lineWith(SLOTS[kind].slice(1))).min(1)]),
  ) as Record<Kind, typeof plainLines>;

export const suspectSchema = z.strictObject({
  ...named,
  says: z.strictObject({ called: named.name, ...cluesOf(SAID), confesses: plainLines, protests: plainLines }),
});

export const hauntSchema = z.strictObject({
  says: z.strictObject({ at: z.string().min(1).max(50), ...cluesOf(SHOWN) }),
});

export const propSchema = z.strictObject({
  smell: z.enum(SMELLS),
  says: z.strictObject({ called: z.string().min(1).max(50), used: plainLines }),
});

export const crimeSchema = z.strictObject({
  ...named,
  tells: z.strictObject({
    opening: lineWith([], 420),
    beats: plainLines,
    deed: lineWith(['who', 'at', 'thing']),
    solved: line,
    unsolved: line,
  }),
  motives: z.record(contentId, line),
});

export const factSchema = z.strictObject({ text: z.array(z.string().min(1).max(100)).min(1) });
