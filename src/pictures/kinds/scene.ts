import type { Art, Placement, Portrait } from '../art.ts';
import { CREAM, GOLD, icon, line, NIGHT, type Pen, rays, wash } from '../brush.ts';
import { write } from '../lettering.ts';
import { LOCKET_RADIUS, locket } from '../locket.ts';
import type { PictureOf } from '../picture.ts';
import { captioned } from './place.ts';

const LOCKET: Placement = [180, 150, LOCKET_RADIUS];
const NAME_X = 545;

function drawPortrait(pen: Pen, portrait: Portrait, name: string): void {
  const { light, deep, props } = portrait;
  const [x, y] = LOCKET;
  wash(pen, [NIGHT, deep]);
  rays(pen, [x, y, 420], light);
  locket(pen, portrait, LOCKET);
  write(pen, name, { x: NAME_X, y: 108, size: 70, width: 440 });
  line(pen, `M${NAME_X - 190} 208h76M${NAME_X + 190} 208h-76`, `${GOLD}90`, 2);
  for (const [index, prop] of props.entries()) icon(pen, prop, [NAME_X - 50 + 100 * index, 208, 80], [CREAM, light]);
}

export function drawScene(pen: Pen, { scene, name }: PictureOf<'scene'>, art: Art): void {
  const drawing = art.scenes.get(scene);
  if (!drawing || 'landmark' in drawing)
    throw new Error(`The picture "${scene}" has no scene or portrait in content/pictures/art.`);
  if ('portrait' in drawing) drawPortrait(pen, drawing, name);
  else captioned(pen, drawing, name);
}
