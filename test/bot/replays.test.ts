import { afterAll, expect, test } from 'vitest';
import { startGame } from '../support/game.ts';

const game = await startGame();
afterAll(game.stop);

test('a sale that is delivered again happens once, however many actions came between', async () => {
  const ada = game.person();
  await game.give(ada, { location: 'holgrehenn-store', bag: { tuna: 5 } });
  const { gateway } = game.discord;
  const dispatch = gateway.dispatch.bind(gateway);
  let again;
  gateway.dispatch = (...event) => {
    again ??= () => dispatch(...event);
    dispatch(...event);
  };
  await ada.type('sell', { item: 'tuna' });
  const story = await ada.type('story', { story: 'butler' });
  const { handled } = await game.saveOf(ada);
  for (let vote = 0; vote < 10; vote++) await game.person().press(/^1/, story);
  expect((await game.saveOf(ada)).handled).toEqual(handled);
  await Promise.all(Array.from({ length: 20 }, () => ada.type('travel', { place: 'store' })));
  again();
  expect((await ada.exported()).bag).toEqual({ tuna: 4 });
});
