import { Path2D } from '@napi-rs/canvas';
import { anatomy } from './anatomy.ts';
import type { Build, Fish, Placement } from './art.ts';
import { CREAM, circle, GOLD, icon, line, medallion, NIGHT, type Pen, shape } from './brush.ts';

/** Nose up, as if leaping, which also lets a long fish be drawn larger. */
const TILT = 0.22;
/** An icon fills its square, so a fish as large to the eye is longer than the square is wide. */
const DIAGONAL = 1.42;
const TALLEST = 0.92;

function built(pen: Pen, fish: Build, [x, y, size]: Placement, shadow?: string): void {
  const parts = anatomy(fish);
  const tail = new Path2D(parts.tail).transform({ a: 1, b: 0, c: 0, d: 1, e: parts.tailRoot[0], f: parts.tailRoot[1] });
  const fins = [...parts.fins, tail.toSVGString(), fish.extra ?? ''];
  const feelers = parts.barbels + (fish.threads ?? '');
  const [left, top, right, bottom] = new Path2D(parts.body + fins.join('') + feelers).computeTightBounds();
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min((size * DIAGONAL) / Math.hypot(width, Math.max(height, width / 2)), (size * TALLEST) / height);
  const finColour = shadow ?? fish.fins ?? fish.light;
  pen.save();
  pen.translate(x, y);
  pen.rotate(TILT);
  pen.scale(scale, scale);
  pen.translate(-(left + right) / 2, -(top + bottom) / 2);
  for (const fin of fins) shape(pen, fin, finColour);
  if (!shadow) {
    line(pen, parts.rays, `${fish.deep}90`, 0.9);
    line(pen, parts.body, fish.deep, 2);
  }
  shape(pen, parts.body, shadow ?? [fish.light, fish.light, CREAM]);
  line(pen, feelers, finColour, 1.8);
  if (!shadow) {
    pen.save();
    pen.clip(new Path2D(parts.body));
    shape(pen, parts.marks + (fish.blaze ?? ''), fish.ink ?? `${fish.deep}d0`);
    line(pen, parts.face, fish.deep, 1.5);
    pen.restore();
    line(pen, parts.flipper, fish.deep, 2);
  }
  shape(pen, parts.flipper, finColour);
  const [eyeX, eyeY, radius] = parts.eye;
  shape(pen, circle(parts.eye), shadow ?? CREAM);
  if (!shadow) shape(pen, circle([eyeX, eyeY, radius * 0.66]), NIGHT);
  pen.restore();
}

/** A fish, or any other item. Given a `shadow`, it is a silhouette of that colour. */
export function specimen(pen: Pen, look: Fish, spot: Placement, shadow?: string): void {
  if ('icon' in look) icon(pen, look.icon, spot, shadow ?? [CREAM, look.light, look.light]);
  else built(pen, look, spot, shadow);
}

/** The same on a medallion of its own colours. */
export function specimenBadge(pen: Pen, look: Fish, [x, y, radius]: Placement): void {
  medallion(pen, [x, y, radius], [NIGHT, look.deep], GOLD);
  specimen(pen, look, [x, y, radius * 1.4]);
}
