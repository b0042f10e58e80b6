import { ComponentType } from 'discord.js';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { NOBODY } from '../../src/engine/player.ts';
import { packagePath } from '../../src/paths.ts';
import { entriesOf } from '../faults/suite.ts';
import { setBanned } from '../support/bans.ts';
import { startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { current } from '../support/person.ts';

const DAY = 86_400_000;
const drawn = [];
/** Notes what each screen would have drawn for a player. The bot's own redraws come at any moment. */
function notingPictures(game) {
  for (const handler of game.registry.actions.values()) {
    const { draw } = handler;
    handler.draw = (...args) => {
      const screen = draw(...args);
      if (args[0].player.id !== NOBODY) drawn.push(screen.picture);
      return screen;
    };
  }
  return game;
}
const game = await startGame({ TRADE_MIN_AGE_HOURS: '0' }, notingPictures);
afterAll(game.stop);

let servers = 0n;
const picker = ({ screen }) => screen.controls.find(({ label }) => !label);

/** A server of its own, with a manager and two members who play there. */
async function community() {
  const guildId = String(900_000_000_000_002_000n + ++servers);
  const join = (name, more) => game.person(name, { guildId, ...more });
  const [boss, ada, bob] = [join('Boss', { granted: ['ManageGuild'] }), join('Ada'), join('Bob')];
  for (const [each, coins] of [
    [ada, 900],
    [bob, 500],
  ]) {
    await game.give(each, { coins });
    await each.type('travel', { place: 'taal-lake' });
  }
  async function apply(label, { actor }) {
    await boss.type('server');
    await boss.press('Members');
    await boss.use(picker(boss), boss.screen, [actor]);
    return boss.press(label);
  }
  async function keepTo(...channels) {
    await boss.type('server');
    return boss.use(picker(boss), boss.screen, channels);
  }
  return { guildId, join, boss, ada, bob, apply, keepTo };
}

const inAnotherServer = (person) => Object.assign(game.person(), { actor: { ...person.actor, guildId: '77' } });

test('the panel is private, and each press needs Manage Server again', async () => {
  const { boss, ada, join } = await community();
  expect(game.discord.commands.find(({ name }) => name === 'server').default_member_permissions).toBe('32');
  for (const each of [ada, game.person('Alone', {})])
    expect((await each.type('server')).text).toContain('Manage Server');
  expect((await join('Admin', { granted: ['Administrator'] }).type('server')).text).toContain('This server');

  const panel = await boss.type('server');
  expect(panel).toMatchObject({ private: true, calls: 1 });
  const channels = picker(boss);
  boss.actor.granted = [];
  const forAnybody = ['Plan a game night', 'A page a day'];
  for (const control of panel.controls.filter(({ label }) => !forAnybody.includes(label)))
    expect(
      (
        await boss.use(
          panel.options.find(({ select }) => select === control.custom_id) ?? control,
          panel,
          control === channels ? ['1'] : undefined,
        )
      ).text,
    ).toContain('Manage Server');
  expect((await ada.type('fish')).private).toBe(false);
});

describe('channels', () => {
  test('elsewhere a member gets a private pointer, and nothing is spent', async () => {
    const { boss, ada, keepTo } = await community();
    const lake = ada.screen;
    expect((await keepTo('11', '12')).text).toContain('<#11> <#12>');
    const before = await game.saveOf(ada);
    for (const answer of [
      await ada.type('fish'),
      await ada.press(/Cast/, lake),
      await ada.type('bag'),
      await ada.type('travel', { place: 'zzz' }),
    ])
      expect(answer).toMatchObject({ private: true, kind: 'reply', text: expect.stringContaining('<#11> <#12>') });
    expect(await ada.exported()).toMatchObject({ coins: 900 });
    expect(await game.saveOf(ada)).toEqual(before);
    expect((await inAnotherServer(ada).type('fish')).private).toBe(false);

    await boss.press('Play everywhere');
    expect((await ada.type('fish')).private).toBe(false);
  });

  test('of every kind that takes a command can be picked', async () => {
    const { boss } = await community();
    await boss.type('server');
    expect(picker(boss)).toMatchObject({ type: ComponentType.ChannelSelect });
    expect(picker(boss)).not.toHaveProperty('channel_types');
  });

  test("a chosen channel's threads are included, and a thread can be chosen alone", async () => {
    const { join, keepTo } = await community();
    await keepTo('11', '31');
    const plays = async (channelId, parentId) => !(await join('Cy', { channelId, parentId }).type('bag')).private;
    expect([await plays('11'), await plays('21', '11'), await plays('31', '13')]).toEqual([true, true, true]);
    expect([await plays('13'), await plays('32', '13')]).toEqual([false, false]);
  });
});

describe('a member', () => {
  test('is taken off the boards from the board itself, here only, and put back, with no save changed', async () => {
    const { boss, ada, bob } = await community();
    await inAnotherServer(ada).type('travel', { place: 'geffen' });
    const before = await game.saveOf(ada);
    await boss.type('server');
    for (const label of ['Members', 'Pick from a board', 'Ada · 900 coins', 'Take off the boards'])
      await boss.press(label);
    expect((await bob.type('leaderboard', { board: 'coins' })).text).toMatch(
      /^## 🏆 .*\n🥇 \*\*Bob\*\* · 500 coins\n\*\*You/,
    );
    expect((await ada.type('leaderboard', { board: 'coins' })).text).toContain("not on this server's boards");
    expect((await inAnotherServer(bob).type('leaderboard', { board: 'coins' })).text).toContain('Ada');
    expect([await game.saveOf(ada), await game.saveOf(boss)]).toEqual([before, undefined]);

    for (const label of ['Members', 'Ada · off the boards', 'Put back on the boards']) await boss.press(label);
    expect((await bob.type('leaderboard', { board: 'coins' })).text).toContain('🥇 **Ada**');
  });

  test('who is off the boards neither holds a record nor sets one', async () => {
    const { ada, bob, apply } = await community();
    await apply('Take off the boards', ada);
    const huge = { count: 1, best: 9e9 };
    expect((await ada.type('fish')).text).not.toContain('server record');
    await game.give(ada, { journal: { tilapia: huge, 'scaleless-blackfish': huge } });
    expect((await bob.type('fish')).text).toContain('server record');
  });

  test('has their character masked in text and pictures, here only', async () => {
    const { ada, apply } = await community();
    await game.give(ada, { character: hero({ name: 'Rudeword' }) });
    expect((await apply('Mask the name', ada)).text).toContain('Rudeword');
    drawn.length = 0;
    const shown = [await ada.type('character'), await ada.type('fish')].map(({ text }) => text);
    expect(JSON.stringify([shown, drawn])).not.toContain('Rudeword');
    expect([drawn[0].of.name, drawn[1].of.caption]).toEqual(['Somebody Mysterious', 'Somebody Mysterious']);
    expect((await inAnotherServer(ada).type('character')).text).toContain('Rudeword');
  });

  test('who is barred cannot vote, trade or read in public, even after deleting their data', async () => {
    const { ada, bob, apply } = await community();
    await bob.type('story', { story: 'cake-barge' });
    const story = await bob.press('Start');
    const offer = await ada.type('trade', { friend: bob.actor, give: 'coins' });
    await apply('Bar from shared play', ada);
    expect((await bob.press('Accept', offer)).text).toContain("can't trade here");
    await ada.type('data delete');
    await ada.press('Delete everything');
    await game.give(ada, { coins: 5 });
    for (const attempt of [
      () => ada.press(/^1/, story),
      () => ada.press('Secret role', story),
      () => ada.press('Move down', story),
      () => ada.type('story', { story: 'butler' }),
      () => ada.type('trade', { friend: bob.actor, give: 'coins' }),
    ])
      expect(await attempt()).toMatchObject({ private: true, text: expect.stringContaining('barred') });
    expect((await ada.type('story', { story: 'butler', mode: 'private' })).text).toContain('read by');
    expect((await ada.exported()).measures).toEqual([{ server: ada.actor.guildId, applied: ['barred'] }]);
  });

  test('who is barred during a story leaves it, and if they are its reader it stops', async () => {
    const { ada, bob, join, apply } = await community();
    const party = await bob.type('story', { story: 'butler', mode: 'party' });
    const voting = await ada.press(/^2/, party);
    await apply('Bar from shared play', ada);
    expect((await bob.press('Close the vote', voting)).text).toContain('no votes');
    const story = await bob.type('story', { story: 'butler', mode: 'reader' });
    await apply('Bar from shared play', bob);
    expect((await join('Cy').press(/^1/, story)).text).toContain('it has stopped');
    expect((await inAnotherServer(bob).press(/^1/, story)).text).toContain('barred');
  });

  test('who is masked is not named by a story that they take to another server', async () => {
    const { ada, apply } = await community();
    await apply('Mask the name', ada);
    const story = await ada.type('story', { story: 'butler' });
    await inAnotherServer(ada).type('story');
    await expect.poll(() => current(game.discord, story).text).toContain('newer message');
    expect(current(game.discord, story).text).not.toContain('Ada');
  });

  test('whose nickname is an invite is only mentioned', async () => {
    const { join } = await community();
    const pest = join('discord.gg/abuse');
    expect((await pest.type('story', { story: 'butler' })).text).toContain(`read by <@${pest.id}>`);
  });

  test('who plays only elsewhere is not described', async () => {
    const [{ apply }, { ada }] = [await community(), await community()];
    await game.give(ada, { character: hero({ name: 'Faraway' }) });
    expect((await apply('Mask the name', ada)).text).not.toMatch(/Faraway|Ada/);
  });
});

describe('a name', () => {
  const name = async (person, typed) => {
    await person.type('character');
    return person.submit(await person.press(/Create|Rename/), typed);
  };

  test.each([
    'discord.gg/abc',
    'DISCORD . GG abc',
    'ｘ．ｃｏｍ',
    'http://a',
    'www.x',
    'bit.ly/x',
    'nitro.gift',
    'SPAM.DE',
    '日本.com',
    'пример.рф',
    '1.2.3.4/x',
    'go\u200b.c\u200bom',
    'gg/abc',
  ])('%s is refused, and masked if it is already saved', async (link) => {
    const ada = game.person();
    expect((await name(ada, link)).text).toContain('link or an invite');
    await game.give(ada, { character: hero({ name: link }) });
    expect((await ada.type('character')).text).toContain('## 🧙 Somebody Mysterious');
  });

  test.each(['Dr.No', 'St. John', 'J.R.R. Fish', 'Discordia', 'Egg/Spoon', 'GG/WP', 'Sir.Link'])(
    '%s is only a name',
    async (typed) => {
      expect((await name(game.person(), typed)).private).toBe(false);
    },
  );
});

test('activity counts each person once a day and once a week, and touches its record only then', async () => {
  const { guildId, boss, ada, bob, join } = await community();
  const record = async () => JSON.stringify((await entriesOf(game.settings.DATABASE_URL))[`activity:${guildId}`]);
  const counted = await record();
  await ada.type('fish');
  expect(await record()).toBe(counted);
  expect(counted).not.toContain(ada.id);

  game.time.now += 6 * DAY;
  await ada.type('fish');
  await join('Cy').type('story', { story: 'butler' });
  await join('Di').type('story', { story: 'cake-barge', mode: 'private' });
  await boss.type('server');
  const { text } = await boss.press('Activity');
  expect(text).toMatch(
    /Today:\*\* 3 played, of whom 1 .*days:\*\* 4 played, of whom 1 .*Butler.*: 1 begun, 0 finished$/s,
  );
  expect(
    drawn
      .at(-1)
      .of.days.slice(-7)
      .map(({ played }) => played),
  ).toEqual([2, 0, 0, 0, 0, 0, 3]);

  game.time.now += 7 * DAY;
  await bob.type('fish');
  await boss.type('server');
  expect((await boss.press('Activity')).text).toMatch(/days:\*\* 1 played, of whom 1 /);
});

test('the history says who changed what, and erasing leaves only its players and who erased it', async () => {
  const { guildId, boss, ada, bob, apply, keepTo } = await community();
  await bob.type('story', { story: 'butler' });
  while (bob.screen.labels.some((label) => /^1/.test(label))) await bob.press(/^1/);
  await apply('Bar from shared play', ada);
  await keepTo('11');
  expect((await boss.press('Who changed what')).text).toMatch(
    new RegExp(`<@${boss.id}> kept Geffen to <#11>.*<@${boss.id}> barred \\*\\*Ada`, 's'),
  );
  await boss.type('data delete');
  await boss.press('Delete everything');
  await boss.type('server');
  expect((await boss.press('Who changed what')).text).toContain('somebody since forgotten barred');

  const keys = async () =>
    JSON.stringify(await entriesOf(game.settings.DATABASE_URL)).match(new RegExp(`[\\w-]+(?=:${guildId}[".])`, 'g'));
  await expect
    .poll(async () => new Set(await keys()))
    .toEqual(new Set(['server', 'server-history', 'activity', 'precedents']));
  const before = await game.saveOf(ada);
  for (const label of ['Server panel', 'Erase server data', 'Erase it all']) await boss.press(label);
  await expect.poll(async () => new Set(await keys())).toEqual(new Set(['server-history']));
  expect(await game.saveOf(ada)).toEqual(before);
  await boss.press('Server panel');
  expect((await boss.press('Who changed what')).text).toMatch(
    new RegExp(`^## .*\\n- <@${boss.id}> erased this server's data, <t:\\d+:R>$`),
  );
  expect((await ada.type('story', { story: 'butler' })).private).toBe(false);
});

test('the history names the language that was chosen', async () => {
  const { boss } = await community();
  await boss.type('server');
  await boss.press(/português/i);
  expect((await boss.press('Who changed what')).text).toMatch(/chose \*\*português/i);
});

test('no two menus of a board read alike, and each says which fish it holds', async () => {
  const shipped = await startGame({}, undefined, packagePath('content'));
  onTestFinished(shipped.stop);
  const boss = shipped.person('Boss', { guildId: '9', granted: ['ManageGuild'] });
  await boss.type('server');
  await boss.press('Members');
  const screens = [await boss.press('Pick from a board'), await boss.type('leaderboard', { board: 'tilapia' })];
  for (const { controls } of screens) {
    const menus = controls.filter(({ options }) => options);
    expect(menus.length).toBeGreaterThan(1);
    for (const { placeholder, options } of menus)
      expect(placeholder).toBe(`Heaviest fish · ${options[0].label} – ${options.at(-1).label}`);
  }
});

describe("the host's ban", () => {
  test('takes a player off every board and hides their card, until it is lifted', async () => {
    const { ada, bob, join } = await community();
    for (const each of [ada, ada, ada, ada, bob, bob, join('Cy')]) {
      await each.type('travel', { place: 'taal-lake' });
      await each.type('fish');
    }
    game.time.now += 7 * DAY;
    const boards = async () => [
      (await bob.type('leaderboard')).text,
      (await bob.type('leaderboard', { board: 'coins' })).text,
    ];
    const before = await boards();
    expect(before).toEqual([expect.stringMatching(/👑.*Ada/), expect.stringContaining('🥇 **Ada**')]);

    await setBanned(game, ada, true);
    expect(await boards()).toEqual([expect.stringMatching(/👑.*Bob/), expect.stringContaining('🥇 **Bob**')]);
    expect((await boards()).join()).not.toMatch(new RegExp(`Ada|${ada.id}`));
    expect((await bob.type('profile', { friend: ada.actor })).private).toBe(true);

    await setBanned(game, ada, false);
    expect(await boards()).toEqual(before);
    expect((await bob.type('profile', { friend: ada.actor })).text).toContain('Ada');
  });

  test('leaves a record to the best of the rest, however many are banned above them', async () => {
    const { guildId, ada, bob, join } = await community();
    const having = (best) => ({ tilapia: { count: 1, best }, 'scaleless-blackfish': { count: 1, best } });
    for (let cheat = 0; cheat < 5; cheat++) {
      const person = join('Cheat');
      await game.give(person, { journal: having(9e9), servers: [{ id: guildId, name: 'Cheat' }] });
      await setBanned(game, person, true);
    }
    expect((await bob.type('fish')).text).toContain('server record');
    await game.give(bob, { journal: having(8e9) });
    expect((await ada.type('fish')).text).not.toContain('server record');
  });
});
