import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { deleting, saving } from '../../src/engine/core/records.ts';
import { defaultSettings, serverSettings } from '../../src/engine/server/settings.ts';
import { shelves } from '../../src/engine/story/shelf/shelves.ts';
import { openDatabase } from '../../src/store/open.ts';
import { entriesOf } from '../faults/suite.ts';
import { serverIn } from '../support/community.ts';
import { SERVER, startGame } from '../support/game.ts';
import { withStore } from '../support/load.ts';
import { geffen } from '../support/process.ts';

/** `geffen player` and `geffen shelf`, as processes of their own beside a running bot. */
export async function playerSuite(emptyDatabase, newFolder) {
  const url = emptyDatabase();
  const game = await startGame({ DATABASE_URL: url });
  const { keyv } = await openDatabase(url);
  afterAll(() => keyv.disconnect().then(game.stop));

  async function run(args, DATABASE_URL = url) {
    const command = geffen(args, newFolder(), { DATABASE_URL });
    return { code: await command.exited, out: command.stdout, err: command.stderr };
  }
  const player = (...args) => run(['player', ...args]);
  const says = (words) => ({ code: 0, out: expect.stringMatching(words), err: '' });
  const fails = (words) => ({ code: 1, out: '', err: expect.stringMatching(words) });
  const tracesOf = async ({ id }) =>
    Object.entries(await entriesOf(url)).flatMap(([key, text]) => (`${key}${text}`.includes(id) ? key : []));
  const damage = async (key) => keyv.set(key, (await keyv.get(key)).slice(0, -9));
  async function onTheBoard(name = 'Ada') {
    const who = game.person(name);
    await game.give(who, { coins: 7, servers: [{ id: SERVER, name }] });
    return who;
  }
  async function deleteOwn(who) {
    await who.type('data delete');
    return (await who.press('Delete everything')).text;
  }

  test('show prints the export for a pasted mention, and no control reaches the terminal', async () => {
    const ada = await onTheBoard('\u001b[2J\u009b31m\u202eAda');
    const { code, out } = await player('show', ` <@!${ada.id}> `);
    expect([code, JSON.parse(out)]).toEqual([0, await ada.exported()]);
    expect(out).toMatch(/^[ -~\n]+$/);
  });

  test('a bad or unknown id gets one line', async () => {
    const asked = [['ban', 'Ada'], ...['show', 'unban', 'delete'].map((name) => [name, '404'])];
    expect(await Promise.all(asked.map((args) => player(...args)))).toEqual([
      fails(/^"Ada" is not a user id.*\n$/),
      ...Array(3).fill(fails(/^Nothing is stored about 404.\n$/)),
    ]);
  });

  test('a ban works at once, outlasts both deletions, is in backups, and can be lifted', async () => {
    const ada = await onTheBoard();
    expect(await player('ban', ada.id)).toEqual(says(/^Banned \d+\.\n$/));
    expect((await ada.type('play')).text).toContain('banned');
    expect(await ada.exported()).toMatchObject({ coins: 7, bannedSince: expect.any(Number) });
    expect(await deleteOwn(ada)).toMatch(/^Your game is deleted.*ban is kept/s);
    expect(await player('delete', ada.id)).toEqual(says(/ban stays/));
    expect(await tracesOf(ada)).toEqual([`ban:${ada.id}`]);
    expect((await ada.type('fish')).text).toContain('banned');

    const [file, copy] = [join(newFolder(), 'backup'), emptyDatabase()];
    await run(['backup', file]);
    await run(['restore', file], copy);
    expect(await run(['player', 'ban', ada.id], copy)).toEqual(says(/already banned/));

    expect(await player('unban', ada.id)).toEqual(says(/^Unbanned/));
    expect((await ada.type('play')).private).toBe(false);
  });

  test("the host lists members' stories and removes one, which its readers, author and managers see at once", async () => {
    const HAT = readFileSync('docs/examples/lost-hat.yaml', 'utf8');
    const [here, there] = [serverIn(game), serverIn(game)];
    const [ada, bob] = [await here.member('Ada'), await there.member('Bob')];
    const send = (who, title) =>
      who.type('submit', { file: { name: 'a.yaml', bytes: HAT.replace('The Lost Hat', title) } });
    await send(ada, 'Rude');
    await here.boss.type('server');
    for (const label of ['Stories', 'Rude', 'Publish', 'Start a story night']) await here.boss.press(label);
    await send(ada, 'Rude');
    await send(bob, '"Ru\\u202eder"');
    await player('ban', bob.id);
    // More shelves than are read at once.
    const empty = Array.from({ length: 450 }, (_, index) => ({ id: String(1000 + index), lastNumber: 0, entries: [] }));
    await withStore(url, (store) =>
      store.update('0', (draft) => draft.set(...empty.map((each) => saving(shelves, each)))),
    );

    const list = (...args) => run(['shelf', 'list', ...args]);
    const [all, hers, his] = await Promise.all([list(), list('--server', here.guildId), list('--author', bob.id)]);
    expect(hers).toEqual(says(new RegExp(`^${here.guildId}_\\w+\\t${ada.id}\\tpublished,draft\\t"Rude"\\n$`)));
    expect(his).toEqual(says(/^[^\n]*\tdraft,banned\t"Ru[ -~]*der"\n$/));
    expect(all).toEqual({ code: 0, out: hers.out + his.out, err: '' });

    const [id] = hers.out.split('\t');
    expect(await run(['shelf', 'remove', id])).toEqual(says(/^Removed "Rude"/));
    expect((await here.boss.press(/Climb/)).text).toContain('not on the shelf here');
    expect((await tracesOf({ id })).filter((key) => key.includes('story-text'))).toEqual([]);
    expect((await ada.press('Your stories')).text).toContain("The bot's host removed it");
    await here.boss.type('server');
    expect((await here.boss.press('Who changed what')).text).toContain('host removed **Rude** by **Ada**');
    expect(await Promise.all([id, 'butler'].map((each) => run(['shelf', 'remove', each])))).toEqual(
      Array(2).fill(fails(/^No story has the id.*\n$/)),
    );

    await damage('shelf:1000');
    expect(await list()).toEqual({ code: 1, out: his.out, err: 'shelf:1000 could not be read (damaged).\n' });
    expect(await run(['shelf', 'remove', '1000_a'])).toEqual(fails(/^shelf:1000 is damaged.*\n$/));
  });

  test("a damaged ban is not its player's to delete, and the host can renew it", async () => {
    const ada = await onTheBoard();
    await keyv.set(`ban:${ada.id}`, '{');
    await deleteOwn(ada);
    expect(await tracesOf(ada)).toEqual([`ban:${ada.id}`]);
    expect(await player('ban', ada.id)).toEqual(says(/^Banned/));
    expect((await ada.type('play')).text).toContain('banned');
  });

  test('a deletion owns up to a measure by managers, and a damaged record of any kind can be deleted', async () => {
    const ada = await onTheBoard();
    const update = (change) => withStore(url, (store) => store.update('0', (draft) => draft.set(change)));
    await update(saving(serverSettings, { ...defaultSettings('55'), hidden: [ada.id] }));
    expect(await deleteOwn(ada)).toMatch(/^Your game is deleted.*managers/s);
    await damage('server:55');
    expect(await player('delete', ada.id)).toMatchObject({ code: 1, err: expect.stringContaining('server:55') });
    await update(deleting(serverSettings, '55'));
    expect(await tracesOf(ada)).toEqual([]);
  });

  test('the host shows and deletes a damaged save and reading, past pages of index keys that stay', async () => {
    const [ada, bob] = [await onTheBoard(), await onTheBoard('Bob')];
    await bob.press(/^1/, await ada.type('story', { story: 'butler' }));
    const others = Array.from({ length: 2500 }, (_, id) => ({ key: `index:score:1:coins:1:${id}`, value: '{}' }));
    await keyv.setMany(others);
    await damage(`player:${ada.id}`);
    const shown = await player('show', ada.id);
    expect([shown.code, JSON.parse(shown.out).unreadableSave]).toEqual([0, await keyv.get(`player:${ada.id}`)]);

    await damage(`table:${ada.id}.butler`);
    expect(await player('delete', ada.id)).toEqual(says(/^Deleted the data of \d+\.\n$/));
    expect(await tracesOf(ada)).toEqual([]);
    expect(await tracesOf(bob)).toHaveLength(4);
    expect(await keyv.deleteMany(others.map(({ key }) => key))).not.toContain(false);
  });

  test.each([
    ['\'{"value":\'', '{"value":'],
    ["''", ''],
    ['NULL', ''],
  ])('the owner of a save that holds %s exports it, deletes it and starts again', async (value, text) => {
    const ada = await onTheBoard();
    const earlier = await ada.type('data delete');
    await keyv.store.query(`UPDATE keyv SET value = ${value} WHERE key = 'player:${ada.id}'`);
    expect((await ada.press('Delete everything', earlier)).text).toContain('Your save is damaged');
    expect(await ada.exported()).toEqual({ id: ada.id, unreadableSave: text });
    expect((await ada.type('fish')).text).toMatch(/damaged.*\/data export.*\/data delete/);
    await ada.press('Delete my data');
    expect((await ada.press('Delete everything')).text).toContain('Everything about you is deleted');
    expect(await tracesOf(ada)).toEqual([]);
    expect((await ada.type('travel', { place: 'taal' })).private).toBe(false);
  });

  test('a save from a newer version is shown to the host, and deleted by nobody', async () => {
    const [ada, text] = [await onTheBoard(), '{"value":{"version":99}}'];
    const confirmation = await ada.type('data delete');
    await keyv.set(`player:${ada.id}`, text);
    expect((await ada.press('Delete everything', confirmation)).text).toContain('newer version');
    expect(await player('delete', ada.id)).toEqual(fails(/newer version/));
    expect(JSON.parse((await player('show', ada.id)).out).unreadableSave).toBe(text);
  });
}
