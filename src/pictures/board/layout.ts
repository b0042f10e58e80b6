import type { PictureOf } from '../picture.ts';

export type Board = PictureOf<'board'>;

export const BOARD_HEIGHT = 830;
export const PLACES = 4;
export const COLUMNS = 8;
export const CRIME_ROW = 4;

export const CELL = { width: 63, height: 72 };
/** Where each band begins, from the top down. */
export const BANDS = { names: 24, art: 276, grid: 368, traces: 740, end: 812 };
export const MARGIN = 24;
const GRID_LEFT = 266;
/** Sets the things apart from the places, and the crime from the suspects. */
const GAP = 8;

export const leftOf = (column: number) => GRID_LEFT + CELL.width * column + (column < PLACES ? 0 : GAP);
export const topOf = (row: number) => BANDS.grid + CELL.height * row + (row < CRIME_ROW ? 0 : GAP);
export const columnX = (column: number) => leftOf(column) + CELL.width / 2;
export const rowY = (row: number) => topOf(row) + CELL.height / 2;
