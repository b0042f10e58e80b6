/** Decorations for a party. */
import { GOLD, line, type Pen, scatter, shape, WIDTH } from './brush.ts';

const COLOURS = ['#ff7f9f', GOLD, '#7fe3d0', '#8fb8ff', '#d9a0ff'];
const colourAt = (index: number) => COLOURS[index % COLOURS.length] ?? GOLD;

const SAG = 22;
const FLAGS = 9;

/** Two strings of flags across the top. */
export function bunting(pen: Pen): void {
  const span = WIDTH / 2;
  for (const [side, left] of [0, span].entries()) {
    const at = (along: number) => [left + span * along, 12 + 4 * SAG * along * (1 - along)] as const;
    for (let flag = 0; flag < FLAGS; flag++) {
      const [x, y] = at((flag + 0.5) / FLAGS);
      const top = [0.12, 0.88].map((edge) => at((flag + edge) / FLAGS).join(' ')).join('L');
      shape(pen, `M${top}L${x} ${y + 34}z`, colourAt(flag + side * FLAGS));
    }
    line(pen, `M${left} 12q${span / 2} ${2 * SAG} ${span} 0`, GOLD, 2);
  }
}

/** Scraps of paper in the air, wherever `isClear` lets them fall, since words are hard to read among them. */
export function confetti(pen: Pen, bottom: number, isClear: (x: number, y: number) => boolean): void {
  for (let index = 1; index <= 110; index++) {
    const [x, y] = [24 + (WIDTH - 48) * scatter(index), bottom * scatter(index, Math.PI)];
    if (!isClear(x, y)) continue;
    pen.save();
    pen.translate(x, y);
    pen.rotate(Math.PI * scatter(index, Math.E));
    shape(pen, `M-7 -3h14v${4 + (index % 4)}h-14z`, colourAt(index));
    pen.restore();
  }
}
