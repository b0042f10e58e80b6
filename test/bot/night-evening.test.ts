import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { serverIn, visiting } from '../support/community.ts';
import { startGame } from '../support/game.ts';
import { choicesOn } from '../support/mystery.ts';
import { aWhile, HOUR, MINUTE, nightGame, stamp, WEEK } from '../support/night.ts';
import { current } from '../support/person.ts';
import { seatedAt } from '../support/tale.ts';

const { game, now, friends, eventually } = await nightGame();
const { time } = game;
const LOBBY = /Press \*\*Join\*\* if you are not listed/;
const PODIUM = /Tonight's podium/;
const STEADY = /^(Push|Ask)$/;
// Loaded dice would give a night the id of one that has been cleared away, and Discord remembers its card's nonce.
const fairDice = game.dice.roll;
beforeEach(() => {
  game.dice.roll = fairDice;
});
const outage = (ms) =>
  game.restart(() => {
    time.now += ms;
  });

/** Ada plans a night for two hours from now, and each friend in turn votes for one of these. */
async function planned(votes = [], options = {}) {
  const server = await friends();
  const at = time.now + 2 * HOUR;
  const card = await server.ada.type('night', { when: 'in 2 hours', ...options });
  for (const [index, vote] of votes.entries()) await server.press(server.people[index], vote, card);

  /** Plays The Vault from its lobby to its ending. The first of them is its host. */
  async function robVault(lobby, party) {
    await server.press(party[0], 'Start', lobby);
    for (const choice of [/Creep$/, /Go on$/, /Knock$/, /Take$/]) {
      const isVote = !choice.test('Go on');
      for (const each of isVote ? party : party.slice(-1)) await server.press(each, choice, lobby);
      if (isVote) await server.press(party[0], 'Close the vote', lobby);
    }
  }
  return { ...server, at, card, robVault };
}

test('four play a whole night, through a restart and without its organiser', async () => {
  const night = await planned(['The Vault', 'The Vault', 'The Cellar', 'Crowd'], { zone: 'Berlin', repeat: true });
  const { ada, bob, cy, di, people, at, card, press, posted, saying, nextCard, robVault } = night;
  await press(bob, 'Going', card);
  await press(di, 'Going', card);

  time.now = at - 16 * MINUTE;
  await aWhile();
  expect(saying(/nearly here/)).toEqual([]);
  time.now += MINUTE;
  expect((await posted(/nearly here/)).pings.toSorted()).toEqual([ada.id, bob.id, di.id]);
  await outage(MINUTE);

  time.now = at;
  const vault = await posted(LOBBY);
  expect(vault.text).toContain('The Vault');
  await eventually(card).toContain('It is on now');
  for (const each of people) await press(each, 'Join', vault);
  await robVault(vault, people);
  expect(now(vault).labels).toContain('On with the night');

  await aWhile();
  time.now += MINUTE;
  const cellar = await posted(LOBBY);
  expect(cellar.text).toMatch(/The Cellar.*Ada.*Bob.*Cy.*Di/s);
  await press(ada, 'Leave', cellar);
  game.dice.roll = () => 0.999;
  await press(bob, 'Set off', cellar);
  const rest = [bob, cy, di];
  for (const each of rest) await press(each, STEADY, cellar);
  await outage(MINUTE);
  while (!now(cellar).labels.includes('On with the night')) for (const each of rest) await press(each, STEADY, cellar);

  const crowd = await press(cy, 'On with the night', cellar);
  expect(crowd.private).toBe(false);
  expect(crowd.text).toMatch(/Crowd.*Bob.*Cy.*Di/s);
  expect(crowd.text).not.toContain('Ada');
  await press(bob, 'Start', crowd);
  for (const each of rest) await press(each, /Take$/, crowd);
  await press(bob, 'Close the vote', crowd);
  await aWhile();
  time.now += MINUTE;

  const podium = await posted(PODIUM);
  expect(podium.text).toMatch(/Bob.* 9 points.*secret role.*Cy.*Di.*Ada.* 3 points/s);
  expect(podium.text).toContain(stamp(at + WEEK));
  expect(podium.pings).toEqual([]);
  await eventually(card).toContain('That was the night');
  const next = await nextCard();
  expect(next.text).toContain(stamp(at + WEEK));
  expect(saying(/nearly here/)).toHaveLength(1);
  for (const each of [ada, di]) expect((await each.type('profile')).text).toContain('Nights attended: 1');

  expect((await di.exported()).nights).toMatchObject([{ answer: 'going', points: expect.any(Number) }]);
  await di.type('data delete');
  await di.press('Delete everything');
  expect((await di.exported()).nights ?? []).toEqual([]);
  expect((await press(bob, 'On with the night', crowd)).text).toMatch(/^(?!.*Di\b).*podium.*Bob/s);

  await press(ada, 'Move or cancel', next);
  await ada.press('Cancel the night');
  // An evening goes by in seconds here, and a restart forgets how much of the channel's limit has been used.
  expect(game.problems.splice(0).filter((each) => !each.includes('rate limited'))).toEqual([]);
});

