/*
 * The files in fixtures/0.2.0/ were written by that release (commit 55269bf), and never change. They hold every kind of
 * record that it had. A script played ten people on its own loopback, in test/world/, over two weeks; some coins and items
 * were handed to them directly. Then each exported their data, the bot was stopped, and its `geffen backup` was run.
 * posted.json has the messages that were still in use, and the time. These tests look only at what a player can see.
 *
 *   Ada   has points in two servers, wrote The Ferry (YAML), leads a party in The Cake Barge, and has a reward to claim
 *   Bob   reads The Ferry while three friends vote, has a draft waiting, is offered a swap, and gave to this week's cauldron
 *   Cy    is part of the way through The Lighthouse, had a draft declined, and has yet to pick on Eve's expedition
 *   Dee   wrote The Lighthouse (Twee), reads The Ferry in private, and waits in Gus's lobby
 *   Eve   finished The Ferry, traded with Fay, and leads an expedition, in its second room
 *   Fay   has picked in that room, as Eve has
 *   Gus   reads Butler in private, and has called an expedition
 *   Hal   wrote The Stolen Hat, and is banned by the host
 *   Ivy   is off the boards, masked and barred
 *   Boss  manages the server, has no save, and keeps the game to two channels
 */
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../src/paths.ts';
import { setBanned } from './support/bans.ts';
import { SERVER, startGame } from './support/game.ts';
import { current, Person } from './support/person.ts';

export const fixture = (name) => packagePath('test/fixtures/0.2.0', name);
const readJson = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));

const NAMES = ['ada', 'bob', 'cy', 'dee', 'eve', 'fay', 'gus', 'hal', 'ivy', 'boss'];
const SECOND_SERVER = '900000000000000002';
const oldExports = Object.fromEntries(NAMES.map((name) => [name, readJson(`exports/${name}.json`)]));
const { writtenAt, messages } = readJson('posted.json');

const only = (fields, object) => Object.fromEntries(fields.map((field) => [field, object[field]]));
const eachOnly = (fields, list = []) =>
  list.map((each) => only(fields, each)).sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));

const unexpired = (offers = []) => offers.filter(({ expiresAt }) => expiresAt > writtenAt);

/** What an export tells of the game, without the bookkeeping that may change its form. */
const gameIn = (data) => ({
  ...only(['id', 'coins', 'location', 'bag', 'journal', 'gear', 'avatar', 'character', 'feats'], data),
  ...only(['outings', 'measures', 'bannedSince'], data),
  stories: Object.fromEntries(
    Object.entries(data.stories).map(([id, story]) => [
      id,
      { ...only(['path', 'flags', 'finished', 'found'], story), variables: story.bookmark?.variables },
    ]),
  ),
  votes: eachOnly(['reader', 'story', 'choice'], data.votes),
  tables: eachOnly(['reader', 'story', 'votes', 'role'], data.tables),
  expeditions: eachOnly(['site', 'pocket', 'pick', 'deeds'], data.expeditions),
  offers: eachOnly(['to', 'give', 'want'], unexpired(data.offers)),
  offersToMe: eachOnly(['from', 'give', 'want'], unexpired(data.offersToMe)),
  serverChanges: eachOnly(['server', 'at', 'setting', 'isOn', 'byYou'], data.serverChanges),
  submissions: eachOnly(['server', 'id', 'name', 'setback'], data.submissions),
  submittedTexts: eachOnly(['id'], data.submittedTexts),
});

