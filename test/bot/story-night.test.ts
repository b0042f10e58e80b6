import { describe, expect, test } from 'vitest';
import { entriesOf } from '../faults/suite.ts';
import { storyNight } from '../support/evening.ts';
import { hero } from '../support/hero.ts';
import { scripted } from '../support/random.ts';

const { game, now, evening } = await storyNight();

describe('the cast', () => {
  test('is whoever voted on half: they get the ending and its reward, and keep their own place', async () => {
    const { ada, bob, cy, di, panel, press, decide } = await evening();
    await bob.type('story', { story: 'vault', mode: 'reader' });
    await bob.press(/Ring/);
    const { stories } = await bob.exported();
    await decide([bob, 'Ring'], [cy, 'Ring'], [di, 'Creep']);
    await press(ada, 'Go on');
    await decide([bob, 'Knock']);
    const { text, labels } = await decide([bob, 'Take'], [cy, 'Take']);

    expect(text).toMatch(/woke the whole street.*left with the spoons.*The cast\*\*\n\*\*Bob\*\*, \*\*Cy\*\*\n/s);
    expect(text).toMatch(/Closest vote: “Ring” against “Creep”, 2 to 1.*first time \(2\): 🪙 \*\*50 coins/s);
    expect([text.includes('LOUD'), labels.includes('Path and flags')]).toEqual([false, true]);
    expect((await di.press('Path and flags', now(panel))).text).toMatch(/gate → hall → door → desk.*LOUD: true/s);
    expect((await Promise.all([ada, bob, cy, di].map(game.saveOf))).map(({ coins }) => coins)).toEqual([0, 50, 50, 0]);
    expect((await bob.exported()).stories).toEqual({ vault: { ...stories.vault, found: ['home'] } });
    expect((await cy.exported()).stories.vault).toMatchObject({ found: ['home'], finished: false });
    await cy.type('journal');
    expect((await cy.press('Potions and stories')).text).toContain('The Vault · 1 of 2 endings');
  });

  test('an ending stays in the channel, and pays once', async () => {
    const { ada, panel, press, decide, toTheDoor } = await evening();
    await toTheDoor();
    await decide([ada, 'Knock']);
    const voting = await press(ada, 'Take');
    await Promise.all([ada.press('Close the vote', voting), ada.press('Close the vote', voting)]);
    const ending = now(panel);
    expect(ending.text).toContain('🎁');
    for (const label of ['Stories', 'Places', 'Play again'])
      expect((await ada.press(label, ending)).kind).toBe('reply');
    expect((await ada.press('Close the vote', voting)).private).toBe(true);
    expect([now(panel).text, (await game.saveOf(ada)).coins]).toEqual([ending.text, 50]);
  });

  test('is shown again with no gift line, and not in another server', async () => {
    const { ada, bob, press } = await evening('reader');
    for (const label of ['Creep', 'Go on']) await press(ada, label);
    for (const label of ['Knock', 'Take']) for (const each of [bob, ada]) await press(each, label);
    const { text } = await ada.type('story', { story: 'vault' });
    expect([text.includes('Bob'), text.includes('🎁')]).toEqual([true, false]);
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

  test('a second holder is found when the first has none left', async () => {
    const { bob, cy, di, press, toTheDoor } = await evening();
    for (const each of [bob, cy]) await game.give(each, { bag: { gold: 1 } });
    await toTheDoor();
    await press(bob, 'Knock');
    const party = await press(cy, 'Knock');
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

describe('secret roles', () => {
  const SECRET = /Thief|Cat\b|thief|\bcat\b|drawer|very loud/;

  test('are all revealed, with the cast, even for fifteen long names under the longest ending', async () => {
    const people = Array.from({ length: 15 }, (_, index) => game.person(`Alexandria the Great of Macedo${10 + index}`));
    const panel = await people[0].type('story', { story: 'crowd', mode: 'party' });
    for (const each of people.slice(1)) await each.press('Join', panel);
    const page = await people[0].press('Start', panel);
    for (const each of people) await each.press(/Take/, page);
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
    game.dice.roll = () => 0.99;
    const { ada, bob, cy, di, press, decide, toTheDoor } = await evening();
    const posted = [];
    const watch = ({ flags, components }) => !(flags & 64) && posted.push(JSON.stringify(components));
    game.discord.messages.on('message', watch);
    game.dice.roll = scripted(0);
    const card = await press(bob, 'Secret role');
    expect(card).toMatchObject({ private: true, text: expect.stringMatching(/The Thief.*left drawer.*Leave with/s) });
    expect(JSON.stringify(card.controls)).not.toMatch(SECRET);
    game.dice.roll = () => 0.99;
    expect((await press(cy, 'Secret role')).text).toContain('The Cat');
    await toTheDoor();
    game.dice.roll = () => 0;
    expect((await press(di, 'Secret role')).text).toContain('The Thief');
    await decide([bob, 'Knock']);
    expect((await press(bob, 'Secret role')).text).toBe(card.text);
    expect(JSON.stringify(await ada.exported())).not.toMatch(/thief/i);
    expect((await cy.exported()).tables).toEqual([{ reader: null, story: 'vault', votes: 0, role: 'cat' }]);
    expect(posted.join()).not.toMatch(SECRET);
    game.discord.messages.off('message', watch);

    const { text } = await decide([bob, 'Leave']);
    expect(text).toMatch(/\*\*Bob\*\*, \*\*Di\*\*, The Thief: not this time.*\*\*Cy\*\*, The Cat: got it/s);
    await bob.type('data delete');
    await bob.press('Delete everything');
    expect(JSON.stringify(await entriesOf(game.settings.DATABASE_URL))).not.toContain(bob.id);
  });
});
