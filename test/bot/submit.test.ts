import { readFileSync } from 'node:fs';
import { ButtonStyle } from 'discord.js';
import { afterAll, describe, expect, test } from 'vitest';
import { hangingUntil } from '../../src/loopback/faults.ts';
import { openDatabase } from '../../src/store/open.ts';
import { entriesOf } from '../faults/suite.ts';
import { setBanned } from '../support/bans.ts';
import { startGame } from '../support/game.ts';
import { current, seen } from '../support/person.ts';

const game = await startGame();
afterAll(game.stop);
const HAT = readFileSync('docs/examples/lost-hat.yaml', 'utf8');
const isDownload = ({ method }) => method === 'GET';

let servers = 0n;
function community() {
  const guildId = String(900_000_000_000_003_000n + ++servers);
  const join = (name, more) => game.person(name, { guildId, ...more });
  const [boss, ada, bob] = [join('Boss', { granted: ['ManageGuild'] }), join('Ada'), join('Bob')];
  const send = (person, bytes = HAT, more = {}) =>
    person.type('submit', { file: { name: 'hat.yaml', bytes, ...more } });
  async function review() {
    await boss.type('server');
    await boss.press('Stories');
    return boss.press('The Lost Hat');
  }
  async function publish(text) {
    await send(ada, text);
    await review();
    return boss.press('Publish');
  }
  const keys = async () =>
    Object.keys(await entriesOf(game.settings.DATABASE_URL)).filter((key) => key.includes(guildId));
  const texts = async () => (await keys()).filter((key) => key.startsWith('story-text:'));
  async function history() {
    await boss.type('server');
    return (await boss.press('Who changed what')).text;
  }
  return { guildId, boss, ada, bob, history, send, review, publish, keys, texts };
}

describe('an author', () => {
  test('gets a private draft to play, which nobody else can find', async () => {
    const { ada, bob, send } = community();
    expect(await send(ada)).toMatchObject({ private: true, text: expect.stringContaining('saved as a draft') });
    expect(ada.screen.labels).not.toContain('Publish');
    const play = ada.screen.controls.find(({ label }) => label === 'Try it');
    expect(await ada.use(play)).toMatchObject({ private: true, text: expect.stringContaining('bakery roof') });
    expect((await bob.type('story')).text).not.toContain('Lost Hat');
    const forged = { custom_id: play.custom_id.replace(ada.id, bob.id) };
    expect((await bob.use(forged)).text).toContain('not on the shelf here');
  });

  test('is told of problems by line, and keeps the earlier draft', async () => {
    const { ada, send, texts } = community();
    await send(ada);
    const before = await texts();
    expect((await send(ada, HAT.replace('to: flour', 'to: <@1>'))).text).toMatch(
      /Line 3\d\\:\*\* No passage .*\\<\\@1/,
    );
    expect((await send(ada, Buffer.from(HAT, 'utf16le').fill(0xff, 0, 1))).text).toContain('not UTF');
    expect(await texts()).toEqual(before);
  });

  test('is told which files are read, if theirs is no story at all', async () => {
    const { ada, send } = community();
    expect((await send(ada, Buffer.from([0xff, 0xd8]), { name: 'hat.jpg' })).text).toContain('Publish to File');
  });

  test("turns a manager's blue button to the stories while a draft waits", async () => {
    const { boss, ada, send } = community();
    const blue = async () =>
      (await boss.type('server')).controls
        .filter(({ style }) => style === ButtonStyle.Primary)
        .map(({ label }) => label);
    expect(await blue()).toEqual(['Plan a game night']);
    await send(ada);
    expect(await blue()).toEqual(['Stories']);
  });

  test('replaces a draft by sending it again, and a manager cannot publish the one unread', async () => {
    const { boss, ada, send, review, texts } = community();
    await send(ada);
    await review();
    expect((await send(ada, `\ufeff${HAT.replace('bakery', 'brewery').replaceAll('\n', '\r\n')}`)).text).toContain(
      'has replaced',
    );
    expect(await texts()).toHaveLength(1);
    expect((await boss.press('Publish')).text).toContain('nothing changed');
  });

  test("reads a manager's reason, as plain text", async () => {
    const { boss, ada, send, review, texts } = community();
    await send(ada);
    await review();
    await boss.submit(await boss.press('Decline'), 'More *hats*');
    expect((await ada.press('Your stories')).text).toContain('> More \\*hats\\*');
    expect(await texts()).toEqual([]);
  });

  test('is never declined without a reason', async () => {
    const { boss, ada, send, review, texts } = community();
    await send(ada);
    await review();
    for (const blank of ['   ', '\u200b\u3164 \u2800'])
      expect((await boss.submit(await boss.press('Decline'), blank)).text).toContain('Give a reason');
    expect(await texts()).toHaveLength(1);
    expect((await boss.submit(await boss.press('Decline'), '👎')).text).toContain('is declined');
  });

  test('is asked for a title, so that one file without does not replace another', async () => {
    const { ada, send, texts } = community();
    for (const bytes of [':: Start\n[[Inn]]\n:: Inn\nYou sleep.', ':: StoryTitle\n \n:: Start\n[[Pit]]\n:: Pit\nOw.'])
      expect((await send(ada, bytes, { name: 'message.txt' })).text).toMatch(
        /What is this story called.*\n:: StoryTitle\n/s,
      );
    expect(await texts()).toEqual([]);
  });

  test('does not lose a new draft to the button that cleared an old refusal', async () => {
    const { boss, ada, send, review, texts } = community();
    await send(ada);
    await review();
    await boss.submit(await boss.press('Decline'), 'More hats');
    const declined = await ada.press('Your stories');
    await send(ada);
    expect((await ada.press('Clear this', declined)).text).toContain('out of date');
    expect(await texts()).toHaveLength(1);
  });

  test('exports what they sent, and deletes it with their data', async () => {
    const { ada, bob, publish, texts } = community();
    await publish();
    const { submissions, submittedTexts } = await ada.exported();
    expect(submissions).toMatchObject([{ name: 'The Lost Hat' }]);
    expect(submittedTexts[0].json).toContain('bakery roof');
    await bob.type('story', { story: 'lost hat' });
    await ada.type('data delete');
    await ada.press('Delete everything');
    expect(await texts()).toEqual([]);
    expect(JSON.stringify(await entriesOf(game.settings.DATABASE_URL))).not.toContain(ada.id);
    expect((await bob.press(/Climb/)).text).toContain('not on the shelf here');
  });
});

