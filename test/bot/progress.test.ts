import { afterAll, describe, expect, test } from 'vitest';
import { dayOf } from '../../src/engine/core/calendar.ts';
import { plain } from '../../src/engine/core/markdown.ts';
import { ordersOn } from '../../src/engine/orders.ts';
import { entriesOf } from '../faults/suite.ts';
import { avatarWith } from '../support/avatar.ts';
import { startGame } from '../support/game.ts';
import { scripted } from '../support/random.ts';

const game = await startGame();
afterAll(game.stop);

const DAY = 86_400_000;
let servers = 0;
const newServer = () => String(900_000_000_000_001_000n + BigInt(++servers));
async function player(save, guildId = newServer(), name = 'Ada') {
  const ada = game.person(name, { guildId });
  await game.give(ada, save);
  return ada;
}

test('the first drink is an ending, drinks once, and opens a power and the next goal', async () => {
  const ada = await player({ location: 'taal-lake', bag: { 'ymirs-avatar-potion': 3, 'magical-bait': 2 } });
  const menu = await ada.type('play');
  const [drunk, again] = await Promise.all([ada.press('Drink 1 Avatar Potion', menu), ada.press(/^Drink/, menu)]);
  expect(drunk.text).toMatch(/You are the Avatar.*1 Avatar Potion drunk · 2 left/s);
  expect(again.private).toBe(true);
  await ada.press('Choose a power', drunk);
  await ada.press('Water');
  expect((await game.saveOf(ada)).avatar.powers.water).toBe(0);
  await ada.press('Grow Water');
  game.dice.roll = scripted(0.9);
  expect((await ada.type('fish', { bait: true })).text).toContain('2 fish');
  expect((await ada.type('use', { item: 'avatar' })).text).toContain('Avatar rank 2');
  expect((await game.saveOf(ada)).bag).toEqual({ 'magical-bait': 1, tilapia: 2 });
});

test('an order is filled once a day, and the next day brings new ones and a streak', async () => {
  const ada = await player({ bag: Object.fromEntries(game.content.items.all.map(({ id }) => [id, 50])) });
  const [first] = ordersOn(dayOf(game.time.now), await game.saveOf(ada), game.content);
  const board = await ada.type('orders');
  expect(board.text).toContain(first.witch.name);
  await Promise.all([ada.press(/^Deliver/, board), ada.press(/^Deliver/, board)]);
  expect(await game.saveOf(ada)).toMatchObject({ coins: first.coins, bag: { [first.item.id]: 50 - first.quantity } });

  game.time.now += DAY;
  expect((await ada.use(board.controls[1], board)).text).toContain('taken down');
  expect((await ada.press('Orders')).labels.filter((label) => label.startsWith('Deliver'))).toHaveLength(3);
  expect((await ada.press(/^Deliver/)).text).toContain('streak is 2 days');
});

