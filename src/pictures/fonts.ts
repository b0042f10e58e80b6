import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import type { Pen } from './brush.ts';

const ALEGREYA = ['latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext'];
const NOTO = [
  'Arabic',
  'Armenian',
  'Bengali',
  'Devanagari',
  'Ethiopic',
  'Georgian',
  'Gujarati',
  'Gurmukhi',
  'Hebrew',
  'Kannada',
  'Lao',
  'Malayalam',
  'Tamil',
  'Telugu',
  'Thai',
];
/** Chinese, Japanese and Korean. Whole, they would take tens of megabytes, so each comes in a hundred slices. */
const SLICED = ['noto-sans-sc', 'noto-sans-jp', 'noto-sans-kr'];
const UNPRINTABLE = /[\p{Cn}\p{Co}\p{Cs}\p{Cc}\ufffd]/u;
/** The Latin face has all of these, so most texts need no other font, and no check. */
const PLAIN = /^[ -~¡-¬®-ÿ–—‘’“”…]*$/;
const NO_GLYPH = '\u{10fffd}';

const require = createRequire(import.meta.url);
const scrap = createCanvas(1, 1).getContext('2d');

function register(family: string, file: string, weight: number): string {
  const path = require.resolve(file);
  if (GlobalFonts.has(family) || GlobalFonts.registerFromPath(path, family, { weight: String(weight) }))
    return `"${family}"`;
  throw new Error(`${path} could not be read as a font.`);
}

/** WOFF takes half the memory to unpack that WOFF2 does. */
const load = (font: string, subset: string, weight = 700) =>
  register(`${font}-${subset}`, `@fontsource/${font}/files/${font}-${subset}-${weight}-normal.woff`, weight);

const loadSlice = (font: string, slice: string) =>
  register(`${font}-${slice}`, `@fontsource-variable/${font}/files/${font}-${slice}-wght-normal.woff2`, 700);

/** It is loaded only for a text that has something that it `holds`. */
interface Fallback {
  holds: RegExp;
  load(): string;
}

const latin = load('alegreya', 'latin');

/** In the order tried for each character. */
const FALLBACKS: Fallback[] = [
  ...ALEGREYA.map((subset) => ({ holds: /./, load: () => load('alegreya', subset) })),
  ...NOTO.map((script) => ({
    holds: new RegExp(`\\p{scx=${script}}`, 'u'),
    load: () => load(`noto-sans-${script.toLowerCase()}`, script.toLowerCase()),
  })),
  { holds: /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u, load: () => load('noto-emoji', 'emoji') },
  { holds: /\p{So}/u, load: () => load('noto-sans-symbols-2', 'symbols', 400) },
  { holds: /\p{Sm}/u, load: () => load('noto-sans-math', 'latin', 400) },
];

/** Fontsource lists what each slice holds in the manner of CSS: `"[4]": "U+3000-3002,U+300c"`. */
const slicesOf = (font: string): Fallback[] =>
  Object.entries<string>(require(`@fontsource-variable/${font}/unicode.json`)).map(([name, ranges]) => ({
    holds: new RegExp(`[${ranges.replace(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}')}]`, 'u'),
    load: () => loadSlice(font, name.replace(/[[\]]/g, '')),
  }));

let slices: Fallback[] | undefined;

function sliceWith(character: string): Fallback | undefined {
  slices ??= SLICED.flatMap(slicesOf);
  return slices.find(({ holds }) => holds.test(character));
}

/** A character that no font has measures exactly like the box drawn in its place. */
function boxesIn(text: string, pen: Pen): string[] {
  const measure = (character: string) => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = pen.measureText(character);
    return `${width} ${actualBoundingBoxAscent} ${actualBoundingBoxRight}`;
  };
  const box = measure(NO_GLYPH);
  return [...new Set(text)].filter((character) => measure(character) === box);
}

/** The value of `pen.font` for a text, with no more fonts than it needs. */
export function fontFor(text: string, size: number): string {
  const fontOf = (fallbacks: Fallback[]) => [`${size}px ${latin}`, ...fallbacks.map(({ load }) => load())].join(', ');
  if (PLAIN.test(text)) return fontOf([]);
  const whole = FALLBACKS.filter(({ holds }) => holds.test(text));
  scrap.font = fontOf(whole);
  return fontOf([...whole, ...new Set(boxesIn(text, scrap).flatMap((character) => sliceWith(character) ?? []))]);
}

export const hasGlyphs = (pen: Pen, text: string) =>
  PLAIN.test(text) || (!UNPRINTABLE.test(text) && boxesIn(text, pen).length === 0);