describe('outside the play channels', () => {
  async function keptElsewhere() {
    const server = community();
    const { boss, ada, send } = server;
    const draft = await send(
      ada,
      HAT.replace('    choices:', '    asks: { text: Who?, into: name }\n    choices:').concat(
        'variables: { name: you }',
      ),
    );
    const panel = await boss.type('server');
    await boss.use(
      panel.controls.find(({ label }) => !label),
      panel,
      ['11'],
    );
    return { ...server, draft };
  }

  test('a draft can be tried to its end, and again, by a manager or its author', async () => {
    const { boss, ada, review, draft } = await keptElsewhere();
    for (const [person, screen] of [
      [boss, await review()],
      [ada, draft],
    ]) {
      const question = await person.press('Try it', screen);
      await person.submit(await person.use(question.controls[0]), 'Me');
      const roof = await person.press(/Climb/);
      expect((await person.press('So far')).text).toContain('Climb straight up');
      expect(await person.press(/Lunge/, roof)).toMatchObject({
        private: true,
        text: expect.stringContaining('flour'),
      });
      expect((await person.press('Play again')).text).toContain('bakery roof');
    }
  });

  test('a published story is not played, and whoever publishes it is told where to go', async () => {
    const { boss, review } = await keptElsewhere();
    await review();
    const { text, labels } = await boss.press('Publish');
    expect([text.includes('<#11>'), labels.includes('Start a story night')]).toEqual([true, false]);
    expect((await boss.type('story', { story: 'lost hat' })).text).toContain('Geffen plays in <#11>');
  });
});

