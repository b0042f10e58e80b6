import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadWorld } from '../../src/content/load.ts';
import { HostError } from '../../src/host-error.ts';
import { scratchFolders } from '../support/folder.ts';
import { FROZEN_WORLD } from '../support/world.ts';

describe('broken content', () => {
  const newFolder = scratchFolders();

  function expectComplaint(file, damage, cause) {
    const folder = newFolder();
    cpSync(FROZEN_WORLD, folder, { recursive: true });
    damage(join(folder, file));
    expect(() => loadWorld(folder)).toThrow(HostError);
    expect(() => loadWorld(folder)).toThrow(cause);
  }

  test.each([
    ['an unknown material', 'items.yaml', '[mudskippers,', '[mud,', /earth-chakra-potion needs "mud"/],
    ['an unknown water', 'items.yaml', 'water: taal-lake', 'water: tal', /tilapia lives in "tal"/],
    ['a fish on dry land', 'items.yaml', 'water: taal-lake', 'water: geffen', /"geffen", which is not a place to fish/],
    ['a water with no rare fish', 'items.yaml', 'rare: true', 'rare: false', /taal-lake needs both/],
    ['a lost id that the rules name', 'items.yaml', 'magical-bait:', 'worm:', /the game needs "magical-bait"/],
    ['an unknown item key', 'items.yaml', 'price: 750', 'prize: 750', /items\.yaml.*"prize".*gold/s],
    ['an unknown place key', 'places.yaml', 'colour: 0x', 'color: 0x', /places\.yaml.*"color".*geffen/s],
    ['a negative price', 'items.yaml', 'price: 750', 'price: -1', /items\.yaml.*gold\.price/s],
    ['two emoji', 'items.yaml', 'emoji: 🐟', 'emoji: 🐟🐟', /one emoji.*tilapia\.emoji/s],
    ['an emoji in its text form', 'items.yaml', 'emoji: 🐟', 'emoji: ⚔', /colour form.*tilapia\.emoji/s],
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
