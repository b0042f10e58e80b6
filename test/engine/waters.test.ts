import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drink } from '../../src/engine/avatar/ranks.ts';
import { DAY_MS, dayOf } from '../../src/engine/core/calendar.ts';
import { sum } from '../../src/engine/core/sum.ts';
import { cast } from '../../src/engine/fishing.ts';
import { ownedOf } from '../../src/engine/gear.ts';
import { ordersOn } from '../../src/engine/orders.ts';
import { buyGear } from '../../src/engine/outfitter.ts';
import { setUp } from '../../src/engine/travel.ts';
import { bitesIn } from '../../src/engine/waters/bites.ts';
import { HOUR_MS, HOURS, hourAt, WEATHERS, weatherAt } from '../../src/engine/waters/conditions.ts';
import { haulNet, setNet } from '../../src/engine/waters/net.ts';
import { firstFish, isFar } from '../../src/engine/world.ts';
import { cachedContent } from '../support/cache.ts';
import { scripted, seeded } from '../support/random.ts';
import { anySaveIn, anyTime } from '../support/saves.ts';
import { act, content, contextWith, saveWith } from './context.ts';

const shipped = await cachedContent();
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });
const hours = Array.from({ length: 200 }, (_, index) => index * HOUR_MS);

test('no rod, tackle, hour or weather changes the fish or the odds of the four first waters', () => {
  const gearOf = (kind) =>
    fc.constantFrom(...shipped.gear.all.filter((each) => each.kind === kind).map(({ id }) => id));
  const rares = fc.constantFrom(...firstFish(shipped).filter(({ rare }) => rare));
  check(rares, fc.record({ rod: gearOf('rod'), tackle: gearOf('tackle') }), anyTime, (rare, using, now) => {
    const player = saveWith({ location: rare.water, using, bag: { 'magical-bait': 1 } });
    const caught = (bait, roll) =>
      act(player, cast({ bait }), contextWith({ content: shipped, now, random: scripted(roll) })).event.star.fish;
    expect([caught(false, 0), caught(false, 0.0999), caught(true, 0.2999)]).toEqual([rare, rare, rare]);
    for (const fish of [caught(false, 0.1), caught(true, 0.3)])
      expect(fish).toMatchObject({ water: rare.water, rare: false });
  });
});

test.each([
  [
    'day',
    'rain',
    { tackle: 'spinner', rod: 'willow-rod' },
    false,
    ['old-whiskers', 'pond-minnow', 'pond-pike', 'pond-roach'],
  ],
  ['night', 'sun', { tackle: 'spinner', rod: 'willow-rod' }, true, ['pond-minnow', 'pond-pike']],
  ['dawn', 'rain', {}, false, ['pond-minnow', 'pond-roach']],
])('far odds are rolled as they are given: %s, %s, %o, bait %s', (hour, weather, using, bait, species) => {
  const CASTS = 10_000;
  const now = hours.find((time) => hourAt(time) === hour && weatherAt('far-pond', time) === weather);
  const player = saveWith({ location: 'far-pond', using, bag: { 'magical-bait': 1 } });
  const context = contextWith({ now, random: seeded(1) });
  const casts = Array.from({ length: CASTS }, () => act(player, cast({ bait }), context).event.star.fish.id);
  const caught = Object.groupBy(casts, (id) => id);
  expect(Object.keys(caught).sort()).toEqual(species);

  const { commons, rares, legends, rareChance, legendChance } = bitesIn('far-pond', player, content, now);
  const rare = rareChance[bait ? 'baited' : 'plain'];
  for (const [kind, chance] of [
    [commons, 1 - rare],
    [rares, rare],
    [legends, legendChance],
  ]) {
    const each = chance / kind.length;
    for (const { id } of kind)
      expect(Math.abs(caught[id].length / CASTS - each), id).toBeLessThan(4 * Math.sqrt(each / CASTS));
  }
});

test('every shipped fish bites at some time, and every four days bring each weather', () => {
  const biting = shipped.fish.all.filter(({ id, water, bites: { tackle } }) =>
    hours.some((time) => {
      const { commons, rares, legends } = bitesIn(water, saveWith(), shipped, time, tackle);
      return [...commons, ...rares, ...legends].some((fish) => fish.id === id);
    }),
  );
  expect(biting).toEqual(shipped.fish.all);
  expect(biting.length).toBeGreaterThanOrEqual(40);
  expect(new Set([4, 5, 6, 7].map((day) => weatherAt('far-pond', day * DAY_MS)))).toEqual(new Set(WEATHERS));
});

test('an order asks only for fish that the player can catch at every hour of its day', () => {
  check(anySaveIn(shipped), anyTime, (player, time) => {
    const day = dayOf(time);
    for (const { item } of ordersOn(day, player, shipped).filter(({ item }) => item.kind === 'fish')) {
      const ways = ownedOf('tackle', player, shipped).flatMap(
        ({ id }) => act(player, setUp({ place: item.water, gear: id }), contextWith({ content: shipped })).player ?? [],
      );
      for (const hour of HOURS.keys()) {
        const bites = ways.map((angler) => bitesIn(item.water, angler, shipped, day * DAY_MS + hour * HOUR_MS));
        expect(bites.flatMap(({ commons, rares }) => [...commons, ...rares])).toContain(item);
      }
    }
  });
});

test("buying gear and gaining ranks leave the day's far-fish order as it was", () => {
  const farOrder = (player, now) =>
    ordersOn(dayOf(now), player, shipped).find(({ item }) => item.bites && isFar(shipped.places.get(item.water)));
  const purchases = shipped.gear.all.map(({ id }) => buyGear({ gear: id, bought: 0 }));
  check(anySaveIn(shipped), anyTime, (save, now) => {
    let player = { ...save, coins: 1e9, bag: { 'ymirs-avatar-potion': 1000 } };
    let first;
    for (const action of purchases.flatMap((purchase) => [drink({ rank: null }), purchase])) {
      first ??= farOrder(player, now);
      player = act(player, action, contextWith({ content: shipped, now })).player ?? player;
      if (first) expect(farOrder(player, now)).toEqual(first);
    }
    expect(first).toBeDefined();
  });
});

test('moving the net, buying a bigger one and putting the clock back catch no more than the hours allow', () => {
  const move = fc.constantFrom(haulNet(), setNet(), buyGear({ gear: 'drift-net', bought: 0 }));
  const moves = fc.array(fc.tuple(move, fc.integer({ min: -20, max: 30 })), { maxLength: 30, size: 'max' });
  check(moves, (steps) => {
    let [latest, hoursPassed] = [10 * DAY_MS, 0];
    let player = saveWith({
      location: 'taal-lake',
      coins: 80_000,
      gear: { 'shrimp-net': 1 },
      net: { water: 'taal-lake', setAt: latest, holds: 24 },
    });
    for (const [action, hoursOn] of steps) {
      const now = latest + hoursOn * 3_600_000;
      hoursPassed += Math.max(0, hoursOn);
      const fishAnHour = player.net.holds / 24;
      latest = Math.max(latest, now);
      player = act(player, action, contextWith({ now })).player ?? player;
      expect(sum(Object.values(player.bag))).toBeLessThanOrEqual(hoursPassed * fishAnHour);
    }
  });
});
