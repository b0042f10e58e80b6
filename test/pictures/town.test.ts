import { expect, test } from 'vitest';
import { loadWorld } from '../../src/content/load.ts';
import { loadArt } from '../../src/pictures/art.ts';
import { draw } from '../../src/pictures/easel.ts';

const art = loadArt();
const ids = loadWorld().pictures.all.flatMap(({ id, landmark }) => (landmark ? id : []));
const town = (landmarks) => draw(art, { kind: 'place', place: 'geffen', name: 'Geffen', landmarks });
const look = (landmarks) => town(landmarks).toString('base64');

test('every landmark is drawn as one, and nothing else is', () => {
  const drawn = [...art.scenes].flatMap(([id, drawing]) => ('landmark' in drawing ? id : []));
  expect(drawn.sort()).toEqual(ids.toSorted());
});

test('each landmark changes Geffen in a way of its own', () => {
  expect(new Set([look([]), ...ids.map((id) => look([id]))]).size).toBe(ids.length + 1);
});

test.each([
  ['tall-windmill', 'great-fountain', 'inland-lighthouse', 'tower-bed'],
  ['sheet-balloon', 'high-aqueduct', 'little-sun', 'four-ribbons'],
  ['great-kite', 'rooftop-ship', 'great-kettle', 'sleeping-hill'],
])('a town with %s, %s, %s and %s is a small image that shows all four', (...landmarks) => {
  expect(town(landmarks).length).toBeLessThan(35_000);
  for (const missing of landmarks) expect(look(landmarks.filter((id) => id !== missing))).not.toBe(look(landmarks));
});

test('whatever is not a landmark leaves Geffen plain', () => {
  for (const landmarks of [[], ['new-landmark'], ['pim', 'storm']]) expect(look(landmarks)).toBe(look(undefined));
});

test('a landmark is no picture by itself', () => {
  expect(() => draw(art, { kind: 'scene', scene: 'great-kite', name: 'The Kite' })).toThrow('no scene or portrait');
});
