import { expect, test } from 'vitest';
import { prospectOf } from '../../src/engine/character/encounters.ts';
import { hero } from '../support/hero.ts';
import { seeded } from '../support/random.ts';
import { act, content, contextWith, saveWith } from './context.ts';

const TRIALS = 4000;
const inGeffen = content.encounters.all.filter(({ place, level }) => place === 'geffen' && level === 1);
const all = (value) => ({ might: value, wits: value, charm: value });

function winRate(character, { id, place, level }, approach = 0) {
  const context = contextWith({ random: seeded(1) });
  const save = saveWith({ character: { ...character, level }, location: place });
  const trials = Array.from({ length: TRIALS }, () =>
    act(save, { type: 'adventure', encounter: id, approach }, context),
  );
  return trials.filter(({ event }) => event.roll.won).length / TRIALS;
}

test.each(content.encounters.all)('the odds shown for $name are the odds played', (encounter) => {
  for (const character of [hero({ stats: all(1) }), hero({ stats: all(9), buffs: all(3) }), hero({ stats: all(22) })]) {
    for (const [approach, way] of encounter.approaches.entries()) {
      const shown = prospectOf(way, saveWith({ character })).odds;
      expect(Math.abs(winRate(character, encounter, approach) - shown)).toBeLessThan(
        4 * Math.sqrt((shown * (1 - shown)) / TRIALS),
      );
    }
  }
});

test('an outgrown encounter gives little, and a boost costs no experience', () => {
  const [way] = inGeffen[0].approaches;
  const xpFor = (fields) => prospectOf(way, saveWith({ character: hero(fields) })).xp;
  expect(xpFor({ stats: all(20) })).toBeLessThanOrEqual(xpFor({}) / 2);
  expect(xpFor({ buffs: all(20) })).toBe(xpFor({}));
});

test.each([
  [0.7, 1],
  [0.75, 0.5],
  [0.85, 0.5],
  [0.9, 0.2],
])('at odds of %d an encounter gives %d of its experience, as the manual says', (odds, share) => {
  const way = { stats: ['might'], difficulty: 21, xp: 1000 };
  const prospect = prospectOf(way, saveWith({ character: hero({ level: 8, stats: all(odds * 20) }) }));
  expect(prospect).toMatchObject({ odds, xp: 500 * share });
});

test('a character in the thousands still finds a gamble, and still learns from it', () => {
  const veteran = saveWith({ character: hero({ level: 3000, stats: all(1000) }) });
  const prospects = content.encounters.get('sleeping-giant').approaches.map((way) => prospectOf(way, veteran));
  expect(prospects.map(({ odds }) => odds)).toEqual([0.6, 0.3]);
  for (const { xp } of prospects) expect(xp).toBeGreaterThan(0);
});

test.each(inGeffen)('in $name, its own stat and boost matter, and no other does', (encounter) => {
  const [stat] = encounter.approaches[0].stats;
  const rate = (stats, buffs = {}) => winRate(hero({ stats, buffs }), encounter);
  const base = rate(all(5));
  expect(rate({ ...all(5), [stat]: 6 })).toBeGreaterThan(base + 0.02);
  expect(rate(all(5), { [stat]: 2 })).toBeGreaterThan(base + 0.06);
  expect(rate({ ...all(10), [stat]: 5 }, { ...all(5), [stat]: 0 })).toBe(base);
});

test('an all-ones character with no coins reaches level 3 within an hour, whatever the dice', () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = seeded(seed);
    let player = saveWith({ character: hero({ stats: all(1) }) });
    for (let now = 0; now < 3_600_000; now += 10_000) {
      const context = contextWith({ random, now });
      const outcome = act(player, { type: 'adventure', encounter: 'riddling-door' }, context);
      player = outcome.player ?? act(player, { type: 'rest' }, context).player;
    }
    const { level, stats } = player.character;
    expect(level).toBeGreaterThanOrEqual(3);
    expect(stats.might + stats.wits + stats.charm).toBe(2 + level);
  }
});
