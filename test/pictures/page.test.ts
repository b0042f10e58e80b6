import { GlobalFonts, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { loadArt } from '../../src/pictures/art.ts';
import { draw } from '../../src/pictures/easel.ts';
import { pageHeight } from '../../src/pictures/kinds/page.ts';
import { flow } from '../../src/pictures/page/prose.ts';
import type { PictureOf } from '../../src/pictures/picture.ts';

type Page = PictureOf<'page'>;

const art = loadArt();
const SHORT: Page = {
  kind: 'page',
  title: 'Soup',
  opening: 'A dragon knocked at the door.',
  lines: [{ text: 'It was Tuesday.', name: 'Ada' }],
  footer: 'Told in Geffen',
};
const ROOM = 600;

const paint = (changes: Partial<Page>) => draw(art, { ...SHORT, ...changes });
const look = (changes: Partial<Page>) => paint(changes).toString('base64');
const saying = (text: string, name = 'Ada', count = 1) => ({
  lines: Array.from({ length: count }, () => ({ text, name })),
});
const filled = (piece: string, length: number) => [...piece.repeat(length)].slice(0, length).join('');
const rowsOf = (text: string, most = 10) => flow(text, 35, () => ROOM, most).rows;
const textsOf = (text: string, most?: number) => rowsOf(text, most).map((row) => row.text);

test('a page shows each part of its description', () => {
  const pages: Partial<Page>[] = [
    {},
    ...['Stew', ''].flatMap((text) => [{ title: text }, { opening: text }, { footer: text }, saying(text)]),
    { opening: 'O dragon knocked at the door.' },
    { opening: '“A dragon knocked at the door.”' },
    saying('It was Tuesday.', 'Bob'),
    saying('It was Tuesday.', ''),
    saying('It was Tuesday.', 'Ada', 5),
    { lines: [] },
  ];
  expect(new Set(pages.map(look)).size).toBe(pages.length);
});

test('a full page is a small image, about twice as high as it is wide', async () => {
  const words = (length: number) => filled('Then a goose came in. ', length);
  const bytes = paint({ title: words(40), opening: words(200), ...saying(words(120), 'Bartholomew', 5) });
  const { width, height } = await loadImage(bytes);
  expect(width).toBe(800);
  expect(height).toBeLessThan(1800);
  expect(bytes.length).toBeLessThan(150_000);
});

test.each(['W', '鵞', '🦆'])('the longest texts of %s are written to their ends', (letter) => {
  const ending = (length: number, last: string) => letter.repeat(length - 1) + last;
  const pages = (last: string) => [
    look({ title: ending(40, last) }),
    look({ opening: ending(200, last) }),
    look(saying(ending(120, last))),
  ];
  expect(new Set([...pages('a'), ...pages('b')]).size).toBe(6);
});

test.each(['W', 'a goose ', 'ガチョウが来た。', 'ห่านมาแล้ว', 'جاءت إوزة ', '🦆'])(
  'rows of %s fit, and lose nothing',
  (piece) => {
    const text = filled(piece, 120);
    const rows = rowsOf(text);
    expect(Math.max(...rows.map(({ width }) => width))).toBeLessThanOrEqual(ROOM);
    expect(textsOf(text).join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  },
);

test('a long first word fits beside the initial', () => {
  const [first] = flow('W'.repeat(16), 35, (row) => (row === 0 ? 300 : ROOM), 4).rows;
  expect(first?.width).toBeLessThanOrEqual(300);
});

test('punctuation stays with its word', () => {
  for (const row of textsOf('«¿Quién?» '.repeat(12))) expect(row).toMatch(/^«¿.*\?»$/);
});

test('text that is far too long stops at an ellipsis', () => {
  const rows = rowsOf('W'.repeat(2000), 3);
  expect(rows).toHaveLength(3);
  expect(rows.at(-1)?.text).toMatch(/W…$/);
  expect(rows.at(-1)?.width).toBeLessThanOrEqual(ROOM);
});

test('what no font has costs a line only those letters, and a name is left off', () => {
  expect(textsOf('A \u{e000}\u{e001} goose')).toEqual(['A … goose']);
  expect(look(saying('Honk', '\u{e000}'))).toBe(look(saying('Honk', '')));
});

test('a page of rare letters leaves no font behind, and costs the next page nothing', () => {
  const everyday = saying('ガチョウが台所に来た。', '마녀');
  const [before, fonts] = [look(everyday), GlobalFonts.families.length];
  const rare = Array.from({ length: 120 }, (_, index) => String.fromCodePoint(0xac00 + 90 * index)).join('');
  expect(look(saying(rare))).not.toBe(look(saying('…')));
  expect(GlobalFonts.families).toHaveLength(fonts);
  expect(look(everyday)).toBe(before);
});

test('a page that fails halfway leaves no font behind either', () => {
  paint(saying('마녀'));
  const fonts = GlobalFonts.families.length;
  expect(() => paint({ ...saying('마녀'), footer: undefined })).toThrow();
  expect(GlobalFonts.families).toHaveLength(fonts);
});

test('a line runs in the direction of its first letter', () => {
  const directions = ['“שלום” Ada', 'Ada שלום'].map((text) => flow(text, 35, () => ROOM, 1).isRightToLeft);
  expect(directions).toEqual([true, false]);
});

test('a name takes a row of its own only when there is no room beside the line', () => {
  const heightWith = (name: string) => pageHeight({ ...SHORT, ...saying('It was Tuesday.', name) });
  expect(heightWith('Ada')).toBe(heightWith(''));
  expect(heightWith('W'.repeat(32))).toBeGreaterThan(heightWith(''));
});
