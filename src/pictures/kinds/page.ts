import type { Placement } from '../art.ts';
import { card } from '../board/stationery.ts';
import { CREAM, circle, GOLD, glow, icon, line, NIGHT, type Pen, shape, sparkle, WIDTH, wash } from '../brush.ts';
import { LABEL_SIZE, tidy, write } from '../lettering.ts';
import { flow, ink, type Prose } from '../page/prose.ts';
import type { PictureOf } from '../picture.ts';
import { drawLayer } from '../scenery.ts';

type Page = PictureOf<'page'>;

const INK = '#2a1850';
const PLUM = '#5b2a86';
const RUBRIC = '#a32a4e';
const BRASS = '#c08a2e';
const PAPER = { left: 28, top: 28, width: WIDTH - 56 };
const MIDDLE = WIDTH / 2;
const [LEFT, RIGHT] = [72, WIDTH - 72];
/** The players' lines stand clear of the stars in the margin. */
const INDENT = 38;
const SIZE = 35;
const LEADING = 43;
const INITIAL = { side: 76, room: 90, rows: 2 };
const SKY_BOTTOM = 190;
const TITLE_SIZES = [68, 56, 46];

/** As large as fits on one row or, failing that, on two of about equal length. */
function setTitle(title: string) {
  const set = (size: number, width = RIGHT - LEFT) => flow(title, size, () => width, 4);
  const fitting = (rows: number, sizes: number[]) => sizes.find((size) => set(size).rows.length <= rows);
  const size = fitting(1, TITLE_SIZES.slice(0, 2)) ?? fitting(2, TITLE_SIZES.slice(1)) ?? Math.min(...TITLE_SIZES);
  const prose = set(size);
  const even = prose.rows.reduce((sum, { width }) => sum + width, 0) / 2 + 2 * size;
  const balanced = prose.rows.length === 2 ? set(size, Math.min(even, RIGHT - LEFT)) : prose;
  return { prose: balanced.rows.length === prose.rows.length ? balanced : prose, leading: Math.round(size * 1.08) };
}

/** A name of which nothing can be drawn is left off, like an empty one. */
function setName(name: string, room: number): Prose {
  const prose = flow(`— ${name}`, LABEL_SIZE, () => room, 1);
  return { ...prose, rows: prose.rows.filter(({ text }) => /[^—… ]/.test(text)) };
}

/** Words are wrapped and never shrunk, to be readable on a phone, so the page grows with them. */
function layOut(page: Page) {
  const title = setTitle(page.title);
  const rule = SKY_BOTTOM + 50 + title.leading * title.prose.rows.length;
  const words = tidy(page.opening);
  // Only a capital can stand apart from its word: other scripts join, and a quotation mark would look silly.
  const initial = words.match(/^\p{Lu}(?!\p{M})/u)?.[0] ?? '';
  const inset = (row: number) => (initial && row < INITIAL.rows ? INITIAL.room : 0);
  const prose = flow(words.slice(initial.length), SIZE, (row) => RIGHT - LEFT - inset(row), 16);
  const opening = { prose, initial, inset, top: rule + 30 };
  let bottom = opening.top + LEADING * Math.max(prose.rows.length, initial ? INITIAL.rows : 0);
  const room = RIGHT - LEFT - INDENT;
  const lines = page.lines.map(({ text, name }) => {
    const prose = flow(text, SIZE, () => room, 11);
    const signature = setName(name, room);
    const top = bottom + 22;
    const last = top + LEADING * (Math.max(1, prose.rows.length) - 1);
    const [signed] = signature.rows;
    // A name shares the last row when it can, since a shorter page is shown larger.
    const isBeside = !signed || (prose.rows.at(-1)?.width ?? 0) + signed.width + 28 <= room;
    const signedAt = isBeside ? last : last + 36;
    bottom = signedAt + LEADING;
    return { prose, signature, top, signedAt };
  });
  const foot = bottom + 78;
  return { title, rule, opening, lines, foot, height: foot + (page.footer ? 84 : 36) };
}

type Layout = ReturnType<typeof layOut>;

export const pageHeight = (page: Page) => layOut(page).height;

const baseline = (top: number, row = 0) => top + 32 + LEADING * row;

