import { afterAll, expect, test } from 'vitest';
import { openDatabase } from '../../src/store/open.ts';
import { entriesOf } from '../faults/suite.ts';
import { startGame } from '../support/game.ts';

const game = await startGame();
afterAll(game.stop);

const everythingStored = async () => JSON.stringify(await entriesOf(game.settings.DATABASE_URL));

test('the privacy page is reachable from /help', async () => {
  const ada = game.person();
  await ada.type('help');
  expect(await ada.press('Privacy')).toMatchObject({ private: true, text: expect.stringContaining('Stored:') });
});

test('export holds votes; delete asks once more, then leaves no trace of that user', async () => {
  const [ada, bob, cy] = [game.person(), game.person('Bob'), game.person('Cy')];
  await ada.type('character', { name: 'Ada' });
  const [hers, his] = [await ada.type('story', { story: 'butler' }), await bob.type('story', { story: 'butler' })];
  await ada.press(/^2/, his);
  await cy.press(/^1/, his);
  await bob.press(/^1/, hers);
  const exported = await ada.exported();
  expect(exported.votes).toEqual([{ reader: bob.id, story: 'butler', choice: 2 }]);

  expect((await ada.type('data delete')).private).toBe(true);
  expect(await everythingStored()).toContain(ada.id);
  await ada.press('Delete everything');
  expect(await everythingStored()).not.toContain(ada.id);
  expect((await bob.type('story')).text).toMatch(/1 vote\n.*0 votes/s);
  expect((await cy.press(/^1/, hers)).private).toBe(true);
  expect(await everythingStored()).not.toContain(ada.id);

  await cy.type('data delete');
  await cy.press('Delete everything');
  expect(await everythingStored()).not.toContain(cy.id);
});

test('an old confirmation does not delete a game begun since', async () => {
  const ada = game.person();
  await ada.type('travel', { place: 'taal' });
  const confirmation = await ada.type('data delete');
  await ada.press('Delete everything');
  game.time.now += 1000;
  await ada.type('travel', { place: 'store' });
  expect((await ada.press('Delete everything', confirmation)).text).toContain('Delete everything?');
  expect((await game.saveOf(ada)).location).toBe('holgrehenn-store');
});

test('with nothing stored, the export says so and makes up no date', async () => {
  const ada = game.person();
  expect((await ada.type('data export')).text).toContain('Nothing is stored');
  expect(await ada.exported()).toMatchObject({ createdAt: null, coins: 0 });
});

test('a mention in a damaged record is owned up to, and logged', async () => {
  const [ada, bob] = [game.person(), game.person('Bob')];
  await ada.press(/^1/, await bob.type('story', { story: 'butler' }));
  const { keyv } = await openDatabase(game.settings.DATABASE_URL);
  await keyv.set(`table:${bob.id}.butler`, (await keyv.get(`table:${bob.id}.butler`)).slice(0, -9));
  await keyv.disconnect();
  expect((await ada.type('data export')).text).toContain('beyond reach');
  await ada.type('data delete');
  expect((await ada.press('Delete everything')).text).toMatch(/Your game is deleted.*beyond reach/s);
  expect(game.logs.at(-1)).toMatchObject({ user: ada.id, err: { message: expect.stringContaining(bob.id) } });
});
