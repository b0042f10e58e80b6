// Shared play when something gets in its way: a closed channel, a bar or a ban, a missed timer, a deletion or a long break.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { setBanned } from '../support/bans.ts';
import { hero } from '../support/hero.ts';
import { aWhile, HOUR, MINUTE, nightGame, stamp, WEEK } from '../support/night.ts';
import { geffen } from '../support/process.ts';
import { nextDay } from '../support/serial.ts';
import { taleIn } from '../support/tale.ts';

const { game, now, friends, eventually } = await nightGame(['docs/examples/toll-bridge.yaml']);
const { time } = game;
const LOBBY = /Press \*\*Join\*\* if you are not listed/;
const STEADY = /^(Push|Ask)$/;
const BRIDGE = readFileSync('docs/examples/toll-bridge.yaml', 'utf8');
const OTHER_CHANNEL = '700000000000000777';
const fairDice = game.dice.roll;
beforeEach(() => {
  game.dice.roll = fairDice;
});

async function keepToOtherChannel({ boss }) {
  const { controls } = await boss.type('server');
  await boss.use(
    controls.find(({ max_values }) => max_values > 1),
    boss.screen,
    [OTHER_CHANNEL],
  );
}

const pingedIn = ({ channel }) => channel().flatMap(({ pings }) => pings);

