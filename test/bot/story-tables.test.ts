// Whose table it is: a party's belongs to those at it, and a reader's to the reader.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storyNight } from '../support/evening.ts';
import { startGame } from '../support/game.ts';
import { current } from '../support/person.ts';

const { game, folder, now, eventually, evening } = await storyNight();
const MINUTE = 60_000;
const LONGEST_ID = 'sentry'.padEnd(30, 'y');
let servers = 9_000_000_000_000_024_000n;
const fresh = (mode = 'party') => evening(mode, String(++servers));
const read = async (person, ...labels) => {
  for (const label of labels) await person.press(new RegExp(`${label}$`));
  return person.screen;
};

describe('a party', () => {
  test('is what a story with roles opens as, on a lobby, and deals the roles as it starts', async () => {
    const guildId = String(++servers);
    const [ada, bob] = [game.person('Ada', { guildId }), game.person('Bob', { guildId })];
    const lobby = await ada.type('story', { story: 'vault' });
    expect(lobby.text).not.toContain('At the gate');
    await bob.press('Join', lobby);
    expect((await ada.press('Start', now(lobby))).text).toMatch(/roles are dealt.*At the gate|At the gate.*are dealt/s);
    const roles = await Promise.all([ada, bob].map(async (each) => (await each.exported()).tables[0].role));
    expect(roles.sort()).toEqual(['cat', 'thief']);
  });

  test('starts at the beginning after a preview, and neither touches the other', async () => {
    const { ada, bob } = await fresh('private');
    await read(ada, 'Ring', 'Go on');
    await ada.type('story', { story: 'vault', mode: 'party' });
    const panel = await ada.press('Start');
    expect(panel).toMatchObject({ private: false, text: expect.stringContaining('At the gate') });

    await ada.type('story', { story: 'vault', mode: 'private' });
    expect((await read(ada, 'Knock')).text).toContain('At the desk');
    expect((await bob.press(/Creep$/, now(panel))).text).toMatch(/At the gate.*1 vote/s);
  });

  test('is brought back a week later by any of its members, and shown to anybody else', async () => {
    const { bob, di, press, decide } = await fresh();
    const panel = await decide([bob, 'Ring']);
    for (const command of ['story', 'play']) expect((await di.type(command)).text).toContain('Being played now');
    expect((await game.person('Stranger', { guildId: String(++servers) }).type('story')).text).not.toContain('now**');
    await press(bob, 'Go on');
    game.time.now += 7 * 24 * 60 * MINUTE;
    await game.restart();
    expect(await bob.type('story')).toMatchObject({ private: false, text: expect.stringContaining('At the door') });
    await eventually(panel).toContain('newer message');
  });

  test('cannot be finished by one member while the others are away', async () => {
    const { ada, bob, press, decide } = await fresh();
    await decide([bob, 'Ring']);
    await press(ada, 'Go on');
    await decide([ada, 'Knock']);
    expect((await decide([ada, 'Take'])).text).toMatch(/waits here.*At the desk|At the desk.*waits here/s);
    expect((await decide([bob, 'Take'])).text).toContain('Safe.');
  });

  test('goes on when its host leaves', async () => {
    const { ada, bob, cy, panel, press, decide } = await fresh();
    await decide([bob, 'Ring'], [cy, 'Ring']);
    await ada.type('data delete');
    await ada.press('Delete everything');
    await press(bob, 'Go on');
    await press(cy, 'Knock');
    await press(bob, 'Close the vote');
    expect(now(panel).text).toContain('At the desk');
  });

  test('deals no role on the last page to somebody who never voted', async () => {
    const { bob, di, press, decide, toTheDoor } = await fresh();
    await toTheDoor();
    await decide([bob, 'Knock']);
    expect((await press(di, 'Secret role')).text).toContain('too late');
    expect((await decide([bob, 'Take'])).text).not.toContain('Di');
  });

  test('lets everybody answer a question, and picks among the answers', async () => {
    const source = ':: Start\n(set: $name to (prompt: "Who goes there?", ""))Hello, $name.\n[[Bye]]\n\n:: Bye\nGone.';
    const header = ':: StoryTitle\nSentry\n\n:: StoryData\n{"format":"Harlowe","start":"Start"}\n\n';
    writeFileSync(join(folder, `${LONGEST_ID}.twee`), header + source);
    const host = await startGame({ STORIES_DIR: folder });
    const [ada, bob, cy] = ['Ada', 'Bob', 'Cy'].map((name) => host.person(name));
    const panel = await ada.type('story', { story: LONGEST_ID, mode: 'party' });
    const press = (person, label) => person.press(label, current(host.discord, panel));
    await bob.submit(await press(bob, /Answer/), 'A goose');
    await cy.submit(await press(cy, /Answer/), 'Nobody');
    expect((await press(ada, /^Close/)).labels.join()).toMatch(/A goose.*Nobody/);
    expect((await cy.exported()).tables).toMatchObject([{ answer: 'Nobody' }]);
    for (const each of [bob, ada]) await press(each, /A goose/);
    expect((await press(ada, /^Close/)).text).toContain('Hello, A goose.');
    await host.stop();
  });
});

