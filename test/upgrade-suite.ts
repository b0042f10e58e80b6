/*
 * The files in fixtures/0.1.0/ were written by that release (commit a2e8921), and never change. Five people played it on
 * its own loopback, with the clock ending where `startGame` begins; some coins and items were handed to them directly.
 * Then each exported their data, the bot was stopped, and its `geffen backup` was run. posted.json has a button of each
 * action type (but `name`, which only answers a modal), with its message, and both modals.
 *
 *   Ada   plays in two servers, is resting, finished Butler, and leads a party in The Fifth Ingredient, mid-vote
 *   Bob   voted in that party, is offered a swap by Ada, and is part of the way through Butler
 *   Cy    leads a party in Butler, in which nobody else has voted
 *   Dee   has no save, but voted in Ada's party and is offered a gift by her
 *   Vera  is a veteran with powers, who has filled an order on each of three days, today included
 */
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../src/paths.ts';
import { entriesOf } from './faults/suite.ts';
import { SERVER, startGame } from './support/game.ts';
import { Person } from './support/person.ts';
import { geffen } from './support/process.ts';
import { scripted } from './support/random.ts';

export const fixture = (name) => packagePath('test/fixtures/0.1.0', name);
const readJson = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));

const NAMES = ['ada', 'bob', 'cy', 'dee', 'vera'];
const SECOND_SERVER = '900000000000000002';
const oldExports = Object.fromEntries(NAMES.map((name) => [name, readJson(`exports/${name}.json`)]));
const { buttons, modals, messages } = readJson('posted.json');

/** What answers each old button, in an order in which none spoils a later one. */
const ANSWERS = {
  menu: /You are at Taal Lake/,
  menuAside: /You are at Taal Lake/,
  bag: /Tilapia × \**16/,
  help: /\/fish/,
  privacy: /Stored:/,
  exportData: /Your data/,
  confirmErase: /Delete everything\?.*350 coins/s,
  status: /明日香/,
  journal: /Tilapia × 26/,
  leaderboard: /🥇.*255,426 coins/,
  orders: /witches' orders/,
  stories: /Butler to the Dark Lord.*The Fifth Ingredient/s,
  store: /Holgrehenn Store/,
  shelf: /Buy at Holgrehenn's/,
  counter: /Buy 🥇 Gold/,
  potions: /Fire Chakra.*Air Chakra/s,
  recipe: /Fire Chakra Potion.*Scaleless Blackfish/s,
  encounters: /Runaway Cauldron.*Riddling Door/s,
  supplies: /Wits Tea/,
  avatar: /Avatar rank 6/,
  offers: /Waiting for you/,
  askName: /Name your character/,
  askQuantity: /Buy Gold/,
  fish: /You caught/,
  claim: /You claim 100 coins/,
  travel: /## 🌊 Galathea Deep/,
  buy: /Bought 1 Gold/,
  sell: /Sold 1 Tuna/,
  sellCommon: /Sold \d+ common fish/,
  drink: /You are the Avatar/,
  grow: /Fire answers you/,
  craft: /Fire Chakra Potion/,
  deliver: /pays you 1,650 coins/,
  use: /Wits \*\*\d+\*\* \+\d next encounter/,
  rest: /<t:\d+:R>/,
  adventure: /Rolled/,
  // A story's button may act or redraw: either way, it shows that story.
  read: /The Fifth Ingredient/,
  reread: /Butler to the Dark Lord/,
  choose: /Butler to the Dark Lord.*Chosen: /s,
  closeVote: /The Fifth Ingredient.*The party chose: /s,
  offer: /you have an offer.*Tilapia/s,
  answerOffer: /Done!/,
  withdraw: /was withdrawn/,
  close: /put away/,
  eraseData: /Everything about you is deleted/,
};

const only = (fields, object) => Object.fromEntries(fields.map((field) => [field, object[field]]));

/** The fields of an export that players' tools rely on. */
const gameIn = ({ character, stories, ...rest }) => ({
  ...only(['coins', 'location', 'bag'], rest),
  character: character && only(['name', 'level', 'xp', 'health', 'stats'], character),
  stories: Object.fromEntries(
    Object.entries(stories).map(([id, story]) => [id, only(['path', 'flags', 'finished', 'found'], story)]),
  ),
});

