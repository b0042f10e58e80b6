import { describe, expect, test } from 'vitest';
import { PART, STAGES } from '../../src/engine/cauldron/cauldrons.ts';
import { COINS_A_LADLE } from '../../src/engine/cauldron/giving.ts';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { MAX_SERVERS } from '../../src/engine/server/visits.ts';
import { partyIn, serverIn, visiting } from '../support/community.ts';
import { storyNight } from '../support/evening.ts';
import { hero } from '../support/hero.ts';
import { current } from '../support/person.ts';

const { game, now, evening } = await storyNight();
const RICH = { bag: Object.fromEntries(game.content.items.all.map(({ id }) => [id, 5000])) };
const STEADY = /^(Push|Ask)$/;

/** Gives until the cauldron takes no more of theirs. Each ingredient is given once before any is given twice. */
async function pour(person) {
  await person.type('cauldron');
  for (let turn = 0; turn < 20; turn++) {
    const gifts = person.screen.controls.filter(({ label }) => /^Give \d/.test(label));
    if (gifts.length > 0) await person.use(gifts[turn % gifts.length]);
  }
}

async function claim(person) {
  const { labels } = await person.type('cauldron');
  if (labels.some((label) => label.startsWith('Claim'))) await person.press(/^Claim/);
  return (await game.saveOf(person)).coins;
}

async function deleteData(person) {
  await person.type('data delete');
  await person.press('Delete everything');
}

const turnoutIn = async ({ boss }) => (await boss.type('server')).text.match(/\d+/g).slice(0, 2).map(Number);

describe('the cauldron', () => {
  test('pays one part a week, however many servers it is given in', async () => {
    const ada = await serverIn(game).member('Ada', RICH);
    for (const server of [serverIn(game), serverIn(game), serverIn(game)]) {
      const here = visiting(game, ada, server.guildId);
      for (const each of [here, await server.member('Bob', RICH), await server.member('Cy', RICH)]) await pour(each);
      await claim(here);
    }
    expect(await game.saveOf(ada)).toMatchObject({ coins: PART * STAGES * COINS_A_LADLE, feats: { cauldron: 1 } });
  });

  test('pays nothing for gifts to one that was erased', async () => {
    const { boss, member } = serverIn(game);
    const [ada, bob, cy] = await Promise.all(['Ada', 'Bob', 'Cy'].map((name) => member(name, RICH)));
    await pour(ada);
    await boss.type('server');
    await boss.press('Erase server data');
    await boss.use(boss.screen.controls[0]);
    game.time.now += 1000;
    for (const each of [bob, cy]) await pour(each);
    expect([await claim(ada), await claim(bob)]).toEqual([0, PART * STAGES * COINS_A_LADLE]);
  });

  test("takes a friend's gift in one press, on the public message, and no more than they have", async () => {
    const { member } = serverIn(game);
    const two = Object.fromEntries(Object.keys(RICH.bag).map((id) => [id, 2]));
    const [ada, bob] = [await member('Ada'), await member('Bob', { bag: two })];
    const shown = await ada.type('cauldron');
    expect(await bob.press(/^Give up to 80/, shown)).toMatchObject({ kind: 'update', private: false, calls: 1 });
    expect(current(game.discord, shown).text).toMatch(/Bob.* puts in .* × \*\*2\*\*.*1 has helped/s);
    expect((await game.saveOf(ada)).ladles).toEqual([]);
    expect((await ada.press('Places', current(game.discord, shown))).kind).toBe('update');
  });

  test('counts one helper for somebody who deletes their data and gives again', async () => {
    const ada = await serverIn(game).member('Ada');
    for (let life = 0; life < 3; life++) {
      await deleteData(ada);
      await game.give(ada, RICH);
      await ada.type('cauldron');
      await ada.press(/^Give \d/);
    }
    expect(ada.screen.text).toContain('1 has helped');
  });
});

describe('one person is counted once', () => {
  test('however often they delete their data and play again', async () => {
    const server = serverIn(game);
    const [ada, bob] = [await server.member('Ada'), await server.member('Bob')];
    await bob.type('fish');
    for (let life = 0; life < 4; life++) {
      await deleteData(ada);
      await ada.type('travel', { place: 'taal-lake' });
      if (life === 1) game.time.now += DAY_MS;
    }
    expect(await turnoutIn(server)).toEqual([1, 2]);
  });

  test('though they play in more servers in turn than their save remembers', async () => {
    const servers = Array.from({ length: MAX_SERVERS + 1 }, () => serverIn(game));
    const ada = await servers[0].member('Ada');
    for (const day of [0, 0, 1]) {
      game.time.now += day * DAY_MS;
      for (const { guildId } of servers) await visiting(game, ada, guildId).type('fish');
    }
    expect(await turnoutIn(servers[0])).toEqual([1, 1]);
  });
});

