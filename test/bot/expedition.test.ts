import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { bans } from '../../src/engine/bans.ts';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { Catalog } from '../../src/engine/core/catalog.ts';
import { saving } from '../../src/engine/core/records.ts';
import { MAX_PARTY } from '../../src/engine/expedition/expeditions.ts';
import { EFFORT } from '../../src/engine/week.ts';
import { packagePath } from '../../src/paths.ts';
import { entriesOf } from '../faults/suite.ts';
import { partyIn, serverIn, visiting } from '../support/community.ts';
import { startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { withStore } from '../support/load.ts';
import { current } from '../support/person.ts';
import { seeded } from '../support/random.ts';
import { lagging } from '../support/slow.ts';

const lag = { ms: 0 };
const edit = { sites: (sites) => sites };
const game = await startGame({}, async (opened, settings) => ({
  ...(await lagging(lag)(opened, settings)),
  content: { ...opened.content, sites: new Catalog(edit.sites(opened.content.sites.all)) },
}));
afterAll(game.stop);
beforeEach(() => {
  game.dice.roll = () => 0.999;
  // These dice give a forgotten expedition's id again, so only the time tells their messages apart.
  game.time.now += 1000;
});
afterEach(() => expect(game.logs.filter(({ err }) => err)).toEqual([]));

const STEADY = /^(Push|Ask)$/;
const AGAIN = 'Another expedition';

/** A party that has passed its first room. */
async function underWay(names, host = game) {
  const trip = await partyIn(host, names);
  await trip.press(trip.party[0], 'Set off');
  await trip.allPress(STEADY);
  return trip;
}

test('four go from Join to the closing tale on one message, in one call a press', async () => {
  const { party, guildId, panel, live, press } = await partyIn(game, ['Ada', 'Bob', 'Cy']);
  const di = game.person('Di', { guildId });
  const form = await press(di, 'Join');
  expect(form).toMatchObject({ kind: 'modal', calls: 1 });
  const everybody = [...party, di];
  const answers = [await di.submit(form, 'Dione'), await press(di, 'The Cellar'), await press(party[0], 'Set off')];
  answers.push(await press(di, 'Ada'));
  for (const each of [...party, ...everybody, ...everybody]) answers.push(await press(each, STEADY));

  for (const answer of answers) expect(answer).toMatchObject({ calls: 1, message: { id: panel.message.id } });
  expect(live().labels).toContain(AGAIN);
  expect(live().text).toMatch(/All the way\..*Ada.*Bob.*Cy.*Di/s);
  const saves = await Promise.all(everybody.map(game.saveOf));
  expect(saves[0].coins).toBeGreaterThan(0);
  for (const save of saves)
    expect(save).toMatchObject({ coins: saves[0].coins, bag: { witchmoss: 3, 'ancient-relic': 1 } });
  expect((await di.type('profile')).text).toContain('Cellar Dweller');
});

test('a newcomer whose Join was deferred gets a button for the name form', async () => {
  const { guildId, live, press } = await partyIn(game, ['Ada']);
  const bob = game.person('Bob', { guildId });
  lag.ms = 2200;
  setTimeout(() => Object.assign(lag, { ms: 0 }), 500);
  const asked = await press(bob, 'Join');
  expect(asked).toMatchObject({ private: true, calls: 2 });
  await bob.submit(await bob.use(asked.controls[0]), 'Robert');
  await expect.poll(() => live().text).toContain('Bob');
});

test("Expedition on a friend's screen calls one's own party, and leaves that screen alone", async () => {
  const { member } = serverIn(game);
  const [ada, bob] = [await member('Ada'), await member('Bob')];
  const hers = await ada.press('With friends', await ada.type('play'));
  const his = await bob.press('Expedition', hers);
  expect(his).toMatchObject({ private: false, text: expect.stringContaining('Bob') });
  expect(current(game.discord, hers).text).toBe(hers.text);
  expect((await game.saveOf(ada)).expedition).toBeNull();
});

test('a party can be called though the clock moves on while the store is read', async () => {
  const ada = await serverIn(game).member('Ada');
  const ticking = setInterval(() => game.time.now++, 1);
  onTestFinished(() => Object.assign(lag, { ms: 0 }) && clearInterval(ticking));
  lag.ms = 5;
  expect((await ada.type('expedition')).labels).toContain('Join');
});

test('the message is the same whatever was picked', async () => {
  const { party, live, press } = await underWay();
  const shown = new Set();
  for (const label of ['Push', 'Guess', 'Beg', 'Go home', 'Bob']) {
    await press(party[0], label);
    shown.add(JSON.stringify(live().message.components));
  }
  expect(shown.size).toBe(1);
  expect((await party[1].exported()).expeditions).toMatchObject([{ id: party[1].id, pick: null }]);
});

test("eight with the longest names stay within Discord's limits at every shipped site", async () => {
  const shipped = await startGame({}, undefined, packagePath('content'));
  onTestFinished(shipped.stop);
  const names = Array.from({ length: MAX_PARTY }, (_, seat) => `${seat}`.padEnd(32, '*_'));
  const luck = seeded(5);
  for (const [site, bias] of shipped.content.sites.all.flatMap((each) => [0.05, 0.4].map((bias) => [each, bias]))) {
    shipped.dice.roll = () => luck() ** bias;
    const { party, live, press } = await partyIn(shipped, names);
    if (!live().text.includes(site.name)) await press(party[0], site.name);
    await press(party[0], 'Set off');
    for (let room = 0; room < site.depth && !live().labels.includes(AGAIN); room++) {
      const screen = live();
      const picks = [1, 0, 1, 2, 1, 0, 1].map((index) => screen.controls[index]).concat(screen.options[0]);
      for (const [seat, each] of party.entries()) await each.use(picks[seat], screen);
    }
    expect(live().labels).toContain(AGAIN);
  }
  expect(shipped.logs).toEqual([]);
});

describe('nobody is held up', () => {
  test('by one who walks away, whom a timer sends home with their share', async () => {
    const quick = await startGame({ VOTE_SECONDS: '1' });
    onTestFinished(quick.stop);
    quick.dice.roll = () => 0.999;
    const { party, live, press, purses } = await underWay(undefined, quick);
    await press(party[0], STEADY);
    quick.time.now += 1000;
    await expect.poll(() => live().text, { timeout: 5000 }).toContain('Vault');
    expect((await purses()).map(Math.sign)).toEqual([0, 1]);
  });

  test('by an abandoned lobby', async () => {
    const { party, purses, live, press } = await partyIn(game);
    game.time.now += 3_600_000;
    await expect.poll(() => live().labels).toContain(AGAIN);
    expect((await press(party[1], AGAIN)).labels).toContain('Join');
    expect((await party[0].type('expedition')).text).not.toContain('Bob');
    expect(await purses()).toEqual([0, 0]);
  });

  test.each([
    ['room', (sites) => sites.map((site) => ({ ...site, rooms: { vault: site.rooms.vault } }))],
    ['site', (sites) => sites.map((site) => ({ ...site, id: `new-${site.id}` }))],
  ])('by an edit that takes their %s away', async (_what, sites) => {
    const { allPress, live, purses } = await underWay();
    const unedited = { ...edit };
    onTestFinished(() => Object.assign(edit, unedited) && game.restart());
    edit.sites = sites;
    await game.restart();
    await allPress('Go home');
    expect(live().labels).toContain(AGAIN);
    expect((await purses()).map(Math.sign)).toEqual([1, 1]);
  });
});

test('Move down keeps the picks, the old message still counts, and an old round does not', async () => {
  const { party, live, press, purses } = await underWay();
  const [[ada, bob], old] = [party, live()];
  await press(ada, STEADY);
  const moved = await press(bob, 'Move down');
  expect(moved.message.id).not.toBe(old.message.id);
  await bob.press(STEADY, old);
  await expect.poll(() => current(game.discord, moved).text).toContain('Vault');
  for (const each of party) await each.press(STEADY, old);
  expect(await purses()).toEqual([0, 0]);
  expect(live().labels).not.toContain('Go home');
});

test('Go home from another channel holds though the party has set off since', async () => {
  const { party, press } = await partyIn(game);
  const away = visiting(game, party[1], '77');
  expect((await away.type('expedition')).private).toBe(true);
  await press(party[0], 'Set off');
  await away.press('Go home');
  await press(party[0], STEADY);
  expect((await away.exported()).expeditions).toMatchObject([{ exit: { how: 'home' } }]);
});

test('it works alone in a DM, and only the rooms faced in a server count there', async () => {
  const ada = await serverIn(game).member('Ada');
  const alone = visiting(game, ada, undefined);
  await alone.type('expedition');
  for (const label of ['Set off', STEADY, STEADY]) await alone.press(label);
  await ada.type('expedition');
  expect((await ada.press(STEADY)).labels).toContain(AGAIN);
  expect((await game.saveOf(ada)).weeks).toMatchObject([{ server: ada.actor.guildId, effort: EFFORT.room }]);
});

test('a barred member is sent home with their share, and a masked one is not named', async () => {
  const { party, apply, live, press, purses } = await underWay(['Ada', 'Bob', 'Rudeword']);
  const [ada, bob, rude] = party;
  await game.give(rude, { character: hero({ name: 'Rudeword' }) });
  await apply('Mask the name', rude);
  await apply('Bar from shared play', bob);
  await expect.poll(() => live().text).toContain('taken somebody out');
  expect((await press(bob, STEADY)).private).toBe(true);
  expect(JSON.stringify(live().message.components)).not.toContain('Rudeword');
  for (const each of [ada, rude]) await press(each, 'Go home');
  expect(live().text).not.toContain('Rudeword');
  expect((await purses()).map(Math.sign)).toEqual([1, 1, 1]);
  expect((await bob.type('expedition')).private).toBe(true);
  expect((await bob.press('Join', await ada.type('expedition'))).private).toBe(true);
});

test('a banned member can press nothing, holds nobody up and keeps their share', async () => {
  const { party, press, purses, live } = await underWay();
  const [ada, bob] = party;
  const ban = saving(bans, { id: bob.id, since: 0 });
  await withStore(game.settings.DATABASE_URL, (store) => store.update(bob.id, (draft) => draft.set(ban)));
  expect((await press(bob, STEADY)).private).toBe(true);
  await press(ada, STEADY);
  game.time.now += 3_600_000;
  await expect.poll(() => live().text).toContain('Vault');
  expect((await purses()).map(Math.sign)).toEqual([0, 1]);
});

test('deleting data mid-expedition leaves no trace, and the rest go on', async () => {
  const { party, live, press, allPress } = await partyIn(game, ['Ada', 'Bob', 'Cy']);
  const [ada, bob, cy] = party;
  await press(ada, 'Set off');
  await allPress('Ada', [bob]);
  await allPress(STEADY, [ada, cy, ada]);
  await press(bob, 'Ada');
  expect((await ada.exported()).expeditions).toMatchObject([{ pick: 0, deeds: [{ did: 'steady' }] }]);
  await ada.type('data delete');
  await ada.press('Delete everything');
  await allPress(STEADY, [cy]);
  await allPress('Go home', [bob, cy]);
  expect(live().labels).toContain(AGAIN);
  expect(live().text).not.toContain('Ada');
  expect(JSON.stringify(await entriesOf(game.settings.DATABASE_URL))).not.toContain(ada.id);
});

test('one who was ready and has left starts no clock for the next who is', async () => {
  const { party, press } = await partyIn(game, ['Ada', 'Bob', 'Cy']);
  const [, bob, cy] = party;
  for (const label of ['Set off', 'Leave']) await press(bob, label);
  game.time.now += 120_000;
  expect((await press(cy, 'Set off')).labels).toContain('Join');
});

test('an old message is no way into a party for somebody who is barred where it now is', async () => {
  const { party, panel, member } = await partyIn(game, ['Ada']);
  const [there, bob] = [serverIn(game), await member('Bob')];
  await there.apply('Bar from shared play', bob);
  await visiting(game, party[0], there.guildId).type('expedition');
  expect((await bob.press('Join', panel)).text).toContain('barred');
});

test('nothing is left of an expedition a day after the last one inside deletes their data', async () => {
  const { party, press } = await underWay();
  const [ada, bob] = party;
  await press(ada, 'Go home');
  await press(bob, STEADY);
  await bob.type('data delete');
  await bob.press('Delete everything');
  await expect
    .poll(async () => {
      game.time.now += DAY_MS;
      return (await ada.exported()).expeditions;
    })
    .toBeUndefined();
});
