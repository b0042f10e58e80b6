import { CREAM, type Pen } from './brush.ts';
import { fontFor, hasGlyphs } from './fonts.ts';

/** Asks for an emoji in colour, which only the host's own fonts could supply. */
const COLOUR_EMOJI = '\ufe0f';
const ORNAMENT = /[\p{P}\p{S}]/gu;
const SMALLEST = 22;
/** Twelve pixels on a phone. */
export const LABEL_SIZE = 29;

const LETTERS = new Intl.Segmenter();
const WORDS = new Intl.Segmenter('en', { granularity: 'word' });

export const graphemes = (text: string) => Array.from(LETTERS.segment(text), ({ segment }) => segment);

/** Two lines of about equal length, broken at a space if one is near the middle. */
function halves(text: string): string[] {
  const letters = graphemes(text);
  const middle = Math.ceil(letters.length / 2);
  const near = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6].map((offset) => middle + offset);
  const cut = near.find((index) => letters[index] === ' ') ?? middle;
  return [letters.slice(0, cut), letters.slice(cut)].map((half) => half.join('').trim());
}

function shorten(pen: Pen, text: string, width: number): string {
  if (pen.measureText(text).width <= width) return text;
  const letters = graphemes(text).slice(0, 80);
  while (letters.length > 0 && pen.measureText(`${letters.join('')}…`).width > width) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

type Setting = {
  x: number;
  y: number;
  size: number;
  width: number;
  colour?: string;
  align?: 'left' | 'center' | 'right';
};

/** NFKC turns the decorative alphabets that are popular in nicknames into letters that the fonts have. */
export const tidy = (raw: string) => raw.normalize('NFKC').replaceAll(COLOUR_EMOJI, '').replace(/\s+/g, ' ').trim();

/** Sets the font, and gives the text as it can be written: less any ornament that no font has, and empty if a letter is lacking. */
function prepare(pen: Pen, raw: string, size: number): string {
  const whole = tidy(raw);
  pen.font = fontFor(whole, size);
  const text = whole.replace(ORNAMENT, (each) => (hasGlyphs(pen, each) ? each : '')).trim();
  return hasGlyphs(pen, text) ? text : '';
}

/** Each word with the spaces and punctuation that follow it. */
function wordsOf(text: string): string[] {
  const segments = [...WORDS.segment(text)];
  const starts = segments.filter(({ isWordLike, index }) => isWordLike || index === 0).map(({ index }) => index);
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}

/** Drops most of what cannot fit in `room`, since checking and measuring text letter by letter is slow. */
function opening(pen: Pen, text: string, size: number, room: number): string {
  pen.font = fontFor(text, size);
  let letters = graphemes(text);
  const shorter = () => letters.slice(0, Math.floor(letters.length * 0.75));
  while (pen.measureText(shorter().join('')).width > room + 2 * size) letters = shorter();
  return letters.join('');
}

/** Up to `most` lines of whole words, without shrinking. Text that is too long stops where a sentence does, if it can. */
export function wrap(pen: Pen, raw: string, size: number, width: number, most = 2): string[] {
  const text = prepare(pen, opening(pen, tidy(raw), size, most * width), size);
  if (most === 1) return [shorten(pen, text, width)];
  const words = wordsOf(text);
  const takeLine = (room: number) => {
    const first = (count: number) => words.slice(0, count).join('').trim();
    const overflow = words.findIndex((_, last) => pen.measureText(first(last + 1)).width > room);
    return words.splice(0, overflow < 0 ? words.length : Math.max(1, overflow)).join('');
  };
  const full = Array.from({ length: most - 1 }, () => takeLine(width));
  const lines = [...full, takeLine(width - pen.measureText('…').width)].join('\n');
  const sentences = lines.match(/^.+[.!?](?=\s)/s)?.[0];
  const kept = words.length === 0 ? lines : (sentences ?? `${lines.replace(/[\s,;:]+$/, '')}…`);
  return kept.split('\n').map((each) => shorten(pen, each.trim(), width));
}

/**
 * Writes text with its middle at `y`, shrinking it and then taking two lines to fit `width`.
 * Text that would show a missing glyph is left off altogether, since the message always has it too.
 */
export function write(pen: Pen, raw: string, { x, y, size, width, colour = CREAM, align = 'center' }: Setting): void {
  const text = prepare(pen, raw, size);
  if (!text) return;
  const scaleFor = (lines: string[]) => (width - 4) / Math.max(...lines.map((each) => pen.measureText(each).width));
  const lines = scaleFor([text]) < 0.62 ? halves(text) : [text];
  const fitted = Math.max(SMALLEST, Math.floor(size * Math.min(lines.length > 1 ? 0.62 : 1, scaleFor(lines))));
  pen.save();
  pen.font = fontFor(text, fitted);
  Object.assign(pen, { textAlign: align, fillStyle: colour, lineJoin: 'round' });
  for (const [index, whole] of lines.entries()) {
    const shown = shorten(pen, whole, width);
    const baseline = y + fitted * (0.3 + 1.08 * (index - (lines.length - 1) / 2));
    Object.assign(pen, { strokeStyle: '#0a061c90', lineWidth: fitted / 9 }).strokeText(shown, x, baseline);
    // A hairline of its own colour gives thin strokes some weight.
    Object.assign(pen, { strokeStyle: colour, lineWidth: 0.7 }).strokeText(shown, x, baseline);
    pen.fillText(shown, x, baseline);
  }
  pen.restore();
}
