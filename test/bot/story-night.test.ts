import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, describe, expect, test } from 'vitest';
import { entriesOf } from '../faults/suite.ts';
import { scratchFolders } from '../support/folder.ts';
import { SERVER, startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { current } from '../support/person.ts';
import { scripted } from '../support/random.ts';
import { lagging } from '../support/slow.ts';

const way = (text, to, more) => ({ text, to, ...more });
const VAULT = {
  title: 'The Vault',
  start: 'gate',
  flags: ['LOUD', 'RICH'],
  standing: [
    { unless: 'LOUD', text: 'Street asleep' },
    { unless: 'RICH', text: 'Poor' },
  ],
  recap: { LOUD: 'You woke the whole street.', RICH: 'You left with the spoons.' },
  roles: {
    thief: { title: 'The Thief', clue: 'Spoons are in the left drawer.', motive: 'Leave with the spoons.', if: 'RICH' },
    cat: { title: 'The Cat', clue: 'The bell is very loud.', motive: 'Let nobody be woken.', unless: 'LOUD' },
  },
  passages: {
    gate: { text: 'At the gate.', choices: [way('Ring', 'hall', { sets: 'LOUD' }), way('Creep', 'hall')] },
    hall: { text: 'In the hall.', choices: [way('Go on', 'door')] },
    door: {
      text: 'At the door.',
      choices: [
        way('Bribe', 'desk', { needs: 'gold' }),
        way('Heave', 'desk', { check: { stat: 'might', difficulty: 16, fail: 'out' } }),
        way('Knock', 'desk'),
      ],
    },
    desk: { text: 'At the desk.', choices: [way('Take', 'home', { sets: 'RICH' }), way('Leave', 'home')] },
  },
  endings: {
    home: { title: 'Home', text: 'Safe.', reward: { coins: 50 } },
    out: { title: 'Out', text: 'Thrown out.' },
  },
};
const folder = scratchFolders()();
writeFileSync(join(folder, 'vault.yaml'), JSON.stringify(VAULT));
const wordy = (length) => 'word '.repeat(length / 5).trim();
const TWELVE = Array.from({ length: 12 }, (_, index) => [
  `role${index}`,
  { title: `Role ${index}`, clue: 'None.', motive: wordy(120), if: 'RICH' },
]);
const endings = { home: { title: 'Home', text: wordy(1600) } };
writeFileSync(
  join(folder, 'crowd.yaml'),
  JSON.stringify({
    title: 'Crowd',
    start: 'desk',
    flags: ['RICH'],
    roles: Object.fromEntries(TWELVE),
    passages: { desk: VAULT.passages.desk },
    endings,
  }),
);
const game = await startGame({ STORIES_DIR: folder });
afterAll(game.stop);

const now = (panel) => current(game.discord, panel);
const eventually = (panel) => expect.poll(() => now(panel).text, { timeout: 8000 });

/** A reader, three friends, and their one message. `decide` votes as told, and has the reader close the vote. */
async function evening(mode = 'party', guildId = SERVER, host = game) {
  const [ada, bob, cy, di] = ['Ada', 'Bob', 'Cy', 'Di'].map((name) => host.person(name, { guildId }));
  const panel = await ada.type('story', { story: 'vault', mode });
  const press = (person, label) => person.press(new RegExp(`${label}$`), current(host.discord, panel));
  const decide = async (...votes) => {
    for (const [person, label] of votes) await press(person, label);
    return press(ada, 'Close the vote');
  };
  const toTheDoor = async () => {
    await decide([ada, 'Creep']);
    await press(bob, 'Go on');
  };
  return { ada, bob, cy, di, panel, press, decide, toTheDoor };
}

describe('the cast', () => {
  test('is whoever voted on half: they get the ending and its reward, and keep their own place', async () => {
    const { ada, bob, cy, di, panel, press, decide } = await evening();
    await bob.type('story', { story: 'vault' });
    await bob.press(/Ring/);
    const { stories } = await game.saveOf(bob);
    await decide([bob, 'Ring'], [cy, 'Ring'], [di, 'Creep']);
    await press(ada, 'Go on');
    await decide([bob, 'Knock']);
    const { text, labels } = await decide([bob, 'Take'], [cy, 'Take']);

    expect(text).toMatch(/woke the whole street.*left with the spoons.*\*\*Ada\*\*, \*\*Bob\*\*, \*\*Cy\*\*\n/s);
    expect(text).toMatch(/Closest vote: “Ring” against “Creep”, 2 to 1.*first time \(3\): 🪙 \*\*50 coins/s);
    expect([text.includes('LOUD'), labels.includes('Path and flags')]).toEqual([false, true]);
    expect((await di.press('Path and flags', now(panel))).text).toMatch(/gate → hall → door → desk.*LOUD: true/s);
    expect((await Promise.all([ada, bob, cy, di].map(game.saveOf))).map(({ coins }) => coins)).toEqual([50, 50, 50, 0]);
    expect((await game.saveOf(bob)).stories).toEqual(stories);
    expect((await cy.exported()).stories.vault).toMatchObject({ found: ['home'], finished: false });
    await cy.type('journal');
    expect((await cy.press('Potions and stories')).text).toContain('The Vault · 1 of 2 endings');
  });

  test('an ending stays in the channel, and shown again it has no gift line', async () => {
    const { ada, panel, press, decide, toTheDoor } = await evening();
    await toTheDoor();
    await decide([ada, 'Knock']);
    const voting = await press(ada, 'Take');
    await Promise.all([ada.press('Close the vote', voting), ada.press('Close the vote', voting)]);
    const ending = now(panel);
    expect(ending.text).toContain('🎁');
    expect((await ada.type('story', { story: 'vault' })).text).not.toContain('🎁');
    for (const label of ['Stories', 'Places', 'Play again'])
      expect((await ada.press(label, ending)).kind).toBe('reply');
    expect((await ada.press('Close the vote', voting)).private).toBe(true);
    expect([now(panel).text, (await game.saveOf(ada)).coins]).toEqual([ending.text, 50]);
  });

  test('is not shown in another server', async () => {
    const { ada, bob, decide, toTheDoor } = await evening();
    await toTheDoor();
    await decide([bob, 'Knock']);
    await decide([bob, 'Take']);
    expect((await ada.type('story', { story: 'vault' })).text).toContain('Bob');
    ada.actor.guildId = '900000000000000073';
    expect((await ada.type('story', { story: 'vault' })).text).not.toMatch(new RegExp(`Bob|${bob.id}`));
  });

  test("the end compares a reading with this server's others, and with no other server's", async () => {
    const read = async (guildId, first) => {
      const { ada, press } = await evening('reader', guildId);
      for (const label of [first, 'Go on', 'Knock', 'Take']) await press(ada, label);
      return ada.screen.text;
    };
    const [here, there] = ['900000000000000071', '900000000000000072'];
    expect(await read(here, 'Ring')).not.toContain('Other readings');
    await read(there, 'Ring');
    await read(here, 'Creep');
    expect(await read(here, 'Ring')).toMatch(/“Ring”: 1 of 2 did.*“Take”: 2 of 2 did/s);
  });
});

describe("a party's items and stats", () => {
  test("any voter's item opens a choice, and is kept", async () => {
    const { ada, bob, cy, press, decide, toTheDoor } = await evening();
    await game.give(bob, { bag: { gold: 1 } });
    await toTheDoor();
    expect((await press(cy, 'Bribe')).text).toContain('no voter has one');
    expect((await press(bob, 'Bribe')).text).toContain('🔓 **Bob** has 🥇 Gold');
    expect((await decide([cy, 'Bribe'], [ada, 'Knock'])).text).toContain('The party chose: **Bribe**');
    expect((await game.saveOf(bob)).bag).toEqual({ gold: 1 });
  });

  test('a leading choice whose item has gone loses with the reason, or is voted on again', async () => {
    const { ada, bob, cy, press, decide, toTheDoor } = await evening();
    await toTheDoor();
    for (const [rival, outcome] of [
      [[], /At the door/],
      [[[cy, 'Knock']], /chose: \*\*Knock/],
    ]) {
      await game.give(ada, { bag: { gold: 1 } });
      for (const each of [ada, bob]) await press(each, 'Bribe');
      await game.give(ada, { bag: {} });
      const { text } = await decide(...rival);
      expect(text).toContain('needed 🥇 Gold, and nobody had one');
      expect(text).toMatch(outcome);
    }
  });

  test('a second holder is found when the first has none left, and so are voters from before a change of mode', async () => {
    const { ada, bob, cy, di, press } = await evening('reader');
    for (const each of [bob, cy]) await game.give(each, { bag: { gold: 1 } });
    for (const label of ['Creep', 'Go on']) await press(ada, label);
    for (const each of [bob, cy]) await press(each, 'Knock');
    const party = await ada.type('story', { mode: 'party' });
    expect(party.text).toContain('**Bob** has 🥇');
    await game.give(bob, { bag: {} });
    expect((await di.press(/Bribe/, party)).text).toContain('**Cy** has 🥇');
  });

  test('the best-suited voter rolls, by name, and adds at most 10', async () => {
    const { bob, cy, press, decide, toTheDoor } = await evening();
    await game.give(bob, { character: hero({ name: 'Ox', stats: { might: 194, wits: 1, charm: 1 } }) });
    await game.give(cy, { character: hero() });
    await toTheDoor();
    expect((await press(cy, 'Heave')).text).toContain('50% for **Cy** as Ada');
    expect((await press(bob, 'Knock')).text).toContain('75% for **Bob** as Ox');
    game.dice.roll = scripted(0, 0.25);
    expect((await decide([bob, 'Heave'])).text).toMatch(
      /\*\*Bob\*\* as Ox steps up.*Rolled 6 \+ 10 = \*\*16\*\*.*success/s,
    );
  });
});

describe('a vote', () => {
  test('closes by itself, with nobody pressing', async () => {
    const quick = await startGame({ STORIES_DIR: folder, VOTE_SECONDS: '0.3' });
    const { bob, panel, press } = await evening('party', SERVER, quick);
    await setTimeout(400);
    expect((await press(bob, 'Ring')).text).toContain('At the gate');
    await expect.poll(() => current(quick.discord, panel).text).toContain('In the hall');
    await quick.stop();
  });

  test('closes soon after everybody who voted last time has', async () => {
    const { ada, bob, cy, panel, press, decide } = await evening();
    await decide([bob, 'Ring'], [cy, 'Ring']);
    await press(ada, 'Go on');
    expect((await press(bob, 'Knock')).text).toContain(`<t:${game.time.now / 1000 + 60}:R>`);
    expect((await press(cy, 'Knock')).text).toContain(`<t:${game.time.now / 1000 + 3}:R>`);
    await eventually(panel).toContain('At the desk');
  });

  test('whose timer was lost is counted by the next press, and a late voter is told', async () => {
    const { bob, cy, di, press } = await evening();
    await press(bob, 'Ring');
    expect((await press(di, 'Close the vote')).private).toBe(true);
    await game.restart();
    game.time.now += 60_000;
    expect((await press(cy, 'Creep')).text).toMatch(/chose: \*\*Ring.*Not counted.*\*\*Cy\*\*.*In the hall/s);
  });

  test('waits again for each newcomer, for one who came too late, and for one who takes a role', async () => {
    const { ada, bob, cy, di, panel, press, decide } = await evening();
    const closesIn = (seconds) => expect(now(panel).text).toContain(`<t:${game.time.now / 1000 + seconds}:R>`);
    await decide([bob, 'Ring']);
    await cy.press(/Creep/, panel);
    await press(bob, 'Go on');
    expect(now(panel).text).toMatch(/Not counted.*Cy/);
    await press(di, 'Secret role');
    for (const each of [bob, cy]) await press(each, 'Knock');
    closesIn(60);
    await press(di, 'Knock');
    closesIn(3);
    game.time.now += 2000;
    await press(di, 'Heave');
    closesIn(1);
    await press(ada, 'Knock');
    closesIn(3);
  });

  test('is not closed by the timer of a deadline that has been put off', async () => {
    const { bob, cy, panel, press, decide } = await evening();
    await decide([bob, 'Ring']);
    await press(bob, 'Go on');
    await press(bob, 'Knock');
    await cy.press(/Creep/, panel);
    await setTimeout(3200);
    expect(now(panel).text).toContain('At the door');
  });

  test('that comes late is named even after a page turn, unless it repeats one that counted', async () => {
    const { bob, cy, panel, press, decide } = await evening();
    const hall = await decide([bob, 'Ring']);
    await press(bob, 'Go on');
    expect((await cy.press(/Go on/, hall)).text).not.toContain('Not counted');
    expect((await bob.press(/Ring/, panel)).text).not.toContain('Not counted');
    await cy.press(/Ring/, panel);
    expect((await bob.press(/Creep/, panel)).text).toMatch(/Not counted.*Cy.*Bob/);
  });

  test('is not held on a passage with one choice', async () => {
    const { ada, bob, press } = await evening('reader');
    await press(ada, 'Ring');
    expect(await press(bob, 'Go on')).toMatchObject({ private: true, text: expect.stringContaining('no vote') });
  });

  test('survives a change of mode, and a replay takes the mode that is ticked', async () => {
    const { ada, bob, press } = await evening('reader');
    await press(bob, 'Ring');
    expect((await ada.type('story', { mode: 'party' })).text).toContain('1 vote');
    await ada.press('Close the vote');
    await ada.press(/Go on/);
    for (const label of [/Knock/, 'Close the vote', /Take/, 'Close the vote', 'Stories', 'The Vault'])
      await ada.press(label);
    expect((await ada.press('Play again')).text).toContain('The reader decides');
  });
});

describe('one live message', () => {
  test('an older one points to it, and a vote made there still counts', async () => {
    const { ada, bob, cy, panel, press } = await evening('reader');
    await press(bob, 'Ring');
    const second = await ada.type('story');
    expect(second.text).toContain('1 vote');
    await eventually(panel).toContain('goes on in a newer message');

    expect((await cy.press(/Ring/, panel)).text).toContain('every vote has gone with it');
    await eventually(second).toContain('2 votes');
    const third = await cy.press('Move down', now(panel));
    expect(third).toMatchObject({ kind: 'reply', private: false, text: expect.stringContaining('2 votes') });
    await eventually(second).toContain('goes on in a newer message');
    expect((await ada.press(/Ring/, third)).text).toContain('with the crowd');
    expect((await bob.press(/Ring/, panel)).text).toContain(`/${third.message.id}`);
  });

  test('a guest whose answers Discord keeps private cannot take it from the others', async () => {
    const { panel } = await evening();
    const quiet = game.person('Quiet', { guildId: SERVER, userInstall: true, denied: ['UseExternalApps'] });
    expect((await quiet.press('Move down', panel)).text).toContain('would hide it');
    expect(now(panel).text).toContain('At the gate');
  });

  test('one that was moved down slowly is still redrawn', async () => {
    const lag = { ms: 0 };
    const slow = await startGame({ STORIES_DIR: folder }, lagging(lag));
    const { bob, panel } = await evening('party', SERVER, slow);
    lag.ms = 2100;
    const moving = bob.press('Move down', panel);
    await setTimeout(500);
    lag.ms = 0;
    const moved = await moving;
    await bob.press(/Ring/, panel);
    await expect.poll(() => current(slow.discord, moved).text).toContain('1 vote');
    await slow.stop();
  });

  test('a private reading stays where it is while its reader looks something up', async () => {
    const { ada, panel, press } = await evening('private');
    for (const label of ['So far', 'Secret role'])
      expect(await press(ada, label)).toMatchObject({ kind: 'reply', private: true });
    expect(now(panel).text).toContain('At the gate');
  });

  test('leaving it mid-vote leaves it in the channel', async () => {
    const { ada, bob, panel, press } = await evening();
    await press(bob, 'Ring');
    for (const label of ['Stories', 'Places']) expect((await press(ada, label)).kind).toBe('reply');
    expect(now(panel).text).toContain('1 vote');
  });

  test('anybody can privately see the story so far and their vote, and the reader can restart', async () => {
    const { ada, bob, panel, press, toTheDoor } = await evening();
    await toTheDoor();
    await press(bob, 'Knock');
    const his = await press(bob, 'So far');
    expect(his).toMatchObject({ private: true, labels: ['Read from the start', 'Places'] });
    expect(his.text).toMatch(/Your vote: \*\*Knock.*0 of 1.*- Creep/s);
    expect((await bob.press('Read from the start')).text).toContain('At the gate');
    expect((await bob.press('More')).text).toContain('In the hall');
    await press(ada, 'So far');
    expect(await ada.press('Restart')).toMatchObject({ private: false, text: expect.stringContaining('At the gate') });
    await eventually(panel).toContain('begun again');
  });
});

describe('secret roles', () => {
  const SECRET = /Thief|Cat\b|thief|\bcat\b|drawer|very loud/;

  test('are all revealed, with the cast, even for fifteen long names under the longest ending', async () => {
    const people = Array.from({ length: 15 }, (_, index) => game.person(`Alexandria the Great of Macedo${10 + index}`));
    const panel = await people[0].type('story', { story: 'crowd', mode: 'party' });
    for (const label of ['Secret role', /Take/]) for (const each of people) await each.press(label, panel);
    const { text } = await people[0].press('Close the vote');
    expect(text.match(/Role \d+: got it!\n-# word/g)).toHaveLength(12);
    expect(text).toMatch(/The cast.*Macedo24/s);
  });

  test('have a standing under each passage to bargain over', async () => {
    const { ada, panel, decide } = await evening();
    expect(panel.text).toContain('At the gate.\n\n> Street asleep · Poor\n');
    expect((await decide([ada, 'Ring'])).text).toContain('In the hall.\n\n> Poor\n');
  });

  test("are in no public message, custom id or anybody else's export, until the ending reveals them", async () => {
    const { ada, bob, cy, di, press, decide, toTheDoor } = await evening();
    const posted = [];
    const watch = ({ flags, components }) => !(flags & 64) && posted.push(JSON.stringify(components));
    game.discord.messages.on('message', watch);
    game.dice.roll = scripted(0);
    const card = await press(bob, 'Secret role');
    expect(card).toMatchObject({ private: true, text: expect.stringMatching(/The Thief.*left drawer.*Leave with/s) });
    expect(JSON.stringify(card.controls)).not.toMatch(SECRET);
    expect((await press(cy, 'Secret role')).text).toContain('The Cat');
    await toTheDoor();
    await decide([bob, 'Knock']);
    expect((await press(di, 'Secret role')).text).toContain('The Thief');
    expect((await press(bob, 'Secret role')).text).toBe(card.text);
    expect(JSON.stringify(await ada.exported())).not.toMatch(SECRET);
    expect((await cy.exported()).tables).toEqual([{ reader: ada.id, story: 'vault', votes: 0, role: 'cat' }]);
    expect(posted.join()).not.toMatch(SECRET);
    game.discord.messages.off('message', watch);

    const { text } = await decide([bob, 'Leave']);
    expect(text).toMatch(/\*\*Bob\*\*, \*\*Di\*\*, The Thief: not this time.*\*\*Cy\*\*, The Cat: got it/s);
    await bob.type('data delete');
    await bob.press('Delete everything');
    expect(JSON.stringify(await entriesOf(game.settings.DATABASE_URL))).not.toContain(bob.id);
  });
});
