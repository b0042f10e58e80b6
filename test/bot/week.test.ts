import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { STAGES } from '../../src/engine/cauldron/cauldrons.ts';
import { COINS_A_LADLE } from '../../src/engine/cauldron/giving.ts';
import { DAY_MS, startOfWeek, weekOf } from '../../src/engine/core/calendar.ts';
import { EFFORT, pointsFor } from '../../src/engine/week.ts';
import { openDatabase } from '../../src/store/open.ts';
import { entriesOf } from '../faults/suite.ts';
import { cauldronsIn } from '../support/cauldron.ts';
import { partyIn, serverIn, visiting } from '../support/community.ts';
import { startGame } from '../support/game.ts';

const game = await startGame({ TRADE_MIN_AGE_HOURS: '0' });
afterAll(game.stop);
afterEach(() => expect(game.logs.filter(({ err }) => err)).toEqual([]));

const url = game.settings.DATABASE_URL;
const nextWeek = () => Object.assign(game.time, { now: startOfWeek(weekOf(game.time.now) + 1) });
const textOf = async (person, ...typed) => (await person.type(...typed)).text;
async function cast(person, times = 1) {
  for (let count = 0; count < times; count++) await person.type('fish');
}

describe('the cauldron', () => {
  const { RICH, stateOf, givenBy } = cauldronsIn(game);
  async function giveAll(person) {
    await person.type('cauldron');
    while (person.screen.labels.some((label) => /^Give/.test(label))) await person.press(/^Give/);
  }

  test('is filled by three friends, who are each paid once, also in a later week', async () => {
    const { member } = serverIn(game);
    const friends = await Promise.all(['Ada', 'Bob', 'Cy'].map((name) => member(name, RICH)));
    for (const each of friends) await each.type('travel', { place: 'geffen' });
    for (const each of friends) await giveAll(each);
    const [ada, bob] = friends;
    for (const person of [ada, bob]) {
      const [given, screen] = [await givenBy(person), await person.type('cauldron')];
      await Promise.all([1, 2].map(() => person.press(/^Claim/, screen)));
      expect((await game.saveOf(person)).coins).toBe(given * STAGES * COINS_A_LADLE);
      expect(await textOf(person, 'profile')).toContain('Stirrer');
      nextWeek();
      await giveAll(friends[2]);
      nextWeek();
    }
  });

  test("is sized by last week's players, each counted once", async () => {
    const sizeAfter = async (players, days) => {
      const { guildId, member } = serverIn(game);
      const people = await Promise.all(Array.from({ length: players }, () => member('Ada')));
      nextWeek();
      for (let day = 0; day < days; day++, game.time.now += DAY_MS) for (const each of people) await cast(each);
      nextWeek();
      await cast(people[0]);
      return (await stateOf(guildId)).ingredients[0].needed;
    };
    const few = await sizeAfter(4, 1);
    expect(await sizeAfter(4, 3)).toBe(few);
    expect(await sizeAfter(12, 1)).toBeGreaterThan(2 * few);
  });

  test('takes nothing in a DM or from a barred member, and goes when its server is erased', async () => {
    const { guildId, boss, member, apply } = serverIn(game);
    const [ada, bob] = [await member('Ada', RICH), await member('Bob', RICH)];
    expect(await textOf(visiting(game, ada, undefined), 'cauldron')).toContain('server');
    const screen = await bob.type('cauldron');
    await apply('Bar from shared play', bob);
    expect((await bob.press(/^Give/, screen)).private).toBe(true);
    expect((await game.saveOf(bob)).bag).toEqual(RICH.bag);

    await giveAll(ada);
    expect(await entriesOf(url)).toHaveProperty(`cauldron:${guildId}`);
    await boss.type('server');
    await boss.press(/^(Erase|Delete)/);
    await boss.press(/^(Erase|Delete)/);
    expect(await entriesOf(url)).not.toHaveProperty(`cauldron:${guildId}`);
  });

  test('if damaged, keeps nobody from the rest of the game, and is left as it is', async () => {
    const { guildId, member } = serverIn(game);
    const [ada, bob] = [await member('Ada', RICH), await member('Bob')];
    await ada.press(/^Give/, await ada.type('cauldron'));
    await cast(bob);
    const { keyv } = await openDatabase(url);
    await keyv.set(`cauldron:${guildId}`, 'damaged').finally(() => keyv.disconnect());
    game.time.now += DAY_MS;

    expect((await ada.type('travel', { place: 'geffen' })).private).toBe(false);
    expect((await bob.type('play')).private).toBe(false);
    expect((await ada.type('cauldron')).private).toBe(true);
    expect(await entriesOf(url)).toHaveProperty(`cauldron:${guildId}`, 'damaged');
    expect(JSON.stringify(game.logs.splice(0))).toContain(`cauldron:${guildId}`);
  });
});

