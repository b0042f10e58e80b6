import { setTimeout } from 'node:timers/promises';
import { PermissionsBitField } from 'discord.js';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { inviteLink } from '../../src/discord/connecting/application.ts';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { GRACE_DAYS } from '../../src/engine/server/installs.ts';
import { entriesOf } from '../faults/suite.ts';
import { partyIn, serverIn, visiting } from '../support/community.ts';
import { storyNight } from '../support/evening.ts';
import { startGame } from '../support/game.ts';

const { game, now, eventually, evening } = await storyNight();
const { discord, time } = game;
const MINUTE = 60_000;
const STEADY = /^(Push|Ask)$/;
/** Long enough for the clock to have looked a few times. */
const aWhile = () => setTimeout(700);
const knocksOn = (id) => discord.channels.requests.filter(({ channelId }) => channelId === id);
const countdownIn = (seconds) => `<t:${time.now / 1000 + seconds}:R>`;
afterEach(() => expect(game.logs.filter(({ err }) => err)).toEqual([]));

/** A party in a server of its own, with one vote cast. */
async function midVote() {
  const server = serverIn(game);
  const table = await evening('party', server.guildId);
  await table.press(table.bob, 'Ring');
  return { ...server, ...table };
}

async function outage(ms) {
  await game.restart(() => {
    time.now += ms;
  });
}

describe('a deadline', () => {
  test('is kept through a token where there is one', async () => {
    const { guildId, panel } = await midVote();
    time.now += MINUTE;
    await eventually(panel).toContain('In the hall');
    expect(knocksOn(guildId)).toEqual([]);
  });

  test('is kept after a restart, by one edit in the channel', async () => {
    const { guildId, panel } = await midVote();
    await game.restart();
    time.now += MINUTE;
    await eventually(panel).toContain('In the hall');
    await aWhile();
    expect(knocksOn(guildId)).toMatchObject([{ method: 'PATCH', status: 200 }]);
  });

  test('that passed in an outage gives the round its time again, and counts the next press', async () => {
    const { cy, di, panel, press } = await midVote();
    await outage(30 * DAY_MS);
    await eventually(panel).toContain('Geffen was away');
    expect(now(panel).text).toContain(countdownIn(60));
    for (const each of [cy, di]) expect((await press(each, 'Creep')).text).not.toContain('Not counted');
    time.now += MINUTE;
    await eventually(panel).toContain('chose: **Creep');
  });

  test('sends nobody home for the time that the bot was down', async () => {
    game.dice.roll = () => 0.999;
    const { party, press, live } = await partyIn(game);
    await press(party[0], 'Set off');
    await press(party[0], STEADY);
    await outage(70_000);
    await aWhile();
    await press(party[1], STEADY);
    expect(live().text).toMatch(/room 2 of.*Ada.*Bob/s);
    expect(live().text).not.toContain('wandered off');
  });

  test('that a secret role puts off is shown on the message', async () => {
    const { ada, bob, cy, panel, press } = await midVote();
    await press(ada, 'Close the vote');
    await press(bob, 'Go on');
    expect((await press(bob, 'Knock')).text).toContain(countdownIn(3));
    await press(cy, 'Secret role');
    await eventually(panel).toContain(countdownIn(60));
  });
});

describe('a pause', () => {
  test("stops the clock at the host's word, and gives the round its time again afterwards", async () => {
    const { ada, panel, press } = await midVote();
    await press(ada, 'Pause');
    time.now += 60 * MINUTE;
    await aWhile();
    expect(now(panel).text).toMatch(/At the gate.*Paused/s);
    expect((await press(ada, 'Resume')).text).toContain(countdownIn(60));
    expect((await press(ada, 'More time')).text).toContain(countdownIn(120));
  });

  test('ends with its round', async () => {
    const { ada, bob, press } = await midVote();
    for (const label of ['Pause', 'Close the vote']) await press(ada, label);
    expect((await press(bob, 'Go on')).text).toContain('At the door');
  });

  test('holds an expedition for an hour at most', async () => {
    time.now += 1000;
    game.dice.roll = () => 0.25;
    const { party, press, live } = await partyIn(game);
    for (const label of ['Set off', 'Pause']) await press(party[0], label);
    time.now += 60 * MINUTE;
    await expect.poll(() => live().labels).toContain('Pause');
  });

  test('takes a majority of the others', async () => {
    const { bob, cy, di, press } = await midVote();
    for (const each of [cy, di]) await press(each, 'Creep');
    for (const twice of [bob, bob]) expect((await press(twice, 'Pause')).text).toContain('1 of the 2 needed');
    expect((await press(cy, 'Pause')).labels).toContain('Resume');
  });
});

