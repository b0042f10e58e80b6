import { z } from 'zod';
import { NOBODY } from '../player.ts';
import type { World } from '../world.ts';

/** Somebody's own `text`, or the id of a `stock` line, which is told in each reader's language. With neither, it is gone. */
export const lineSchema = z.strictObject({ by: z.string(), text: z.string().nullable(), stock: z.string().nullable() });
export type Line = z.infer<typeof lineSchema>;

/** Stands for a line that has been taken out, so that the story around it still plays. */
export const GAP = '…';

export const stockLine = (stock: string, by = NOBODY): Line => ({ by, text: null, stock });
export const takenOut = <Kept extends Line>(line: Kept): Kept => ({ ...line, by: NOBODY, text: null, stock: null });
export const isThere = ({ text, stock }: Line) => (text ?? stock) !== null;

/** Not yet escaped. */
export const wordsOf = ({ text, stock }: Line, { openings, spares }: World) =>
  text ?? (stock && (openings.find(stock) ?? spares.find(stock))?.text) ?? GAP;

export const authorsOf = (lines: Line[]) => lines.flatMap(({ by }) => (by === NOBODY ? [] : by));
export const linesBy = (userId: string, lines: Line[]) =>
  lines.flatMap(({ by, text }) => (by === userId && text !== null ? text : []));
export const withoutAuthor = <Kept extends Line>(lines: Kept[], userId: string) =>
  lines.map((line) => (line.by === userId ? takenOut(line) : line));