describe('the week', () => {
  /** Ada has played more than Bob. */
  async function rivals() {
    const server = serverIn(game);
    const [ada, bob] = [await server.member('Ada'), await server.member('Bob', { coins: 9000 })];
    await cast(ada, 6);
    await cast(bob);
    return { ...server, ada, bob };
  }

  test('counts play in this server, and no gift', async () => {
    const { ada, bob } = await rivals();
    for (const place of ['77', undefined]) await cast(visiting(game, bob, place), 10);
    await bob.press(/^Accept/, await ada.type('trade', { friend: bob.actor, give: 'tilapia' }));
    const [hers, his] = [6, 1].map((casts) => pointsFor(casts * EFFORT.cast));
    expect(await textOf(ada, 'leaderboard')).toMatch(new RegExp(`Ada\\W+${hers} .*\\n.*Bob\\W+${his} `));
    expect(await textOf(ada, 'leaderboard', { board: 'coins' })).toMatch(/🥇 \*\*Bob/);
    expect((await visiting(game, ada, undefined).type('leaderboard')).private).toBe(true);
  });

  test('crowns its winner, who keeps a title, even if a clock is behind', async () => {
    const { ada, bob } = await rivals();
    nextWeek();
    expect(await textOf(bob, 'leaderboard')).not.toContain('🥇');
    await cast(ada);
    game.time.now -= 1;
    await cast(ada);
    game.time.now += 1;
    await cast(ada);
    expect(await textOf(bob, 'leaderboard')).toMatch(/👑.*Ada/);
    expect(await textOf(bob, 'profile')).not.toContain('Champion');
    nextWeek();
    nextWeek();
    expect(await textOf(ada, 'profile')).toContain('Champion');
    expect((await game.saveOf(ada)).feats).toEqual({ week: 1 });
  });

  test('shows no place, crown or card for a hidden member', async () => {
    const { ada, bob, member, apply } = await rivals();
    await cast(await member('Cy'));
    await apply('Take off the boards', ada);
    expect(await textOf(bob, 'leaderboard')).not.toMatch(new RegExp(`Ada|${ada.id}`));
    expect((await bob.type('profile', { friend: ada.actor })).private).toBe(true);
    nextWeek();
    expect(await textOf(bob, 'leaderboard')).toMatch(/👑.*Bob/);
  });

  test('stores no more after 26 weeks than after 13', async () => {
    const { party, guildId } = await partyIn(game);
    const [ada] = party;
    const sizes = [];
    // A new species would add a place on its own board.
    game.dice.roll = () => 0.5;
    for (let week = 0; week < 26; week++) {
      nextWeek();
      await game.give(ada, { bag: { witchmoss: 1 } });
      await ada.press(/^Give/, await ada.type('cauldron'));
      for (const each of party) await cast(each);
      await ada.type('expedition');
      if (ada.screen.labels.includes('Leave')) await ada.press('Leave');
      if (week !== 12 && week !== 25) continue;
      game.time.now += DAY_MS;
      await expect
        .poll(async () => Object.keys(await entriesOf(url)).filter((key) => /^(expedition|offers|post):/.test(key)), {
          timeout: 10_000,
        })
        .toEqual([]);
      game.time.now -= DAY_MS;
      const [entries, { weeks, ladles }] = [await entriesOf(url), await game.saveOf(ada)];
      const ofServer = [`cauldron:${guildId}`, `activity:${guildId}`].map((key) => JSON.stringify(entries[key]));
      const fields = ofServer.join().split(':').length;
      sizes.push([Object.keys(entries).length, fields, weeks.length, ladles.length]);
    }
    expect(sizes[1]).toEqual(sizes[0]);
  });
});

test('a profile tells what two did together, and nothing of a stranger', async () => {
  const { party, member, press, allPress } = await partyIn(game);
  const [[ada, bob], cy] = [party, await member('Cy')];
  await press(ada, 'Set off');
  await allPress('Go home');
  await game.give(ada, { bag: { tuna: 1 } });
  await bob.press(/^Accept/, await ada.type('trade', { friend: bob.actor, give: 'tuna' }));
  for (const viewer of [ada, visiting(game, ada, undefined)])
    expect(await textOf(viewer, 'profile', { friend: bob.actor })).toMatch(/1 expedition.*1 trade/);
  expect(await textOf(cy, 'profile', { friend: bob.actor })).not.toMatch(/1 expedition|1 trade/);
  for (const place of ['77', undefined])
    expect((await visiting(game, cy, place).type('profile', { friend: bob.actor })).private).toBe(true);
});
