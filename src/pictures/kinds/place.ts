import { type Art, artFor } from '../art.ts';
import { type Pen, wash } from '../brush.ts';
import { write } from '../lettering.ts';
import type { Picture } from '../picture.ts';
import { scenery } from '../scenery.ts';

export function drawPlace(pen: Pen, art: Art, { place, name }: Extract<Picture, { kind: 'place' }>): void {
  const scene = artFor(art.places, place);
  scenery(pen, scene);
  wash(pen, [`${scene.shade}00`, `${scene.shade}d0`], 205);
  write(pen, name, { x: 34, y: 254, size: 52, width: 730, align: 'left' });
}
