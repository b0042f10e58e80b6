import { createCanvas } from '@napi-rs/canvas';
import {
  around,
  badge,
  CREAM,
  FOG,
  GOLD,
  glow,
  icon,
  medallion,
  NIGHT,
  type Pen,
  rays,
  shape,
  sparkle,
  WIDTH,
  wash,
} from '../brush.ts';
import { bunting, confetti } from '../festoons.ts';
import { LABEL_SIZE, wrap, write } from '../lettering.ts';
import type { PictureOf } from '../picture.ts';
import { starscape } from '../scenery.ts';
import { emblemOf } from '../stats.ts';

type Podium = PictureOf<'podium'>;
type Finisher = Podium['places'][number];

/** By place, so that those who tie stand as high as each other, in the same metal. */
const METALS = [
  { light: GOLD, deep: '#8a5410', drop: 0 },
  { light: '#e2e9ff', deep: '#4c5688', drop: 48 },
  { light: '#ffb888', deep: '#7e3f2c', drop: 84 },
];
const UNPLACED = { light: FOG, deep: '#3a2c70', drop: 84 };
/** Where the steps stand, best first, for one, two and three players. */
const STAGES = [
  { width: 440, middles: [400] },
  { width: 340, middles: [227, 573] },
  { width: 246, middles: [400, 149, 651] },
];
const TOP_STEP = 416;
const LINE_HEIGHT = 32;
const ROW = { left: 26, text: 168, right: WIDTH - 26, gap: 8 };
const GROUND = '#1a1038';

/** Measures words before there is a canvas, whose height depends on how they wrap. */
const ruler = createCanvas(1, 1).getContext('2d');

const metalOf = ({ place }: Finisher) => METALS[place - 1] ?? UNPLACED;
const linesOf = ({ moment }: Finisher, width: number, most: number) =>
  wrap(ruler, moment, LABEL_SIZE, width, most).filter(Boolean);

/** Moments are wrapped and never shrunk, to be readable on a phone, so the picture grows with them. */
function layOut({ places, footer }: Podium) {
  const { width, middles } = STAGES[Math.min(places.length, STAGES.length) - 1] ?? { width: 0, middles: [] };
  const steps = places.slice(0, middles.length).map((finisher, index) => ({
    finisher,
    x: middles[index] ?? 0,
    top: TOP_STEP + metalOf(finisher).drop,
    width,
    lines: linesOf(finisher, width - 16, 5),
  }));
  const floor = Math.max(TOP_STEP, ...steps.map(({ top, lines }) => top + 132 + LINE_HEIGHT * lines.length));
  let bottom = floor + 26;
  const rows = places.slice(middles.length).map((finisher) => {
    const lines = linesOf(finisher, ROW.right - ROW.text - 14, 2);
    const row = { finisher, lines, top: bottom, height: Math.max(76, 56 + LINE_HEIGHT * lines.length) };
    bottom += row.height + ROW.gap;
    return row;
  });
  return { steps, floor, rows, height: bottom + (footer ? 76 : 18) };
}

type Layout = ReturnType<typeof layOut>;
type Step = Layout['steps'][number];

export const podiumHeight = (podium: Podium) => layOut(podium).height;

function drawMedal(pen: Pen, finisher: Finisher, x: number, y: number): void {
  const { light, deep } = metalOf(finisher);
  medallion(pen, [x, y, 27], [NIGHT, deep], light);
  write(pen, String(finisher.place), { x, y: y - 2, size: 44, width: 46, colour: light });
}

function drawLight(pen: Pen, { finisher, x, top }: Step): void {
  if (finisher.place === 1) {
    rays(pen, [x, top - 156, 380], GOLD);
    glow(pen, [x, top - 156, 160], GOLD);
    // None falls below, where it would read as part of the name.
    for (const [index, turn] of [0.05, 0.45, 0.53, 0.62, 0.88, 0.97].entries())
      sparkle(pen, [...around([x, top - 156, 106], turn), index % 2 ? 8 : 13], CREAM);
  } else glow(pen, [x, top - 128, 104], emblemOf(finisher.stat).light);
}

function drawStep(pen: Pen, { finisher, x, top, width, lines }: Step, floor: number): void {
  const { light, deep } = metalOf(finisher);
  const left = x - width / 2;
  shape(pen, `M${left} ${top}h${width}V${floor}H${left}z`, [deep, '#2a1850']);
  shape(pen, `M${left + 6} ${top - 4}h${width - 12}l8 8v8H${left - 2}v-8z`, [CREAM, light]);
  if (finisher.place === 1) {
    icon(pen, 'laurels', [x, top - 156, 176], [GOLD, '#e09a32'], NIGHT);
    badge(pen, emblemOf(finisher.stat), [x, top - 158, 58]);
    icon(pen, 'crown', [x, top - 238, 78], [CREAM, GOLD, '#e09a32'], NIGHT);
  } else badge(pen, emblemOf(finisher.stat), [x, top - 128, 52], light);
  write(pen, finisher.name, { x, y: top - 40, size: finisher.place === 1 ? 56 : 48, width: width - 8 });
  drawMedal(pen, finisher, x, top + 42);
  write(pen, finisher.points, { x, y: top + 94, size: 38, width: width - 16, colour: light });
  for (const [index, text] of lines.entries())
    write(pen, text, { x, y: top + 132 + LINE_HEIGHT * index, size: LABEL_SIZE, width });
}

function drawRow(pen: Pen, { finisher, lines, top, height }: Layout['rows'][number]): void {
  const { left, text: x, right } = ROW;
  const middle = top + height / 2;
  const y = lines.length > 0 ? top + 27 : middle;
  pen.fillStyle = finisher.place === 1 ? `${GOLD}38` : '#ffffff14';
  pen.beginPath();
  pen.roundRect(left, top, right - left, height, 16);
  pen.fill();
  drawMedal(pen, finisher, left + 37, middle);
  badge(pen, emblemOf(finisher.stat), [left + 101, middle, 29], metalOf(finisher).light);
  // A second line would run into the moment.
  const [name = ''] = wrap(pen, finisher.name, LABEL_SIZE, 420, 1);
  write(pen, name, { x, y, size: 38, width: 424, align: 'left' });
  write(pen, finisher.points, { x: right - 16, y, size: 34, width: 156, colour: GOLD, align: 'right' });
  for (const [index, text] of lines.entries())
    write(pen, text, {
      x,
      y: y + 36 + LINE_HEIGHT * index,
      size: LABEL_SIZE,
      width: right - x,
      colour: FOG,
      align: 'left',
    });
}

export function drawPodium(pen: Pen, podium: Podium): void {
  const { steps, floor, rows, height } = layOut(podium);
  starscape(pen, NIGHT);
  wash(pen, ['#140e2e00', '#45207cc0', '#b8487c'], 0, floor);
  for (const step of steps) drawLight(pen, step);
  const isClear = (x: number, y: number) =>
    y > 146 && !steps.some((step) => Math.abs(x - step.x) < step.width / 2 && y > step.top - 80);
  confetti(pen, floor, isClear);
  bunting(pen);
  write(pen, podium.heading, { x: 400, y: 104, size: 58, width: 730, colour: GOLD });
  for (const step of steps) drawStep(pen, step, floor);
  wash(pen, [GROUND, NIGHT], floor);
  wash(pen, [GOLD, '#e09a32'], floor, floor + 6);
  for (const row of rows) drawRow(pen, row);
  write(pen, podium.footer, { x: 400, y: height - 50, size: 36, width: 730, colour: GOLD });
}
