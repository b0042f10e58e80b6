import type { Placement, Portrait } from './art.ts';
import { GOLD, glow, medallion, NIGHT, type Pen } from './brush.ts';
import { drawLayer } from './scenery.ts';

/** The radius that a portrait's layers are measured for. */
export const LOCKET_RADIUS = 124;

/** A portrait in its round frame, at any size. */
export function locket(pen: Pen, { portrait, light, deep }: Omit<Portrait, 'props'>, spot: Placement): void {
  const [x, y, radius] = spot;
  medallion(pen, spot, [deep, NIGHT], GOLD);
  pen.save();
  pen.beginPath();
  pen.arc(x, y, radius - 2, 0, 2 * Math.PI);
  pen.clip();
  pen.translate(x, y);
  pen.scale(radius / LOCKET_RADIUS, radius / LOCKET_RADIUS);
  glow(pen, [0, 0, 190], light);
  for (const layer of portrait) drawLayer(pen, layer);
  pen.restore();
}