describe('a reader', () => {
  test("who has been gone for two votes' time leaves the friends to carry on, and keeps their own place", async () => {
    const { ada, bob, panel, press } = await fresh('reader');
    for (const label of ['Ring', 'Go on']) await press(ada, label);
    await press(bob, 'Knock');
    expect((await press(bob, 'Carry on without the reader')).text).toContain('Give the reader a moment');
    game.time.now += 2 * MINUTE;
    const party = await press(bob, 'Carry on without the reader');
    expect((await bob.press('Close the vote', party)).text).toContain('At the desk');
    await eventually(panel).toContain('carried on');
    expect((await ada.type('story', { story: 'vault' })).text).toContain('At the door');
  });

  test('can still answer a question whose page has been edited', async () => {
    const file = join(folder, 'toll-bridge.yaml');
    const source = readFileSync('docs/examples/toll-bridge.yaml', 'utf8');
    writeFileSync(file, source);
    const host = await startGame({ STORIES_DIR: folder });
    onTestFinished(host.stop);
    const ada = host.person();
    const page = await ada.type('story', { story: 'toll-bridge' });
    const edited = source.replace('        to: toll\n', '        to: toll\n      - text: Run\n        to: wet\n');
    await host.restart(() => writeFileSync(file, edited));
    const answer = async () => ada.submit(await ada.press('Answer', current(host.discord, page)), 'Wren');
    // The first only brings the page up to date.
    await answer();
    expect((await answer()).labels.join()).toContain('Run');
  });

  test('keeps a private reading private unless they name it', async () => {
    const { ada } = await fresh('private');
    await read(ada, 'Ring');
    for (const mode of ['reader', 'party'])
      expect((await ada.type('story', { mode })).text).not.toContain('In the hall');
    expect(await ada.type('story')).toMatchObject({ private: true, text: expect.stringContaining('In the hall') });
  });

  test('gets a new reading when they pick a finished story from the list', async () => {
    const { ada } = await fresh('private');
    await read(ada, 'Ring', 'Go on', 'Knock', 'Take');
    await ada.type('story', { mode: 'reader' });
    while (!ada.screen.labels.includes('The Vault')) await ada.press('More');
    expect((await ada.press('The Vault')).text).toContain('At the gate');
  });

  test('finds the rolls in the story so far', async () => {
    const { ada } = await fresh('private');
    game.dice.roll = () => 0.99;
    const pages = [await read(ada, 'Ring', 'Go on', 'Heave', 'So far', 'Read from the start')];
    while (ada.screen.labels.includes('More')) pages.push(await ada.press('More'));
    expect(pages.map(({ text }) => text).join()).toMatch(/At the gate.*At the door.*Rolled 20/s);
  });
});

test("a shared story scores on the week's board even when its ending is not new", async () => {
  game.dice.roll = () => 0;
  const { ada, bob, press: pressFirst, decide, toTheDoor, panel } = await fresh();
  expect((await pressFirst(bob, 'Secret role')).text).toContain('The Cat');
  await toTheDoor();
  for (const label of ['Knock', 'Leave']) await decide([ada, label], [bob, label]);
  const before = JSON.stringify((await bob.exported()).weeks);
  expect(await bob.type('profile')).toMatchObject({ text: expect.stringContaining('Roles won: 1') });

  await ada.press('Play again', now(panel));
  const again = await ada.press('Start');
  const press = (person, label) => person.press(new RegExp(`${label}$`), now(again));
  for (const label of ['Creep', 'Go on', 'Knock', 'Leave']) {
    await press(bob, label);
    if (label !== 'Go on') for (const each of [label, 'Close the vote']) await press(ada, each);
  }
  expect(now(again).text).toContain('Safe.');
  expect(JSON.stringify((await bob.exported()).weeks)).not.toBe(before);
});
