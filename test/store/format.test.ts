import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { newPlayer } from '../../src/engine/player.ts';
import { players } from '../../src/engine/saves/players.ts';
import { decode, encode } from '../../src/store/format.ts';

// A fixture is one save as each version stored it. Once a version is released, its fixture never changes.
const fixtures = readdirSync('test/fixtures').filter((name) => name.startsWith('save-'));
const read = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

test.each(fixtures)('%s opens as the same save', (name) => {
  const { version: _version, ...latest } = JSON.parse(read(fixtures.at(-1))).value;
  expect(decode(players, latest.id, read(name), () => {})).toEqual(latest);
});

test('the current version has a fixture', () => {
  expect(fixtures).toContain(`save-v${JSON.parse(encode(players, newPlayer('1', 0))).value.version}.json`);
});

test('a record goes through just the migrations that came after it, in order', () => {
  const migrations = [
    (older) => ({ ...older, coins: older.coins + 1 }),
    (older) => ({ ...older, coins: older.coins * 10 }),
  ];
  const purses = { name: 'purse', schema: z.object({ id: z.string(), coins: z.int() }), migrations };
  const coinsFrom = (version) => decode(purses, '1', JSON.stringify({ value: { id: '1', coins: 5, version } })).coins;
  expect([1, 2, 3].map(coinsFrom)).toEqual([60, 50, 5]);
});