describe('a banned author', () => {
  test('has no story on the shelf until the ban is lifted, and their readers keep their places', async () => {
    const { boss, ada, bob, send, publish, review } = community();
    await publish();
    await send(ada, HAT.replace('gutter', 'chimney'));
    const waiting = await review();
    await bob.type('story', { story: 'lost hat' });
    const roof = await bob.press(/Climb/);

    await setBanned(game, ada, true);
    expect((await bob.press(/Lunge/, roof)).text).toContain('not on the shelf here');
    expect((await bob.type('story')).text).not.toContain('Lost Hat');
    expect(await bob.suggestions('story', 'story', 'lost hat')).not.toContainEqual(
      expect.objectContaining({ name: expect.stringContaining('Lost Hat') }),
    );
    expect((await boss.press('Try it', waiting)).text).toContain('not on the shelf here');
    expect((await boss.press('Publish', waiting)).text).toContain('nothing changed');
    expect((await boss.type('server')).text).not.toContain('waiting');
    expect((await boss.press('Stories')).text).toContain('None yet');
    // Beginning another story here is when a save forgets those that are gone.
    await send(bob, HAT.replace('The Lost Hat', 'Another Hat'));
    await bob.press('Try it');

    await setBanned(game, ada, false);
    expect((await bob.press(/Lunge/, roof)).text).toContain('into the flour');
    expect((await review()).text).toContain('An update is waiting');
  });
});

describe('a published story', () => {
  test('is named in the history at each verdict, until its author deletes their data', async () => {
    const { boss, ada, send, publish, review, history } = community();
    await publish();
    await send(ada, HAT.replace('gutter', 'chimney'));
    await review();
    await boss.submit(await boss.press('Decline'), 'No');
    await review();
    await boss.press('Remove');
    await boss.press('Remove');
    expect((await history()).match(/\w+(?= \*\*The Lost Hat\*\* by \*\*Ada)/g)).toEqual([
      'removed',
      'declined',
      'published',
    ]);
    expect((await ada.exported()).serverChanges).toMatchObject(Array(3).fill({ story: 'The Lost Hat' }));
    expect(JSON.stringify(await boss.exported())).not.toContain('Lost Hat');
    await ada.press('Delete everything', await ada.type('data delete'));
    expect(await history()).toContain('published a story by somebody since forgotten');
  });

  test("is on its own server's shelf alone, with its author's name", async () => {
    const [here, there] = [community(), community()];
    await here.publish();
    expect((await here.bob.type('story')).text).toContain('**The Lost Hat** by **Ada**');
    const [{ value }] = await here.bob.suggestions('story', 'story', 'lost');
    await game.restart();
    expect((await here.bob.type('story', { story: value })).text).toContain('bakery roof');
    for (const guildId of [there.guildId, undefined]) {
      const abroad = game.person('Bob', { id: here.bob.id, guildId });
      expect((await abroad.type('story')).text).not.toContain('Lost Hat');
      expect((await abroad.type('story', { story: value })).text).not.toContain('bakery');
    }
  });

  test('is voted on like any other, pays nothing, and earns no achievement', async () => {
    const { boss, ada, bob, send } = community();
    await send(boss);
    await boss.press('Publish');
    const panel = await boss.press('Start a story night');
    const press = (person, label) => person.press(label, current(game.discord, panel));
    for (const voter of [ada, bob]) await press(voter, /Wish/);
    await press(boss, 'Close the vote');
    expect((await press(ada, /Ask it/)).text).toMatch(/Hats Off[\s\S]*Sent in by \*\*Boss/);
    expect((await game.saveOf(bob)).coins).toBe(0);
    expect((await bob.type('journal')).labels.join()).not.toContain('Claim');
  });

  test('keeps its readers where they are through an update, until it is removed', async () => {
    const { boss, bob, publish, review, texts } = community();
    await publish();
    await bob.type('story', { story: 'lost hat' });
    await bob.press(/Climb/);
    await publish(HAT.replace('gutter', 'chimney'));
    expect((await bob.type('story')).text).toContain('far end of the chimney');
    await review();
    await boss.press('Remove');
    await boss.press('Remove');
    expect((await bob.press(/Lunge/)).text).toContain('not on the shelf here');
    expect(await texts()).toEqual([]);
  });

  test('has no live link, invite or mention, however it is pieced together', async () => {
    const { boss, bob, publish, review } = community();
    const live =
      '<@&1> </play:1> [a](https://a.example) discord.gg/abc @everyone https:{slash}/b.example https:**//**c.example';
    const text = HAT.replace('blurb: A', `variables: { slash: / }\ncredit: "${live}"\nblurb: https://d.example A`)
      .replace('A hat sits', `${live} A hat sits`)
      .replace('text: Climb straight up', `text: "${live}"`);
    await publish(text);
    await review();
    const screens = [await boss.press('Read every word'), await bob.type('story'), await bob.press('The Lost Hat')];
    screens.push(await bob.press(/^2\./), await bob.press(/Lunge/));
    for (const { text } of screens) expect(text).not.toMatch(/<@&|<\/play|\]\(|:\\?\/\/|discord\.gg|@everyone/);
    expect(screens[0].text).toContain('It tips itself to you');
  });

  const pressing = async (person, ...labels) => {
    for (const label of labels) await person.press(label);
  };

  test.each([
    ['a manager removes it', ({ boss, review }) => review().then(() => pressing(boss, 'Remove', 'Remove'))],
    [
      'its author takes it down',
      ({ ada }) => ada.type('story').then(() => pressing(ada, 'Write your own', 'Take it down', 'Take it down')),
    ],
    ['its author deletes their data', ({ ada }) => ada.type('data delete').then(() => ada.press('Delete everything'))],
    [
      "the server's data is erased while its author is banned",
      async ({ boss, ada }) => {
        await setBanned(game, ada, true);
        await boss.type('server');
        await pressing(boss, 'Erase server data', 'Erase it all');
      },
    ],
  ])('leaves neither its text nor the counts of its choices when %s', async (_way, takeOff) => {
    const server = community();
    const { bob, publish, keys } = server;
    const parts = async () => (await keys()).filter((key) => /^(precedents|story-text):/.test(key));
    await publish();
    await bob.type('story', { story: 'lost hat' });
    await pressing(bob, /Wish/, /Ask it/);
    await publish(HAT.replace('gutter', 'chimney'));
    expect(await parts()).toHaveLength(2);
    await takeOff(server);
    expect(await parts()).toEqual([]);
  });

  test("goes with the server's data", async () => {
    const { boss, publish, keys } = community();
    await publish();
    await boss.type('server');
    await boss.press('Erase server data');
    await boss.press('Erase it all');
    expect((await keys()).filter((key) => /shelf|story-text|story-source/.test(key))).toEqual([]);
  });
});

