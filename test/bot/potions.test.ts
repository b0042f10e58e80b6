import { afterAll, describe, expect, test } from 'vitest';
import { firstFish } from '../../src/engine/world.ts';
import { startGame } from '../support/game.ts';
import { scripted, seeded } from '../support/random.ts';

const game = await startGame({ CAST_COOLDOWN_SECONDS: '0' });
afterAll(game.stop);

const AT_STORE = { location: 'holgrehenn-store' };
const FIRE = { 'scaleless-blackfish': 1, gold: 1, 'majestic-water': 1, 'wondrous-vinegar': 1 };

describe("from an empty bag to Ymir's Avatar Potion", () => {
  test('by pressing only the suggested button, on one message, in one REST call a press', async () => {
    game.dice.roll = seeded(7);
    const ada = game.person();
    const { message } = await ada.type('play');
    for (let presses = 0; !ada.screen.text.includes("You crafted Ymir's Avatar Potion"); presses++) {
      expect(presses).toBeLessThan(400);
      const { controls } = ada.screen;
      const suggested = controls.find(({ style }) => style === 1) ?? controls.find(({ label }) => label === 'Places');
      game.time.now += 2000;
      const pressed = await ada.use(suggested);
      const answer = pressed.kind === 'modal' ? await ada.submit(pressed, 'Ada') : pressed;
      expect(answer).toMatchObject({ kind: 'update', calls: 1, message: { id: message.id } });
    }
    expect((await ada.exported()).bag['ymirs-avatar-potion']).toBe(1);
  });

  test('by commands, with a press only to confirm crafting', async () => {
    game.dice.roll = seeded(8);
    const ada = game.person();
    for (const rare of firstFish(game.content).filter((fish) => fish.rare)) {
      await ada.type('travel', { place: rare.water });
      while (((await game.saveOf(ada)).bag[rare.id] ?? 0) < 2) await ada.type('fish');
      await ada.type('travel', { place: 'store' });
      await ada.type('sell', { item: rare.name });
    }
    for (const item of ['gold', 'water', 'vinegar']) await ada.type('buy', { item, quantity: 4 });
    await ada.type('travel', { place: 'geffen' });
    for (const potion of ['fire', 'water', 'earth', 'wind', 'avatar']) {
      await ada.type('craft', { potion });
      await ada.press('Craft');
    }
    const { coins, bag } = await ada.exported();
    expect(coins).toBe(0);
    expect(Object.keys(bag).sort()).toEqual(['bangus', 'sardines', 'tilapia', 'tuna', 'ymirs-avatar-potion']);
  });
});

describe('the menu', () => {
  test('has the six places, the bag and Close, and opening it saves nothing', async () => {
    const ada = game.person();
    const menu = await ada.type('play');
    expect(menu.private).toBe(false);
    const places = game.content.places.all.filter(({ rank }) => rank === 0).map(({ name }) => name);
    expect(places).toHaveLength(6);
    expect([...menu.labels, ...menu.options.map(({ label }) => label)]).toEqual(
      expect.arrayContaining([...places, 'Bag']),
    );
    expect(await ada.press('Close')).toMatchObject({ kind: 'update', labels: [] });
    for (const line of ['bag', 'shop', 'craft', 'help', 'travel']) await ada.type(line);
    expect(await game.saveOf(ada)).toBeUndefined();
  });

  test.each([
    ['a DM', {}],
    ['a server that has not installed the app', { guildId: '900000000000000009', userInstall: true }],
  ])('works in %s', async (_where, where) => {
    const ada = game.person('Ada', where);
    await ada.type('play');
    await ada.press('Taal Lake');
    expect((await ada.press('Cast a line')).labels).toContain('Cast again');
  });

  test.each(['help', 'data export', 'trade'])('play that goes on from /%s is public', async (line) => {
    const ada = game.person();
    await ada.type(line);
    expect(await ada.press('Places')).toMatchObject({ kind: 'reply', private: false });
  });

  test('help and export are private, and export gives the starting values', async () => {
    const ada = game.person();
    expect((await ada.type('help')).private).toBe(true);
    expect((await ada.type('data export')).private).toBe(true);
    expect(await ada.exported()).toMatchObject({ coins: 0, location: 'geffen', bag: {}, character: null, stories: {} });
  });
});