test('its organiser can go straight to the podium, which everybody sees', async () => {
  const { ada, bob, at, card, press, posted, robVault, saying } = await planned(['The Vault']);
  time.now = at;
  const lobby = await posted(LOBBY);
  for (const each of [ada, bob]) await press(each, 'Join', lobby);
  await robVault(lobby, [ada, bob]);
  await press(ada, 'Move or cancel', card);
  await ada.press('End the night');
  const podium = await posted(PODIUM);
  expect(podium.text).toContain('Ada');
  time.now += MINUTE;
  await aWhile();
  expect(saying(LOBBY)).toEqual([]);
  expect(saying(PODIUM)).toHaveLength(1);

  for (const each of [bob, ada])
    expect((await each.press('Same time next week', podium)).text).toContain(stamp(at + WEEK));
  expect((await ada.type('night')).labels).not.toContain('Show night 2');
});

test('somebody who goes without a word holds nobody up', async () => {
  const { ada, bob, press, robVault } = await planned(['The Vault', 'The Cellar']);
  await press(game.person('Cy', { guildId: ada.actor.guildId }), 'The Vault', ada.screen);
  const vault = await ada.press('Start the night');
  await press(bob, 'Join', vault);
  await robVault(vault, [ada, bob]);
  const cellar = await press(bob, 'On with the night', vault);
  game.dice.roll = () => 0.999;
  await press(bob, 'Set off', cellar);
  time.now += MINUTE;
  await eventually(cellar).toContain('room 1 of');
  await press(bob, STEADY, cellar);
  time.now += MINUTE;
  await eventually(cellar).toContain('room 2 of');
});

test("the clock's lobby waits for latecomers, and an expedition's haul is a best moment", async () => {
  const { bob, boss, at, card, press, posted } = await planned(['The Cellar']);
  time.now = at;
  const cellar = await posted(LOBBY);
  time.now += 20 * MINUTE;
  await aWhile();
  game.dice.roll = () => 0.999;
  for (const label of ['Join', 'Set off']) await press(bob, label, cellar);
  while (!now(cellar).labels.includes('On with the night')) await press(bob, STEADY, cellar);
  await press(boss, 'Move or cancel', card);
  expect((await boss.press('End the night')).text).toMatch(/Bob.*Carried home [\d,]+ coins/s);
  expect((await bob.type('profile')).text).toContain('Nights attended: 1');
});

test('two presses to go on open one game', async () => {
  const { ada, bob, press, robVault, saying } = await planned(['The Vault']);
  const lobby = await ada.press('Start the night');
  await press(bob, 'Join', lobby);
  await robVault(lobby, [ada, bob]);
  await Promise.all([ada, bob].map((each) => press(each, 'On with the night', lobby)));
  await expect.poll(() => saying(LOBBY).length).toBe(1);
});

test('a pause for supper does not end the night', async () => {
  const { ada, bob, card, press, saying } = await planned(['The Vault']);
  const lobby = await ada.press('Start the night');
  await press(bob, 'Join', lobby);
  await press(ada, 'Start', lobby);
  await press(bob, /Creep$/, lobby);
  await press(ada, 'Pause', lobby);
  time.now += 55 * MINUTE;
  await aWhile();
  expect(now(card).text).toContain('It is on now');
  expect(saying(PODIUM)).toEqual([]);
});

