import { setImmediate } from 'node:timers/promises';
import { loadImage } from '@napi-rs/canvas';
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { loadWorld } from '../../src/content/load.ts';
import { storyPicture } from '../../src/discord/screens/story/picture.ts';
import { loadArt } from '../../src/pictures/art.ts';
import { LONGEST_QUEUE_MS, MOST_QUEUED, REST_AFTER_MS, Studio } from '../../src/pictures/studio.ts';
import { character } from '../support/cards.ts';

const world = loadWorld();
const art = loadArt();
const ids = (section) => Object.keys(section).filter((id) => id !== 'default');

const errors = [];
const studio = new Studio((error) => errors.push(error));
beforeEach(() => void errors.splice(0));
afterAll(() => studio.close());

const words = { heading: 'A HEADING', caption: 'A caption' };
const path = (length, label = 'Take the long way round. '.repeat(8)) => ({
  kind: 'path',
  title: 'A Story',
  ending: 'The End',
  legend: 'Dotted ways were not taken',
  steps: Array.from({ length }, (_, index) => ({ label, untaken: index % 4 })),
});
const activity = (played, returned = 0, earlier = { played: 0, returned: 0 }) => ({
  kind: 'activity',
  title: 'The last 30 days',
  from: '4 December',
  to: 'Today',
  legend: { returning: 'Came back', fresh: 'New' },
  days: [...Array(29).fill(earlier), { played, returned }],
});
const map = (length, linksOf, label = 'Ask the ferryman about the missing bell') => ({
  kind: 'map',
  title: 'A Story',
  legend: { start: 'Start', ending: 'Ending', stray: 'Never reached', more: '' },
  nodes: Array.from({ length }, (_, index) => ({ label, isEnding: index === length - 1, to: linksOf(index) })),
});
const member = { name: 'Ada', stat: 'wits', share: '1,200', isRouted: false };
const homecoming = (changes, size = 4) => ({
  kind: 'homecoming',
  scene: 'dragons-attic',
  outcome: 'home',
  heading: 'Home for tea',
  members: Array(size).fill(member),
  ...changes,
});
const finisher = { name: 'Ada', place: 1, stat: 'wits', points: '12 points', moment: 'Won as The Goose' };
const podium = (places, changes, more) => ({
  kind: 'podium',
  heading: 'Game night',
  footer: '',
  places: places.map((place) => ({ ...finisher, place, ...changes })),
  ...more,
});
const EIGHT = [1, 2, 3, 4, 5, 6, 7, 8];
const ingredients = (last, level = 0.5) =>
  ['tilapia', 'tuna', 'fire-chakra-potion', last].map((item) => ({ item, level }));
const cauldron = (changes) => ({
  kind: 'cauldron',
  name: 'Soup',
  colour: 0x88aa44,
  level: 0,
  stage: 0,
  caption: 'A caption',
  ingredients: ingredients('witchmoss'),
  ...changes,
});
const figure = { value: '0', label: 'Figure' };
const figures = { level: figure, rank: figure, species: figure, endings: figure };
const profile = (changes) => ({
  kind: 'profile',
  name: 'Ada',
  title: '',
  stat: null,
  figures,
  catches: [],
  footer: '',
  frame: null,
  ...changes,
});
const legend = (changes) => ({
  kind: 'legend',
  fish: 'the-mayor',
  water: 'agusan-marsh',
  name: 'Fish',
  weight: '90 kg',
  ...words,
  ...changes,
});
const journal = (changes, size = 7, water = 'donsol-bay') => ({
  kind: 'journal',
  water,
  title: 'A Water',
  fish: Array(size).fill({ fish: 'sailfish', name: 'Fish', isLegend: false, ...changes }),
});
let players = 0;
const draw = (picture) => studio.draw(picture, String(players++));
const look = async (picture) => (await draw(picture)).bytes.toString('base64');

function newStudio() {
  const another = new Studio((error) => errors.push(error));
  onTestFinished(() => another.close());
  return another;
}

test('the art names only places and items that exist', () => {
  for (const section of ['places', 'fish', 'potions', 'items']) {
    expect(world[section].all.map(({ id }) => id)).toEqual(expect.arrayContaining(ids(art[section])));
  }
  expect(ids(art.potions)).toEqual(expect.arrayContaining(Object.values(art.potions).flatMap((p) => p.unites ?? [])));
});

