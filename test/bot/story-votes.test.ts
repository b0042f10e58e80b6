import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { storyNight } from '../support/evening.ts';
import { SERVER, startGame } from '../support/game.ts';
import { current } from '../support/person.ts';
import { lagging } from '../support/slow.ts';

const { game, folder, now, eventually, evening } = await storyNight();

describe('a vote', () => {
  test('closes by itself, with nobody pressing', async () => {
    const quick = await startGame({ STORIES_DIR: folder, VOTE_SECONDS: '0.3' });
    const { bob, panel, press } = await evening('party', SERVER, quick);
    quick.time.now += 400;
    expect((await press(bob, 'Ring')).text).toContain('At the gate');
    quick.time.now += 300;
    await expect.poll(() => current(quick.discord, panel).text).toContain('In the hall');
    await quick.stop();
  });

  test('closes soon after everybody who voted last time has', async () => {
    const { ada, bob, cy, panel, press, decide } = await evening();
    await decide([bob, 'Ring'], [cy, 'Ring']);
    await press(ada, 'Go on');
    expect((await press(bob, 'Knock')).text).toContain(`<t:${game.time.now / 1000 + 60}:R>`);
    expect((await press(cy, 'Knock')).text).toContain(`<t:${game.time.now / 1000 + 3}:R>`);
    game.time.now += 3000;
    await eventually(panel).toContain('At the desk');
  });

  test('can be closed early only by the reader', async () => {
    const { bob, di, press } = await evening();
    await press(bob, 'Ring');
    expect(await press(di, 'Close the vote')).toMatchObject({ private: true, text: expect.stringContaining('Only') });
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
    game.time.now += 3200;
    await setTimeout(500);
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

  test('survives a change of mode', async () => {
    const { ada, bob, press } = await evening('reader');
    await press(bob, 'Ring');
    await ada.type('story', { mode: 'private' });
    expect((await ada.type('story', { story: 'vault', mode: 'reader' })).text).toContain('1 vote');
  });
});

describe('one live message', () => {
  test('an older one points to it, and a vote made there still counts', async () => {
    const { ada, bob, cy, panel, press } = await evening('reader');
    await press(bob, 'Ring');
    const second = await ada.type('story');
    expect(second.text).toContain('1 vote');
    await eventually(panel).toContain('goes on in a newer message');

    expect((await cy.press(/Ring/, panel)).text).toContain('every vote and pick has moved with it');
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

  test('anybody can privately see the story so far and their vote, and the host can restart, once asked', async () => {
    const { ada, bob, panel, press, toTheDoor } = await evening();
    await toTheDoor();
    await press(bob, 'Knock');
    const his = await press(bob, 'So far');
    expect(his).toMatchObject({ private: true, labels: ['Read from the start', 'Places'] });
    expect(his.text).toMatch(/Your vote: \*\*Knock.*0 of 1.*- Creep/s);
    expect((await bob.press('Read from the start')).text).toContain('At the gate');
    expect((await bob.press('More')).text).toContain('In the hall');
    await press(ada, 'So far');
    const asked = await ada.press('Restart');
    expect([asked.private, now(panel).text.includes('At the door')]).toEqual([true, true]);
    expect(await ada.use(asked.controls[0])).toMatchObject({
      private: false,
      labels: expect.arrayContaining(['Start']),
    });
    await eventually(panel).toContain('begun again');
  });
});
