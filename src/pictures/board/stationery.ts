import { CREAM, circle, NIGHT, type Pen, shape } from '../brush.ts';
import { LABEL_SIZE, wrap, write } from '../lettering.ts';

export const RED = '#ff4a4a';
const SIZES = [LABEL_SIZE, 26, 24, 22];

/** SVG path data for a card with rounded corners. */
export function card(left: number, top: number, width: number, height: number, round = 6): string {
  const [across, down] = [width - 2 * round, height - 2 * round];
  const corners = `q${round} 0 ${round} ${round}v${down}q0 ${round} ${-round} ${round}h${-across}q${-round} 0 ${-round} ${-round}`;
  return `M${left + round} ${top}h${across}${corners}v${-down}q0 ${-round} ${round} ${-round}z`;
}

export function pin(pen: Pen, x: number, y: number, colour = RED): void {
  shape(pen, circle([x + 2, y + 3, 7]), `${NIGHT}80`);
  shape(pen, circle([x, y, 7]), colour);
  shape(pen, circle([x - 2, y - 2, 2.2]), CREAM);
}

type Space = {
  x: number;
  y: number;
  width: number;
  height: number;
  align: 'left' | 'center' | 'right';
  colour?: string;
};

/** Writes a name as large as it fits whole, since it is often the last word that tells two apart. */
export function label(pen: Pen, name: string, { height, ...setting }: Space, sizes = SIZES): void {
  for (const size of sizes) {
    const lines = wrap(pen, name, size, setting.width, Math.floor(height / size)).filter(Boolean);
    // Text that is cut short ends in an ellipsis, or where a sentence does.
    const isWhole = !lines.some((text) => text.endsWith('…')) && lines.at(-1)?.at(-1) === name.at(-1);
    if (!isWhole && size !== sizes.at(-1)) continue;
    for (const [index, text] of lines.entries()) {
      const y = setting.y + size * 0.96 * (index - (lines.length - 1) / 2);
      // The line fits already, and `write` would shrink it to leave a margin.
      write(pen, text, { ...setting, y, size, width: setting.width + 6 });
    }
    return;
  }
}