/** What today's bot must do with the old saves. `oldDatabase` gives the URL of a copy that nobody has touched. */
export function upgradeSuite(oldDatabase) {
  async function upgrade() {
    // The clock is right from the start, for whatever the bot does as it comes online.
    const game = await startGame({ DATABASE_URL: await oldDatabase(), TRADE_MIN_AGE_HOURS: '0' }, (opened) => ({
      ...opened,
      clock: () => writtenAt,
    }));
    onTestFinished(async () => {
      await game.stop();
      expect(game.logs).toMatchObject([{ msg: 'Upgraded the saves' }]);
    });
    for (const message of Object.values(messages)) game.discord.messages.restore(message);
    const person = (name) =>
      new Person(game.discord, {
        id: oldExports[name].id,
        name: name[0].toUpperCase() + name.slice(1),
        guildId: SERVER,
        channelId: '11',
        granted: name === 'boss' ? ['ManageGuild'] : [],
      });
    const people = Object.fromEntries(NAMES.map((name) => [name, person(name)]));
    /** An old message, as it is now. */
    const posted = (name) => current(game.discord, { message: messages[name] });
    return { game, people, posted, ...people };
  }

  const coinsOf = async (person) => (await person.exported()).coins;
  const openPanel = async (boss, label) => boss.press(label, await boss.type('server'));

  test("every player's export is whole, before and after their next move", async () => {
    const { people } = await upgrade();
    for (const name of NAMES) expect(gameIn(await people[name].exported()), name).toEqual(gameIn(oldExports[name]));
    for (const name of NAMES) await people[name].type('travel', { place: 'galathea-deep' });
    for (const name of NAMES) {
      const location = name === 'hal' ? oldExports.hal.location : 'galathea-deep';
      expect(gameIn(await people[name].exported()), name).toEqual({ ...gameIn(oldExports[name]), location });
    }
  });

  test('a reading with votes keeps its tally and variables, and ends compared with the earlier one', async () => {
    const { posted, bob, dee } = await upgrade();
    expect((await dee.press(/Wait/, posted('reading'))).text).toMatch(/Bobbin has 5 apples.* 1 vote\n.* 2 votes\n/s);
    expect((await bob.press(/Feed/, posted('reading'))).text).toContain('In the cabin, Bobbin has 4 apples');
    expect((await bob.press(/Land/, posted('reading'))).text).toMatch(
      /Ashore, Bobbin has 4 apples.*The orchard waves.*“Land”: 1 of 1 did.*1 of 2 endings/s,
    );
  });

  test('a Twine reading keeps its variables, its roll and its history, to the end', async () => {
    const { posted, cy } = await upgrade();
    const [gulls] = posted('twine').text.match(/\d+ gulls/);
    expect((await cy.press(/Lamp/, posted('twine'))).text).toContain(
      `The lamp burns 5 oil for ${gulls}. The match strikes. You smell of the cellar.`,
    );
    expect(cy.screen.text).toContain('1 of 2 endings');
  });

  test('typing /story finds each reader where they were', async () => {
    const { posted, ada, bob, cy, dee } = await upgrade();
    const [climb] = posted('twine').text.match(/You climb.*/);
    expect((await cy.type('story', { story: 'lighthouse' })).text).toContain(climb);
    expect((await bob.type('story', { story: 'ferry' })).text).toMatch(/Bobbin has 5 apples.* 2 votes\n.* 1 vote\n/s);
    expect((await ada.type('story')).text).toMatch(/The Cake Barge.* 1 vote\n.* 2 votes\n/s);
    expect(await dee.type('story', { story: 'ferry', mode: 'private' })).toMatchObject({
      private: true,
      text: expect.stringContaining('Didi has 2 apples'),
    });
  });

  test('private readings go on in private, to their ends', async () => {
    const { posted, dee, gus } = await upgrade();
    await dee.press(/Feed/, posted('private'));
    expect(await dee.press(/Land/)).toMatchObject({
      private: true,
      text: expect.stringContaining('Didi has 1 apples'),
    });
    expect(dee.screen.text).not.toContain('orchard');

    await gus.press(/^1/, posted('butler'));
    while (gus.screen.labels.some((label) => /^1/.test(label))) await gus.press(/^1/);
    expect(gus.screen).toMatchObject({ private: true, text: expect.stringContaining('1 of 4 endings') });
    expect((await gus.exported()).stories.butler.path).toEqual(
      expect.arrayContaining(oldExports.gus.stories.butler.path),
    );
  });

  test('a finished story keeps its path and its ending, and can be played again', async () => {
    const { posted, eve } = await upgrade();
    expect((await eve.press('Path and flags', posted('ending'))).text).toMatch(/bank → deck → cabin.*KIND: true/s);
    expect((await eve.type('story')).text).toMatch(/The Ferry.*\n.*\n.*1 of 2 endings/);
    expect((await eve.press('Play again', posted('ending'))).text).toContain('You have 2 apples');
  });

  test('a party keeps its votes and its secret roles, which the ending reveals', async () => {
    const { posted, ada, bob, cy, dee } = await upgrade();
    const press = (person, label) => person.press(label, posted('party'));
    expect(await press(bob, 'Secret role')).toMatchObject({ private: true, text: expect.stringContaining('The Spy') });
    const second = posted('party').labels[1].slice('2. '.length, 20);
    expect((await press(dee, /^2/)).text).toMatch(/ 0 votes\n.* 3 votes\n/s);
    expect((await press(ada, 'Close the vote')).text).toContain(`The party chose: **${second}`);
    for (let turn = 0; turn < 40 && !posted('party').labels.includes('Play again'); turn++) {
      const isVote = posted('party').labels.includes('Close the vote');
      for (const voter of isVote ? [bob, cy] : [ada]) await press(voter, /^1/);
      if (isVote) await press(ada, 'Close the vote');
    }
    for (const role of ['**Ada**, The Best Man', '**Bob**, The Spy', '**Cy**, The Baker'])
      expect(posted('party').text).toContain(role);
    expect((await cy.exported()).stories['cake-barge'].found).toHaveLength(1);
  });

  test('an expedition keeps its picks and its haul, and pays at its end', async () => {
    const { game, people, posted, eve, fay, cy } = await upgrade();
    game.dice.roll = () => 0.999;
    expect((await cy.press('Push', posted('expedition'))).text).toMatch(/\*\*Fay\*\*: Right\..*room 3 of 3/s);
    for (const each of [eve, fay, cy]) await each.press('Ask', posted('expedition'));
    expect(posted('expedition').text).toMatch(/All the way\..*Eve.*Fay.*Cy/s);
    for (const name of ['eve', 'fay', 'cy']) expect(await coinsOf(people[name])).toBe(oldExports[name].coins + 7116);
  });

  test('a lobby can be joined, and its party goes all the way', async () => {
    const { game, posted, ada, dee, gus } = await upgrade();
    game.dice.roll = () => 0.999;
    expect((await ada.press('Join', posted('lobby'))).text).toMatch(/3 of 8.*Gus.*Dee.*Ada/s);
    await gus.press('Set off', posted('lobby'));
    for (const label of ['Push', 'Push', 'Ask'])
      for (const each of [gus, dee, ada]) await each.press(label, posted('lobby'));
    expect(posted('lobby').text).toMatch(/All the way\..*Gus.*Dee.*Ada/s);
  });

  test('an offer is accepted once, and friends still share what they did together', async () => {
    const { posted, ada, bob, eve, fay } = await upgrade();
    const offer = posted('offer');
    for (let press = 0; press < 2; press++) await bob.press(/^Accept/, offer);
    expect([await ada.exported(), await bob.exported()]).toMatchObject([
      { coins: oldExports.ada.coins + 50, bag: { tilapia: oldExports.ada.bag.tilapia - 2 } },
      { coins: oldExports.bob.coins - 50, bag: { tilapia: oldExports.bob.bag.tilapia + 2 } },
    ]);
    expect((await eve.type('profile', { friend: fay.actor })).text).toMatch(/1 expedition.*1 trade/);
  });

  test("the cauldron keeps its gifts and each helper's part, and last week's reward is paid once", async () => {
    const { posted, ada, bob, fay } = await upgrade();
    expect((await bob.press(/^Give 16 Witchmoss/, posted('cauldron'))).text).toMatch(
      /1 has helped.*Tuna \*\*30\*\* of 517.*Witchmoss \*\*16\*\* of 103.*Bob\*\*: \*\*110\*\*/s,
    );
    const reward = posted('reward');
    for (let press = 0; press < 2; press++) await ada.press(/^Claim/, reward);
    expect(await coinsOf(ada)).toBe(oldExports.ada.coins + 16_000);
    await fay.press(/^Claim/, await fay.type('cauldron'));
    expect(await coinsOf(fay)).toBe(oldExports.fay.coins + 16_000);
  });

  test("this week's gifts are paid for when others fill the cauldron", async () => {
    const { ada, bob, fay, gus } = await upgrade();
    for (const each of [ada, fay, gus]) {
      await each.type('cauldron');
      while (each.screen.labels.some((label) => /^Give/.test(label))) await each.press(/^Give/);
    }
    await bob.press(/^Claim/, await bob.type('cauldron'));
    expect(await coinsOf(bob)).toBe(oldExports.bob.coins + 30 * 50);
  });

  test('a waiting draft can be tried and published, and a declined one keeps its reason', async () => {
    const { posted, bob, boss, cy } = await upgrade();
    await bob.press('Try it', posted('draft'));
    expect((await bob.press(/Look/)).text).toContain('It is 7 fathoms deep');
    await boss.press('Publish', posted('review'));
    const { text } = await cy.type('story', { mode: 'private' }).then((screen) => cy.press('Stories', screen));
    for (const story of ['**The Well** by **Bob**', '**The Lighthouse** by **Dee**', '**The Ferry** by **Ada**'])
      expect(text).toContain(story);
    expect((await cy.press('Write your own')).text).toMatch(/The Lost Hat.*declined.*> More hats, please/s);
  });

  test("the managers' channels, language and measures hold, and so does the host's ban", async () => {
    const { boss, ada, hal, ivy } = await upgrade();
    expect((await boss.type('server')).text).toMatch(/\*\*1\*\* member.*\*\*1\*\* story.*<#11> <#12>.*in English/s);
    expect((await ivy.type('character')).text).toContain('Somebody Mysterious');
    expect((await ivy.type('story', { story: 'butler' })).text).toContain('barred');
    expect((await ada.type('leaderboard', { board: 'coins' })).text).not.toContain('Ivy');
    expect(await hal.type('fish')).toMatchObject({ private: true, text: expect.stringContaining('host') });
    Object.assign(ada.actor, { channelId: '13' });
    expect((await ada.type('fish')).text).toContain('<#11> <#12>');
  });

  test('a ban from then hides its stories and scores now, and they come back when it is lifted', async () => {
    const { game, ada, hal } = await upgrade();
    const shown = async () => [
      (await ada.press('Stories', await ada.press('With friends', await ada.type('play')))).text.includes(
        'The Stolen Hat',
      ),
      (await ada.type('leaderboard', { board: 'coins' })).text.includes('Hal'),
    ];
    expect(await shown()).toEqual([false, false]);
    await setBanned(game, hal, false);
    expect(await shown()).toEqual([true, true]);
  });

  test('the history and the activity stand, and count nobody again today', async () => {
    const { boss, ada, ivy } = await upgrade();
    expect((await openPanel(boss, 'Who changed what')).text).toMatch(
      new RegExp(`<@${boss.id}> chose a language.*<#11> <#12>.*barred <@${ivy.id}>.*masked.*off the boards`, 's'),
    );
    expect((await boss.press(/Next|More/)).text).toMatch(/declined.*Cy.*published.*published.*Dee.*published.*Ada/s);
    await ada.type('fish');
    const { text } = await openPanel(boss, 'Activity');
    expect(text).toMatch(/Today:\*\* 8 played, of whom 8 .*days:\*\* 8 played, of whom 8 /s);
    expect(text).toContain('The Ferry: 2 begun, 1 finished');
  });

  test('points stand in both servers, with the champion of last week', async () => {
    const { ada } = await upgrade();
    expect((await ada.type('leaderboard')).text).toMatch(/Cy\W+10 points.*Ada\W+4 points.*Bob\W+1 point.*👑.*Ada/s);
    expect((await ada.type('leaderboard', { board: 'coins' })).text).toMatch(/Ada.*1,000 coins.*Bob.*900 coins/s);
    Object.assign(ada.actor, { guildId: SECOND_SERVER });
    expect((await ada.type('leaderboard')).text).toMatch(/🥇 \*\*Ada\W+2 points\n\*\*You/);
  });

  test("an author's first action is a deletion, which takes their story and leaves the others' games", async () => {
    const { posted, bob, cy, dee } = await upgrade();
    await dee.press('Delete everything', await dee.type('data delete'));
    expect(gameIn(await dee.exported())).toMatchObject({ stories: {}, votes: [], expeditions: [], submissions: [] });
    expect((await cy.press(/Lamp/, posted('twine'))).text).toContain('not on the shelf here');
    expect((await bob.type('story', { story: 'ferry' })).text).toMatch(/Bobbin has 5 apples.* 1 vote\n.* 1 vote\n/s);
  });
}
