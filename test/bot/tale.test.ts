import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { COINS_A_MINUTE } from '../../src/engine/wages.ts';
import { setBanned } from '../support/bans.ts';
import { serverIn } from '../support/community.ts';
import { startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { MINUTE } from '../support/night.ts';
import { seatedAt, taleIn, unescaped } from '../support/tale.ts';

const game = await startGame();
afterAll(game.stop);
afterEach(() => expect(game.logs.splice(0).filter(({ err }) => err)).toEqual([]));

const eventually = (board) => expect.poll(() => board().text, { timeout: 8000 });
const deleteData = async (person) => person.use((await person.type('data delete')).controls[0]);

async function begun(size, names) {
  const tale = await taleIn(game, size, names);
  await tale.begin();
  return tale;
}

/** Reads a server's tale in private, taking the choices that end in these words. */
async function read(reader, ...choices) {
  await reader.type('story', { mode: 'private' });
  await reader.use(reader.screen.controls.find(({ style }) => style === 1));
  for (const choice of choices) await reader.press(new RegExp(`${choice}$`));
  return reader.screen;
}
const WINNERS = ['one', 'two', 'three', 'four', 'five'].map((word) => `Ada ${word}`);

describe('the game', () => {
  test('four tell a tale on one message, in one call a press, and the best writer wins', async () => {
    const { people, board, write, vote, options, round, tell } = await begun(4);
    const [ada, bob] = people;
    expect(game.content.openings.all.some(({ text }) => unescaped(board().text).includes(text))).toBe(true);
    const typed = await write(ada, '  Ada   first ');
    expect(typed).toMatchObject({ calls: 1, message: { id: board().message.id } });
    expect(typed.text).not.toContain('Ada first');
    expect((await ada.press('My line')).text).toContain('Ada first');
    expect(ada.screen.labels).toContain('Lend me one');
    expect((await bob.press('My line', board())).text).toContain('no line');

    for (const each of people.slice(1)) await write(each, `${each.id.slice(-2)} second`);
    expect(options()).toHaveLength(4);
    expect(board().text).not.toMatch(/\*\*(Ada|Bob|Cy|Di)\*\*/);
    expect(await vote(ada, 'Ada first')).toMatchObject({ private: true, text: expect.stringContaining('is yours') });
    for (const each of people) await vote(each, each === ada ? `${bob.id.slice(-2)} second` : 'Ada first');
    expect(board().text).toMatch(/👑 \*\*Ada\*\*, 3 votes: Ada first\n-# \*\*Bob\*\*, one vote/);

    game.time.now += 2 * MINUTE;
    await round('two', 1);
    const { text } = await tell(['three', 'four', 'five', 'title']);
    expect(text).toMatch(/^## Ada title\n.*\nAda first\nBob two\nAda three\nAda four\nAda five\n/);
    expect(text).toMatch(/\*\*Ada\*\* takes the quill.*\*\*Ada\*\* 20 · \*\*Bob\*\* 9/s);
    for (const each of people) expect((await game.saveOf(each)).coins).toBe(2 * COINS_A_MINUTE);
  });

  test('it needs two, who get a third line from the bot, and take turns when they tie', async () => {
    const alone = await taleIn(game, 1);
    expect((await alone.begin()).text).toContain('at least 2');
    const { people, board, write, options, tell } = await begun(2);
    for (const each of people) await write(each, `${each.actor.name} so`);
    expect(options().filter((line) => game.content.spares.all.some(({ text }) => text === line))).toHaveLength(1);
    for (const each of people)
      await each.press(String(options().indexOf(each === people[0] ? 'Bob so' : 'Ada so') + 1), board());
    const { text } = await tell(['so', 'so', 'so', 'so', 'title']);
    const story = text.split('\n').slice(2, 6);
    expect(story.filter((line) => line === 'Ada so')).toHaveLength(2);
    expect(text).toContain('share the quill');
  });

  test('somebody who is stuck is lent a line in private, and can try another or write their own', async () => {
    const { people, board, write, options } = await begun(3);
    const [ada, bob, cy] = people;
    const quoted = ({ text }) => unescaped(text.match(/^> (.*)$/m)[1]);
    const first = await ada.press('Lend me one', board());
    const second = await ada.press('Try another');
    expect(first.private).toBe(true);
    expect(quoted(second)).not.toBe(quoted(first));
    await bob.press('Lend me one', board());
    await write(bob, 'My own after all');
    await write(cy, 'Mine too');
    expect(options().toSorted()).toEqual([quoted(second), 'My own after all', 'Mine too'].toSorted());
  });

  test('somebody watching can vote but not write, and can take their vote with their data', async () => {
    const { people, guildId, board, write, vote } = await begun(3);
    const [ada, bob, cy] = people;
    const [zed, yan] = ['Zed', 'Yan'].map((name) => game.person(name, { guildId }));
    expect((await write(zed, 'Let me in')).text).toContain('you are not in it');
    for (const each of people) await write(each, `${each.actor.name} line`);
    for (const each of [zed, yan]) await vote(each, 'Cy line');
    expect(board().text).toContain('0 of 3 have picked');
    expect((await yan.exported()).tales).toMatchObject([{ lines: [], pick: expect.any(Number) }]);
    await deleteData(yan);
    for (const [each, line] of [
      [ada, 'Cy line'],
      [bob, 'Ada line'],
      [cy, 'Bob line'],
    ])
      await vote(each, line);
    expect(board().text).toContain('👑 **Cy**, 2 votes');
  });

  test.each([
    ['a character', { character: hero({ name: 'Sir *Bold*' }) }, /🌀.*\*\*Sir \\\*Bold\\\*\*\*/],
    [
      'a record fish',
      { journal: { tuna: { count: 1, best: 3200 }, bangus: { count: 1, best: 9 } } },
      /🌀(?=.*Tuna)(?=.*3\.2 kg).*Bob/,
    ],
    ['a thing in a bag', { bag: { 'wits-tea': 1 } }, /🌀(?=.*Wits Tea).*Bob/],
  ])('a twist works in %s', async (_what, save, twist) => {
    const { people, round } = await begun(2);
    await game.give(people[1], save);
    expect((await round('one')).text).toMatch(twist);
  });

  test('a round goes on without somebody who is slow, and the tale breaks off when one is left', async () => {
    const { people, board, write, options } = await begun(2);
    await write(people[0], 'Only me');
    game.time.now += 2 * MINUTE;
    await eventually(board).toContain('Which line');
    expect(options()).toHaveLength(2);
    const left = await people[1].press('Leave', board());
    expect(left.text).toContain('breaks off');
    expect(left.labels).not.toContain('Offer to the shelf');
  });

  test('a line whose author deletes their data leaves the vote at once, and cannot win it', async () => {
    const { people, board, write, vote, numberOf } = await begun(5);
    const [ada, bob, cy, di, ed] = people;
    for (const each of people) await write(each, `${each.actor.name} line`);
    const [before, gone] = [board(), numberOf('Ed line')];
    await deleteData(ed);
    await eventually(board).not.toContain('Ed line');
    expect(board().labels).not.toContain(gone);
    expect((await ada.press(gone, before)).private).toBe(true);

    for (const each of [ada, bob]) await vote(each, 'Di line');
    await deleteData(di);
    await vote(cy, 'Bob line');
    expect(board().text).toContain('👑 **Bob**, one vote');
  });

  test('a line that misses its round is given back, however late it comes', async () => {
    const { people, board, write, vote } = await begun(3);
    const [ada, bob, cy] = people;
    const form = await cy.press('Write a line', board());
    for (const each of [ada, bob]) await write(each, `${each.actor.name} line`);
    await ada.press('Stop waiting', board());
    const givenBack = { private: true, text: expect.stringMatching(/has ended.*Worth the wait/s) };
    expect(await cy.submit(form, 'Worth the wait')).toMatchObject(givenBack);
    for (const each of people) await vote(each, each === ada ? 'Bob line' : 'Ada line');
    expect(await cy.submit(form, 'Worth the wait')).toMatchObject(givenBack);
    const last = await cy.press('Write a line', board());
    for (const each of [ada, bob]) await each.press('Leave', board());
    expect(await cy.submit(last, 'Worth the wait')).toMatchObject(givenBack);
  });

  test('a line that shows as nothing is refused', async () => {
    const { people, write } = await begun(3);
    await write(people[0], '\u2800\u200b');
    expect(people[0].screen.text).toContain('blank');
  });

  test("a finished tale's message loses the lines of an author who deletes their data, and stays for a day", async () => {
    const { people, board, tell } = await begun(3);
    const [ada, bob] = people;
    await tell();
    await deleteData(ada);
    await eventually(board).not.toContain('Ada three');
    expect((await bob.exported()).tales).toHaveLength(1);
    game.time.now += 25 * 60 * MINUTE;
    await expect.poll(async () => (await bob.exported()).tales ?? []).toEqual([]);
  });

  test('somebody who is barred loses their line, and cannot vote', async () => {
    const { people, write, vote, options, apply } = await begun(3);
    const [ada, bob, cy] = people;
    await write(cy, 'Cy line');
    await apply('Bar from shared play', cy);
    for (const each of [ada, bob]) await write(each, `${each.actor.name} line`);
    expect(options()).not.toContain('Cy line');
    expect((await vote(cy, 'Ada line')).private).toBe(true);
  });

  test('a restart keeps the lines, an open form and the votes', async () => {
    const { people, board, write, vote } = await begun(3);
    const [ada, bob, cy] = people;
    for (const each of [ada, bob]) await write(each, `${each.actor.name} line`);
    const form = await cy.press('Write a line', board());
    await game.restart(() => (game.time.now += 30 * MINUTE));
    await cy.submit(form, 'Cy line');
    await vote(ada, 'Cy line');
    await game.restart(() => (game.time.now += 30 * MINUTE));
    await vote(bob, 'Cy line');
    expect((await vote(cy, 'Ada line')).text).toContain('👑 **Cy**, 2 votes');
  });

  test.each(['en-US', 'es-ES', 'pt-BR'])('twelve of the longest lines and names fit in %s', async (locale) => {
    const where = { guildId: serverIn(game).guildId, locale, guildLocale: locale };
    const people = Array.from({ length: 12 }, (_, index) => game.person(`${'_*'.repeat(15)}${index + 10}`, where));
    const { begin, round } = await seatedAt(game, await people[0].type('tale'), people);
    await begin();
    const marks = (length) => (person) => person.id.slice(-3).padEnd(length, '*');
    for (let count = 0; count < 5; count++) await round('', count, marks(120));
    expect(unescaped((await round('', 0, marks(40))).text)).toContain(`## ${marks(40)(people[0])}`);
  });

  test('twelve lines of marks and long names fit, and stay text, in the game and on the shelf', async () => {
    const names = Array.from({ length: 12 }, (_, index) => `${'_*'.repeat(15)}${index + 10}`);
    const { people, board, round, publish } = await begun(12, names);
    const marks = (length) => (person) =>
      `${person.id.slice(-3)} @everyone <@${people[0].id}> [[a]] (if:) ${'#*'.repeat(60)}`.slice(0, length);
    for (let count = 0; count < 5; count++) await round('', 0, marks(120));
    await round('', 0, marks(40));
    expect(unescaped(board().text).split(marks(120)(people[0]))).toHaveLength(6);
    await publish();
    for (const { text } of [board(), await read(people[1])]) {
      expect(unescaped(text).replaceAll('\u200b', '')).toContain('[[a]] (if:) #*#*');
      expect(text).not.toMatch(/(?<!\\)(@everyone|<@|\[\[)/);
    }
  });
});

describe('on the shelf', () => {
  async function shelved(size = 3) {
    const tale = await begun(size);
    await tale.tell();
    await tale.publish();
    return tale;
  }

  test('one press offers it, and it is read only once a manager has published it', async () => {
    const { people, guildId, boss, board, tell, review } = await begun(3);
    const before = await tell();
    expect((await game.person('Zed', { guildId }).press('Offer to the shelf', before)).private).toBe(true);
    for (const each of people) await each.press('Offer to the shelf', before);
    await eventually(board).toContain('Offered');
    expect((await people[1].type('story')).text).not.toContain('Ada title');
    expect((await boss.type('server')).text).toMatch(/\b(1|one)\b.*waiting/i);
    expect((await review()).text).toContain('by a table of friends');
    expect((await boss.press(/^Read/)).text).toContain('Cy three');
    await review();
    await boss.press('Publish');

    const ending = await read(people[1], ...WINNERS);
    expect(ending.text).toContain('## Ada title');
    expect(ending.labels).not.toContain('Write on from here');
  });

  test('a later table writes on from a road not taken, and its lines join the story when approved', async () => {
    const { people, boss, review } = await shelved();
    const [ada, bob, cy] = people;
    const road = await read(bob, 'Ada one', 'Cy two');
    const lobby = await bob.press('Write on from here');
    expect(lobby).toMatchObject({ private: false, text: expect.stringContaining('Ada one\nCy two') });
    const later = await seatedAt(game, lobby, [bob, cy, ada]);
    await later.begin();
    const told = await later.tell(['a', 'b', 'c', 'd', 'e', 'sequel']);
    expect(told.text).toContain('Ada one\nCy two\nBob a');
    await cy.press('Offer to the shelf', told);
    expect((await bob.press('Write on from here', road)).text).toContain('already written on');
    expect((await read(cy, 'Ada one', 'Cy two')).text).not.toContain('Bob a');

    await review();
    await boss.press('Publish');
    expect((await read(ada, 'Ada one', 'Cy two', ...[...'abcde'].map((word) => `Bob ${word}`))).text).toContain(
      '## Bob sequel',
    );
  });

  /** A table that has told its tale from the road that `Cy two` is. */
  async function sequel(people, road, word) {
    const table = await seatedAt(game, await people[0].press('Write on from here', road), people);
    await table.begin();
    return table.tell([word, 'b', 'c', 'd', 'e', 'sequel']);
  }

  test('two tables that took the same road at once both join the story, and a third is told why not', async () => {
    const { people, boss, review } = await shelved(4);
    const [ada] = people;
    const road = await read(ada, 'Ada one', 'Cy two');
    const told = [];
    for (const word of ['north', 'south', 'east']) told.push(await sequel(people, road, word));
    for (const each of told.slice(0, 2))
      expect((await ada.press('Offer to the shelf', each)).text).toContain('Offered');
    expect((await ada.press('Offer to the shelf', told[2])).text).toContain('already written on');
    await review();
    await boss.press('Publish');
    const { text } = await read(people[1], 'Ada one', 'Cy two');
    expect(text.match(/north|south/g)).toHaveLength(8);
  });

  test('a road is open again once what was written on it is declined, and that cannot be offered again', async () => {
    const { people, boss, review } = await shelved();
    const [ada, bob] = people;
    const told = await sequel(people, await read(ada, 'Ada one', 'Cy two'), 'north');
    await ada.press('Offer to the shelf', told);
    await review();
    expect((await boss.press(/^Decline/)).text).toMatch(/is declined\.\n/);
    await ada.press('Offer to the shelf', told);
    expect((await boss.type('server')).text).not.toMatch(/\b(1|one)\b.*waiting/i);
    expect((await read(bob, 'Ada one', 'Cy two')).labels).toContain('Write on from here');
  });

  test('a losing line that is gone before the offer makes no road', async () => {
    const { people, tell, publish } = await begun(3);
    await tell();
    await deleteData(people[2]);
    await publish();
    const { text } = await read(people[1]);
    expect(text.match(/^\*\*\d\.\*\* .*/gm)).toHaveLength(2);
  });

  test("an author's lines are in their export alone, and the story plays on when they delete them", async () => {
    const { people, boss } = await shelved();
    const [ada, bob] = people;
    const exported = JSON.stringify(await bob.exported());
    expect(exported.match(/Bob five/g)).toHaveLength(2);
    expect(exported).not.toMatch(/Ada (one|title)/);

    await deleteData(ada);
    const ending = await read(bob, ...WINNERS.map(() => '…'));
    expect(ending.text).toContain('## …');
    await boss.type('server');
    for (const { text } of [ending, await bob.type('story'), await boss.press('Who changed what')])
      expect(text).not.toContain('Ada');
  });

  test("a banned author's lines and title are hidden until the ban is lifted", async () => {
    const [ada, bob] = (await shelved()).people;
    await setBanned(game, ada, true);
    for (const { text } of [await read(bob, ...WINNERS.map(() => '…')), await bob.type('story')])
      expect(text).not.toContain('Ada');
    await setBanned(game, ada, false);
    expect((await bob.type('story')).text).toContain('Ada title');
  });

  test('its lines go when a manager takes it off the shelf', async () => {
    const { people, boss, review } = await shelved();
    await review();
    await boss.press(/^Remove/);
    await boss.press(/^Remove/);
    expect((await people[1].exported()).tales).toHaveLength(1);
  });
});