function drawPaper(pen: Pen, foot: number): void {
  const { left, top, width } = PAPER;
  // The leaves beneath make it a book's page and not a notice.
  shape(pen, card(left + 8, top, width - 16, foot - top + 10, 14), '#a98a5c');
  shape(pen, card(left + 4, top, width - 8, foot - top + 5, 14), '#d9bf8c');
  shape(pen, card(left, top, width, foot - top, 14), [CREAM, '#fbedc9', '#f3ddae']);
  line(pen, card(left + 14, top + 14, width - 28, foot - top - 28, 8), `${BRASS}a0`, 2);
  for (const x of [left + 14, left + width - 14]) sparkle(pen, [x, foot - 14, 11], BRASS);
}

/** The town at night, as the picture at the head of a chapter. */
function drawHeadpiece(pen: Pen): void {
  const [left, top, width] = [PAPER.left + 14, PAPER.top + 14, PAPER.width - 28];
  const window = card(left, top, width, SKY_BOTTOM + 14 - top, 8);
  pen.save();
  shape(pen, window, [NIGHT, '#45207c', '#d0608a']);
  pen.beginPath();
  pen.roundRect(left, top, width, SKY_BOTTOM + 14 - top, 8);
  pen.clip();
  drawLayer(pen, { motes: 46, within: [left, top, width, 110], colour: '#ffffffb0' });
  glow(pen, [MIDDLE, 118, 130], GOLD);
  shape(pen, circle([MIDDLE, 118, 60]), [CREAM, GOLD]);
  icon(pen, 'witch-flight', [MIDDLE, 118, 92], INK);
  const towers = (spots: Placement[]) =>
    spots.flatMap(([x, ...rest]): Placement[] => [
      [x, ...rest],
      [WIDTH - x + 7, ...rest],
    ]);
  drawLayer(pen, {
    towers: towers([
      [108, 150, 30],
      [196, 160, 28],
      [282, 182, 22],
    ]),
    paint: '#45246e',
    windows: '#ffd97780',
  });
  drawLayer(pen, {
    towers: towers([
      [66, 138, 38],
      [152, 128, 42],
      [238, 166, 32],
    ]),
    paint: '#1a1038',
    windows: GOLD,
  });
  pen.restore();
  line(pen, window, BRASS, 3);
}

function drawRule(pen: Pen, y: number, reach: number): void {
  for (const side of [-1, 1]) {
    line(pen, `M${MIDDLE + side * 52} ${y}H${MIDDLE + side * reach}`, BRASS, 2);
    sparkle(pen, [MIDDLE + side * 32, y, 8], BRASS);
  }
  sparkle(pen, [MIDDLE, y, 15], RUBRIC);
}

/** Where a row starts, counted from the side of the page that its script is read from. */
const startOf = ({ isRightToLeft }: Prose, inset: number, width: number) =>
  isRightToLeft ? RIGHT - inset - width : LEFT + inset;

function drawOpening(pen: Pen, { prose, initial, inset, top }: Layout['opening']): void {
  ink(pen, prose, PLUM, (width, row) => [startOf(prose, inset(row), width), baseline(top, row)]);
  if (!initial) return;
  const { side } = INITIAL;
  const left = startOf(prose, 0, side);
  shape(pen, card(left, top + 4, side, side), [RUBRIC, PLUM]);
  line(pen, card(left + 4, top + 8, side - 8, side - 8, 4), GOLD, 1.5);
  write(pen, initial, { x: left + side / 2, y: top + 5 + side / 2, size: 66, width: side - 8, colour: GOLD });
}

function drawLine(pen: Pen, { prose, signature, top, signedAt }: Layout['lines'][number]): void {
  sparkle(pen, [startOf(prose, 0, 24) + 12, top + 22, 12], BRASS);
  ink(pen, prose, INK, (width, row) => [startOf(prose, INDENT, width), baseline(top, row)]);
  ink(pen, signature, RUBRIC, (width) => [prose.isRightToLeft ? LEFT : RIGHT - width, baseline(signedAt)]);
}

export function drawPage(pen: Pen, page: Page): void {
  const { title, rule, opening, lines, foot, height } = layOut(page);
  wash(pen, ['#2a1850', NIGHT]);
  drawPaper(pen, foot);
  drawHeadpiece(pen);
  ink(pen, title.prose, INK, (width, row) => [MIDDLE - width / 2, SKY_BOTTOM + 16 + title.leading * (row + 1)]);
  drawRule(pen, rule, 250);
  drawOpening(pen, opening);
  for (const each of lines) drawLine(pen, each);
  drawRule(pen, foot - 46, 120);
  write(pen, page.footer, { x: MIDDLE, y: height - 44, size: 32, width: 730, colour: GOLD });
}
