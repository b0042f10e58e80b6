import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cauldronOf, PART, STAGES } from '../../src/engine/cauldron/cauldrons.ts';
import { COINS_A_LADLE } from '../../src/engine/cauldron/giving.ts';
import { saving } from '../../src/engine/core/records.ts';
import { sum } from '../../src/engine/core/sum.ts';
import { expeditions, MAX_PARTY, PICKS } from '../../src/engine/expedition/expeditions.ts';
import { tokenOf } from '../../src/engine/gathering/moves.ts';
import { NOBODY } from '../../src/engine/player.ts';
import { players } from '../../src/engine/saves/players.ts';
import { EFFORT, earn, pointsIn } from '../../src/engine/week.ts';
import { hero } from '../support/hero.ts';
import { seeded } from '../support/random.ts';
import { act, content, contextWith, recordsOf, saveWith } from './context.ts';

const OWNED = { coins: 100, bag: Object.fromEntries(content.items.all.map(({ id }) => [id, 200])) };

/** Some players in one server, whose every change is checked against its schema and kept. */
function company(healths, seed) {
  const ids = healths.map((_, index) => String(index + 1));
  const stored = ids.map((id, seat) =>
    saving(players, saveWith({ ...OWNED, character: hero({ health: healths[seat] }) }, id)),
  );
  const [context, records] = [contextWith({ random: seeded(seed), serverId: '1' }), recordsOf(stored)];
  function play(seat, action) {
    const outcome = act(records.get(players, ids[seat % ids.length]), action, { ...context, stored });
    const updates = outcome.refusal ? [] : [saving(players, outcome.player), ...(outcome.also ?? [])];
    for (const { kind, value } of updates) if (value) kind.schema.parse(value);
    stored.push(...updates);
    return outcome.event;
  }
  const tick = (id) =>
    stored.push(...(act(saveWith({}, NOBODY), { type: 'expeditionTick', id }, { ...context, stored }).also ?? []));
  return { context, records, play, tick, saves: () => records.getReadable(players, ids) };
}

const anyHealths = fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: MAX_PARTY });

test('an expedition pays out once, never more than was found, and takes nothing owned', () => {
  const anyPick = fc.oneof({ arbitrary: fc.nat(2), weight: 6 }, fc.nat(PICKS.length + MAX_PARTY), fc.constant(null));
  const anyRounds = fc.array(fc.array(anyPick, { minLength: MAX_PARTY }), { minLength: 4, maxLength: 4 });
  const exits = new Set();
  const property = fc.property(anyHealths, anyRounds, fc.nat(), (healths, rounds, seed) => {
    const { context, records, play, tick, saves } = company(healths, seed);
    const { id } = play(0, { type: 'venture', name: null, id: null });
    const gathering = () => records.get(expeditions, id).gathering;
    const make = (seat, move, at = tokenOf(gathering())) => play(seat, { type: 'expeditionMove', id, at, move });
    for (const seat of healths.keys()) make(seat, 'join');
    make(0, 'start');
    for (const picks of rounds) {
      const at = tokenOf(gathering());
      for (const [seat, pick] of picks.entries()) if (pick !== null) make(seat, pick, at);
      context.now += 60_000;
      tick(id);
    }
    context.now += 3_600_000;
    tick(id);
    const expedition = records.get(expeditions, id);
    expect(expedition.gathering.stage).toBe('over');

    const paid = saves().map(({ coins }) => coins - OWNED.coins);
    const found = sum(expedition.turns.flatMap(({ found, deeds }) => [found, ...deeds.map(({ coins }) => coins)]));
    expect(paid).toEqual(expedition.members.map(({ exit }) => exit.coins));
    expect(sum(paid) + expedition.haul).toBe(found);
    for (const { bag } of saves()) expect(Object.keys(OWNED.bag).filter((item) => !(bag[item] >= 200))).toEqual([]);
    for (const { exit } of expedition.members) exits.add(exit.how);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(exits).toEqual(new Set(['home', 'absent', 'fainted', 'finished', 'routed']));
});

test('the cauldron holds exactly what left the bags, and pays for each ladle once a stage', () => {
  const anyGift = fc.tuple(fc.nat(7), fc.nat(3), fc.integer({ min: 1, max: 250 }), fc.boolean());
  let paid = 0;
  const property = fc.property(anyHealths, fc.array(anyGift, { maxLength: 30, size: 'max' }), (healths, gifts) => {
    const { context, records, play, saves } = company(healths, 1);
    const cauldron = () => cauldronOf('1', { ...context, records });
    for (const [seat, index, most, claims] of gifts) {
      play(seat, { type: 'give', week: cauldron().week, item: cauldron().ingredients[index].item, most });
      if (claims) paid += play(seat, { type: 'claimBrew' })?.coins ?? 0;
    }
    const { ingredients } = cauldron();
    const gone = ({ bag }, item) => 200 - (bag[item] ?? 0);
    for (const { item, given, needed } of ingredients) {
      expect(sum(saves().map((save) => gone(save, item)))).toBe(given);
      expect(given).toBeLessThanOrEqual(needed);
    }
    for (const save of saves()) {
      const ladles = sum(ingredients.map((each) => gone(save, each.item) * each.ladles));
      expect(ladles).toBeLessThanOrEqual(PART);
      expect(save.coins - OWNED.coins).toBeLessThanOrEqual(ladles * STAGES * COINS_A_LADLE);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(paid).toBeGreaterThan(0);
});

test('casting all day scores at most half as much again as half an hour of it', () => {
  const context = { records: recordsOf([]), serverId: '1', now: 0 };
  const pointsAfter = (minutes) => {
    let player = saveWith();
    for (let seconds = 0; seconds < minutes * 60; seconds += 6) player = earn(player, EFFORT.cast, context);
    return pointsIn('1', player, 0).week;
  };
  expect(pointsAfter(24 * 60)).toBeLessThanOrEqual(1.5 * pointsAfter(30));
});