// An unknown icon is an error, so this also checks every icon that the art names.
test.each([
  ...[...ids(art.places), 'new-place'].map((place) => [place, { kind: 'place', place, name: 'A Place' }]),
  ...[...ids(art.potions), 'new-potion'].map((potion) => [
    potion,
    { kind: 'potion', potion, name: 'A Potion', ...words },
  ]),
  ...[...ids(art.fish), 'constructor'].map((fish) => [
    fish,
    { kind: 'first-catch', fish, water: 'new', name: 'Fish', ...words },
  ]),
  ['a record', { kind: 'record', fish: 'tuna', water: 'taal-lake', name: 'Tuna', weight: '41 kg', ...words }],
  ['a character', character('Witch')],
  ...[0, 1, 5, 30, 5000].map((length) => [`a path of ${length}`, path(length)]),
  ...[0, 1, 100_000].map((played) => [`a chart of ${played}`, activity(played)]),
])('%s is a small, valid image', async (_, picture) => {
  const drawing = await draw(picture);
  expect(errors).toEqual([]);
  const { width, height } = await loadImage(drawing.bytes);
  expect([drawing.name, width]).toEqual([`${picture.kind}.webp`, 800]);
  expect(height).toBeLessThanOrEqual({ path: 1200, activity: 440 }[picture.kind] ?? 300);
  expect(drawing.bytes.length).toBeLessThan(picture.kind === 'path' ? 120_000 : 35_000);
});

test.each([
  [
    'homecoming',
    [
      ...['cleared', 'home', 'rout'].map((outcome) => homecoming({ outcome })),
      ...[1, 5, 8].map((size) => homecoming({}, size)),
      ...[{ name: '' }, { stat: 'might' }, { share: '0' }, { isRouted: true }].map((change) =>
        homecoming({ members: [{ ...member, ...change }] }),
      ),
      homecoming({ scene: 'new-site' }),
    ],
  ],
  [
    'cauldron',
    [
      ...[0, 0.01, 0.5, 1].map((level) => cauldron({ level })),
      ...[1, 2, 3].map((stage) => cauldron({ stage })),
      cauldron({ colour: 0x0000ff }),
      ...[0, 1].map((level) => cauldron({ ingredients: ingredients('witchmoss', level) })),
      cauldron({ ingredients: ingredients('new-item') }),
    ],
  ],
  [
    'legend',
    [{}, { fish: 'porcelain-manta' }, { water: 'donsol-bay' }, { weight: '1 kg' }, { caption: 'Ada' }].map(legend),
  ],
  [
    'journal',
    [
      ...[0, 1, 8].map((size) => journal({}, size)),
      ...[{}, { isLegend: true }, { name: null }, { name: null, fish: 'seahorse' }].map((change) => journal(change)),
      journal({}, 7, null),
    ],
  ],
  [
    'profile',
    [
      ...[null, 'might', 'wits', 'charm'].map((stat) => profile({ stat })),
      ...[1, 3].map((count) => profile({ catches: Array(count).fill({ fish: 'tuna', weight: '41 kg' }) })),
      ...ids(art.frames).map((frame) => profile({ frame })),
      profile({ name: 'W'.repeat(32) }),
      profile({ title: 'Angler of the Week' }),
      profile({ footer: 'Two expeditions together' }),
      profile({ figures: { ...figures, rank: { value: '#1', label: 'Rank' } } }),
    ],
  ],
])('a %s is a small image that shows each part of its description', async (_, pictures) => {
  const looks = new Set();
  for (const picture of pictures) {
    const drawing = await draw(picture);
    expect(errors).toEqual([]);
    expect((await loadImage(drawing.bytes)).width).toBe(800);
    expect(drawing.bytes.length).toBeLessThan(60_000);
    looks.add(drawing.bytes.toString('base64'));
  }
  expect(looks.size).toBe(pictures.length);
});

test('a podium is a small image that shows each part of its description', async () => {
  const changes = [{ name: 'Bob' }, { name: '' }, { stat: null }, { points: '0 points' }, { moment: '' }];
  const listed = (change) => [...podium([1, 2, 3]).places, { ...finisher, place: 4, ...change }];
  const pictures = [
    ...[[1], [1, 2], [1, 1], [1, 2, 3], [1, 2, 2], [1, 1, 3], [1, 1, 1, 1], EIGHT].map((places) => podium(places)),
    ...changes.map((change) => podium([1], change)),
    ...[{}, { place: 3 }, ...changes].map((change) => podium([], {}, { places: listed(change) })),
    ...[{ heading: 'Friday' }, { footer: 'Next: 8 January' }].map((more) => podium([1], {}, more)),
    podium(EIGHT, { name: 'W'.repeat(32), moment: 'Carried home 4,120 coins '.repeat(9) }, { footer: 'Friday' }),
  ];
  const looks = new Set();
  for (const picture of pictures) {
    const { bytes } = await draw(picture);
    expect((await loadImage(bytes)).width).toBe(800);
    expect(bytes.length).toBeLessThan(150_000);
    looks.add(bytes.toString('base64'));
  }
  expect([looks.size, errors]).toEqual([pictures.length, []]);
});

