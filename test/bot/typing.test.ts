import { afterAll, describe, expect, test } from 'vitest';
import { avatarWith } from '../support/avatar.ts';
import { startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';

const game = await startGame();
afterAll(game.stop);

async function owner(fields = {}) {
  const ada = game.person();
  const bag = Object.fromEntries(game.content.items.all.map(({ id }) => [id, 9]));
  await game.give(ada, { location: 'holgrehenn-store', createdAt: 0, coins: 3000, bag, ...fields });
  return ada;
}

describe('typed names', () => {
  test.each([
    ['majestic-water', 'Majestic Water'],
    ['  MAJESTIC   water ', 'Majestic Water'],
    ['majesticwater', 'Majestic Water'],
    ['snail', 'Mariana Snailfish'],
    ['blackfish', 'Scaleless Blackfish'],
    ['black fish', 'Scaleless Blackfish'],
    ['the gold', 'Gold'],
    ['tunas', 'Tuna'],
    ['sardine', 'Sardines'],
    ['banguses', 'Bangus'],
    ['hillstream loach', 'Hillstream Loaches'],
    ['ymir’s avatar potions', "Ymir's Avatar Potion"],
    ['fire potion', 'Fire Chakra Potion'],
    ['wind', 'Air Chakra Potion'],
    ['Tilápia', 'Tilapia'],
  ])('%j means %s', async (item, name) => {
    expect((await (await owner()).type('sell', { item })).text).toContain(`Sold 1 ${name} for`);
  });

  test.each([
    ['sell', { item: 'fish' }, 'Which do you mean'],
    ['sell', { item: 'e' }, 'Which do you mean'],
    ['sell', { item: 'tar' }, 'Which do you mean'],
    ['sell', { item: 'ear' }, 'Which do you mean'],
    ['sell', { item: 'half' }, 'Of what?'],
    ['sell', { item: '3 tuna', quantity: 4 }, 'different quantities'],
    ['sell', { item: 'all tuna', quantity: 4 }, 'different quantities'],
    ['sell', { item: 'all-common-fish', quantity: 5 }, 'all at once'],
    ['buy', { item: 'potions 4' }, 'Which do you mean'],
    ['use', { item: 'potion' }, 'Which do you mean'],
    ['use', { item: 'water' }, 'Which do you mean'],
    ['use', { item: '2 tonic' }, 'one at a time'],
    ['use', { item: 'bait' }, 'by casting'],
  ])('/%s %j asks before it spends anything', async (line, options, question) => {
    const ada = await owner({ character: hero({ health: 1 }) });
    const before = await game.saveOf(ada);
    expect((await ada.type(line, options)).text).toContain(question);
    expect(await game.saveOf(ada)).toEqual(before);
  });

  test.each(['all', 'all!', 'All fish', 'common fish', 'all my common fish', 'all-common-fish'])(
    '%j sells the common fish',
    async (item) => {
      expect((await (await owner()).type('sell', { item })).text).toContain('Sold 54 common fish');
    },
  );

  test('a typo with one meaning, which would be refused, gets that refusal', async () => {
    const ada = await owner({ location: 'geffen' });
    expect((await ada.type('sell', { item: '3 tunna' })).labels).toContain('Go to Holgrehenn Store');
  });

  test('/use offers the Avatar Potion, and says how many a press drinks', async () => {
    const avatar = { rank: 1, powers: { water: 1, fire: 0, earth: 0, air: 0 } };
    const ada = await owner({ avatar, bag: { 'ymirs-avatar-potion': 3 } });
    await ada.type('use');
    expect((await ada.press('Drink 2 Avatar Potions')).text).toContain('rank 2');
  });

  test.each(['heaviest tuna', 'Tuna'])('%j is a leaderboard', async (board) => {
    expect((await game.person().type('leaderboard', { board })).text).toContain('🏆 Heaviest Tuna');
  });

  test('every autocomplete label works as typed text', async () => {
    const ada = await owner();
    for (const { id } of game.content.items.all) {
      const [{ name, value }] = await ada.suggestions('sell', 'item', id);
      expect((await ada.type('sell', { item: name })).text).toContain(`Sold 1 ${game.content.items.get(value).name}`);
    }
  });

  test('ambiguous text changes nothing, and a press finishes the command', async () => {
    const ada = await owner();
    const asked = await ada.type('sell', { item: 'water', quantity: 2 });
    expect(asked).toMatchObject({
      private: true,
      labels: ['Sell 2 Majestic Water', 'Sell 2 Water Chakra Potion', 'Places'],
    });
    expect((await game.saveOf(ada)).coins).toBe(3000);
    expect((await ada.press('Sell 2 Majestic Water')).text).toContain('Sold 2 Majestic Water');
  });

  test.each([
    ['tall lkae', 'Taal Lake'],
    ['gefen', 'Geffen'],
  ])('unknown %j gets %s as its nearest match', async (place, name) => {
    expect((await game.person().type('travel', { place })).labels[0]).toBe(name);
  });

  test('unknown text is quoted as plain text', async () => {
    const { text } = await game.person().type('travel', { place: '[x](http://a.b) <@1>' });
    expect(text).toContain(String.raw`\[x\]\(http\:\/\/a\.b\) \<\@1\>`);
  });

  test("autocomplete follows the player's bag and what is typed", async () => {
    const ada = game.person();
    expect(await ada.suggestions('sell', 'item')).toEqual([]);
    await game.give(ada, { bag: { tuna: 3, gold: 1 } });
    expect((await ada.suggestions('sell', 'item')).map(({ value }) => value)).toEqual([
      'all-common-fish',
      'tuna',
      'gold',
    ]);
    expect(await ada.suggestions('sell', 'item', 'tu')).toEqual([
      { name: '🐟 Tuna ‹45 coins each, you have 3›', value: 'tuna' },
    ]);
  });
});

describe('typed amounts', () => {
  test.each([
    ...[
      '3 tuna',
      'tuna 3',
      'tuna x3',
      '3x tunas',
      '3tuna',
      'tuna3',
      'tuna * 3',
      'tuna, ３',
      'tuna: 3',
      'tuna (3)',
      'three tuna',
    ].map((item) => [item, 3]),
    ...['tuna all', 'ALL TUNA', 'max tuna', 'all of my tuna'].map((item) => [item, 4001]),
    ...['half tuna', '2k tuna', 'tuna 2 K', '2,000 tuna', 'tuna 2 000', "2'000 tuna"].map((item) => [item, 2000]),
    ['1.1k tuna', 1100],
    ['2ktuna', 2000],
    ['twenty one tuna', 21],
  ])('%j is %d, typed, picked from the suggestions or pasted from one', async (item, quantity) => {
    const [{ name, value }] = await (await owner()).suggestions('sell', 'item', item);
    for (const each of [item, name, value]) {
      const ada = await owner({ bag: { tuna: 4001 } });
      await ada.type('sell', { item: each });
      expect((await game.saveOf(ada)).coins).toBe(3000 + 45 * quantity);
    }
  });

  test('an amount typed after a suggestion counts', async () => {
    const ada = await owner();
    const [{ name }] = await ada.suggestions('sell', 'item', 'tuna');
    expect((await ada.type('sell', { item: `${name} 4` })).text).toContain('Sold 4 Tuna');
    expect((await ada.suggestions('sell', 'item', `${name} 4`))[0].value).toBe('4 × tuna');
  });

  test.each([
    ['gold 2x', 2],
    ['four gold', 4],
    ['max gold', 4],
    ['gold half', 2],
  ])('/buy %j buys %d', async (item, quantity) => {
    expect((await (await owner()).type('buy', { item })).text).toContain(`Bought ${quantity} Gold`);
  });

  test.each([
    ['1.500 tuna', 'some countries'],
    ['1,5k tuna', 'some countries'],
    ['3 tuna 4', 'different quantities'],
    ['tuna 1/2', 'different quantities'],
    ['tuna 1,5', "can't read"],
    ['tuna .5', "can't read"],
    ['tuna -3', "can't read"],
    ['two fifty tuna', "can't read"],
    ['a couple tuna', "don't know"],
    ['2 m tuna', "don't know"],
    ['2万 tuna', "don't know"],
    ['tuna ٣', "don't know"],
    ['tuna lots', "don't know"],
    ['tuna 50%', "don't know"],
    ['tuna ∞', "don't know"],
    ['💯 tuna', "don't know"],
    ['2kk tuna', "don't know"],
  ])('%j spends nothing, and leads to nothing that would', async (item, cause) => {
    const ada = await owner();
    const before = await game.saveOf(ada);
    expect(await ada.type('sell', { item })).toMatchObject({
      text: expect.stringContaining(cause),
      labels: ['Places'],
    });
    expect(await ada.suggestions('sell', 'item', item)).toEqual([]);
    expect(await game.saveOf(ada)).toEqual(before);
  });

  test.each([
    ['2k coins', '2,000'],
    ['1 500 coins', '1,500'],
    ['1m', '1,000,000'],
    ['2kcoins', '2,000'],
  ])('a trade for %j asks for %s coins, and its button says so', async (get, coins) => {
    const [ada, bob] = [await owner(), game.person()];
    const [{ value }] = await ada.suggestions('trade', 'get', get);
    for (const each of [get, value]) {
      const offer = await ada.type('trade', { friend: bob.actor, give: '3 tuna', get: each });
      expect(offer.labels).toContain(`Accept and give ${coins} coins`);
    }
  });

  test('an unclear name keeps its amount, and the button holds the deed to the number that it shows', async () => {
    const ada = await owner();
    await ada.type('sell', { item: 'all tunna' });
    await game.give(ada, { bag: { tuna: 50 } });
    expect((await ada.press('Sell 9 Tuna')).text).toContain('Sold 9 Tuna');
  });
});

describe('text that names no one thing', () => {
  test('/sell all rare sells nothing, and offers each rare fish by name', async () => {
    const ada = await owner({ bag: { tuna: 4, mudskippers: 2, 'pond-pike': 1 } });
    const asked = await ada.type('sell', { item: 'all rare' });
    expect(asked.labels).toEqual(['Sell 2 Mudskippers', 'Sell 1 Pike', 'Sell', 'Places']);
    await ada.press('Sell 2 Mudskippers');
    expect((await game.saveOf(ada)).bag).toEqual({ tuna: 4, 'pond-pike': 1 });
    await game.give(ada, { location: 'geffen' });
    expect((await ada.type('sell', { item: 'rare' })).labels).toContain('Go to Holgrehenn Store');
  });

  test('gear leads to the outfitter, and is neither bought nor sold by typing', async () => {
    const ada = await owner();
    expect((await ada.type('buy', { item: 'rod' })).text).toContain('Willow Rod');
    expect((await ada.type('buy', { item: 'spinner' })).labels).toContain('Buy Spinner for 1,000 coins');
    expect((await ada.type('sell', { item: 'net' })).labels).toContain('Outfitter');
    expect((await game.saveOf(ada)).coins).toBe(3000);
  });

  test('a part of a name picks a far fish only for somebody who has met it', async () => {
    const [ada, bob] = [await owner({ bag: {} }), game.person()];
    const trade = () => ada.type('trade', { friend: bob.actor, give: '100 coins', get: '5 whiskers' });
    expect(await trade()).toMatchObject({ private: true, text: expect.stringContaining('Which do you mean') });
    await game.give(ada, { journal: { 'old-whiskers': { count: 1, best: 90_000 } } });
    expect((await trade()).labels).toContain('Accept and give 5 Old Whiskers');
  });
});

describe('/craft with an amount', () => {
  test('opens the recipe, with a button for that many and none for another number', async () => {
    const ada = await owner();
    const { labels } = await ada.type('craft', { potion: '2 fire' });
    expect(labels.filter((label) => /craft/i.test(label))).toEqual(['Craft 2 Fire Chakra Potion']);
    await ada.press('Craft 2 Fire Chakra Potion');
    expect((await game.saveOf(ada)).bag['fire-chakra-potion']).toBe(11);
  });

  test('says so if that is too many', async () => {
    expect((await (await owner()).type('craft', { potion: 'fire x20' })).text).toContain('enough for only 9');
  });

  test('names the fish that go into the potions on the way', async () => {
    const rare = { 'scaleless-blackfish': 1, 'mariana-snailfish': 1, mudskippers: 1, 'hillstream-loaches': 1 };
    const ada = await owner({ coins: 4000, bag: rare });
    expect((await ada.type('craft', { potion: 'all avatar' })).text).toMatch(/takes from your bag:.*Mudskippers/);
  });
});

test('/use with a number of Avatar Potions drinks none, and says how many the rank takes', async () => {
  const ada = await owner({ avatar: avatarWith({ water: 1 }) });
  expect((await ada.type('use', { item: '1 avatar' })).labels).toContain('Drink 2 Avatar Potions');
  expect((await game.saveOf(ada)).avatar.rank).toBe(1);
});
