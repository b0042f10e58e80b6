import { createRequire } from 'node:module';
import { createCanvas, type FontKey, GlobalFonts } from '@napi-rs/canvas';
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
/** For one picture, at a quarter of a megabyte each. A long line of everyday words needs about fifteen. */
const MOST_SLICES = 48;
const UNPRINTABLE = /[\p{Cn}\p{Co}\p{Cs}\p{Cc}\ufffd]/u;
/** The Latin face has all of these, so most texts need no other font, and no check. */
const PLAIN = /^[ -~¡-¬®-ÿ–—‘’“”…]*$/;
const NO_GLYPH = '\u{10fffd}';

const require = createRequire(import.meta.url);
const scrap = createCanvas(1, 1).getContext('2d');

function register(family: string, file: string, weight: number): FontKey {
  const key = GlobalFonts.registerFromPath(require.resolve(file), family, { weight: String(weight) });
  if (!key) throw new Error(`${file} could not be read as a font.`);
  return key;
}

/** WOFF takes half the memory to unpack that WOFF2 does. */
function load(font: string, subset: string, weight = 700): string {
  const family = `${font}-${subset}`;
  if (!GlobalFonts.has(family)) register(family, `@fontsource/${font}/files/${family}-${weight}-normal.woff`, weight);
  return family;
}

const slicesInUse = new Map<string, FontKey>();

function loadSlice(font: string, slice: string): string | undefined {
  const family = `${font}-${slice}`;
  if (!slicesInUse.has(family) && slicesInUse.size < MOST_SLICES)
    slicesInUse.set(family, register(family, `@fontsource-variable/${font}/files/${family}-wght-normal.woff2`, 700));
  return slicesInUse.has(family) ? family : undefined;
}

/** Call after each picture, or in time every slice would be loaded. */
export function releaseSlices(): void {
  if (slicesInUse.size > 0) GlobalFonts.removeBatch([...slicesInUse.values()]);
  slicesInUse.clear();
}

/** It is loaded only for a text that has something that it `holds`. */
interface Fallback {
  holds: RegExp;
  load(): string | undefined;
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
  const fontOf = (fallbacks: Fallback[]) =>
    `${size}px "${[latin, ...fallbacks.flatMap(({ load }) => load() ?? [])].join('", "')}"`;
  if (PLAIN.test(text)) return fontOf([]);
  const whole = FALLBACKS.filter(({ holds }) => holds.test(text));
  scrap.font = fontOf(whole);
  return fontOf([...whole, ...new Set(boxesIn(text, scrap).flatMap((character) => sliceWith(character) ?? []))]);
}

export const hasGlyphs = (pen: Pen, text: string) =>
  PLAIN.test(text) || (!UNPRINTABLE.test(text) && boxesIn(text, pen).length === 0);
