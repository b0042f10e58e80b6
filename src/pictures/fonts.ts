import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import type { Pen } from './brush.ts';

const ALEGREYA = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext'];
const NOTO = [
  'arabic',
  'bengali',
  'devanagari',
  'gujarati',
  'gurmukhi',
  'hebrew',
  'kannada',
  'malayalam',
  'tamil',
  'telugu',
  'thai',
];
/** Scripts whose letters join or reorder, and for which only Unifont, which does neither, has glyphs. */
const UNSHAPED =
  /[\p{sc=Oriya}\p{sc=Sinhala}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}\p{sc=Syriac}\p{sc=Mongolian}\p{sc=Nko}]/u;
/** Package and file, in the order tried for each character. Unifont is plain, but has nearly every living script. */
const FACES = [
  ...ALEGREYA.map((subset) => ['alegreya', `${subset}-700`]),
  ...NOTO.map((script) => [`noto-sans-${script}`, `${script}-700`]),
  ['noto-emoji', 'emoji-700'],
  ['unifont', 'latin-400'],
];
export const FAMILIES = FACES.map((face) => `"${face.join('-')}"`).join(', ');
const NO_GLYPH = '\u{10fffd}';
const UNASSIGNED = '\u0378';

export function loadFonts(): void {
  const { resolve } = createRequire(import.meta.url);
  for (const face of FACES) {
    const family = face.join('-');
    const path = resolve(`@fontsource/${face[0]}/files/${family}-normal.woff2`);
    if (!GlobalFonts.registerFromPath(path, family)) throw new Error(`${path} could not be read as a font.`);
  }
}

/** Unifont shows a character newer than itself as its number on a solid square, inkier than almost any letter. */
function isMostlyInk(character: string): boolean {
  const side = 16;
  const pen = createCanvas(side, side).getContext('2d');
  pen.font = `${side}px ${FAMILIES}`;
  pen.fillText(character, 0, side - 2);
  const inked = pen.getImageData(0, 0, side, side).data.filter((value) => value > 127);
  return inked.length > (side * side) / 2;
}

/** A character that no font has measures exactly like the box drawn in its place. */
export function hasGlyphs(pen: Pen, text: string): boolean {
  const measure = (character: string) => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = pen.measureText(character);
    return `${width} ${actualBoundingBoxAscent} ${actualBoundingBoxRight}`;
  };
  const box = measure(NO_GLYPH);
  const squareWidth = pen.measureText(UNASSIGNED).width;
  const isBox = (character: string) =>
    measure(character) === box || (pen.measureText(character).width === squareWidth && isMostlyInk(character));
  return !UNSHAPED.test(text) && !/[\p{Cn}\p{Co}\p{Cs}\p{Cc}\ufffd]/u.test(text) && ![...new Set(text)].some(isBox);
}
