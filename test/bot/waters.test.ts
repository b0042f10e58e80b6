import { afterAll, describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { bitesIn } from '../../src/engine/waters/bites.ts';
import { weatherAt } from '../../src/engine/waters/conditions.ts';
import { avatarWith } from '../support/avatar.ts';
import { startGame } from '../support/game.ts';
import { current } from '../support/person.ts';
import { scripted } from '../support/random.ts';

const game = await startGame();
afterAll(game.stop);

const ANGLER = {
  avatar: avatarWith({ fire: 1 }),
  location: 'far-pond',
  gear: { spinner: 1 },
  using: { tackle: 'spinner' },
};

async function player(save, name = 'Ada') {
  const ada = game.person(name);
  await game.give(ada, save);
  return ada;
}

test('a far water shows the odds that are rolled, and names no fish until it is caught', async () => {
  const ada = await player(ANGLER);
  const { plain } = bitesIn('far-pond', await game.saveOf(ada), game.content, game.time.now).rareChance;
  const arrive = async () => (await ada.type('travel', { place: 'far-pond' })).text;
  expect(await arrive()).not.toContain('Pike');
  expect((await ada.type('forecast')).text).not.toContain('Pike');
  for (const roll of [plain, plain - 0.0001]) {
    game.dice.roll = scripted(roll);
    expect((await ada.type('fish')).text.includes('Pike')).toBe(roll < plain);
  }
  expect(await arrive()).toMatch(new RegExp(`Pike\\D+${Math.round(plain * 100)}%`));
});

test('the forecast says what a new fish or a legend needs, if the player lacks it', async () => {
  while (weatherAt('far-pond', game.time.now) !== 'rain') game.time.now += DAY_MS;
  const caught = { count: 1, best: 1 };
  const journal = { 'pond-minnow': caught, 'pond-roach': caught };
  const ada = await player({ avatar: ANGLER.avatar, journal });
  expect((await ada.type('forecast')).text).toMatch(/1 new, if you buy Spinner.*a legend stirs, if you buy Spinner/);
  await game.give(ada, ANGLER);
  expect((await ada.type('forecast')).text).toMatch(/on Spinner · ❔ 1 new · 👑 a legend stirs\n/);
});

test('a legend is a new public message, which the next cast leaves alone', async () => {
  while (weatherAt('far-pond', game.time.now) !== 'rain') game.time.now += DAY_MS;
  const ada = await player(ANGLER);
  const panel = await ada.type('travel', { place: 'far-pond' });
  game.dice.roll = scripted(0);
  const legend = await ada.press('Cast a line');
  expect(legend).toMatchObject({
    kind: 'reply',
    private: false,
    calls: 1,
    text: expect.stringContaining('Old Whiskers'),
  });
  expect(legend.message.id).not.toBe(panel.message.id);

  game.dice.roll = scripted(0.9);
  const next = await ada.press('Cast again');
  expect(next).toMatchObject({ kind: 'reply', private: false });
  expect(await ada.press('Cast again')).toMatchObject({ kind: 'update', message: { id: next.message.id } });
  expect(current(game.discord, legend).text).toBe(legend.text);
});

test('gear that is pressed twice is bought once', async () => {
  const ada = await player({ coins: 5000 });
  await ada.type('gear');
  const page = await ada.press('Spinner');
  await Promise.all([ada.press(/^Buy/, page), ada.press(/^Buy/, page)]);
  expect(await game.saveOf(ada)).toMatchObject({ coins: 4000, gear: { spinner: 1 } });
});

describe('after time away', () => {
  const hasNews = async (ada) => (await ada.type('play')).text.includes(game.t('news-title'));

  test('the menu opens with the net and a record lost', async () => {
    const atSea = { location: 'mindanao-current' };
    const [ada, bob] = [await player({ ...atSea, gear: { 'shrimp-net': 1 } }), await player(atSea, 'Bob')];
    game.dice.roll = scripted(0.5);
    await ada.type('fish');
    await ada.type('travel', { place: 'taal-lake' });
    await ada.press('Set the net here');
    expect(await hasNews(ada)).toBe(false);

    game.time.now += DAY_MS / 2;
    expect((await ada.type('play')).text).not.toContain('Bob');
    game.dice.roll = scripted(0.5, 0, 0.01);
    await bob.type('fish');
    const { text } = await ada.type('play');
    expect(text.startsWith(game.t('news-title'))).toBe(true);
    expect(text).toContain(game.t('news-net', { count: 12, holds: 24 }));
    expect(text).toMatch(/Bob.*Tuna/);
  });

  test.each([
    ['a server', undefined],
    ['a DM', {}],
  ])('in %s, the news ends with whatever the player does next', async (_where, where) => {
    game.time.now = Math.ceil(game.time.now / DAY_MS) * DAY_MS;
    const ada = game.person('Ada', where);
    expect(await hasNews(ada)).toBe(false);
    await ada.type('travel', { place: 'taal-lake' });
    game.time.now += DAY_MS / 2;
    expect(await hasNews(ada)).toBe(true);
    await ada.type('travel', { place: 'geffen' });
    expect(await hasNews(ada)).toBe(false);
  });
});
