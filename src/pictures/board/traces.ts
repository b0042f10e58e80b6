import type { Art, Placement } from '../art.ts';
import { CREAM, FOG, icon, medallion, NIGHT, type Pen } from '../brush.ts';
import { specimenBadge } from '../fish.ts';
import { itemArt } from '../looks.ts';
import { BANDS, type Board, columnX, leftOf } from './layout.ts';
import { smellToken } from './smells.ts';

type Token = (spot: Placement) => void;

/** For one to four tokens, each as large as the foot of a column allows. */
const HEAPS: Placement[][] = [
  [[0, 0, 27]],
  [
    [-10, -15, 20],
    [10, 15, 20],
  ],
  [
    [0, -16, 19],
    [-15, 18, 15],
    [15, 18, 15],
  ],
  [
    [-15, -17, 15],
    [15, -17, 15],
    [-15, 17, 15],
    [15, 17, 15],
  ],
];

function crowdToken(pen: Pen, [x, y, radius]: Placement): void {
  medallion(pen, [x, y, radius], CREAM, NIGHT);
  icon(pen, 'three-friends', [x, y, radius * 1.55], NIGHT);
}

/** One for each different thing found at a place, however many clues tell of it. */
function tokensAt(pen: Pen, { things, traces }: Board, column: number, art: Art): Token[] {
  const here = traces.filter((trace) => trace.column === column);
  const dropped = things.filter((_, index) => here.some(({ thing }) => thing === index));
  const smells = new Set(here.flatMap(({ smell }) => smell || []));
  const pairOf = (word: string) => Math.floor(things.findIndex(({ smell }) => smell === word) / 2);
  const tokens: Token[] = [];
  for (const { item } of dropped) tokens.push((spot) => specimenBadge(pen, itemArt(art, item), spot));
  for (const smell of smells) tokens.push((spot) => smellToken(pen, pairOf(smell), spot));
  if (here.some(({ isCrowded }) => isCrowded)) tokens.push((spot) => crowdToken(pen, spot));
  return tokens;
}

export function drawTraces(pen: Pen, board: Board, art: Art): void {
  const middle = (BANDS.traces + BANDS.end) / 2;
  icon(pen, 'footprint', [leftOf(0) - 36, middle, 46], `${FOG}b0`);
  for (const column of board.places.keys()) {
    const tokens = tokensAt(pen, board, column, art).slice(0, HEAPS.length);
    for (const [index, [x, y, radius]] of (HEAPS[tokens.length - 1] ?? []).entries())
      tokens[index]?.([columnX(column) + x, middle + y, radius]);
  }
}
