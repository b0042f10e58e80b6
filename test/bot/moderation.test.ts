import { readFileSync } from 'node:fs';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { QUIET_MINUTES } from '../../src/engine/moderation/announcing.ts';
import { MAX_BLOCKED } from '../../src/engine/moderation/blocking.ts';
import { MAX_OPEN } from '../../src/engine/moderation/inboxes.ts';
import { serverIn, visiting } from '../support/community.ts';
import { startGame } from '../support/game.ts';
import { aWhile, MINUTE } from '../support/night.ts';
import { current } from '../support/person.ts';
import { taleIn, unescaped } from '../support/tale.ts';

const game = await startGame();
afterAll(game.stop);
afterEach(() => expect(game.logs.splice(0).filter(({ err }) => err)).toEqual([]));

const messages = new Map();
game.discord.messages.on('message', (message) => messages.set(message.id, message));

const BRIDGE = readFileSync('docs/examples/toll-bridge.yaml', 'utf8');
const eventually = (look) => expect.poll(look, { timeout: 8000 });
const deleteData = async (person) => person.use((await person.type('data delete')).controls[0]);
const offered = ({ options }) => options.map(({ label }) => label);

async function page(boss, label) {
  await boss.type('server');
  return boss.press(label);
}

async function block(boss, words) {
  await page(boss, 'Word filter');
  return boss.submit(await boss.press('Add words'), words);
}

async function judge(boss, verdict) {
  await page(boss, 'Reports');
  return boss.press(verdict);
}

async function read(reader, ...choices) {
  await reader.type('story', { mode: 'private' });
  await reader.use(reader.screen.controls.find(({ style }) => style === 1));
  for (const choice of choices) await reader.press(new RegExp(`${choice}$`));
  return reader.screen;
}

async function begun(size = 3) {
  const tale = await taleIn(game, size);
  await tale.begin();
  async function report(person, line) {
    await person.press('Report a line', tale.board());
    return person.press(line);
  }
  async function writeAll() {
    for (const each of tale.people) await tale.write(each, `${each.actor.name} one`);
  }
  const stranger = (name = 'Zed') => game.person(name, { guildId: tale.guildId });
  return { ...tale, report, writeAll, stranger };
}

/** A server whose shelf has a story by Ada that asks for a name. */
async function withStory() {
  const server = serverIn(game);
  const [ada, bob] = [await server.member('Ada'), await server.member('Bob')];
  const send = (person = ada, bytes = BRIDGE) => person.type('submit', { file: { name: 'bridge.yaml', bytes } });
  await send();
  await page(server.boss, 'Stories');
  await server.boss.press('The Toll Bridge');
  await server.boss.press('Publish');
  const open = (person, mode = 'private') => person.type('story', { story: 'The Toll Bridge', mode });
  async function answer(person, text) {
    await open(person);
    return person.submit(await person.press('Answer'), text);
  }
  async function report(person) {
    await open(person);
    await person.press('Report');
    return person.press('Send the report');
  }
  return { ...server, ada, bob, send, open, answer, report };
}

