import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newPlayer } from '../../src/engine/player.ts';
import { decode, encode } from '../../src/store/format.ts';

// A fixture is a save as one version stored it. Once that version is released, its fixture never changes.
const fixtures = readdirSync('test/fixtures').filter((name) => name.startsWith('save-'));
const read = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

test.each(fixtures)('%s opens as the same save', (name) => {
  const { version: _version, ...latest } = JSON.parse(read(fixtures.at(-1))).value;
  expect(decode(latest.id, read(name))).toEqual(latest);
});

test('the current version has a fixture', () => {
  expect(fixtures).toContain(`save-v${JSON.parse(encode(newPlayer('1', 0))).value.version}.json`);
});

test('a save goes through just the migrations that came after it, in order', () => {
  const migrations = [(save) => ({ ...save, coins: save.coins + 1 }), (save) => ({ ...save, coins: save.coins * 10 })];
  const coinsFrom = (version) =>
    decode('1', JSON.stringify({ value: { ...newPlayer('1', 0), coins: 5, version } }), migrations).coins;
  expect([1, 2, 3].map(coinsFrom)).toEqual([60, 50, 5]);
});