test('the journal opens on the species, and an achievement pays only when claimed, once', async () => {
  const ada = await player({
    location: 'taal-lake',
    journal: { tilapia: { count: 9, best: 4250 }, sardines: { count: 1, best: 80 } },
  });
  game.dice.roll = scripted(0.9);
  await ada.type('fish');
  expect((await game.saveOf(ada)).coins).toBe(0);
  const journal = await ada.type('journal');
  expect(journal.text).toMatch(/Tilapia × 10 · best \*\*4.25 kg.*Sardines × 1 · best \*\*80 g/s);
  const [claim] = await Promise.all([ada.press('Claim rewards', journal), ada.press('Claim rewards', journal)]);
  expect(claim.text).toMatch(/^### 🏅 You claim 100 coins\n.*\n🪙 100 coins/);
  expect((await game.saveOf(ada)).coins).toBe(100);
  expect((await ada.press('Achievements', journal)).text).toContain('11/400');
  expect((await ada.press('Potions and stories')).text).toMatch(/0 brewed.*0 of 4 endings/s);
});

describe('leaderboards', () => {
  test('a server record is celebrated in the catch; a tie, a lesser best and a DM are not', async () => {
    const server = newServer();
    const [ada, bob, cy] = await Promise.all(
      ['Ada', '*Bob*', 'Cy'].map((name) => player({ location: 'taal-lake' }, server, name)),
    );
    const isRecord = async (person, size) => {
      game.dice.roll = scripted(0.9, 0, 1 - size);
      return (await person.type('fish')).text.includes('server record');
    };
    cy.actor.guildId = undefined;
    const results = [];
    for (const [person, size] of [
      [ada, 0.5],
      [bob, 0.4],
      [bob, 0.5],
      [ada, 0.5],
      [bob, 0.6],
      [ada, 0.55],
      [cy, 0.9],
    ]) {
      results.push(await isRecord(person, size));
    }
    expect(results).toEqual([true, false, false, false, true, false, false]);
    expect((await ada.type('leaderboard', { board: 'tilapia' })).text).toMatch(
      /🥇 \*\*\\\*Bob\\\*\*\*.*\n🥈 \*\*Ada\*\*/,
    );
    expect((await cy.type('leaderboard')).text).toContain('in a server');
  });

  test('shows the top ten and my place within the top hundred, and pings nobody', async () => {
    const server = newServer();
    const people = await Promise.all(
      Array.from({ length: 102 }, (_, index) =>
        player({ coins: 2000 - index * 10, servers: [{ id: server, name: null }] }, server),
      ),
    );
    await player({ coins: 9999, servers: [{ id: newServer(), name: null }] });
    const { text, message } = await people[99].type('leaderboard', { board: 'coins' });
    expect(text.match(/<@\d+>/g)).toEqual(people.slice(0, 10).map(({ id }) => `<@${id}>`));
    expect(text).toContain('**You:** 1,010 coins · place 100');
    expect(message.pings).toEqual([]);
    expect((await people[100].type('leaderboard', { board: 'coins' })).text).toContain(
      '1,000 coins · outside the top 100',
    );
  });

  test.each([
    ['any marks', 'Zoë: 100% 🐟'],
    ['too many letters for the index', '🐟'.repeat(32)],
  ])('a row follows a change of title, and to a name with %s', async (_what, name) => {
    const ada = await player({ coins: 5, gear: { 'title-1': 1 } });
    const rowShown = async () => (await ada.type('leaderboard', { board: 'coins' })).text.match(/🥇.*/g);
    await ada.type('travel', { place: 'store' });
    expect(await rowShown()).toEqual(['🥇 **Ada** · 5 coins']);
    await game.give(ada, { using: { title: 'title-1' } });
    expect(await rowShown()).toEqual(['🥇 **Ada** · *Damp* · 5 coins']);
    ada.actor.name = name;
    await ada.type('travel', { place: 'geffen' });
    expect(await rowShown()).toEqual([`🥇 **${plain(name)}** · *Damp* · 5 coins`]);
    const keys = Object.keys(await entriesOf(game.settings.DATABASE_URL));
    expect(keys.filter((key) => key.length > 255 || key.includes(`${ada.id}:Ada`))).toEqual([]);
  });

  test('the server that is dropped is the one played in least recently', async () => {
    const [home, ...others] = Array.from({ length: 11 }, newServer);
    const ada = await player({ coins: 5 });
    for (const guildId of [home, ...others.flatMap((other) => [other, home])]) {
      ada.actor.guildId = guildId;
      await ada.type('travel', { place: 'geffen' });
    }
    const isOn = async (guildId) =>
      (await game.person('Bob', { guildId }).type('leaderboard', { board: 'coins' })).text.includes('Ada');
    expect(await Promise.all([home, others[0], others[1]].map(isOn))).toEqual([true, false, true]);
  });

  test('what I do in one server or a DM shows in every server where I play, until I delete it', async () => {
    const [here, there] = [newServer(), newServer()];
    const ada = await player({ bag: { tuna: 2 }, avatar: avatarWith({ air: 3 }) }, here);
    const watcher = game.person('Bob', { guildId: here });
    await ada.type('character', { name: 'Ada' });
    Object.assign(ada.actor, { guildId: there, name: 'Elsewhere' });
    await ada.type('travel', { place: 'store' });
    await ada.type('sell', { item: 'tuna' });
    ada.actor.guildId = undefined;
    await ada.type('sell', { item: 'tuna' });

    expect((await watcher.type('leaderboard', { board: 'coins' })).text.match(/🥇.*/g)).toEqual([
      '🥇 **Ada** · 90 coins',
    ]);
    expect((await watcher.press('Avatar rank')).text).toContain('rank 3');
    expect((await watcher.press('Level')).text).toContain('level 1');
    expect((await ada.exported()).servers).toMatchObject([
      { id: here, name: 'Ada' },
      { id: there, name: 'Elsewhere' },
    ]);
    await ada.type('data delete');
    await ada.press('Delete everything');
    expect(JSON.stringify(await entriesOf(game.settings.DATABASE_URL))).not.toContain(ada.id);
  });
});
