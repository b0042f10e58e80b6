import { afterAll, expect, test } from 'vitest';
import { entriesOf } from '../faults/suite.ts';
import { startGame } from '../support/game.ts';

const game = await startGame();
afterAll(game.stop);

async function traders() {
  const people = ['Ada', 'Bob', 'Cy'].map((name) => game.person(name));
  for (const each of people) await game.give(each, { createdAt: 0, coins: 100, bag: { tuna: 3 } });
  return people;
}
const holdings = async (...people) =>
  (await Promise.all(people.map(game.saveOf))).map(({ coins, bag }) => [coins, bag.tuna]);
const swap = (friend) => ({ friend: friend.actor, give: 'tunas', quantity: 2, get: 'coins', 'get-quantity': 70 });

test('the friend is pinged and sees the terms; only they can accept; it happens once, after a restart too', async () => {
  const [ada, bob, cy] = await traders();
  const offer = await ada.type('trade', swap(bob));
  expect(offer).toMatchObject({ private: false, message: { pings: [bob.id] } });
  expect(offer.text).toContain(`**Ada** gives 🐟 Tuna × **2**\n<@${bob.id}> gives 🪙 **70 coins**`);
  for (const label of ['Accept and give 70 coins', 'Decline']) {
    for (const other of [ada, cy]) expect((await other.press(label, offer)).text).toContain('Only');
  }
  await cy.press('Withdraw', offer);
  expect((await ada.press('Places', offer)).kind).toBe('reply');

  await game.restart();
  const answers = await Promise.all([bob.press(/^Accept/, offer), bob.press(/^Accept/, offer)]);
  expect(answers).toMatchObject([{ kind: 'update', message: { pings: [] } }, { private: false }]);
  expect(answers[1].text).toMatch(/Done!.*moved nothing/s);
  expect(await holdings(ada, bob, cy)).toEqual([
    [170, 1],
    [30, 5],
    [100, 3],
  ]);
});

test('the same fish offered to two friends goes to one', async () => {
  const [ada, bob, cy] = await traders();
  const offers = [await ada.type('trade', swap(bob)), await ada.type('trade', swap(cy))];
  const answers = await Promise.all([bob.press(/^Accept/, offers[0]), cy.press(/^Accept/, offers[1])]);
  expect(answers[1].text).toContain('no longer have');
  expect(await holdings(ada, bob, cy)).toEqual([
    [170, 1],
    [30, 5],
    [100, 3],
  ]);
});

test('a declined, withdrawn or expired offer cannot be accepted', async () => {
  const [ada, bob] = await traders();
  const offers = [];
  for (let count = 0; count < 3; count++) offers.push(await ada.type('trade', swap(bob)));
  await bob.press('Decline', offers[0]);
  await ada.type('trade');
  await ada.press('Withdraw 1');
  for (const [index, ending] of ['declined', 'withdrawn'].entries()) {
    const redrawn = await bob.press(/^Accept/, offers[index]);
    expect(redrawn).toMatchObject({
      kind: 'update',
      text: expect.stringContaining(ending),
      labels: ['Trade', 'Bag', 'Places'],
    });
  }
  game.time.now += 3_600_000;
  expect((await bob.press(/^Accept/, offers[2])).text).toContain('expired');
  expect(await holdings(ada, bob)).toEqual([
    [100, 3],
    [100, 3],
  ]);
});

test('a newcomer can take a gift at once, but must be a day old to give', async () => {
  const [ada] = await traders();
  const newcomer = game.person('New');
  await newcomer.press('Accept', await ada.type('trade', { friend: newcomer.actor, give: '40' }));
  expect((await game.saveOf(newcomer)).coins).toBe(40);
  const giveBack = () => newcomer.type('trade', { friend: ada.actor, give: 'coins' });
  expect((await giveBack()).text).toContain(`<t:${game.time.now / 1000 + 86_400}:R>`);
  game.time.now += 86_400_000;
  expect((await giveBack()).labels).toContain('Accept');
});

test('unclear names get choices that fit Discord, however long the command', async () => {
  const [ada, bob] = await traders();
  const long = { friend: bob.actor, give: 'chakra', quantity: 1e6, get: 'scaleless', 'get-quantity': 1e6 };
  expect((await ada.type('trade', long)).text).toContain('Water Chakra Potion');
  await ada.type('trade', { friend: bob.actor, give: 'tunna' });
  expect(await ada.press('Offer 1 Tuna as a gift')).toMatchObject({ private: false, message: { pings: [bob.id] } });
});

test("an offer is in its recipient's export, and goes when they delete their data", async () => {
  const [ada, bob] = await traders();
  await ada.type('trade', swap(bob));
  expect((await bob.exported()).offersToMe).toMatchObject([{ from: ada.id, want: { coins: 70 } }]);
  await bob.type('data delete');
  await bob.press('Delete everything');
  expect(JSON.stringify(await entriesOf(game.settings.DATABASE_URL))).not.toContain(bob.id);
});

test('a friend is pinged once, until they answer or an hour passes', async () => {
  const [ada, bob, cy] = await traders();
  const offer = (friend = bob) => ada.type('trade', { friend: friend.actor, give: '1' });
  const pings = [];
  for (let count = 0; count < 60; count++) {
    pings.push(...(await offer()).message.pings);
    await ada.press('Withdraw');
  }
  expect(pings).toEqual([bob.id]);
  expect((await offer(cy)).message.pings).toEqual([cy.id]);
  await bob.press('Decline', await offer());
  expect((await offer()).message.pings).toEqual([bob.id]);
  game.time.now += 3_600_000;
  expect((await offer()).message.pings).toEqual([bob.id]);
});

test('/trade lists an offer that waits for me, and I can answer it there', async () => {
  const [ada, bob] = await traders();
  await ada.type('trade', swap(bob));
  expect((await bob.type('trade')).text).toMatch(/Waiting for you.*Ada/s);
  expect(await bob.press(/^Accept/)).toMatchObject({ kind: 'update', text: expect.stringContaining('Done!') });
  expect(await holdings(ada, bob)).toEqual([
    [170, 1],
    [30, 5],
  ]);
});

test('/trade says which part is missing', async () => {
  const [ada, bob] = await traders();
  expect((await ada.type('trade', { give: 'tuna' })).text).toContain('Add `friend`');
  expect((await ada.type('trade', { friend: bob.actor })).text).toContain('Add `give`');
  expect((await ada.type('trade', { friend: bob.actor, give: 'tuna', get: 'all gold' })).text).toContain(
    'say how many',
  );
});