test.each([0, 2, 7])('a podium writes a long moment to its end, for the player at index %i', async (index) => {
  const endingIn = (word) => {
    const picture = podium(EIGHT);
    picture.places[index].moment = `Carried home 4,120 coins from the attic of the sleeping ${word}`;
    return look(picture);
  };
  expect(await endingIn('wyrm')).not.toBe(await endingIn('witch'));
});

test('a frame with no drawing leaves the plain border', async () => {
  for (const frame of ['new-frame', 'constructor']) expect(await look(profile({ frame }))).toBe(await look(profile()));
});

test('no two fish have the same silhouette', async () => {
  const looks = new Set();
  for (const fish of Object.keys(art.fish)) looks.add(await look(journal({ fish, name: null }, 1)));
  expect(looks.size).toBe(Object.keys(art.fish).length);
});

test('every picture that a story can name has one drawing, and every drawing its words', () => {
  expect(world.pictures.all.map(({ id }) => id).sort()).toEqual([...art.scenes.keys()].sort());
});

const storyPictures = world.pictures.all.filter(({ landmark }) => !landmark);
test.each(storyPictures)('the story picture $id is small enough to send with every vote', async ({ id, name }) => {
  const { of, alt } = storyPicture(id, { content: world });
  expect([of.name, alt]).toEqual([name, world.pictures.get(id).alt]);
  const drawing = await draw(of);
  expect(errors).toEqual([]);
  expect((await loadImage(drawing.bytes)).width).toBe(800);
  expect(drawing.bytes.length).toBeLessThan(20_000);
});

test('one player who keeps asking has one place in the queue, for the newest', async () => {
  const order = [];
  const ask = async (name, player) => (await studio.draw(character(name), player)) && order.push(name);
  await Promise.all([
    ...Array.from({ length: 100 }, (_, index) => ask(`Rename ${index}`, 'pest')),
    ask('Ada', 'ada'),
    ask('Bob', 'bob'),
  ]);
  expect(order).toEqual(['Rename 0', 'Rename 99', 'Ada', 'Bob']);
});

test('a crowd is drawn in turn for as long as there is time, and the rest can ask again', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const pictures = Array.from({ length: 10 }, (_, index) => character(`Crowd ${index}`));
  const drawings = pictures.map((picture) => draw(picture));
  await drawings[2];
  vi.advanceTimersByTime(LONGEST_QUEUE_MS);
  expect((await Promise.all(drawings)).map(Boolean)).toEqual(pictures.map((_, index) => index < 4));
  expect(await draw(pictures.at(-1))).toBeDefined();
});

test('a full queue turns a newcomer away at once, and lets those in it change their picture', async () => {
  const busy = newStudio();
  for (let player = 0; player <= MOST_QUEUED; player++) void busy.draw(character(`Queued ${player}`), String(player));
  expect(await Promise.race([busy.draw(character('New'), 'new'), setImmediate('waiting')])).toBeUndefined();
  expect(await busy.draw(character('Changed'), '1')).toBeDefined();
});

test('a picture is prompt if it is drawn already, or the thread is running and free', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const resting = newStudio();
  const [first, second, third] = ['魔女', 'Bob', '大海'].map(character);
  const promptness = () => [first, third].map((picture) => resting.isPrompt(picture));
  expect(promptness()).toEqual([false, false]);
  await resting.draw(first, 'ada');
  vi.advanceTimersByTime(REST_AFTER_MS - 1);
  expect(promptness()).toEqual([true, true]);

  const drawing = resting.draw(second, 'bob');
  vi.advanceTimersByTime(1);
  expect(promptness()).toEqual([true, false]);
  expect(await drawing).toBeDefined();

  vi.advanceTimersByTime(REST_AFTER_MS);
  expect(promptness()).toEqual([true, false]);
  expect((await resting.draw(third, 'cy')).bytes.toString('base64')).toBe(await look(third));
  expect(errors).toEqual([]);
});

test('a thread that runs out of memory is reported, and the next picture starts another', async () => {
  const [broken, next] = await Promise.all([draw(path(3, 'word '.repeat(2_000_000))), draw(character('After'))]);
  expect([broken, next.name]).toEqual([undefined, 'character.webp']);
  expect(errors).toMatchObject([{ code: 'ERR_WORKER_OUT_OF_MEMORY' }]);
});

test('a failed drawing is reported and spoils no other', async () => {
  const [broken, next] = await Promise.all([draw({ kind: 'path' }), draw(character('Next'))]);
  expect([broken, next.name]).toEqual([undefined, 'character.webp']);
  expect(errors).toEqual([expect.any(Error)]);
});

