import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadWorld } from '../../src/content/load.ts';
import { HostError } from '../../src/host-error.ts';
import { packagePath } from '../../src/paths.ts';
import { scratchFolders } from '../support/folder.ts';
import { content, saveWith } from './context.ts';

describe('the fixed rules', () => {
  test('a newcomer is in Geffen with nothing', () => {
    const { location, coins, bag } = saveWith();
    expect({ location, coins, bag }).toEqual({ location: 'geffen', coins: 0, bag: {} });
  });

  test('places', () => {
    expect(content.places.all.map(({ id, name, activity }) => [id, name, activity])).toEqual([
      ['geffen', 'Geffen', 'craft'],
      ['holgrehenn-store', 'Holgrehenn Store', 'shop'],
      ['taal-lake', 'Taal Lake', 'fish'],
      ['galathea-deep', 'Galathea Deep', 'fish'],
      ['dagupan-mangrove-forests', 'Dagupan Mangrove Forests', 'fish'],
      ['mindanao-current', 'Mindanao Current', 'fish'],
    ]);
  });

  test('fish', () => {
    expect(content.fish.all.map(({ id, name, water, rare, sellsFor }) => [id, name, water, rare, sellsFor])).toEqual([
      ['tilapia', 'Tilapia', 'taal-lake', false, 35],
      ['scaleless-blackfish', 'Scaleless Blackfish', 'taal-lake', true, 1000],
      ['sardines', 'Sardines', 'galathea-deep', false, 40],
      ['mariana-snailfish', 'Mariana Snailfish', 'galathea-deep', true, 1000],
      ['bangus', 'Bangus', 'dagupan-mangrove-forests', false, 50],
      ['mudskippers', 'Mudskippers', 'dagupan-mangrove-forests', true, 1000],
      ['tuna', 'Tuna', 'mindanao-current', false, 45],
      ['hillstream-loaches', 'Hillstream Loaches', 'mindanao-current', true, 1000],
    ]);
  });

  test.each([
    ['gold', 'Gold', 750, 375],
    ['majestic-water', 'Majestic Water', 100, 50],
    ['wondrous-vinegar', 'Wondrous Vinegar', 150, 75],
    ['magical-bait', 'Magical Bait', 300, 150],
  ])('the price of %s', (id, name, price, sellsFor) => {
    expect(content.goods.find(id)).toMatchObject({ name, price, sellsFor });
  });

  test('potions', () => {
    const goods = ['gold', 'majestic-water', 'wondrous-vinegar'];
    const chakras = ['fire-chakra-potion', 'water-chakra-potion', 'earth-chakra-potion', 'air-chakra-potion'];
    expect(content.potions.all.map(({ id, name, recipe }) => [id, name, recipe])).toEqual([
      ['fire-chakra-potion', 'Fire Chakra Potion', ['scaleless-blackfish', ...goods]],
      ['water-chakra-potion', 'Water Chakra Potion', ['mariana-snailfish', ...goods]],
      ['earth-chakra-potion', 'Earth Chakra Potion', ['mudskippers', ...goods]],
      ['air-chakra-potion', 'Air Chakra Potion', ['hillstream-loaches', ...goods]],
      ['ymirs-avatar-potion', "Ymir's Avatar Potion", chakras],
    ]);
  });

  test('Wind is another name for Air', () => {
    expect(content.potions.get('air-chakra-potion').aliases).toContain('Wind Chakra Potion');
  });
});

describe('broken content', () => {
  const newFolder = scratchFolders();

  function expectComplaint(file, damage, cause) {
    const folder = newFolder();
    cpSync(packagePath('content'), folder, { recursive: true });
    damage(join(folder, file));
    expect(() => loadWorld(folder)).toThrow(HostError);
    expect(() => loadWorld(folder)).toThrow(cause);
  }

  test.each([
    ['an unknown material', 'items.yaml', '[mudskippers,', '[mud,', /earth-chakra-potion needs "mud"/],
    ['an unknown water', 'items.yaml', 'water: taal-lake', 'water: tal', /tilapia lives in "tal"/],
    ['a fish on dry land', 'items.yaml', 'water: taal-lake', 'water: geffen', /"geffen", which is not a place to fish/],
    ['a water with no rare fish', 'items.yaml', '  rare: true', '  rare: false', /taal-lake needs both/],
    ['a lost id that the rules name', 'items.yaml', 'magical-bait:', 'worm:', /the game needs "magical-bait"/],
    ['an unknown item key', 'items.yaml', 'price: 750', 'prize: 750', /items\.yaml.*"prize".*gold/s],
    ['an unknown place key', 'places.yaml', 'colour: 0x', 'color: 0x', /places\.yaml.*"color".*geffen/s],
    ['a negative price', 'items.yaml', 'price: 750', 'price: -1', /items\.yaml.*gold\.price/s],
    ['two emoji', 'items.yaml', /emoji: .*/, 'emoji: 🐟🐟', /one emoji.*tilapia\.emoji/s],
    ['an emoji in its text form', 'items.yaml', /emoji: .*/, 'emoji: ⚔', /colour form.*tilapia\.emoji/s],
    ['a malformed id', 'items.yaml', 'tuna:', 'Big Tuna:', /items\.yaml.*a-z, 0-9 and hyphens.*Big Tuna/s],
    ['a repeated material', 'items.yaml', '[mudskippers,', '[mudskippers, gold,', /lists a material twice/],
    ['a potion made of itself', 'items.yaml', '[mudskippers,', '[earth-chakra-potion,', /are not potions/],
    ['gold in the Avatar Potion', 'items.yaml', '[fire-chakra-potion,', '[gold,', /other potions only/],
    ['a potion that mints coins', 'items.yaml', 'sellsFor: 1500', 'sellsFor: 1501', /sells for more than/],
    ['an id used twice', 'items.yaml', 'tuna:', 'bangus:', /items\.yaml.*unique.*line \d+/s],
  ])('%s is named', (_fault, file, good, bad, cause) => {
    expectComplaint(file, (path) => writeFileSync(path, readFileSync(path, 'utf8').replace(good, bad)), cause);
  });

  test('a missing file is named', () => {
    expectComplaint('places.yaml', rmSync, /places\.yaml.*no such file/);
  });

  test('a file in another encoding is named', () => {
    expectComplaint('items.yaml', (path) => writeFileSync(path, '# café', 'latin1'), /items\.yaml.*not UTF-8/);
  });
});
