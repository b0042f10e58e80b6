import type { Layer, Paint, Placement, Scenery } from './art.ts';
import { glow, HEIGHT, icon, line, NIGHT, type Pen, rays, scatter, shape, WIDTH, wash } from './brush.ts';

/** Behind maps and charts. */
export const CHART_SKY = [NIGHT, '#23346a', '#1f5560'];

function waves(pen: Pen, [y, rise, length]: Placement, paint: Paint): void {
  const crests = `t${length / 2} 0`.repeat(Math.ceil((2 * WIDTH) / length) + 2);
  const start = -length * scatter(y);
  shape(pen, `M${start} ${y}q${length / 4} ${-2 * rise} ${length / 2} 0${crests}V${HEIGHT}H${start}z`, paint);
}

/** A tower with a roof like a witch's hat, and some of its windows lit. */
function tower(pen: Pen, [x, eaves, width]: Placement, paint: Paint, windows: string): void {
  const [brim, peak, lean] = [width * 0.72, eaves - width * 1.5, (scatter(x) - 0.5) * width * 0.6];
  const slope = (side: number) => `Q${x + side * width * 0.2} ${eaves - width * 0.4}`;
  const roof = `H${x - brim}${slope(-1)} ${x + lean} ${peak}${slope(1)} ${x + brim} ${eaves}`;
  shape(pen, `M${x - width / 2} ${HEIGHT}V${eaves}${roof}H${x + width / 2}V${HEIGHT}z`, paint);
  for (let y = eaves + 22; y < HEIGHT; y += 30) {
    const left = x - 4 + (scatter(x + y) - 0.5) * width * 0.45;
    if (scatter(x + y, Math.PI) < 0.75) shape(pen, `M${left} ${y}v-8a4 4 0 0 1 8 0v8z`, windows, windows);
  }
}

function motes(pen: Pen, { motes, within, stretch = 1, colour }: Extract<Layer, { motes: number }>): void {
  const [x, y, width, height] = within;
  pen.fillStyle = colour;
  for (let index = 1; index <= motes; index++) {
    const radius = 0.7 + 1.6 * scatter(index, Math.E) ** 2;
    const centre = [x + width * scatter(index), y + height * scatter(index, Math.sqrt(3))] as const;
    pen.beginPath();
    pen.ellipse(...centre, radius * stretch, radius, 0, 0, 2 * Math.PI);
    pen.fill();
  }
}

export function drawLayer(pen: Pen, layer: Layer): void {
  if ('glow' in layer) glow(pen, layer.glow, layer.colour);
  else if ('rays' in layer) rays(pen, layer.rays, layer.colour);
  else if ('icon' in layer) for (const spot of layer.at) icon(pen, layer.icon, spot, layer.paint, layer.halo);
  else if ('shape' in layer) shape(pen, layer.shape, layer.paint, layer.halo);
  else if ('line' in layer) line(pen, layer.line, layer.colour, layer.width);
  else if ('waves' in layer) waves(pen, layer.waves, layer.paint);
  else if ('towers' in layer) for (const spot of layer.towers) tower(pen, spot, layer.paint, layer.windows);
  else motes(pen, layer);
}

export function scenery(pen: Pen, { sky, layers }: Scenery): void {
  wash(pen, sky);
  for (const layer of layers) drawLayer(pen, layer);
}

/** A scene enlarged to fill a taller card, losing its sides. */
export function backdrop(pen: Pen, { sky, layers }: Scenery): void {
  const scale = Math.max(1, pen.canvas.height / HEIGHT);
  wash(pen, sky);
  pen.save();
  pen.translate((WIDTH * (1 - scale)) / 2, 0);
  pen.scale(scale, scale);
  for (const layer of layers) drawLayer(pen, layer);
  pen.restore();
}

/** A night sky over low hills, behind the cards that belong to no place. */
export function starscape(pen: Pen, sky: Paint): void {
  wash(pen, sky);
  motes(pen, { motes: 70, within: [0, 0, WIDTH, pen.canvas.height], colour: '#ffffff58' });
  pen.save();
  pen.translate(0, pen.canvas.height - HEIGHT);
  waves(pen, [256, 14, 520], '#0a061c40');
  waves(pen, [277, 10, 380], '#0a061c70');
  pen.restore();
}
