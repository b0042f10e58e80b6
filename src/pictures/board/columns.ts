import { Path2D } from '@napi-rs/canvas';
import type { Art, Scenery } from '../art.ts';
import { CREAM, HEIGHT, line, NIGHT, type Pen, shape, WIDTH } from '../brush.ts';
import { specimenBadge } from '../fish.ts';
import { artFor, itemArt } from '../looks.ts';
import { drawLayer } from '../scenery.ts';
import { BANDS, type Board, CELL, COLUMNS, columnX, leftOf, MARGIN, PLACES } from './layout.ts';
import { smellOf, smellToken } from './smells.ts';
import { card, label, pin } from './stationery.ts';

const STEP = (BANDS.art - BANDS.names) / COLUMNS;
/** Neighbours differ, for the eye to follow one round its corner. */
const RIBBONS = { place: ['#3c58a8', '#243670'], thing: ['#84408c', '#522864'] };
const PHOTO = { width: 54, height: 76 };

/** A column is too narrow for a name, so names climb like stairs, each on a ribbon that turns down into its column. */
function ribbon(pen: Pen, name: string, column: number): void {
  const isPlace = column < PLACES;
  const [left, right] = [leftOf(column) + 1, leftOf(column) + CELL.width - 1];
  const top = BANDS.art - STEP * (column + 1);
  const start = isPlace ? MARGIN : right - 330;
  // The first has the least room across, and nothing below it.
  const height = column === 0 ? 2 * STEP : STEP - 1.5;
  const arm = `M${start} ${top}H${right - 14}q14 0 14 14V${isPlace ? BANDS.end : BANDS.grid}H${left}V${top + height}H${start}`;
  shape(pen, `${arm}l9 ${-height / 2}z`, RIBBONS[isPlace ? 'place' : 'thing'][column % 2] ?? NIGHT);
  const end = column === 0 ? left - 6 : right - 10;
  label(pen, name, { x: end, y: top + height / 2 - 1, width: end - start - 12, height, align: 'right' });
}

/** The middle of a place's own picture. */
function photo(pen: Pen, { sky, layers }: Scenery, column: number): void {
  const { width, height } = PHOTO;
  const [x, top] = [columnX(column), BANDS.art + 8];
  const outline = card(x - width / 2, top, width, height, 2);
  shape(pen, outline, sky);
  pen.save();
  pen.clip(new Path2D(outline));
  pen.translate(x, top);
  pen.scale(height / HEIGHT, height / HEIGHT);
  pen.translate(-WIDTH / 2, 0);
  // A halo does not shrink with its layer, and is slow to draw.
  for (const layer of layers) drawLayer(pen, 'halo' in layer ? { ...layer, halo: undefined } : layer);
  pen.restore();
  line(pen, outline, CREAM, 3);
  pin(pen, x, top);
}

function bracket(pen: Pen, smell: string, pair: number): void {
  const [left, width, top] = [leftOf(PLACES + 2 * pair) + 2, 2 * CELL.width - 4, BANDS.art - 10];
  const { colour } = smellOf(pair);
  shape(pen, card(left, top, width, 34), NIGHT);
  line(pen, `M${left + 1} ${top + 45}v-11h${width - 2}v11`, colour, 3);
  smellToken(pen, pair, [left + width / 2, top - 16, 19]);
  label(pen, smell, { x: left + width / 2, y: top + 17, width: width - 4, height: 30, align: 'center', colour });
}

export function drawColumns(pen: Pen, { places, things }: Board, art: Art): void {
  for (const [column, { place, name }] of places.entries()) {
    ribbon(pen, name, column);
    photo(pen, artFor(art.places, place), column);
  }
  for (const [index, { item, name }] of things.entries()) {
    ribbon(pen, name, PLACES + index);
    specimenBadge(pen, itemArt(art, item), [columnX(PLACES + index), BANDS.grid - 33, 28]);
    if (index % 2) bracket(pen, things[index - 1]?.smell ?? '', (index - 1) / 2);
  }
}
