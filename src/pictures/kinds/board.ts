import type { Art } from '../art.ts';
import { drawColumns } from '../board/columns.ts';
import { drawGrid } from '../board/grid.ts';
import { BOARD_HEIGHT, type Board } from '../board/layout.ts';
import { drawRows } from '../board/rows.ts';
import { card, label, pin } from '../board/stationery.ts';
import { drawTraces } from '../board/traces.ts';
import { GOLD, icon, line, NIGHT, type Pen, WIDTH, wash } from '../brush.ts';

const HEADING_SIZES = [52, 42, 36, 29];

function woodwork(pen: Pen): void {
  const ring = (inset: number) => card(inset, inset, WIDTH - 2 * inset, BOARD_HEIGHT - 2 * inset, 0);
  line(pen, ring(6), '#7c4c28', 13);
  line(pen, ring(6), '#4c2c14', 2, [130, 14, 22, 30]);
  line(pen, ring(13), `${GOLD}b0`, 2);
  for (const x of [12, WIDTH - 12]) for (const y of [12, BOARD_HEIGHT - 12]) pin(pen, x, y, '#e09a32');
}

export function drawBoard(pen: Pen, board: Board, art: Art): void {
  wash(pen, [NIGHT, '#2a1850']);
  icon(pen, 'magnifying-glass', [742, 778, 52], `${GOLD}70`);
  // The stairs of names leave this corner free.
  label(pen, board.heading, { x: 32, y: 82, width: 226, height: 118, align: 'left', colour: GOLD }, HEADING_SIZES);
  drawColumns(pen, board, art);
  drawGrid(pen, board);
  drawTraces(pen, board, art);
  woodwork(pen);
  drawRows(pen, board, art);
}
