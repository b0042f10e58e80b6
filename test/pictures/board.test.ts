import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { loadArt } from '../../src/pictures/art.ts';
import { type Board, columnX, rowY } from '../../src/pictures/board/layout.ts';
import { draw } from '../../src/pictures/easel.ts';

const art = loadArt();
const MARKS = ['yes', 'no', 'maybe', 'clash'] as const;
const SUSPECTS = 'pim brack crake thrupp gallimaufry hespera holgrehenn ottley mudge fipps admiral octopus'.split(' ');
const EMPTY: Board = {
  kind: 'board',
  heading: 'The Missing Teapot',
  suspects: SUSPECTS.slice(0, 4).map((portrait) => ({ portrait, name: 'Somebody' })),
  culprit: 'The crime',
  places: ['geffen', 'taal-lake', 'donsol-bay', 'agusan-marsh'].map((place) => ({ place, name: 'A Place' })),
  things: ['tuna', 'lionfish', 'witchmoss', 'fire-chakra-potion'].map((item, index) => ({
    item,
    name: 'A Thing',
    smell: index < 2 ? 'fish' : 'smoke',
  })),
  marks: [],
  pairs: [],
  traces: [],
};

const paint = (changes: Partial<Board>) => draw(art, { ...EMPTY, ...changes });
const look = (changes: Partial<Board>) => paint(changes).toString('base64');
const changing = (list: 'suspects' | 'places' | 'things', index: number, change: object): Partial<Board> => ({
  [list]: EMPTY[list].map((each, at) => (at === index ? { ...each, ...change } : each)),
});

test.each(SUSPECTS)('%s has a portrait', (id) => {
  expect(art.scenes.get(id)).toHaveProperty('portrait');
});

test('a crowded board is a small image, about as high as it is wide', async () => {
  const bytes = paint({
    heading: 'W'.repeat(200),
    marks: MARKS.flatMap((mark, first) =>
      Array.from({ length: 10 }, (_, step) => ({ row: step % 5, column: first + (step < 5 ? 0 : 4), mark })),
    ),
    pairs: [
      [0, 3],
      [1, 2],
    ],
    traces: [0, 1, 2, 3].flatMap((column) =>
      EMPTY.things.map(({ smell }, thing) => ({ column, thing, smell, isCrowded: true })),
    ),
  });
  const { width, height } = await loadImage(bytes);
  expect(width).toBe(800);
  expect(height).toBeLessThan(850);
  expect(bytes.length).toBeLessThan(100_000);
});

test('a board shows each part of its description', () => {
  const traces = [
    { thing: 0 },
    { thing: 1 },
    { smell: 'fish' },
    { smell: 'smoke' },
    { smell: 'new' },
    { isCrowded: true },
  ];
  const boards: Partial<Board>[] = [
    {},
    { heading: 'Another' },
    { culprit: 'El crimen' },
    ...[{ portrait: 'octopus' }, { name: 'Ada' }].map((change) => changing('suspects', 3, change)),
    ...[{ place: 'benham-rise' }, { name: 'Lake' }].map((change) => changing('places', 3, change)),
    ...[{ item: 'sardines' }, { name: 'Moss' }, { smell: 'tar' }].map((change) => changing('things', 2, change)),
    ...MARKS.map((mark) => ({ marks: [{ row: 0, column: 0, mark }] })),
    { pairs: [[0, 1]] },
    { pairs: [[3, 0]] },
    ...traces.map((trace) => ({ traces: [{ column: 0, ...trace }] })),
    { traces: [{ column: 3, thing: 0 }] },
    { traces: [{ column: 3, thing: 0, smell: 'fish', isCrowded: true }] },
  ];
  expect(new Set(boards.map(look)).size).toBe(boards.length);
});

test.each([
  [0, 0],
  [3, 4],
  [4, 7],
])('a mark in row %i and column %i is drawn in that cell', async (row, column) => {
  const pen = createCanvas(1, 1).getContext('2d');
  pen.drawImage(
    await loadImage(paint({ marks: [{ row, column, mark: 'no' }] })),
    -Math.round(columnX(column)),
    -rowY(row),
  );
  const [red, , , alpha] = pen.getImageData(0, 0, 1, 1).data;
  expect(alpha).toBe(255);
  expect(red).toBeLessThan(130);
});

test('a clash hides any other mark in its cell', () => {
  const marked = (...marks: (typeof MARKS)[number][]) =>
    look({ marks: marks.map((mark) => ({ row: 1, column: 1, mark })) });
  expect(marked('yes', 'clash', 'no')).toBe(marked('clash'));
});

test('a trace that two clues tell of has one token', () => {
  const trace = { column: 1, thing: 2, smell: 'fish', isCrowded: true };
  expect(look({ traces: [trace, trace] })).toBe(look({ traces: [trace] }));
});

test.each([
  ['places', 0, 'Bosques de manglares de Dagupa'],
  ['places', 1, 'Bosques de manglares de Dagupa'],
  ['things', 0, 'Pez Caracol de las Mariana'],
  ['suspects', 0, 'La anciana señora Gallimaufr'],
] as const)('a long name in %s at %i is written to its end', (list, index, name) => {
  const endingIn = (letter: string) => look(changing(list, index, { name: name + letter }));
  expect(endingIn('n')).not.toBe(endingIn('s'));
});

test('whatever has no art gets a stand-in', () => {
  const unknown = (id: string, portrait = id) =>
    look({
      ...changing('suspects', 0, { portrait }),
      ...changing('places', 0, { place: id }),
      ...changing('things', 0, { item: id }),
    });
  expect(unknown('constructor')).toBe(unknown('new'));
  // A scene is no portrait.
  expect(unknown('new', 'forest')).toBe(unknown('new'));
});

// A dropped thing's token has no name on it.
test('no two goods look alike', () => {
  const looks = Object.keys(art.items).map((item) => look(changing('things', 0, { item })));
  expect(new Set(looks).size).toBe(looks.length);
});
