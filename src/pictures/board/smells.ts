import type { Placement } from '../art.ts';
import { circle, FOG, line, NIGHT, type Pen, shape } from '../brush.ts';
import { card } from './stationery.ts';

/** A word is too wide for a column, so each smell has a token, of its own outline as well as its own colour. */
const FIRST = { colour: '#7cf0d4', outline: 'M0 -23L23 0 0 23 -23 0z' };
const SECOND = { colour: '#ffb070', outline: card(-18, -18, 36, 36, 4) };
const UNKNOWN = { colour: FOG, outline: circle([0, 0, 20]) };
const WISPS = [-7, 0, 7].map((x) => `M${x} ${x ? -8 : -12}q-4 ${x ? 4 : 6} 0 ${x ? 8 : 12}t0 ${x ? 8 : 12}`).join('');

/** `pair` is 0 for the first two things and 1 for the last two. */
export const smellOf = (pair: number) => [FIRST, SECOND][pair] ?? UNKNOWN;

export function smellToken(pen: Pen, pair: number, [x, y, radius]: Placement): void {
  const { colour, outline } = smellOf(pair);
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 20, radius / 20);
  line(pen, outline, NIGHT, 3);
  shape(pen, outline, colour);
  line(pen, WISPS, NIGHT, 2.8);
  pen.restore();
}