describe('an old message', () => {
  test.each([
    ['after a restart', () => game.restart()],
    ['after fifteen quiet minutes', () => Object.assign(time, { now: time.now + 15 * MINUTE })],
  ])('points to the new one %s, though nobody ever pressed it', async (_when, wait) => {
    const { ada, panel } = await evening('reader', serverIn(game).guildId);
    await aWhile();
    await wait();
    await ada.type('story');
    await eventually(panel).toContain('newer message');
  });

  test('in another server gives no link to the new one', async () => {
    const { ada, panel } = await evening('reader', serverIn(game).guildId);
    await aWhile();
    await game.restart();
    await visiting(game, ada, serverIn(game).guildId).type('story');
    await eventually(panel).toContain('newer message');
    expect(now(panel).text).not.toContain('https');
  });

  test('shows how an offer ended that was answered from the list', async () => {
    const { member } = serverIn(game);
    const [ada, bob] = [await member('Ada', { coins: 9, createdAt: 1 }), await member('Bob')];
    const offer = await ada.type('trade', { friend: bob.actor, give: '5 coins' });
    await aWhile();
    await game.restart();
    await bob.type('trade');
    await bob.press('Accept');
    await eventually(offer).toContain('Done!');
    expect(now(offer).labels).not.toContain('Accept');
  });
});

describe('where the bot may not post', () => {
  test('as in a user install, it never knocks, and the next press is counted and closes the vote', async () => {
    const { guildId } = serverIn(game);
    const where = { guildId, userInstall: true };
    const [ada, bob] = [game.person('Ada', { ...where, granted: ['ManageGuild'] }), game.person('Bob', where)];
    await ada.type('story', { story: 'vault', mode: 'party' });
    await ada.press('Start');
    const panel = await ada.press(/Creep$/);
    await outage(1000);
    time.now += 5 * MINUTE;
    await aWhile();
    expect((await bob.press(/Creep$/, panel)).text).toMatch(/chose: \*\*Creep.*In the hall/s);
    expect(bob.screen.text).not.toContain('Not counted');
    expect(knocksOn(guildId)).toEqual([]);
    expect((await ada.type('server')).text).toContain('has not been added to this server');
  });

  test.each([
    ['a lost permission', (id) => discord.channels.deny(id, ['SendMessages']), 'Send Messages'],
    ['a deleted channel', (id) => discord.channels.remove(id), 'deleted'],
  ])('after %s, it knocks once, and tells the managers', async (_what, close, told) => {
    const { guildId, boss, cy, press } = await midVote();
    close(guildId);
    await outage(2 * MINUTE);
    for (let round = 0; round < 3; round++) {
      await aWhile();
      time.now += 2 * MINUTE;
    }
    expect(knocksOn(guildId)).toHaveLength(1);
    expect(game.problems.splice(0)).toHaveLength(1);
    expect((await press(cy, 'Ring')).text).toMatch(/^(?!.*Not counted).*In the hall/s);
    boss.actor.channelId = '5';
    expect((await boss.type('server')).text).toMatch(new RegExp(`<#${guildId}>.*${told}`));
  });

  test('and knows it, /server names the permission', async () => {
    const { guildId, boss } = serverIn(game);
    expect((await boss.type('server')).text).not.toContain('post by itself');
    discord.channels.deny(guildId, ['AttachFiles']);
    expect((await boss.type('server')).text).toContain('Attach Files');
  });

  test('the invite link asks for just what posting needs', () => {
    const asked = new PermissionsBitField(BigInt(new URL(inviteLink('1')).searchParams.get('permissions')));
    expect(asked.toArray().sort()).toEqual(['AttachFiles', 'SendMessages', 'SendMessagesInThreads', 'ViewChannel']);
  });
});

describe('a message that is owed', () => {
  const isToChannel = ({ path }) => path.startsWith('/channels/');

  test('is sent again after Discord has failed', async () => {
    const { panel } = await midVote();
    await game.restart();
    const usual = discord.intercept;
    discord.intercept = (request, proceed) => (isToChannel(request) ? { status: 503 } : usual(request, proceed));
    time.now += MINUTE;
    await expect.poll(() => game.logs.length, { timeout: 5000 }).toBeGreaterThan(0);
    discord.intercept = usual;
    game.logs.length = 0;
    time.now += 10_000;
    await eventually(panel).toContain('In the hall');
  });

  test('is not brought back if a moderator has deleted it', async () => {
    const { guildId, panel } = await midVote();
    await game.restart();
    discord.messages.delete(panel.message.id);
    time.now += MINUTE;
    await expect.poll(() => game.problems.length).toBe(1);
    time.now += MINUTE;
    await aWhile();
    expect([knocksOn(guildId).length, game.problems.splice(0).length]).toEqual([1, 1]);
  });
});

