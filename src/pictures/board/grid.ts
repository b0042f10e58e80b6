import { CREAM, circle, line, NIGHT, type Pen, shape } from '../brush.ts';
import { type Board, CELL, CRIME_ROW, columnX, leftOf, PLACES, rowY, topOf } from './layout.ts';
import { card } from './stationery.ts';

type Mark = Board['marks'][number]['mark'];

const PAPER = { suspects: ['#fff6df', '#f0dcb0'], crime: ['#ffe0c8', '#f8c0a8'] };
const TRIANGLE = 'M0 -24L25 22H-25z';

/** Each is measured from the middle of its cell, and has an outline of its own for those who cannot tell the colours. */
const STAMPS: Record<Mark, (pen: Pen) => void> = {
  yes(pen) {
    shape(pen, circle([0, 0, 26]), '#14783c');
    line(pen, 'M-13 1l9 11 17 -22', CREAM, 8);
  },
  no: (pen) => line(pen, 'M-13 -13l26 26M13 -13l-26 26', '#5c4854', 7),
  maybe: (pen) => line(pen, 'M-11 -12c1 -14 23 -13 23 0c0 9 -12 9 -12 19M0 20v0.1', '#2850c8', 7),
  clash(pen) {
    shape(pen, card(1 - CELL.width / 2, 1 - CELL.height / 2, CELL.width - 2, CELL.height - 2), '#d01c2c');
    line(pen, TRIANGLE, NIGHT, 6);
    shape(pen, TRIANGLE, '#ffd83c');
    line(pen, 'M0 -8V5M0 15v0.1', NIGHT, 7);
  },
};

/** A ruled sheet, four columns wide. */
function sheet(pen: Pen, column: number, row: number, rows: number): void {
  const [left, top, width, height] = [leftOf(column), topOf(row), PLACES * CELL.width, rows * CELL.height];
  shape(pen, card(left + 2, top + 3, width, height), `${NIGHT}90`);
  shape(pen, card(left, top, width, height), row === CRIME_ROW ? PAPER.crime : PAPER.suspects);
  for (const step of [1, 3]) shape(pen, card(leftOf(column + step), top, CELL.width, height, 0), '#7c4c2812');
  const downs = [1, 2, 3].map((step) => `M${leftOf(column + step)} ${top + 1}v${height - 2}`);
  const acrosses = Array.from({ length: rows - 1 }, (_, step) => `M${left + 1} ${topOf(row + step + 1)}h${width - 2}`);
  line(pen, [...downs, ...acrosses].join(''), '#b89868', 2);
}

export function drawGrid(pen: Pen, { marks }: Board): void {
  for (const column of [0, PLACES]) {
    sheet(pen, column, 0, CRIME_ROW);
    sheet(pen, column, CRIME_ROW, 1);
  }
  // A cell has room for one mark: a clash if it has one, or else its last.
  const clashes = marks.filter(({ mark }) => mark === 'clash');
  const cells = new Map([...marks, ...clashes].map((each) => [`${each.row} ${each.column}`, each]));
  for (const { row, column, mark } of cells.values()) {
    pen.save();
    pen.translate(columnX(column), rowY(row));
    STAMPS[mark](pen);
    pen.restore();
  }
}
