import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Emblem, Paint, Placement } from './art.ts';
import { outlineOf } from './icons.ts';

export type Pen = SKRSContext2D;

export const WIDTH = 800;
export const HEIGHT = 300;
export const CREAM = '#fff6df';
export const GOLD = '#ffd977';
export const FOG = '#c9d4ff';
export const NIGHT = '#140e2e';

const ICON_SIZE = 512;

/** Evenly spread fractions, to scatter things the same way every time. Each irrational step is another sequence. */
export const scatter = (index: number, step = Math.SQRT2) => (index * (index + 7) * step) % 1;

function blend(gradient: ReturnType<Pen['createLinearGradient']>, colours: string[]) {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** One colour, or several blended from top to bottom. */
const shaded = (pen: Pen, paint: Paint, top: number, bottom: number) =>
  typeof paint === 'string' ? paint : blend(pen.createLinearGradient(0, top, 0, bottom), paint);

const fading = (pen: Pen, [x, y, radius]: Placement, colours: string[]) =>
  blend(pen.createRadialGradient(x, y, 0, x, y, radius), colours);

export function wash(pen: Pen, paint: Paint, top = 0, bottom = pen.canvas.height): void {
  pen.fillStyle = shaded(pen, paint, top, bottom);
  pen.fillRect(0, top, WIDTH, bottom - top);
}

/** Fills SVG path data. */
export function shape(pen: Pen, outline: string, paint: Paint, halo?: string): void {
  const path = new Path2D(outline);
  const [, top, , bottom] = path.computeTightBounds();
  pen.save();
  if (halo) Object.assign(pen, { shadowColor: halo, shadowBlur: 18 });
  pen.fillStyle = shaded(pen, paint, top, bottom);
  pen.fill(path);
  pen.restore();
}

export function line(
  pen: Pen,
  outline: string,
  colour: Pen['strokeStyle'],
  width: number,
  dashes: number[] = [],
): void {
  pen.save();
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.setLineDash(dashes);
  pen.stroke(new Path2D(outline));
  pen.restore();
}

export const circle = ([x, y, r]: Placement) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** A negative size mirrors the icon. */
export function icon(pen: Pen, name: string, [x, y, size]: Placement, paint: Paint, halo?: string): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / ICON_SIZE, Math.abs(size) / ICON_SIZE);
  pen.translate(-ICON_SIZE / 2, -ICON_SIZE / 2);
  shape(pen, outlineOf(name), paint, halo);
  pen.restore();
}

export function glow(pen: Pen, spot: Placement, colour: string): void {
  pen.fillStyle = fading(pen, spot, [`${colour}c0`, `${colour}58`, `${colour}1c`, `${colour}00`]);
  pen.fill(new Path2D(circle(spot)));
}

export function rays(pen: Pen, spot: Placement, colour: string): void {
  const [x, y, reach] = spot;
  const count = 18;
  const tip = (turn: number) => `L${around(spot, turn / count).join(' ')}`;
  const wedges = Array.from({ length: count }, (_, index) => `M${x} ${y}${tip(index)}${tip(index + 0.45)}z`);
  pen.fillStyle = fading(pen, [x, y, reach], [`${colour}60`, `${colour}20`, `${colour}00`]);
  pen.fill(new Path2D(wedges.join('')));
}

/** The point that is a fraction of a turn round a circle, clockwise from its right. */
export const around = ([x, y, radius]: Placement, turn: number): [number, number] => [
  x + radius * Math.cos(2 * Math.PI * turn),
  y + radius * Math.sin(2 * Math.PI * turn),
];

/** Where one of `count` things stands in centred rows of `abreast`: its row, and how many places right of the middle. */
export function seat(index: number, count: number, abreast: number): { row: number; offset: number } {
  const row = Math.floor(index / abreast);
  const inRow = Math.min(abreast, count - row * abreast);
  return { row, offset: (index % abreast) - (inRow - 1) / 2 };
}

export function sparkle(pen: Pen, [x, y, r]: Placement, colour: string): void {
  shape(pen, `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`, colour);
}

/** Rays, glow and sparkles, to go behind whatever a card celebrates. */
export function fanfare(pen: Pen, [x, y, radius]: Placement, colour: string): void {
  rays(pen, [x, y, radius * 3], colour);
  glow(pen, [x, y, radius * 1.6], colour);
  for (let index = 0; index < 11; index++) {
    const place = around([x, y, radius * (1.1 + 0.25 * scatter(index))], index / 11);
    sparkle(pen, [...place, 5 + 8 * scatter(index, Math.PI)], CREAM);
  }
}

export function medallion(pen: Pen, spot: Placement, paint: Paint, rim: string): void {
  shape(pen, circle(spot), paint);
  line(pen, circle(spot), rim, 3);
}

/** An emblem on a medallion of its own colours. */
export function badge(pen: Pen, emblem: Emblem, [x, y, radius]: Placement, rim = GOLD): void {
  medallion(pen, [x, y, radius], [NIGHT, emblem.deep], rim);
  icon(pen, emblem.icon, [x, y, radius * 1.35], [CREAM, emblem.light]);
}