describe('typed text', () => {
  const MARKS = '# Hi @everyone <@1> <#2> [a](b) {buttons} (set: $x to 1) <<run>> [[wet]]';
  const expectInert = ({ text, message }) => {
    expect(unescaped(text).replaceAll('\u200b', '')).toContain(MARKS);
    expect(text).not.toMatch(/(?<!\\)(# Hi|@everyone|<@1>|<#2>|\[a\]\()/);
    expect(message.pings).toEqual([]);
  };

  test('stays text in a story, a vote and a report', async () => {
    const { bob, answer } = await withStory();
    await answer(bob, MARKS);
    expectInert(await bob.press(/Ask about the toll/));

    const { people, boss, board, write, report } = await begun(2);
    await write(people[0], MARKS);
    await write(people[1], 'Fine');
    expectInert(board());
    await report(people[1], MARKS);
    expectInert(await page(boss, 'Reports'));
  });

  test('holds no link, even with the filter off', async () => {
    const { people, boss, board, write } = await begun();
    await page(boss, 'Word filter');
    await boss.press('Turn it off');
    for (const link of ['See https://example.com', 'Join discord.gg/abc'])
      expect(await write(people[0], link)).toMatchObject({ private: true, text: expect.stringContaining('link') });
    expect(board().text).toContain('0 of 3');
  });
});

describe('the word filter', () => {
  const stoppedAt = (word) => ({ private: true, text: expect.stringContaining(`stops at “${word}”`) });

  test('is on from the start for lines, answers and names, and lets innocent words by', async () => {
    const { people, board, write } = await begun();
    expect(await write(people[0], 'Oh sh1t, a goose')).toMatchObject(stoppedAt('sh1t'));
    expect(board().text).toContain('0 of 3');
    expect((await write(people[0], 'An assassin from Scunthorpe')).text).toContain('1 of 3');

    const { bob, answer } = await withStory();
    expect(await answer(bob, 'Bullshit')).toMatchObject(stoppedAt('Bullshit'));
    expect(await bob.type('character', { name: 'Lord Asshole' })).toMatchObject(stoppedAt('Asshole'));
    expect((await game.saveOf(bob)).character.name).toBe('Bob');
  });

  test("takes managers' own words in any language, for their server alone, until they remove them", async () => {
    const [{ people, boss, write }, elsewhere] = [await begun(), await begun()];
    expect((await block(boss, 'Bobón, 笨蛋\nque te den')).text).toContain('Added **3** words');
    expect(await write(people[0], '¡BOBON!')).toMatchObject(stoppedAt('bobon'));
    expect(await write(people[0], '你是笨蛋吗')).toMatchObject(stoppedAt('笨蛋'));
    expect((await write(people[1], 'Bobonazo')).private).toBe(false);
    expect((await elsewhere.write(elsewhere.people[0], 'Bobón')).private).toBe(false);
    await boss.press('bobon');
    expect((await write(people[0], 'Bobón')).private).toBe(false);
  });

  test('can be turned off and on again, which the history shows', async () => {
    const { people, boss, write } = await begun();
    await page(boss, 'Word filter');
    await boss.press('Turn it off');
    expect((await write(people[0], 'Oh shit')).private).toBe(false);
    expect((await boss.type('server')).text).toContain('filter is **off**');
    await page(boss, 'Word filter');
    await boss.press('Turn it on');
    expect(await write(people[1], 'Oh shit')).toMatchObject(stoppedAt('shit'));
    expect((await page(boss, 'Who changed what')).text).toMatch(/filter on.*filter off/s);
  });

  test('masks a name that was chosen earlier or elsewhere', async () => {
    const { boss, member } = serverIn(game);
    const gander = await member('Gander');
    await block(boss, 'gander');
    expect((await gander.type('character')).text).not.toContain('Gander');
  });

  test('says why a list is refused, and shows a full one', async () => {
    const { boss } = serverIn(game);
    const words = Array.from({ length: MAX_BLOCKED.words }, (_, index) => `${index}`.padEnd(MAX_BLOCKED.letters, 'é'));
    expect((await block(boss, '?!')).text).toContain('no word in that');
    expect((await block(boss, `${words[0]}x`)).text).toContain(`at most ${MAX_BLOCKED.letters}`);
    for (let from = 0; from < words.length; from += 30) await block(boss, words.slice(from, from + 30).join());
    expect((await block(boss, 'more')).text).toContain('overfill');
    expect((await page(boss, 'Word filter')).text).toContain('300 of 300');
  });

  test('any word that it takes can be removed again', async () => {
    const { boss } = serverIn(game);
    const [word] = offered(await block(boss, '笨'.repeat(MAX_BLOCKED.letters)));
    expect((await boss.press(word)).text).toContain('none yet');
  });
});

describe('a reported line', () => {
  test('is unsigned for its reporter, signed for the managers, and leaves a live tale at once', async () => {
    const { people, boss, board, options, vote, writeAll, stranger } = await begun();
    const [ada, bob, cy] = people;
    expect(board().labels).not.toContain('Report a line');
    await writeAll();
    const zed = stranger();
    const chooser = await zed.press('Report a line', board());
    expect(offered(chooser)).toEqual(options());
    const sent = await zed.press('Bob one');
    expect([chooser.private, sent.private]).toEqual([true, true]);
    expect(JSON.stringify([chooser.message.components, sent.text, await zed.exported()])).not.toContain(bob.id);

    expect((await boss.type('server')).text).toContain('**1** report is waiting');
    expect((await boss.press('Reports')).text).toMatch(new RegExp(`<@${bob.id}>\n> Bob one\n.*(Zed|${zed.id})`));
    await boss.press('Remove the line');
    await eventually(options).not.toContain('Bob one');
    expect((await zed.press('Bob one', chooser)).text).toContain('already gone');
    for (const each of [ada, bob]) await vote(each, 'Cy one');
    expect((await vote(cy, 'Ada one')).text).toContain('👑 **Cy**');
    expect((await page(boss, 'Who changed what')).text).toContain('removed a line by **Bob**');
  });

  test("can't be used to find which line of a vote is the bot's", async () => {
    const { people, boss, options, writeAll, report } = await begun(2);
    await writeAll();
    const spare = options().find((line) => !/^(Ada|Bob) one$/.test(line));
    const forSpare = await report(people[0], new RegExp(`^${spare.slice(0, 20).replace(/\W/g, '.')}`));
    expect(forSpare.text).toBe((await report(people[0], 'Bob one')).text);
    expect((await page(boss, 'Reports')).text).toContain('A line by Geffen');
    await boss.press('Remove the line');
    await eventually(options).not.toContain(spare);
  });

  test('can be any earlier one, while the next is being written', async () => {
    const { people, board, round } = await begun(3);
    await round('one');
    await round('two');
    const lines = offered(await people[0].press('Report a line', board()));
    expect(lines.map((line) => line.slice(-3))).toEqual(['two', 'two', 'two', 'one', 'one', 'one']);
  });

  test('leaves a finished tale, and the shelf that it has reached since', async () => {
    const { people, boss, board, tell, publish, report } = await begun();
    await tell();
    await report(people[1], 'Ada title');
    await report(people[1], 'Ada one');
    await publish();
    for (let count = 0; count < 2; count++) await judge(boss, 'Remove the line');
    await eventually(() => board().text).not.toMatch(/Ada (title|one)/);
    expect(board().text).toContain('Ada two');
    expect((await people[1].type('story')).text).not.toContain('Ada title');
    expect((await read(people[1], '…')).text).toContain('Ada two');
    expect(JSON.stringify(await people[0].exported())).not.toMatch(/Ada (title|one)/);
  });

  test('leaves the shelf even after its game is no more', async () => {
    const { people, boss, board, tell, publish, report } = await begun();
    await tell();
    await publish();
    await report(people[1], 'Cy one');
    game.time.now += 2 * DAY_MS;
    await eventually(async () => (await people[1].press('Report a line', board())).options).toEqual([]);
    await judge(boss, 'Remove the line');
    expect((await read(people[1])).text).toMatch(/^(?!.*Cy one).*Bob one/s);
  });

  test('can be reported from the shelf, and then leaves its game too', async () => {
    const { boss, board, tell, publish, stranger } = await begun();
    await tell();
    await publish();
    const zed = stranger();
    const before = await read(zed, 'Ada one');
    expect(offered(await zed.press('Report')).toSorted()).toEqual([
      'Ada one',
      'Ada title',
      'Ada two',
      'Bob two',
      'Cy two',
    ]);
    await zed.press('Ada two');
    await judge(boss, 'Remove the line');
    await eventually(() => board().text).not.toContain('Ada two');
    await zed.press(/Ada two$/, before);
    expect(zed.screen.text).toMatch(/^(?!.*Ada two).*Ada three/s);
  });

  test("leaves a party's page at once", async () => {
    const { boss, tell, publish, stranger } = await begun();
    await tell();
    await publish();
    const zed = stranger();
    const { controls } = await zed.type('story', { mode: 'party' });
    const party = await zed.use(controls.find(({ style }) => style === 1));
    expect(party.text).toContain('Cy one');
    await zed.press('Cy one', await zed.press('Report'));
    await judge(boss, 'Remove the line');
    await eventually(() => current(game.discord, party).text).not.toContain('Cy one');
  });

  test('goes only to the managers of the server where it was written', async () => {
    const { people, boss, board, writeAll } = await begun();
    await writeAll();
    const chooser = await people[0].press('Report a line', board());
    const other = serverIn(game);
    expect((await visiting(game, people[0], other.guildId).press('Bob one', chooser)).text).toContain('nothing to');
    expect((await visiting(game, people[0], undefined).press('Bob one', chooser)).text).toContain('no managers');
    for (const each of [boss, other.boss]) expect((await page(each, 'Reports')).text).toContain('None is waiting');
  });

  test('is in the exports of both sides without the other, and goes with its author', async () => {
    const { people, boss, writeAll, report, stranger } = await begun();
    const [bob, zed] = [people[1], stranger()];
    await writeAll();
    await report(zed, 'Bob one');
    const exported = await bob.exported();
    expect(exported.reportsOfYourWriting).toMatchObject([{ text: 'Bob one' }]);
    expect(JSON.stringify(exported)).not.toContain(zed.id);
    expect((await zed.exported()).reportsByYou).toHaveLength(1);
    await deleteData(zed);
    expect((await page(boss, 'Reports')).text).toMatch(new RegExp(`^(?!.*(Zed|${zed.id})).*Bob one`, 's'));
    await deleteData(bob);
    expect((await page(boss, 'Reports')).text).toContain('None is waiting');
  });
});

describe('a reported story', () => {
  test('names its author and passage, and one press takes it off the shelf', async () => {
    const { boss, ada, bob, report } = await withStory();
    expect(await report(bob)).toMatchObject({ private: true, text: expect.stringContaining('Reported') });
    const inbox = await page(boss, 'Reports');
    expect(inbox.text).toMatch(new RegExp(`story by .*<@${ada.id}>.*Toll Bridge.*small ledger`, 's'));
    await boss.press('Remove the story');
    expect((await bob.type('story')).text).not.toContain('Toll Bridge');
    expect((await boss.press('Dismiss', inbox)).text).toContain('closed already');
  });

  test('is judged only by somebody who is still a manager', async () => {
    const { boss, bob, report } = await withStory();
    await report(bob);
    const inbox = await page(boss, 'Reports');
    boss.actor.granted = [];
    expect((await boss.press('Remove the story', inbox)).text).toContain('Manage Server');
    expect((await bob.type('story')).text).toContain('Toll Bridge');
  });
});

test('an author can be barred from their report, and then writes nothing that others read', async () => {
  const { people, boss, board, write, round, report } = await begun();
  const bob = people[1];
  await round('one');
  await report(people[0], 'Bob one');
  await judge(boss, 'Deal with the author');
  await boss.press('Bar from shared play');
  const file = { name: 'bridge.yaml', bytes: BRIDGE };
  for (const { text } of [await write(bob, 'Again'), await bob.type('tale'), await bob.type('submit', { file })])
    expect(text).toContain('barred you');
  await eventually(() => board().text).toContain('0 of 2');
});

describe("reports can't be used to pester", () => {
  test('the same thing waits once, comes no more when dismissed, and its author sees nothing', async () => {
    const { people, boss, board, writeAll, report } = await begun();
    const [ada, , cy] = people;
    await writeAll();
    const before = board().text;
    await report(ada, 'Bob one');
    expect((await report(ada, 'Bob one')).text).toContain('already');
    await report(cy, 'Bob one');
    expect((await page(boss, 'Reports')).text).toMatch(/1 of 1.*\*\*Ada\*\*, \*\*Cy\*\*/s);
    await boss.press('Dismiss');
    expect((await report(cy, 'Bob one')).text).toContain('let it stand');
    expect((await page(boss, 'Reports')).text).toContain('None is waiting');
    expect(board().text).toBe(before);
  });

  test('a member has a few waiting, a barred one fewer, and deleting their data frees no more', async () => {
    const { people, boss, board, tell, report, stranger, apply } = await begun();
    await tell();
    const zed = stranger();
    const lines = offered(await zed.press('Report a line', board()));
    for (let round = 0; round < 2; round++) {
      for (const line of lines.splice(0, MAX_OPEN.member)) await report(zed, line);
      expect((await report(zed, lines[0])).text).toContain(`as you can: ${MAX_OPEN.member}`);
      await deleteData(zed);
    }
    expect((await page(boss, 'Reports')).text).toContain(`1 of ${MAX_OPEN.member}`);
    await apply('Bar from shared play', people[1]);
    expect((await report(people[1], lines[0])).text).toContain('Reported');
    expect((await report(people[1], lines[1])).text).toContain(`as you can: ${MAX_OPEN.barred}`);
  });

  test('a full inbox says so', async () => {
    const { board, tell, report, stranger } = await begun(9);
    await tell();
    const lines = offered(await stranger().press('Report a line', board()));
    for (const line of lines.splice(0, MAX_OPEN.server)) await report(stranger(), line);
    expect((await report(stranger(), lines[0])).text).toContain(`${MAX_OPEN.server} reports waiting`);
  });
});

describe('announcements', () => {
  async function announcedIn({ boss, guildId }, prepare = () => {}) {
    const channelId = `${guildId}7`;
    game.discord.channels.open(guildId, channelId);
    prepare(channelId);
    const picker = (await page(boss, 'Announcements')).controls.find(({ label }) => !label);
    await boss.use(picker, boss.screen, [channelId]);
    const posts = () =>
      [...messages.values()]
        .filter(({ actor }) => actor.channelId === channelId)
        .map((message) => current(game.discord, { message }));
    game.time.now += 1000;
    return { channelId, posts };
  }

  test('reach a channel that is closed to play', async () => {
    const server = serverIn(game);
    const { controls } = await server.boss.type('server');
    await server.boss.use(
      controls.find(({ max_values }) => max_values > 1),
      server.boss.screen,
      ['700000000000000777'],
    );
    const { posts } = await announcedIn(server);
    await eventually(posts).toHaveLength(1);
  });

  test('give counts of reports and drafts, with no words, names or pings, once in a quiet spell', async () => {
    const server = await withStory();
    const { boss, bob, send, report } = server;
    const { posts } = await announcedIn(server);
    await eventually(posts).toHaveLength(1);
    await report(bob);
    await eventually(posts).toHaveLength(2);
    for (const title of ['One', 'Two']) await send(bob, BRIDGE.replace('The Toll Bridge', title));
    await aWhile();
    expect(posts()).toHaveLength(2);
    game.time.now += QUIET_MINUTES * MINUTE;
    await eventually(posts).toHaveLength(3);

    const last = posts().at(-1);
    expect(last.text).toMatch(/\*\*1\*\* report.*\*\*2\*\*/s);
    expect(last.text).not.toMatch(/Ada|Bob|Toll|<@/);
    expect((await bob.press('Reports', last)).text).toContain('Manage Server');
    expect(await boss.press('Reports', last)).toMatchObject({ private: true, text: expect.stringContaining('Toll') });
    expect(posts().at(-1).text).toBe(last.text);
  });

  test.each([
    ['the managers have dealt with it', (boss) => judge(boss, 'Dismiss')],
    ['they have been stopped', (boss) => page(boss, 'Announcements').then(() => boss.press('Stop announcing'))],
  ])('one that is waiting is dropped if %s', async (_why, act) => {
    const tale = await begun();
    const { people, boss, writeAll, report } = tale;
    const { posts } = await announcedIn(tale);
    await writeAll();
    await report(people[0], 'Bob one');
    await eventually(posts).toHaveLength(2);
    await judge(boss, 'Dismiss');
    await report(people[0], 'Cy one');
    await act(boss);
    game.time.now += QUIET_MINUTES * MINUTE;
    await aWhile();
    expect(posts()).toHaveLength(2);
  });

  test("where the bot can't post, the panel says so and keeps the report, and they resume once it can", async () => {
    const server = await withStory();
    const { boss, bob, report } = server;
    const { channelId, posts } = await announcedIn(server, (id) => game.discord.channels.deny(id, ['SendMessages']));
    await eventually(async () => (await boss.type('server')).text).toContain(`<#${channelId}>`);
    expect((await boss.press('Announcements')).text).toContain('could not post');
    expect(game.problems.splice(0)).toHaveLength(1);

    expect((await report(bob)).text).toContain('Reported');
    await eventually(() => game.problems).toHaveLength(1);
    game.problems.length = 0;
    expect((await boss.type('server')).text).toContain('**1** report');

    game.time.now += MINUTE;
    await announcedIn(server, (id) => game.discord.channels.allow(id));
    await eventually(posts).toMatchObject([{ text: expect.stringContaining('**1** report') }]);
    await eventually(async () => (await page(boss, 'Announcements')).text).not.toContain('could not post');
  });
});