test('"now" opens the lobby at once, with its organiser seated', async () => {
  const { ada } = await friends();
  const lobby = await ada.type('night', { when: 'now' });
  expect(lobby.text).toMatch(LOBBY);
  expect(lobby.text).toContain('Ada');
  expect(lobby.private).toBe(false);
});

test('a night that was missed in an outage is skipped with a word', async () => {
  const { at, card, posted, saying, nextCard } = await planned([], { zone: 'UTC', repeat: true });
  await outage(10 * HOUR);
  expect((await posted(/so it was skipped/)).pings).toEqual([]);
  await eventually(card).toContain('this one was skipped');
  expect((await nextCard()).text).toContain(stamp(at + WEEK));
  expect(saying(LOBBY)).toEqual([]);
  expect(saying(/nearly here/)).toEqual([]);
});

test('a weekly night keeps its hour as the clocks change, and stops after two that nobody came to', async () => {
  time.now = Date.parse('2030-03-28T12:00Z');
  const { ada, posted, saying, nextCard } = await friends();
  const first = await ada.type('night', { when: 'friday 8pm', zone: 'Europe/Berlin', repeat: true });
  async function nobodyComes(card, at) {
    expect(card.text).toContain(stamp(at));
    time.now = Date.parse(at);
    await posted(LOBBY);
    time.now += 30 * MINUTE;
    await eventually(card).toContain('Nobody came');
  }
  await nobodyComes(first, '2030-03-29T19:00Z');
  await nobodyComes(await nextCard(), '2030-04-05T18:00Z');
  await posted(/this weekly night has stopped/);
  expect(saying(/Nobody has answered yet/)).toEqual([]);
  expect((await ada.type('night')).text).toContain('None is planned');
});

test("where the bot can't post, the card says so and its button starts the night", async () => {
  const { guildId, saying } = await friends();
  const [eve, fay] = ['Eve', 'Fay'].map((name) => game.person(name, { guildId, userInstall: true }));
  const card = await eve.type('night', { when: 'in 2 hours' });
  expect(card.text).toContain("can't post here");
  await eve.press('The Vault', card);
  expect((await fay.press('Start the night', card)).text).toContain('Not yet');
  time.now += 2 * HOUR + 40 * MINUTE;
  await aWhile();
  expect(saying(/nearly here|Join/)).toEqual([]);
  const lobby = await fay.press('Start the night', card);
  expect(lobby.text).toMatch(/The Vault.*Fay/s);
  expect(lobby.private).toBe(false);
  expect(game.discord.channels.requests.filter(({ channelId }) => channelId === guildId)).toEqual([]);
});

test('if the bot loses its permission after the planning, the card still starts the night', async () => {
  const { guildId, bob, at, card } = await planned(['The Vault']);
  game.discord.channels.deny(guildId, ['SendMessages']);
  time.now = at;
  await expect.poll(() => game.problems.length, { timeout: 6000 }).toBeGreaterThan(0);
  await aWhile();
  const lobby = await bob.press('Start the night', card);
  expect(lobby).toMatchObject({ private: false, text: expect.stringMatching(LOBBY) });
  expect((await bob.press('Join')).text).toContain('Bob');
  for (const problem of game.problems.splice(0)) expect(problem).toContain('Missing Permissions');
});

test('the podium is a picture too', async () => {
  const drawn = await startGame({ PICTURES: 'on' });
  onTestFinished(drawn.stop);
  const ada = await serverIn(drawn).member('Ada');
  const card = await ada.type('night', { when: 'in 1 hour', zone: 'UTC', repeat: true });
  await ada.press('The Cellar');
  await ada.press('Start the night');
  drawn.dice.roll = () => 0.999;
  await ada.press('Set off');
  await ada.press(STEADY);
  await ada.press(/home/i);
  await ada.press('Move or cancel', card);
  const podium = await ada.press('End the night');
  await expect.poll(() => current(drawn.discord, podium).message.files.length, { timeout: 10_000 }).toBe(1);
});

/** The Vault, begun early by Ada with Bob seated. */
async function atTheGate() {
  const server = await planned(['The Vault']);
  const { ada, bob, card, press } = server;
  const story = await press(ada, 'Start the night', card);
  await press(bob, 'Join', story);
  await press(ada, 'Start', story);
  return { ...server, story };
}

