import type { Art, Portrait } from '../art.ts';
import { badge, FOG, GOLD, line, NIGHT, type Pen, shape } from '../brush.ts';
import { locket } from '../locket.ts';
import { type Board, CELL, CRIME_ROW, leftOf, rowY, topOf } from './layout.ts';
import { card, label, pin, RED } from './stationery.ts';

const FACE = { x: 84, radius: 33 };
const NAME_X = FACE.x + FACE.radius + 6;
/** Stands in for a suspect who has no portrait. */
const STRANGER: Omit<Portrait, 'props'> = {
  portrait: [{ icon: 'cowled', at: [[0, 10, 210]], paint: FOG }],
  light: '#8c94c4',
  deep: '#2c3854',
};
const CRIME = { icon: 'spy', light: '#ffb0a0', deep: '#a82028' };

function nameCard(pen: Pen, name: string, row: number): void {
  const isCrime = row === CRIME_ROW;
  const right = leftOf(0);
  const paint = isCrime ? '#7c1c30' : row % 2 ? '#ffffff10' : '#ffffff22';
  shape(pen, card(FACE.x, topOf(row) + 1, right - FACE.x - 2, CELL.height - 2), paint);
  const space = { x: NAME_X, y: rowY(row) - 1, width: right - NAME_X - 5, height: CELL.height };
  label(pen, name, { ...space, align: 'left', colour: isCrime ? GOLD : undefined });
}

/** A longer string hangs further out, so that two can be told apart where they pass. */
function string(pen: Pen, [from, to]: [number, number]): void {
  const x = FACE.x - FACE.radius + 2;
  const reach = x - 15 - 10 * Math.abs(to - from);
  const curve = `M${x} ${rowY(from)}C${reach} ${rowY(from)} ${reach} ${rowY(to)} ${x} ${rowY(to)}`;
  line(pen, curve, NIGHT, 10);
  line(pen, curve, RED, 6);
  for (const row of [from, to]) pin(pen, x, rowY(row));
}

export function drawRows(pen: Pen, { suspects, culprit, pairs }: Board, art: Art): void {
  for (const [row, { portrait, name }] of suspects.entries()) {
    const drawing = art.scenes.get(portrait);
    nameCard(pen, name, row);
    locket(pen, drawing && 'portrait' in drawing ? drawing : STRANGER, [FACE.x, rowY(row), FACE.radius]);
  }
  nameCard(pen, culprit, CRIME_ROW);
  badge(pen, CRIME, [FACE.x, rowY(CRIME_ROW), FACE.radius]);
  for (const pair of pairs) string(pen, pair);
}