describe('fishing', () => {
  test('in Geffen is refused privately, with the four waters', async () => {
    const refusal = await game.person().type('fish');
    expect(refusal.private).toBe(true);
    expect(refusal.labels).toEqual([
      'Taal Lake',
      'Galathea Deep',
      'Dagupan Mangrove Forests',
      'Mindanao Current',
      'Places',
    ]);
  });

  test('play that goes on from a refusal is public again', async () => {
    const ada = game.person();
    await ada.type('fish');
    expect(await ada.press('Taal Lake')).toMatchObject({ kind: 'reply', private: false });
    expect(await ada.press('Cast a line')).toMatchObject({ kind: 'update', private: false });
  });

  test('offers another cast with and without bait, and spends bait only when asked', async () => {
    const ada = game.person();
    await game.give(ada, { location: 'taal-lake', bag: { 'magical-bait': 1 } });
    game.dice.roll = scripted(0.2);
    expect((await ada.type('fish')).text).toContain('Tilapia');
    expect((await ada.press('Cast with 1 bait (1 left)')).text).toContain('Rare catch: Scaleless Blackfish');
    expect(ada.screen.labels.join()).not.toContain('bait');
    expect((await ada.type('fish', { bait: true })).labels).toContain('Go to Holgrehenn Store');
    expect((await game.saveOf(ada)).bag).toEqual({ tilapia: 1, 'scaleless-blackfish': 1 });
  });
});

describe('the store', () => {
  test('Buy and Sell list prices, and Cancel leads back', async () => {
    const ada = game.person();
    await game.give(ada, { ...AT_STORE, bag: { tuna: 2 } });
    const front = await ada.type('shop');
    expect((await ada.press('Buy')).text).toMatch(/Gold · \*\*750 coins/);
    expect((await ada.press('Cancel')).text).toBe(front.text);
    expect((await ada.press('Sell')).text).toMatch(/Tuna × 2 · \*\*45 coins/);
    expect((await ada.press('Cancel')).text).toBe(front.text);
  });

  test.each(['12', ' 12 ', '１２', '+12', 'x12', '12 water', 'MAX'])(
    'takes %j typed in the modal, and updates the panel',
    async (typed) => {
      const ada = game.person();
      await game.give(ada, { ...AT_STORE, coins: 1250 });
      await ada.type('shop');
      await ada.press('Buy');
      await ada.press('Majestic Water');
      expect((await ada.submit(await ada.press('Other amount'), typed)).kind).toBe('update');
      expect(await game.saveOf(ada)).toMatchObject({ coins: 50, bag: { 'majestic-water': 12 } });
    },
  );

  test('says how many coins or items are missing', async () => {
    const ada = game.person();
    await game.give(ada, { ...AT_STORE, coins: 700, bag: { tuna: 1 } });
    expect((await ada.type('buy', { item: 'gold' })).text).toContain('**50 coins** short');
    expect((await ada.type('sell', { item: 'tuna', quantity: 4 })).text).toContain('**3** × 🐟 Tuna');
    expect((await ada.type('buy', { item: 'tuna' })).text).toContain('does not sell');
    expect(await game.saveOf(ada)).toMatchObject({ coins: 700, bag: { tuna: 1 } });
  });

  test('offers the trip to somebody who is elsewhere', async () => {
    const ada = game.person();
    expect((await ada.type('buy', { item: 'gold' })).labels).toContain('Go to Holgrehenn Store');
    expect((await ada.type('shop')).labels).toContain('Go to Holgrehenn Store');
  });
});

describe('crafting', () => {
  test('shows each material, its source and the count, and offers the trip to what is missing', async () => {
    const ada = game.person();
    await game.give(ada, { bag: { gold: 3 } });
    const recipe = await ada.type('craft', { potion: 'fire' });
    expect(recipe.text).toMatch(/Scaleless Blackfish\*\* · you have 0\n-# Rare catch at Taal Lake/);
    expect(recipe.text).toMatch(/Gold\*\* · you have 3\n-# Sold at Holgrehenn Store/);
    expect((await ada.press('Craft')).labels).toEqual(['Go to Taal Lake', 'Go to Holgrehenn Store', 'Places']);
    expect((await ada.press('Cancel', recipe)).text).toContain("The witches' potions");
  });

  test('one confirmation crafts once, and leads back to the list', async () => {
    const ada = game.person();
    await game.give(ada, { bag: Object.fromEntries(Object.keys(FIRE).map((id) => [id, 2])) });
    const recipe = await ada.type('craft', { potion: 'fire' });
    const [first] = await Promise.all([ada.press('Craft', recipe), ada.press('Craft', recipe)]);
    expect(first.text).toContain("The witches' potions");
    expect((await game.saveOf(ada)).bag).toEqual({ ...FIRE, 'fire-chakra-potion': 1 });
    await ada.press('Craft 1 more Fire Chakra Potion', first);
    expect((await game.saveOf(ada)).bag).toEqual({ 'fire-chakra-potion': 2 });
  });
});

test('the blue button names the rare fish before it sells them, or brews with them', async () => {
  const ada = game.person();
  await game.give(ada, { ...AT_STORE, bag: { mudskippers: 3, tuna: 1 } });
  expect((await ada.type('bag')).text).toContain('That includes rare ones: 🦎 Mudskippers × **2**');
  expect((await ada.press(/^Sell \d+ spare fish/)).text).toContain('takes from your bag: 🦎 Mudskippers × **1**');
  expect((await game.saveOf(ada)).bag.mudskippers).toBe(1);
});
