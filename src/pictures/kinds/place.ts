import type { Art, Landmark, Scenery } from '../art.ts';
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

/** Slips each landmark in among the rows of towers, or puts it in front of everything. */
function withLandmarks(town: Scenery, landmarks: Landmark[]): Scenery {
  const rows = town.layers.filter((layer) => 'towers' in layer).reverse();
  const behind = (count: number) => landmarks.flatMap((each) => (each.behind === count ? each.landmark : []));
  const layers = town.layers.flatMap((layer) =>
    'towers' in layer ? [...behind(rows.indexOf(layer) + 1), layer] : layer,
  );
  return { ...town, layers: [...layers, ...behind(0)] };
}

export function drawPlace(pen: Pen, { place, name, landmarks = [] }: PictureOf<'place'>, art: Art): void {
  const drawings = landmarks.flatMap((id) => art.scenes.get(id) ?? []).filter((drawing) => 'landmark' in drawing);
  captioned(pen, withLandmarks(artFor(art.places, place), drawings), name);
}
