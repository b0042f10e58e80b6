import { GOLD, NIGHT, type Pen } from '../brush.ts';
import { write } from '../lettering.ts';
import type { PictureOf } from '../picture.ts';
import { starscape } from '../scenery.ts';

export const BOARD_HEIGHT = 800;

export function drawBoard(pen: Pen, board: PictureOf<'board'>): void {
  starscape(pen, NIGHT);
  write(pen, board.heading, { x: 400, y: 60, size: 48, width: 730, colour: GOLD });
}