describe("a manager's change in the middle of play", () => {
  test('takes a barred voter out, and says so', async () => {
    const { bob, panel, apply } = await midVote();
    await apply('Bar from shared play', bob);
    await eventually(panel).toContain('taken somebody out');
    expect(now(panel).text).not.toContain('1 vote');
  });

  test('passes a barred host’s lobby on', async () => {
    time.now += 1000;
    game.dice.roll = () => 0.5;
    const { party, apply, live, press } = await partyIn(game, ['Ada', 'Bob', 'Cy']);
    await apply('Bar from shared play', party[0]);
    await expect.poll(() => live().text).toMatch(/2 of 8\n\*\*Bob\*\* · host/);
    expect((await press(party[1], 'Set off')).text).toContain('room 1');
  });

  test('puts a game on hold in a channel that is closed, and lets it go on when that is opened', async () => {
    const { boss, panel } = await midVote();
    await boss.type('server');
    await boss.use(
      boss.screen.controls.find(({ max_values }) => max_values > 1),
      boss.screen,
      ['5'],
    );
    await eventually(panel).toContain('on hold');
    time.now += 60 * MINUTE;
    await boss.use(
      boss.screen.controls.find(({ max_values }) => max_values > 1),
      boss.screen,
      [],
    );
    await eventually(panel).toMatch(new RegExp(`1 vote.*${countdownIn(60)}`, 's'));
  });

  test('lets a member go home from an expedition that is on hold', async () => {
    time.now += 1000;
    game.dice.roll = () => 0.75;
    const { boss, party, press } = await partyIn(game);
    await press(party[0], 'Set off');
    await boss.type('server');
    await boss.use(
      boss.screen.controls.find(({ max_values }) => max_values > 1),
      boss.screen,
      ['5'],
    );
    const away = visiting(game, party[1], serverIn(game).guildId);
    await away.type('expedition');
    await away.press('Go home');
    expect((await away.type('expedition')).labels).toContain('Join');
  });

  test("says that a story's choices were edited, and that it was removed", async () => {
    const { boss, member } = serverIn(game);
    async function publish(links) {
      const bytes = `:: StoryTitle\nFork\n:: Start\nA fork. ${links}\n:: Pit\nYou fall.\n:: Inn\nYou sleep.`;
      await boss.type('submit', { file: { name: 'fork.twee', bytes } });
      await boss.press('Publish');
    }
    await publish('\n[[Pit]]\n[[Inn]]');
    const ada = await member('Ada');
    const panel = await ada.type('story', { story: 'Fork', mode: 'reader' });
    await (await member('Bob')).press(/Pit$/, panel);
    await publish('\n[[Inn]]\n[[Pit]]');
    await eventually(panel).toContain('votes so far were cleared');
    await boss.type('server');
    for (const label of ['Stories', 'Fork', 'Remove', 'Remove']) await boss.press(label);
    await eventually(panel).toContain('taken off the shelf');
  });
});

describe('a server that has removed the bot', () => {
  async function removal(remove) {
    const own = await startGame();
    onTestFinished(own.stop);
    const server = serverIn(own);
    own.discord.guilds.add(server.guildId);
    await server.apply('Mask the name', await server.member('Ada'));
    await remove(own, server.guildId);
    await aWhile();
    async function isKeptAfter(days) {
      own.time.now += days * DAY_MS;
      await aWhile();
      return JSON.stringify(await entriesOf(own.settings.DATABASE_URL)).includes(`"server:${server.guildId}"`);
    }
    return { own, guildId: server.guildId, isKeptAfter };
  }
  const whileOnline = (own, id) => own.discord.guilds.remove(id);

  test.each([
    ['while it was online', whileOnline],
    ['while it was not', (own, id) => own.restart(() => own.discord.guilds.remove(id))],
  ])('%s is forgotten after the grace', async (_when, remove) => {
    const { isKeptAfter } = await removal(remove);
    expect([await isKeptAfter(GRACE_DAYS - 1), await isKeptAfter(2)]).toEqual([true, false]);
  });

  test('is not one that has an outage', async () => {
    const { own, isKeptAfter } = await removal((own, id) => own.discord.guilds.outage(id));
    await own.restart();
    expect(await isKeptAfter(2 * GRACE_DAYS)).toBe(true);
  });

  test('is kept if it brings the bot back', async () => {
    const { own, guildId, isKeptAfter } = await removal(whileOnline);
    own.discord.guilds.add(guildId);
    await aWhile();
    expect(await isKeptAfter(2 * GRACE_DAYS)).toBe(true);
  });

  test('is kept while members play there through their own installs', async () => {
    const { own, guildId, isKeptAfter } = await removal(whileOnline);
    await isKeptAfter(20);
    expect(
      (await own.person('Bob', { guildId, userInstall: true }).type('travel', { place: 'taal-lake' })).private,
    ).toBe(false);
    expect([await isKeptAfter(20), await isKeptAfter(20)]).toEqual([true, false]);
  });
});
