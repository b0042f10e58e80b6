/** Sets what players typed as paragraphs. `wrap` suits labels, but would cut a long word and drop a line over one glyph. */
import { createCanvas } from '@napi-rs/canvas';
import type { Pen } from '../brush.ts';
import { fontFor, hasGlyphs } from '../fonts.ts';
import { graphemes, tidy } from '../lettering.ts';

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const WORDS = new Intl.Segmenter('en', { granularity: 'word' });
/** Scripts with no spaces, where a row may end before any word. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}]/u;

/** Measures words before there is a canvas, whose height depends on how they wrap. */
const ruler = createCanvas(1, 1).getContext('2d');

export interface Prose {
  font: string;
  isRightToLeft: boolean;
  rows: { text: string; width: number }[];
}

function canDraw(text: string, size: number): boolean {
  ruler.font = fontFor(text, size);
  return hasGlyphs(ruler, text);
}

/** An ellipsis stands for whatever no font has, so that one new emoji does not cost the tale a line. */
function legible(raw: string, size: number): string {
  const text = tidy(raw);
  if (canDraw(text, size)) return text;
  const letters = graphemes(text);
  const missing = new Set([...new Set(letters)].filter((letter) => !canDraw(letter, size)));
  return letters
    .map((letter) => (missing.has(letter) ? '…' : letter))
    .join('')
    .replace(/…[… ]*…/g, '…');
}

/** The pieces between which a row may end. Quotation marks and the Spanish ¿ stay with their words. */
function piecesOf(text: string): string[] {
  const starts = [...WORDS.segment(text)]
    .filter(({ segment, index }) => index === 0 || text[index - 1] === ' ' || UNSPACED.test(segment))
    .map(({ index }) => index);
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}

/** Breaks text into at most `most` rows, each as wide as `room` gives for its index. */
export function flow(raw: string, size: number, room: (row: number) => number, most: number): Prose {
  const text = legible(raw, size);
  const font = fontFor(`${text}…`, size);
  ruler.font = font;
  const widthOf = (words: string) => ruler.measureText(words.trim()).width;
  const full: string[] = [];
  let row = '';
  for (const word of piecesOf(text)) {
    // A word too long for any row of its own is broken between letters.
    for (const piece of widthOf(word) > room(full.length + (row ? 1 : 0)) ? graphemes(word) : [word]) {
      if (full.length === most) break;
      if (row && widthOf(row + piece) > room(full.length)) {
        full.push(row);
        row = '';
      }
      row += piece;
    }
  }
  if (full.length === most) {
    const letters = graphemes((full.pop() ?? '').trim());
    while (letters.length > 0 && widthOf(`${letters.join('')}…`) > room(full.length)) letters.pop();
    row = `${letters.join('').trim()}…`;
  }
  const rows = [...full, row].filter(Boolean).map((each) => ({ text: each.trim(), width: widthOf(each) }));
  return { font, isRightToLeft: RIGHT_TO_LEFT.test(text), rows };
}

/** Writes rows where `at` says. `write` outlines its letters, which would blot on paper. */
export function ink(
  pen: Pen,
  { font, isRightToLeft, rows }: Prose,
  colour: string,
  at: (width: number, row: number) => [left: number, baseline: number],
): void {
  pen.save();
  Object.assign(pen, { font, fillStyle: colour, strokeStyle: colour, lineWidth: 0.4, textAlign: 'left' });
  pen.direction = isRightToLeft ? 'rtl' : 'ltr';
  for (const [index, { text, width }] of rows.entries()) {
    // A hairline gives thin strokes some weight.
    pen.strokeText(text, ...at(width, index));
    pen.fillText(text, ...at(width, index));
  }
  pen.restore();
}