const twee = (passages) =>
  Object.entries({ StoryTitle: 'Tale', StoryData: '{"format":"Harlowe","start":"Start"}', ...passages })
    .map(([name, text]) => `:: ${name}\n${text}\n`)
    .join('\n');

describe('a Twine story', () => {
  const LONG = 'The road goes on. '.repeat(250);
  function shelf() {
    const { boss, bob, send } = community();
    async function publish(passages) {
      await send(boss, twee(passages), { name: 'story.twee' });
      await boss.press('Publish');
    }
    return { boss, bob, publish, open: (more) => bob.type('story', { story: 'tale', ...more }) };
  }

  test('goes on from what was its ending, once it has another chapter', async () => {
    const { bob, publish, open } = shelf();
    await publish({ Start: '[[Inn]]', Inn: 'You sleep.' });
    await open();
    await bob.press(/Inn/);
    await publish({ Start: '[[Inn]]', Inn: 'You sleep.\n[[Wake]]', Wake: 'Morning.' });
    expect((await open()).text).toContain('You sleep.');
    expect((await bob.press(/Wake/)).text).toContain('Morning.');
  });

  test('still ends for a reader who was part of the way through an ending that is now shorter', async () => {
    const { bob, publish, open } = shelf();
    await publish({ Start: '[[Inn]]', Inn: LONG });
    await open();
    await bob.press(/Inn/);
    await publish({ Start: '[[Inn]]', Inn: 'You sleep.' });
    await open();
    await bob.press('Read on');
    expect(Object.values((await bob.exported()).stories)).toMatchObject([{ found: ['Inn'] }]);
  });

  test('does not take an old Read on for a choice', async () => {
    const { bob, publish, open } = shelf();
    const ends = { Pit: 'You fall.', Inn: 'You sleep.' };
    await publish({ Start: `${LONG}\n[[Pit]]\n[[Inn]]`, ...ends });
    await open();
    await publish({ Start: 'A fork.\n[[Pit]]\n[[Inn]]', ...ends });
    expect((await bob.press('Read on')).text).toContain('A fork.');
  });

  test('leaves nothing in a save once it is gone and its reader begins another', async () => {
    const { boss, send, keys } = community();
    await send(boss);
    await boss.press('Try it');
    await boss.type('story');
    await boss.press('Write your own');
    await boss.press('Withdraw the draft');
    await send(boss, twee({ Start: '[[Inn]]', Inn: 'You sleep.' }), { name: 'story.twee' });
    await boss.press('Try it');
    expect(Object.keys((await boss.exported()).stories)).toHaveLength(1);
    expect((await keys()).filter((key) => key.startsWith('table:'))).toHaveLength(1);
  });

  test('fits a message with 25 long choices and a vote', async () => {
    const { bob, publish, open } = shelf();
    const links = Array.from({ length: 25 }, (_, index) => `[[${index} ${'word '.repeat(60)}->Inn]]`);
    await publish({ StoryTitle: 'Tale '.repeat(40), Start: `${LONG}\n${links.join('\n')}`, Inn: LONG });
    await open({ mode: 'party' });
    while (bob.screen.labels.includes('Read on')) await bob.press('Read on');
    const menu = bob.screen.controls.find(({ options }) => options);
    expect((await bob.use(menu, bob.screen, [menu.options[24].value])).labels).toContain('Close the vote');
    expect((await bob.press('Close the vote')).text).toContain('The road goes on.');
  });

  test('marks bold within bold once', async () => {
    const { publish, open } = shelf();
    await publish({ Start: `**(display: "Shout")**\n[[Inn]]`, Shout: '**Halt**', Inn: 'You sleep.' });
    expect((await open()).text).toMatch(/^\*\*Halt\*\*$/m);
  });

  test('cuts short a page that repeats itself into a book', async () => {
    const { bob, publish, open } = shelf();
    const book = '(display: "Page")'.repeat(100);
    await publish({ Start: '[[Book]]\n[[Inn]]', Book: book, Page: LONG, Inn: 'You sleep.' });
    await open();
    expect((await bob.press(/Book/)).labels).not.toContain('Read on');
  });
});