describe('a night', () => {
  /** Ada plans it for two hours from now, and each friend in turn votes for one of these. */
  async function planned(...votes) {
    const server = await friends();
    const at = time.now + 2 * HOUR;
    const card = await server.ada.type('night', { when: 'in 2 hours', zone: 'UTC' });
    for (const [index, vote] of votes.entries()) await server.press(server.people[index], vote, card);
    return { ...server, at, card };
  }

  /** Ada and Bob have passed two rooms of its expedition. */
  async function twoRoomsIn() {
    const night = await planned('The Cellar');
    const { ada, bob, card, press } = night;
    const cellar = await press(ada, 'Start the night', card);
    await press(bob, 'Join', cellar);
    game.dice.roll = () => 0.999;
    await press(ada, 'Set off', cellar);
    for (const each of [ada, bob, ada, bob]) await press(each, STEADY, cellar);
    const bobIsPaid = () => expect.poll(async () => (await game.saveOf(bob)).coins).toBeGreaterThan(0);
    return { ...night, cellar, bobIsPaid };
  }

  test('that is moved to now tells those who are going, though its lobby may open first', async () => {
    for (let nights = 0; nights < 4; nights++) {
      const { ada, bob, card, press, posted } = await planned('The Vault');
      await press(bob, 'Going', card);
      await press(ada, 'Move or cancel', card);
      await ada.submit(await ada.press('Move the night'), 'now');
      expect((await posted(/has moved/)).pings).toContain(bob.id);
      await posted(LOBBY);
    }
  });

  test('that is asked for again with repeat becomes weekly', async () => {
    const { ada } = await friends();
    expect((await ada.type('night', { when: 'friday 8pm', zone: 'UTC' })).text).not.toContain('every week');
    expect((await ada.type('night', { when: 'friday 8pm', repeat: true })).text).toContain('every week');
    expect((await ada.type('night')).labels).not.toContain('Show night 2');
  });

  test('cannot be moved, cancelled or shown again by an organiser who is barred', async () => {
    const { ada, card, press, apply } = await planned();
    const panel = await press(ada, 'Move or cancel', card);
    const form = await ada.press('Move the night');
    await apply('Bar from shared play', ada);
    const answers = [
      await ada.submit(form, 'in 3 hours'),
      await ada.press('Cancel the night', panel),
      await ada.press('Show night 1', await ada.type('night')),
    ];
    for (const answer of answers) expect(answer.text).toContain('barred');
  });

  test('in a channel that has been closed pings nobody, and a manager can cancel it from another', async () => {
    const night = await planned();
    const { bob, boss, at, card, press } = night;
    await press(bob, 'Going', card);
    await keepToOtherChannel(night);
    time.now = at - 15 * MINUTE;
    await aWhile();
    const [manager, member] = [boss, bob].map(({ actor }) =>
      game.person(actor.name, { ...actor, channelId: OTHER_CHANNEL }),
    );
    expect((await member.type('night')).labels).not.toContain('Move or cancel night 1');
    await manager.press('Move or cancel night 1', await manager.type('night'));
    await manager.press('Cancel the night');
    await eventually(card).toMatch(/cancelled/i);
    await aWhile();
    expect(pingedIn(night)).toEqual([]);
  });

  test('keeps its card from somebody whose answers Discord hides', async () => {
    const { guildId } = await friends();
    const eve = game.person('Eve', { guildId, userInstall: true });
    const fay = game.person('Fay', { guildId, userInstall: true, denied: ['UseExternalApps'] });
    const card = await eve.type('night', { when: 'in 2 hours' });
    expect((await fay.press('Show night 1', await fay.type('night'))).text).toContain('would hide it');
    expect((await eve.press('Going', card)).labels).toContain('Start the night');
  });

  test('has somebody on its podium who played rooms and then missed a timer', async () => {
    const { ada, card, cellar, press, bobIsPaid } = await twoRoomsIn();
    await press(ada, STEADY, cellar);
    time.now += MINUTE;
    await bobIsPaid();
    await press(ada, 'Move or cancel', card);
    expect((await ada.press('End the night')).text).toMatch(/podium.*Bob/s);
  });

  test('that is ended from another channel has its podium in its own', async () => {
    const { boss, card, posted } = await twoRoomsIn();
    const manager = game.person('Boss', { ...boss.actor, channelId: OTHER_CHANNEL });
    await manager.press('Move or cancel night 1', await manager.type('night'));
    expect((await manager.press('End the night')).private).toBe(true);
    expect((await posted(/Tonight's podium/)).message.actor.channelId).not.toBe(OTHER_CHANNEL);
    expect(now(card).text).not.toContain('It is on now');
  });

  test("is offered again at its organiser's hour, across a change of the clocks", async () => {
    const { ada, bob, press } = await friends();
    time.now = Date.parse('2031-03-07T15:00Z');
    const card = await ada.type('night', { when: 'today 8pm', zone: 'New York' });
    await press(ada, 'The Cellar', card);
    await press(ada, 'Set off', await press(ada, 'Start the night', card));
    await press(ada, 'Move or cancel', card);
    const podium = await ada.press('End the night');
    expect((await bob.press('Same time next week', podium)).text).toContain(stamp('2031-03-14T20:00-04:00'));
    time.now += 2 * WEEK;
    expect((await ada.press('Same time next week', podium)).text).toContain(stamp('2031-03-21T20:00-04:00'));
  });

  test('goes on after its whole party has idled out of an expedition', async () => {
    const { ada, cellar, press, bobIsPaid } = await twoRoomsIn();
    time.now += 10 * MINUTE;
    await bobIsPaid();
    await expect.poll(() => now(cellar).labels).toContain('On with the night');
    game.dice.roll = fairDice;
    expect((await press(ada, 'On with the night', cellar)).text).toMatch(LOBBY);
  });

  test('skips a later game that has too few to play it', async () => {
    const { ada, card, press } = await planned('The Cellar', 'The Cellar', '/tale');
    const cellar = await press(ada, 'Start the night', card);
    game.dice.roll = () => 0.999;
    await press(ada, 'Set off', cellar);
    while (!now(cellar).labels.includes('On with the night')) await press(ada, STEADY, cellar);
    game.dice.roll = fairDice;
    const { text } = await press(ada, 'On with the night', cellar);
    expect(text).toMatch(LOBBY);
    expect(text).not.toContain('Tell a tale');
  });

  test('neither seats a banned player in its next game nor has them on its podium', async () => {
    const { ada, bob, card, cellar, press } = await twoRoomsIn();
    while (!now(cellar).labels.includes('On with the night'))
      for (const each of [ada, bob]) await press(each, STEADY, cellar);
    game.dice.roll = fairDice;
    await setBanned(game, bob, true);
    expect((await press(ada, 'On with the night', cellar)).text).toMatch(/^(?!.*Bob).*Ada/s);
    await press(ada, 'Move or cancel', card);
    expect((await ada.press('End the night')).text).toMatch(/^(?!.*Bob).*podium.*Ada/s);
  });

  test('keeps its lobby when the first to arrive deletes their data', async () => {
    const { bob, cy, at, press, posted } = await planned('The Vault');
    time.now = at;
    const lobby = await posted(LOBBY);
    await press(cy, 'Join', lobby);
    await cy.press('Delete everything', await cy.type('data delete'));
    expect((await press(bob, 'Join', lobby)).text).toMatch(LOBBY);
  });
});

test('a serial posts nothing in a channel that has been closed, where its reminders can still be stopped', async () => {
  const server = await friends();
  const { ada, boss, press, posted, saying } = server;
  await boss.press('18:00 (UTC)', await boss.type('story', { story: 'vault', mode: 'daily' }));
  const page = await posted(/Day 1/);
  const reminded = await press(ada, 'Remind me', page);
  await press(ada, /Ring$/, page);
  await keepToOtherChannel(server);
  await nextDay(game, server);
  await aWhile();
  expect([saying(/Day 2/), pingedIn(server)]).toEqual([[], []]);
  expect((await ada.press('Stop reminding me', reminded)).text).toContain('🔕');
});

describe("a member's story that is being read a page a day", () => {
  async function running() {
    const server = await friends();
    const { boss, ada } = server;
    await ada.type('submit', { file: { name: 'bridge.yaml', bytes: BRIDGE.replace('The Toll Bridge', 'Fork') } });
    await boss.type('server');
    for (const label of ['Stories', 'Fork', 'Publish']) await boss.press(label);
    await boss.press('18:00 (UTC)', await boss.type('story', { story: 'Fork', mode: 'daily' }));
    return { ...server, page: await server.posted(/Day 1/) };
  }
  const host = (...args) =>
    geffen(['player', ...args], game.folder, { DATABASE_URL: game.settings.DATABASE_URL }).exited;

  test('leaves the channel for as long as its author is banned', async () => {
    const { ada, page } = await running();
    await host('ban', ada.id);
    await eventually(page).toContain('taken down');
    await host('unban', ada.id);
    await eventually(page).toContain('Day 1');
  });

  test('leaves the channel when its author deletes their data', async () => {
    const { ada, page } = await running();
    await ada.press('Delete everything', await ada.type('data delete'));
    await eventually(page).toContain('taken down');
  });

  test('pings no banned reader', async () => {
    const server = await running();
    const { bob, cy, page, press, posted } = server;
    for (const each of [bob, cy]) await press(each, 'Remind me', page);
    await cy.submit(await press(cy, 'Answer', page), 'Wren');
    await setBanned(game, bob, true);
    await nextDay(game, server);
    expect((await posted(/There is a new page/)).pings).toEqual([cy.id]);
  });
});

test('a banned writer leaves a tale, and their line is not put to the vote', async () => {
  const { people, begin, write, board } = await taleIn(game, 3);
  const [ada, bob, cy] = people;
  await begin();
  await write(cy, 'Rude line');
  await setBanned(game, cy, true);
  await expect.poll(() => board().text).toContain('0 of 2');
  for (const each of [ada, bob]) await write(each, `${each.actor.name} line`);
  expect(board().text).toMatch(/^(?!.*Rude).*Ada line/s);
});

test('an expedition that can no longer be shown pays its shares as it is cleared away', async () => {
  const ada = game.person('Ada', {});
  await game.give(ada, { character: hero({ name: 'Ada' }) });
  await ada.press('Set off', await ada.type('expedition'));
  game.dice.roll = () => 0.999;
  await ada.press(STEADY);
  await game.restart(() => {
    time.now += 9 * WEEK;
  });
  await expect.poll(async () => (await game.saveOf(ada)).coins).toBeGreaterThan(0);
  expect((await ada.exported()).expeditions).toBeUndefined();
});

describe('a party', () => {
  async function begun() {
    const server = await friends();
    const panel = await server.ada.type('story', { story: 'vault', mode: 'party' });
    await server.press(server.bob, 'Join', panel);
    await server.press(server.ada, 'Start', panel);
    return { ...server, panel };
  }

  /** At its last vote. Bob pressed last, and `door` is the page before. */
  async function atTheDesk() {
    const party = await begun();
    const { ada, bob, panel, press } = party;
    async function together(choice, words) {
      for (const each of [ada, bob]) await press(each, choice, panel);
      const page = now(panel);
      time.now += 4000;
      await eventually(panel).toContain(words);
      return page;
    }
    await together(/Ring$/, 'In the hall');
    await press(ada, /Go on$/, panel);
    return { ...party, door: await together(/Knock$/, 'At the desk') };
  }

  test('is finished by two who vote either side of a long pause', async () => {
    const { ada, bob, panel, press } = await atTheDesk();
    for (const label of [/Take$/, 'Pause']) await press(ada, label, panel);
    time.now += 20 * MINUTE;
    for (const label of [/Take$/, 'Resume']) await press(bob, label, panel);
    time.now += 2 * MINUTE;
    await eventually(panel).toContain('Safe.');
  });

  test("has no company in last week's late vote", async () => {
    const { ada, bob, door, press } = await atTheDesk();
    await bob.press(/Heave/, door);
    time.now += WEEK;
    const moved = await ada.type('story');
    await press(ada, /Take$/, moved);
    expect((await press(ada, 'Close the vote', moved)).text).toContain('waits here');
  });

  test('cannot be finished by one member, though another pressed last', async () => {
    const { ada, bob, panel, press } = await atTheDesk();
    time.now += WEEK;
    await press(ada, /Take$/, panel);
    expect((await press(ada, 'Close the vote', panel)).text).toContain('waits here');
    await press(ada, /Take$/, panel);
    expect((await press(ada, 'Close the vote', panel)).text).toContain('waits here');
    await press(bob, /Take$/, panel);
    time.now += MINUTE;
    await eventually(panel).toContain('Safe.');
  });

  test("is neither on now nor kept longer for a manager's change of settings", async () => {
    const { bob, di, boss } = await begun();
    time.now += 8 * WEEK;
    await boss.press('Keep nights to managers', await boss.type('server'));
    await aWhile();
    expect((await di.type('play')).text).not.toContain('Being played now');
    expect((await bob.exported()).tables).toHaveLength(1);
    time.now += WEEK;
    await expect.poll(async () => (await bob.exported()).tables ?? []).toEqual([]);
  });

  test.each([
    ['cannot win', ['bob'], /Ask about/],
    ['is asked for again, if no other is left', ['bob', 'cy'], /Answer/],
  ])('has an answer taken away, which %s', async (_outcome, barred, label) => {
    const server = await friends();
    const { ada, bob, cy, press, apply } = server;
    const panel = await ada.type('story', { story: 'toll-bridge', mode: 'party' });
    await bob.submit(await press(bob, /Answer/, panel), 'Rude');
    await cy.submit(await press(cy, /Answer/, panel), 'Wren');
    await press(ada, /^Close/, panel);
    await press(ada, /Rude/, panel);
    for (const name of barred) await apply('Bar from shared play', server[name]);
    await press(ada, /^Close/, panel);
    expect(now(panel).labels.join()).toMatch(label);
    if (barred.length === 1) expect((await press(ada, label, panel)).text).toContain('Wren');
  });
});