test.each(['cold', 'running'])('closing a %s studio answers whoever is waiting, and draws no more', async (state) => {
  const closing = newStudio();
  if (state === 'running') await closing.draw(character('Early'), 'ada');
  const waiting = Promise.all(['ada', 'bob'].map((player) => closing.draw(character(player), player)));
  void closing.close();
  expect(await Promise.race([waiting, setImmediate('waiting')])).toEqual([undefined, undefined]);
  expect([await closing.draw(character('Later'), 'ada'), errors]).toEqual([undefined, []]);
});

test('a map shows each choice, and only the beginning of a long one', async () => {
  const long = 'Take the long way round by the river, and then ';
  expect(await look(path(9, 'Knock'))).not.toBe(await look(path(9, 'Run')));
  expect(await look(path(9, `${long}knock`))).toBe(await look(path(9, `${long}run`)));
});

test.each([
  ['no passage', map(0, () => [])],
  ['one passage that leads to itself', map(1, () => [0])],
  ['a long line', map(120, (index) => [index + 1])],
  ['a hub', map(40, (index) => (index ? [0] : [...Array(40).keys()]))],
  ['strays', map(120, () => [])],
  ['a maze', map(120, (index) => [index + 1, (index * 7) % 120, (index * index) % 120])],
])("a story's map of %s is a valid image", async (_, picture) => {
  const drawing = await draw(picture);
  expect(errors).toEqual([]);
  expect((await loadImage(drawing.bytes)).height).toBeLessThan(2000);
  expect(drawing.bytes.length).toBeLessThan(200_000);
});

test("a story's map shows links, loops, strays and names, but no names in a crowd", async () => {
  const ways = [[], [0], [1], [2], [3]].map((last) =>
    map(4, (index) => (index < 2 ? [index + 1] : index === 2 ? last : [])),
  );
  expect(new Set(await Promise.all(ways.map(look))).size).toBe(5);
  const tree = (length, label) => look(map(length, (index) => [2 * index + 1, 2 * index + 2], label));
  expect(await tree(40, '魔女')).not.toBe(await tree(40, '大海'));
  expect(await tree(120, '魔女')).toBe(await tree(120, '大海'));
});

test('a chart shows its scale, who came back, and one player beside a great many', async () => {
  const crowd = { played: 100_000, returned: 60_000 };
  const charts = [activity(0), activity(1), activity(1, 1), activity(100), activity(100_000)];
  const looks = await Promise.all([...charts, activity(0, 0, crowd), activity(1, 0, crowd)].map(look));
  expect(new Set(looks).size).toBe(7);
});

// Boxes would make two names of one length look alike, and so would leaving them off.
test.each([
  ['سمك', 'بحر'],
  ['דג', 'ים'],
  ['मछली', 'सागर'],
  ['মাছ', 'নদী'],
  ['மீன்', 'கடல்'],
  ['ปลา', 'ลอย'],
  ['魔女', '大海'],
  ['마녀', '바다'],
  ['さかな', 'ウミネ'],
  ['鱼', '魚'],
  ['თევზი', 'ზღვას'],
  ['Ձուկ', 'Ծովը'],
  ['ዓሣ', 'ባሕ'],
  ['ປາ', 'ນາ'],
  ['★彡', '♪彡'],
  ['Щука', 'Море'],
  ['🐟❤️', '👩‍👩‍👧'],
  ['𝓐𝓷𝓷', '𝓔𝓿𝓮'],
  ['W'.repeat(32), `${'W'.repeat(31)}M`],
])('the names %s and %s are both written', async (...names) => {
  expect(new Set(await Promise.all([...names, ''].map((name) => look(character(name))))).size).toBe(3);
});

test.each(['Witch \u{f0000}', 'Witch \u0378', 'Witch \u{10d4a}', 'សុភា'])(
  '%j cannot be written properly, so is left off',
  async (name) => {
    expect(await look(character(name))).toBe(await look(character('')));
  },
);

test.each(['꧁Witch꧂', 'Witch \u2ffc'])('%j is written without the ornament that no font has', async (name) => {
  expect(await look(character(name))).toBe(await look(character('Witch')));
});

test('a picture waits while the studio stands aside, and is drawn even if that work fails', async () => {
  const other = Promise.withResolvers();
  const work = vi.fn(() => other.promise);
  const aside = studio.standAside(work);
  const drawn = vi.fn((drawing) => drawing);
  const drawing = studio.draw(character('Patient'), 'ada').then(drawn);
  await vi.waitFor(() => expect(work).toHaveBeenCalled(), 10_000);
  expect([studio.isPrompt(character('Other')), drawn.mock.calls]).toEqual([false, []]);
  other.reject(new Error('No'));
  await expect(aside).rejects.toThrow('No');
  expect((await drawing).name).toBe('character.webp');
});
