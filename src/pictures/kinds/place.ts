import type { Art, Scenery } from '../art.ts';
import { type Pen, wash } from '../brush.ts';
import { write } from '../lettering.ts';
import { artFor } from '../looks.ts';
import type { PictureOf } from '../picture.ts';
import { scenery } from '../scenery.ts';

export function captioned(pen: Pen, scene: Scenery, name: string): void {
  scenery(pen, scene);
  wash(pen, [`${scene.shade}00`, `${scene.shade}d0`], 205);
  write(pen, name, { x: 34, y: 254, size: 52, width: 730, align: 'left' });
}

export function drawPlace(pen: Pen, { place, name }: PictureOf<'place'>, art: Art): void {
  captioned(pen, artFor(art.places, place), name);
}
