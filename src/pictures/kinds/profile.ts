import { lookUp } from '../../engine/core/goods.ts';
import type { Art, Emblem } from '../art.ts';
import { badge, circle, FOG, fanfare, GOLD, icon, line, NIGHT, type Pen, shape, WIDTH } from '../brush.ts';
import { specimenBadge } from '../fish.ts';
import { drawFrame, frameInset, gilt } from '../frames.ts';
import { write } from '../lettering.ts';
import { artFor } from '../looks.ts';
import type { PictureOf } from '../picture.ts';
import { starscape } from '../scenery.ts';
import { emblemOf } from '../stats.ts';

type Profile = PictureOf<'profile'>;

const FIGURES = ['level', 'rank', 'species', 'endings'] as const;
const COLUMN = { x: 518, width: 490 };
const SHELF_Y = 306;

const frameOf = ({ frames }: Art, { frame }: Profile) => lookUp(frames, frame ?? '');

/** How far a frame pushes the card in from each side, and how much that shrinks it. */
function fit(art: Art, profile: Profile) {
  const frame = frameOf(art, profile);
  const inset = frame ? frameInset(frame) : 0;
  return { inset, scale: 1 - (2 * inset) / WIDTH };
}

export function profileHeight(profile: Profile, art: Art): number {
  const { inset, scale } = fit(art, profile);
  return Math.round((profile.footer ? 430 : 384) * scale + 2 * inset);
}

/** A band in the card's colours, under the gilt that other pictures have. */
function border(pen: Pen, { light, deep }: Emblem): void {
  const bottom = pen.canvas.height;
  line(pen, `M0 0H${WIDTH}V${bottom}H0z`, deep, 36);
  line(pen, `M18 18H${WIDTH - 18}V${bottom - 18}H18z`, `${light}80`, 2);
  gilt(pen);
}

/** Three places, so that an empty one looks like something to go and catch. */
function shelf(pen: Pen, art: Art, catches: Profile['catches']): void {
  for (const [index, x] of [82, 326, 570].entries()) {
    const best = catches[index];
    shape(pen, `M${x} ${SHELF_Y - 32}h154a32 32 0 0 1 0 64h-154z`, `${NIGHT}${best ? 'b0' : '50'}`);
    if (best) {
      specimenBadge(pen, artFor(art.fish, best.fish), [x, SHELF_Y, 40]);
      write(pen, best.weight, { x: x + 112, y: SHELF_Y, size: 34, width: 124 });
    } else {
      shape(pen, circle([x, SHELF_Y, 40]), NIGHT);
      line(pen, circle([x, SHELF_Y, 40]), `${GOLD}90`, 3, [0.1, 9]);
      icon(pen, 'fishing-hook', [x, SHELF_Y, 46], `${FOG}80`);
      line(pen, `M${x + 66} ${SHELF_Y}q11 -9 22 0${'t22 0'.repeat(3)}`, `${FOG}50`, 3);
    }
  }
}

export function drawProfile(pen: Pen, profile: Profile, art: Art): void {
  const { name, title, stat, figures, catches, footer } = profile;
  const { inset, scale } = fit(art, profile);
  const frame = frameOf(art, profile);
  const emblem = emblemOf(stat);
  starscape(pen, [NIGHT, emblem.deep]);
  pen.save();
  pen.translate(inset, inset);
  pen.scale(scale, scale);
  fanfare(pen, [146, 140, 86], emblem.light);
  if (title) icon(pen, 'laurels', [146, 144, 228], [GOLD, '#e09a32'], NIGHT);
  badge(pen, emblem, [146, 140, title ? 76 : 86]);
  write(pen, name, { ...COLUMN, y: title ? 66 : 88, size: 58 });
  write(pen, title, { ...COLUMN, y: 128, size: 32, colour: GOLD });
  line(pen, `M${COLUMN.x - 230} 156h460`, `${GOLD}90`, 2);
  for (const [index, figure] of FIGURES.entries()) {
    const column = { x: COLUMN.x + 124 * (index - 1.5), width: 116 };
    write(pen, figures[figure].value, { ...column, y: 190, size: 52 });
    write(pen, figures[figure].label, { ...column, y: 234, size: 29, colour: emblem.light });
  }
  shelf(pen, art, catches);
  write(pen, footer, { x: 400, y: 378, size: 32, width: 730 });
  pen.restore();
  if (frame) drawFrame(pen, frame);
  else border(pen, emblem);
}