test('a night is not started early behind the backs of those who are going', async () => {
  const { ada, bob, card, press } = await planned();
  await press(bob, 'Going', card);
  expect((await press(ada, 'Start the night', card)).text).toMatch(/Not yet.*move it/);
});

test("a night's lobby and its buttons stay in its own server", async () => {
  const { ada, card, press } = await planned(['The Cellar']);
  const before = now(card);
  const lobby = await press(ada, 'Start the night', card);
  const away = visiting(game, ada, serverIn(game).guildId);
  expect((await away.type('expedition')).private).toBe(true);
  expect((await away.press('Start the night', before)).private).toBe(true);
  expect(now(lobby).text).toMatch(LOBBY);
});

test("a night's story that is restarted is still the night's", async () => {
  const { ada, story, press } = await atTheGate();
  await press(ada, 'So far', story);
  await ada.press('Restart');
  expect((await ada.press('Restart')).text).toMatch(LOBBY);
});

test('whoever is left alone in a story cannot end it, even by leaving and coming back, but can go on', async () => {
  const { ada, story, press } = await atTheGate();
  for (const label of [/Creep$/, 'Close the vote', /Go on$/, /Knock$/, 'Close the vote', /Take$/, 'Close the vote'])
    await press(ada, label, story);
  await ada.use(
    now(story).controls.findLast(({ label }) => label === 'Leave'),
    now(story),
  );
  await press(ada, /Take$/, story);
  time.now += 2 * MINUTE;
  await aWhile();
  await eventually(story).toMatch(/waits here/);
  expect(now(story).text).not.toContain('Safe.');
  expect(await press(ada, 'On with the night', story)).toMatchObject({ private: false });
  expect(ada.screen.text).not.toContain('At the desk');
});

test('a night that is ended in the middle of an expedition has a podium, and counts once a day', async () => {
  const { ada, press } = await friends();
  for (const when of ['in 48 hours', 'in 72 hours']) {
    const card = await ada.type('night', { when });
    await press(ada, 'The Cellar', card);
    const cellar = await press(ada, 'Start the night', card);
    await press(ada, 'Set off', cellar);
    await press(ada, 'Move or cancel', card);
    expect((await ada.press('End the night')).text).toMatch(PODIUM);
    await press(ada, 'Go home', cellar);
  }
  expect((await ada.type('profile')).text).toContain('Nights attended: 1');
});

test('a mystery can be part of a night, which goes on with its detective', async () => {
  const { ada, at, press, posted } = await planned(['/mystery']);
  time.now = at;
  const mystery = await posted(LOBBY);
  await press(ada, 'Join', mystery);
  let screen = await press(ada, 'Start', mystery);
  while (!screen.labels.includes('On with the night')) screen = await ada.use(choicesOn(screen)[0]);
  expect(screen.text).toContain('What really happened');
  expect((await ada.press('On with the night')).text).toMatch(/Ada/);
});

test('a tale can be part of a night, whose podium counts the lines that won', async () => {
  const { ada, bob, cy, at, press, posted } = await planned(['/tale']);
  time.now = at;
  const lobby = await posted(LOBBY);
  await press(ada, 'Join', lobby);
  const tale = await seatedAt(game, now(lobby), [ada, bob, cy]);
  await tale.begin();
  await tale.tell();
  const next = await press(ada, 'On with the night', lobby);
  for (const each of [ada, bob, cy]) await press(each, 'Leave', next);
  time.now += HOUR;
  expect((await posted(PODIUM)).text).toMatch(/Ada.* 3 points.*6 winning lines/s);
});

test('a newcomer who is first into a night’s expedition names a character, and joins that very one', async () => {
  const { guildId, at, press, posted } = await planned(['The Cellar']);
  time.now = at;
  const lobby = await posted(LOBBY);
  const eve = game.person('Eve', { guildId });
  const joined = await eve.submit(await press(eve, 'Join', lobby), 'Wren');
  expect(joined.text).toMatch(/The Cellar.*Eve/s);
  expect(joined.text).toMatch(LOBBY);
});
