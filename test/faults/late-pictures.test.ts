import { afterAll, afterEach, expect, test } from 'vitest';
import { refused } from '../../src/loopback/faults.ts';
import { cardsIn } from '../support/cards.ts';
import { startGame } from '../support/game.ts';
import { current } from '../support/person.ts';

const game = await startGame({ PICTURES: 'on' });
afterAll(game.stop);

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const { crowd, hasPicture } = cardsIn(game);
const isLateEdit = ({ method, files }) => method === 'PATCH' && files.length > 0;

// Pictures are drawn in turn, so after one more, none is left to meet the next test's fault.
afterEach(async () => {
  const [last] = (await crowd(1)).screens;
  await eventually(() => hasPicture(last)).toBe(true);
});

test('the first picture after a start arrives', async () => {
  const arrival = await game.person().type('travel', { place: 'taal-lake' });
  await eventually(() => hasPicture(arrival)).toBe(true);
});

test('a late picture does not bring back a screen that has been left', async () => {
  const { people, screens } = await crowd(12);
  const menu = await people.at(-2).press('Places');
  await eventually(() => hasPicture(screens.at(-1))).toBe(true);
  expect(current(game.discord, menu)).toMatchObject({ text: menu.text, message: { files: [] } });
});

test('a press waits for a picture that is on its way, so that the new screen lands last', async () => {
  const release = Promise.withResolvers();
  const held = Promise.withResolvers();
  game.discord.spoilNext(isLateEdit, (request, proceed) => {
    held.resolve(JSON.stringify(request.body));
    return release.promise.then(proceed);
  });
  const { people, screens } = await crowd(3);
  const body = await held.promise;
  const pressed = people.find(({ id }) => body.includes(id)).press('Places');
  setTimeout(release.resolve, 100);
  const menu = await pressed;
  await eventually(() => screens.filter(hasPicture).length).toBe(2);
  expect(current(game.discord, menu).text).toBe(menu.text);
});

test('one that Discord refuses leaves the words where they are', async () => {
  game.discord.spoilNext(isLateEdit, refused(50035));
  const { screens } = await crowd(3);
  await eventually(() => game.logs.at(-1)?.msg).toContain('Could not add a picture');
  await eventually(() => screens.filter(hasPicture).length).toBe(2);
  expect(screens.map((each) => current(game.discord, each).text)).toEqual(screens.map(({ text }) => text));
});

test.each([
  ['lands', (proceed) => proceed()],
  ['fails and is tried again', () => ({ status: 502 })],
])('one that hangs holds up no screen for long, and is covered when it %s', async (_how, finish) => {
  const release = Promise.withResolvers();
  const held = Promise.withResolvers();
  game.discord.spoilNext(isLateEdit, (request, proceed) => {
    held.resolve(JSON.stringify(request.body));
    return release.promise.then(() => finish(proceed));
  });
  const { people } = await crowd(3);
  const body = await held.promise;
  const ada = people.find(({ id }) => body.includes(id));
  const card = ada.screen;
  await ada.press('Places');
  const bag = await ada.press('Bag');

  const shown = [];
  game.discord.messages.on('message', ({ id }) => id === bag.message.id && shown.push(current(game.discord, bag).text));
  release.resolve();
  await eventually(() => shown).toEqual([card.text, bag.text]);
  expect(hasPicture(bag)).toBe(false);
});
