import { around, CREAM, circle, GOLD, glow, icon, line, medallion, NIGHT, type Pen, scatter, WIDTH } from '../brush.ts';
import { write } from '../lettering.ts';
import type { Picture } from '../picture.ts';
import { starscape } from '../scenery.ts';

type Path = Extract<Picture, { kind: 'path' }>;
type Stop = { number: number; untaken: number } | { skipped: number };
type Point = { x: number; y: number; heading: number };

const PER_ROW = 8;
const MOST_STOPS = 4 * PER_ROW;
const ROW_HEIGHT = 104;
const MARGIN = 104;
const FOG = '#c9d4ff';
/** Directions of the untaken ways, in turns. A passage with more of them shows only these. */
const BRANCHES = [-0.15, 0.36, -0.36, 0.15];

const rowsFor = (steps: number) => Math.max(1, Math.ceil(Math.min(steps, MOST_STOPS) / PER_ROW));
export const pathHeight = ({ steps }: Path) => 196 + rowsFor(steps.length) * ROW_HEIGHT;

/** A long path keeps its beginning and its end, and counts the steps between. */
function abbreviate(steps: Path['steps']): Stop[] {
  const stops = steps.map(({ untaken }, index) => ({ number: index + 1, untaken }));
  if (stops.length <= MOST_STOPS) return stops;
  const [head, tail] = [stops.slice(0, 19), stops.slice(20 - MOST_STOPS)];
  return [...head, { skipped: stops.length - head.length - tail.length }, ...tail];
}

/** Rows run left and right by turns. */
function pointAt(index: number, count: number): Point {
  const columns = Math.ceil(count / rowsFor(count));
  const row = Math.floor(index / columns);
  const heading = row % 2 === 0 ? 1 : -1;
  const along = columns > 1 ? (index % columns) / (columns - 1) - 0.5 : 0;
  const x = WIDTH / 2 + heading * along * (WIDTH - 2 * MARGIN);
  return { x, y: 146 + row * ROW_HEIGHT + 15 * Math.sin(x / 62 + row * 0.7), heading };
}

function road(from: Point, to: Point): string {
  const pull = from.heading === to.heading ? Math.abs(to.x - from.x) / 2 : 84;
  return `M${from.x} ${from.y}C${from.x + from.heading * pull} ${from.y} ${to.x - to.heading * pull} ${to.y} ${to.x} ${to.y}`;
}

function untakenWays(pen: Pen, { x, y }: Point, count: number): void {
  for (const turn of BRANCHES.slice(0, count)) {
    const tip = around([x, y, 52], turn);
    const fade = pen.createLinearGradient(x, y, ...tip);
    fade.addColorStop(0.45, FOG);
    fade.addColorStop(1, `${FOG}10`);
    pen.globalAlpha = 0.26;
    for (const drift of [-9, 9]) glow(pen, [tip[0] + drift, tip[1], 34], FOG);
    pen.globalAlpha = 1;
    line(pen, `M${x} ${y}Q${around([x, y, 32], turn * 0.85).join(' ')} ${tip.join(' ')}`, fade, 5, [5, 8]);
  }
}

function marker(pen: Pen, stop: Stop, { x, y }: Point, isLast: boolean): void {
  if ('skipped' in stop) {
    line(pen, `M${x - 26} ${y}h52`, NIGHT, 44);
    write(pen, `+${stop.skipped}`, { x, y, size: 30, width: 88, colour: FOG });
  } else if (isLast || stop.number === 1) {
    if (isLast) glow(pen, [x, y, 90], GOLD);
    medallion(pen, [x, y, 30], isLast ? [CREAM, GOLD] : NIGHT, GOLD);
    icon(pen, isLast ? 'flying-flag' : 'open-book', [x, y, 38], isLast ? NIGHT : CREAM);
  } else {
    medallion(pen, [x, y, stop.untaken > 0 ? 13 : 8], stop.untaken > 0 ? CREAM : NIGHT, GOLD);
    if (stop.untaken > 0) line(pen, circle([x, y, 19]), `${GOLD}70`, 2);
  }
}

export function drawPath(pen: Pen, { title, ending, steps }: Path): void {
  const { height } = pen.canvas;
  const stops = abbreviate(steps);
  const trail = stops.map((stop, index) => ({ stop, point: pointAt(index, stops.length) }));
  starscape(pen, [NIGHT, '#23346a', '#1f5560']);
  for (let tree = 1; tree <= height / 14; tree++) {
    const [x, y] = [30 + 740 * scatter(tree), 110 + (height - 190) * scatter(tree, Math.sqrt(3))];
    icon(pen, 'pine-tree', [x, y, 34 + 24 * scatter(tree, Math.E)], '#0b123048');
  }
  for (const { stop, point } of trail) if ('untaken' in stop) untakenWays(pen, point, stop.untaken);
  const route = trail
    .slice(1)
    .map(({ point }, index) => road(pointAt(index, stops.length), point))
    .join('');
  line(pen, route, `${GOLD}30`, 18);
  line(pen, route, GOLD, 6);
  for (const [index, { stop, point }] of trail.entries()) marker(pen, stop, point, index === trail.length - 1);
  write(pen, title, { x: WIDTH / 2, y: 52, size: 46, width: 720 });
  write(pen, ending, { x: WIDTH / 2, y: height - 50, size: 42, width: 720, colour: GOLD });
}