/** Restores an old backup into an empty database, and returns its URL. */
export async function restored(url, folder, backup = fixture('backup.gz')) {
  const restore = geffen(['restore', backup], folder, { DATABASE_URL: url });
  expect(await restore.exited, restore.stderr).toBe(0);
  return url;
}

/** What today's bot must do with the old saves. `oldDatabase` gives the URL of a copy that nobody has touched. */
export function upgradeSuite(oldDatabase) {
  async function upgrade() {
    const game = await startGame({ DATABASE_URL: await oldDatabase() });
    onTestFinished(async () => {
      await game.stop();
      expect(game.logs).toMatchObject([{ msg: 'Upgraded the saves' }]);
    });
    for (const message of Object.values(messages)) game.discord.messages.restore(message);
    const people = Object.fromEntries(
      NAMES.map((name) => [name, new Person(game.discord, { id: oldExports[name].id, name, guildId: SERVER })]),
    );
    const pressOld = (type) => {
      const button = buttons.find((each) => each.type === type);
      return people[button.by].use(button, { message: messages[button.on] });
    };
    return { game, people, pressOld, ...people };
  }

  test("every player's export is whole, before and after their next move", async () => {
    const { people } = await upgrade();
    for (const name of NAMES) expect(gameIn(await people[name].exported()), name).toEqual(gameIn(oldExports[name]));
    for (const name of NAMES) {
      await people[name].type('travel', { place: 'galathea-deep' });
      expect(gameIn(await people[name].exported()), name).toEqual({
        ...gameIn(oldExports[name]),
        location: 'galathea-deep',
      });
    }
  });

  test('the leaderboards of both servers stand, and follow the next change', async () => {
    const { ada, bob, vera } = await upgrade();
    const scores = async (board) => (await ada.type('leaderboard', { board })).text.match(/(?<=[🥇🥈🥉].* · ).*/gu);
    expect(await scores('coins')).toEqual(['255,426 coins', '2,090 coins', '350 coins']);
    expect(ada.screen.text).toContain(vera.id);
    expect(await scores('rank')).toEqual(['rank 6']);
    expect(await scores('level')).toEqual(['level 13', 'level 1']);
    expect(await scores('tilapia')).toEqual(['3.632 kg', '2.846 kg']);
    await bob.type('buy', { item: 'gold' });
    expect(await scores('coins')).toEqual(['255,426 coins', '1,340 coins', '350 coins']);
    ada.actor.guildId = SECOND_SERVER;
    expect(await scores('coins')).toEqual(['350 coins']);
  });

  test("rest goes on, and a veteran keeps her powers, journal, rewards, streak and today's order", async () => {
    const { game, ada, vera } = await upgrade();
    const orders = await vera.type('orders');
    expect(orders.text).toMatch(/✅ ~~11 Tuna.*15 × 🐟 Sardines.*streak is 3 days/s);
    expect(orders.labels.join()).not.toContain('Tuna');
    const journal = await vera.type('journal');
    expect(journal.text).toContain(`Tilapia × ${oldExports.vera.journal.tilapia.count} · best **3.632 kg**`);
    expect(journal.labels).not.toContain('Claim rewards');
    expect((await vera.type('character')).text).toMatch(/Might \*\*\d+\*\* \+\d next encounter/);
    await vera.type('travel', { place: 'taal-lake' });
    game.dice.roll = scripted(0.9);
    expect((await vera.type('fish')).text).toContain('3 fish');
    game.time.now += 120_000;
    expect((await ada.exported()).character.health).toBe(oldExports.ada.character.health + 20);
  });

  test('stories show the last choice, the ending and the tally, and old votes count once', async () => {
    const { ada, bob, cy, dee } = await upgrade();
    expect((await bob.type('story')).text).toContain('Chosen: **Carry the starters upstairs**');
    expect((await ada.type('story', { story: 'butler' })).text).toMatch(
      /finished.*1 of 4 endings.*A1 → A167 → A232 → A13 → A212 → A161/s,
    );

    expect((await cy.type('story', { story: 'butler' })).text).toMatch(/ 0 votes\n.* 1 vote\n/s);
    expect((await cy.press('Close the vote')).text).toContain('The party chose: **Ask smoothly for starters**');

    const party = await ada.type('story', { story: 'fifth-ingredient' });
    expect(party.text).toMatch(/The party chose: \*\*Promise to keep her secret.* 1 vote\n.* 2 votes\n/s);
    expect((await dee.press(/^1/, party)).text).toMatch(/ 2 votes\n.* 1 vote\n/s);
    expect((await ada.press('Close the vote', party)).text).toContain('The party chose: **Hide the mop');
  });

  test('/trade lists the offers to both sides, and each can be accepted once', async () => {
    const { pressOld, ada, bob, dee } = await upgrade();
    const gift = await dee.type('trade');
    expect(gift.text).toMatch(/Waiting for you.*40 coins/s);
    expect((await bob.type('trade')).text).toMatch(/Waiting for you.*Tilapia × \*\*2.*50 coins/s);
    expect((await ada.type('trade')).text).toMatch(/Your offer.*Tilapia.*Your offer.*40 coins/s);
    for (let press = 0; press < 2; press++) {
      await pressOld('answerOffer');
      await dee.press('Accept', gift);
    }
    expect(await Promise.all([ada, bob, dee].map((person) => person.exported()))).toMatchObject([
      { coins: 350 + 50 - 40, bag: { tilapia: 14 } },
      { coins: 2090 - 50, bag: { tilapia: 2 } },
      { coins: 40 },
    ]);
    expect((await ada.type('trade')).text).not.toContain('Your offer');
  });

  test('every old button acts or redraws its screen', async () => {
    const { game, pressOld, vera } = await upgrade();
    game.dice.roll = scripted(0.9);
    expect(Object.keys(ANSWERS).sort()).toEqual(buttons.map(({ type }) => type).sort());
    for (const [type, expected] of Object.entries(ANSWERS)) {
      const { text, modal } = await pressOld(type);
      expect.soft(modal?.title ?? text, type).toMatch(expected);
      expect.soft(text, type).not.toMatch(/out of date|⚠️/);
    }
    expect((await vera.exported()).bag['fire-chakra-potion']).toBe(oldExports.vera.bag['fire-chakra-potion'] + 1);
  });

  test.each(['answerOffer', 'withdraw', 'closeVote'])(
    'an old %s button works as the very first action',
    async (type) => {
      const { pressOld } = await upgrade();
      expect((await pressOld(type)).text).toMatch(ANSWERS[type]);
    },
  );

  test('a modal that was open during the upgrade is answered', async () => {
    const { bob, vera } = await upgrade();
    expect((await bob.submit({ modal: modals.askQuantity }, '2')).text).toContain('Bought 2 Gold');
    await vera.submit({ modal: modals.askName }, 'Vera');
    expect((await vera.exported()).character).toMatchObject({ name: 'Vera', level: 13 });
  });

  test.each(['bob', 'dee'])("%s's first action is an export, and it has the vote and the offer", async (name) => {
    const { people, ada } = await upgrade();
    const { give, want } = oldExports[name].offersToMe[0];
    expect(await people[name].exported()).toMatchObject({
      votes: [{ reader: ada.id, story: 'fifth-ingredient', choice: 2 }],
      offersToMe: [{ from: ada.id, give, want }],
    });
  });

  test.each(['ada', 'bob', 'dee'])("%s's first action is a deletion, and it leaves no trace", async (name) => {
    const { game, people, ada } = await upgrade();
    const everythingStored = async () => JSON.stringify(await entriesOf(game.settings.DATABASE_URL));
    const leaver = people[name];
    await leaver.type('data delete');
    await leaver.press('Delete everything');
    expect(await everythingStored()).not.toContain(leaver.id);

    // Nor does it come back when the others' saves are next written.
    for (const other of NAMES.filter((each) => each !== name)) {
      expect(gameIn(await people[other].exported()), other).toEqual(gameIn(oldExports[other]));
      await people[other].type('travel', { place: 'galathea-deep' });
    }
    if (leaver !== ada) expect((await ada.type('story')).text).toMatch(/ 1 vote\n.* 1 vote\n/s);
    const stored = await everythingStored();
    expect(stored).not.toContain(leaver.id);
    expect(stored).toContain(people.vera.id);
  });
}