describe('a file', () => {
  test.each([
    ['too large, whatever it claims', { size: 10 }, 'larger than 2 MB', 'a'.repeat(2_000_001)],
    ['on another origin', { url: 'http://127.0.0.1:1/hat.yaml' }, 'was not fetched', HAT],
  ])('%s is refused', async (_kind, more, message, bytes) => {
    const { ada, send } = community();
    expect(await send(ada, bytes, more)).toMatchObject({ private: true, text: expect.stringContaining(message) });
  });

  test('that is slow to come delays nobody, and is waited for in private', async () => {
    const { ada, bob, send } = community();
    const arrival = Promise.withResolvers();
    const asked = game.discord.spoilNext(isDownload, hangingUntil(arrival.promise));
    const exchange = game.discord.command(ada.actor, 'submit', { file: { name: 'hat.yaml', bytes: HAT } });
    await asked;
    expect((await bob.type('bag')).calls).toBe(1);
    expect((await send(ada)).text).toContain('still being read');
    await expect.poll(() => exchange.calls, { timeout: 4000 }).toBe(1);
    arrival.resolve();
    expect(await seen(exchange)).toMatchObject({ private: true, calls: 2, text: expect.stringContaining('saved') });
  });

  test('is not fetched in a DM, or past the rate', async () => {
    const { ada, send } = community();
    expect((await send(game.person('Cy', {}))).text).toContain("goes on a server's shelf");
    for (let sent = 0; sent < 10; sent++) await send(ada, '', { size: 3e6 });
    expect((await send(ada)).text).toContain('10 files in 10 minutes');
    game.time.now += 600_000;
    expect((await send(ada)).text).toContain('saved');
  });
});

test("a manager can erase a server's damaged settings, which stop play there", async () => {
  const { guildId, boss, ada } = community();
  const { keyv } = await openDatabase(game.settings.DATABASE_URL);
  await keyv.set(`server:${guildId}`, '{');
  await keyv.disconnect();
  await ada.type('play');
  expect((await ada.press('Erase server data')).text).toContain('Manage Server');
  await boss.type('server');
  await boss.press('Erase server data');
  await boss.press('Erase it all');
  expect((await ada.type('play')).private).toBe(false);
});

test('a story is saved though the clock moves on between the runs of its rule', async () => {
  let now = game.time.now;
  const ticking = await startGame({}, (opened) => ({ ...opened, clock: () => ++now }));
  const answer = await ticking.person().type('submit', { file: { name: 'hat.yaml', bytes: HAT } });
  await ticking.stop();
  expect(answer.text).toContain('saved as a draft');
});