describe('nobody is named or scored in a server where they did not play', () => {
  test('when a story is finished there, though they still get its ending', async () => {
    const [home, away] = [serverIn(game), serverIn(game)];
    const { ada, bob, panel, press } = await evening('reader', home.guildId);
    await press(bob, 'Ring');
    for (const label of ['Ring', 'Go on']) await press(ada, label);
    for (const each of [bob, ada]) await press(each, 'Knock');
    await press(bob, 'Leave');
    const [old, there] = [now(panel), visiting(game, ada, away.guildId)];
    const texts = [(await there.type('story', { story: 'vault', mode: 'reader' })).text];
    expect(await bob.press(/Leave$/, old)).toMatchObject({ private: true });
    texts.push((await there.press(/Take$/)).text, (await there.type('leaderboard')).text);

    expect(texts.join()).toContain('Safe.');
    expect(texts.join()).not.toMatch(new RegExp(`Bob|${bob.id}`));
    expect(await bob.exported()).toMatchObject({ coins: 50, weeks: [], stories: { vault: { found: ['home'] } } });
  });

  test('when an old private message takes a story there', async () => {
    const [home, away] = [serverIn(game), serverIn(game)];
    const { ada, bob } = await evening('private', away.guildId);
    const [old, here, friend] = [ada.screen, visiting(game, ada, home.guildId), visiting(game, bob, home.guildId)];
    await friend.press('Secret role', await here.type('story', { story: 'vault', mode: 'reader' }));
    await here.type('story', { mode: 'private' });
    await ada.press(/Creep$/, old);
    await ada.type('story', { story: 'vault', mode: 'reader' });
    for (const label of [/Go on$/, /Knock$/, /Take$/]) await ada.press(label);
    expect(ada.screen.text).toContain('Safe.');
    expect(ada.screen.text).not.toMatch(new RegExp(`Bob|${bob.id}`));
  });

  test('when the last of an expedition takes it there', async () => {
    game.dice.roll = () => 0.999;
    const { party, press } = await partyIn(game);
    const [ada, bob] = party;
    await press(ada, 'Set off');
    await press(bob, 'Go home');
    await press(ada, STEADY);
    const there = visiting(game, ada, serverIn(game).guildId);
    const texts = [(await there.type('expedition')).text, (await there.press('Go home')).text];
    expect(texts.join()).toContain('went home after room 1');
    expect(texts.join()).not.toMatch(new RegExp(`Bob|${bob.id}`));

    expect(await there.type('profile', { friend: bob.actor })).toMatchObject({ private: true, text: /Bob/ });
  });
});

describe('an expedition', () => {
  test('lets a newcomer catch up who was typing a name as it set off', async () => {
    game.time.now += 1000;
    const { party, guildId, press, live } = await partyIn(game, ['Ada']);
    const bob = game.person('Bob', { guildId });
    const form = await press(bob, 'Join');
    await press(party[0], 'Set off');
    await bob.submit(form, 'Robert');
    expect(live().text).toMatch(/room 1 of.*💭 \*\*Bob/s);
  });

  test('shows each member their own pick, and says why a smaller party finds less', async () => {
    game.time.now += 1000;
    const { party, press, live } = await partyIn(game);
    const [ada, bob] = party;
    await press(ada, 'Set off');
    await press(bob, 'Go home');
    expect(await press(bob, 'My pick')).toMatchObject({ private: true, text: expect.stringContaining('Go home') });
    expect((await press(ada, 'My pick')).text).toContain('not picked');
    await press(ada, STEADY);
    expect(live().text).toMatch(/With fewer hands.*1 of 2 are still inside/s);
  });

  test("counts a full cauldron's lantern in its lobby", async () => {
    const { member } = serverIn(game);
    const [ada, bob] = [await member('Ada', RICH), await member('Bob', RICH)];
    const lanterns = async () => Number(/(\d) lantern/.exec((await ada.type('expedition')).text)[1]);
    const before = await lanterns();
    for (const each of [ada, bob]) await pour(each);
    expect(await lanterns()).toBe(before + 1);
  });

  test('offers somebody at no health a tonic, and then takes them', async () => {
    const ada = await serverIn(game).member('Ada', { coins: 200, character: hero({ health: 0 }) });
    await ada.type('expedition');
    expect((await ada.press(/^Buy a tonic for 120 coins/)).labels).toContain('Set off');
    expect(await game.saveOf(ada)).toMatchObject({ coins: 80, character: { health: 40 } });
  });
});
