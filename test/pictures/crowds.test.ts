import { expect, onTestFinished, test } from 'vitest';
import { Studio } from '../../src/pictures/studio.ts';
import { cardsIn, character } from '../support/cards.ts';
import { startGame } from '../support/game.ts';
import { current } from '../support/person.ts';

const eventually = (read) => expect.poll(read, { timeout: 60_000 });

function newStudio() {
  const studio = new Studio(console.error);
  onTestFinished(() => studio.close());
  return studio;
}

test('a picture that does not vary is drawn once, while the others are forgotten in time', async () => {
  const studio = newStudio();
  let players = 0;
  const draw = (picture) => studio.draw(picture, String(players++));
  const place = { kind: 'place', place: 'geffen', name: 'Geffen' };
  const crowd = await Promise.all(Array.from({ length: 100 }, () => draw({ ...place })));
  const card = await draw(character('First'));
  expect(await draw(character('First'))).toBe(card);
  for (let bytes = 0; bytes < 1_000_000; ) bytes += (await draw(character(`Other ${bytes}`))).bytes.length;
  expect(crowd[0]).toBeDefined();
  expect(new Set([...crowd, await draw(place)]).size).toBe(1);
  const redrawn = await draw(character('First'));
  expect(redrawn).not.toBe(card);
  expect(redrawn.bytes.equals(card.bytes)).toBe(true);
});

test('a hundred different cards asked for at once of a cold studio are all drawn', async () => {
  const cold = newStudio();
  const drawings = await Promise.all(
    Array.from({ length: 100 }, (_, index) => cold.draw(character(`Player ${index}`), String(index))),
  );
  expect(new Set(drawings.map(({ bytes }) => bytes.toString('base64'))).size).toBe(100);
});

test('a hundred cards at once are answered in words, and then every picture is added to the same words', async () => {
  const game = await startGame({ PICTURES: 'on' });
  onTestFinished(game.stop);
  const { crowd, hasPicture } = cardsIn(game);
  // The drawing thread is running before the crowd comes.
  const [first] = (await crowd(1)).screens;
  await eventually(() => hasPicture(first)).toBe(true);

  const { screens } = await crowd(100);
  expect(screens.filter(({ message }) => message.files.length > 0).length).toBeLessThan(5);
  await eventually(() => screens.filter(hasPicture).length).toBe(100);
  expect(screens.map((each) => current(game.discord, each).text)).toEqual(screens.map(({ text }) => text));
});
