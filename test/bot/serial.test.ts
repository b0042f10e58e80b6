import { expect, test } from 'vitest';
import { cauldronOf, cauldrons } from '../../src/engine/cauldron/cauldrons.ts';
import { DAY_MS, startOfWeek, weekOf } from '../../src/engine/core/calendar.ts';
import { saving } from '../../src/engine/core/records.ts';
import { activities, activityOf } from '../../src/engine/server/activity.ts';
import { visiting } from '../support/community.ts';
import { hero } from '../support/hero.ts';
import { aWhile, HOUR, nightGame, WEEK } from '../support/night.ts';
import { seeded } from '../support/random.ts';
import { nextDay, serialOf } from '../support/serial.ts';

const { game, friends, eventually } = await nightGame([
  'docs/examples/dry-well.yaml',
  'docs/examples/toll-bridge.yaml',
  'test/fixtures/two-chapters.yaml',
]);

/** A server whose manager has started a story, with its first page. */
async function reading(story, words = /Day 1/, prepare = () => {}) {
  const server = await friends();
  await prepare(server);
  await server.boss.type('story', { story, mode: 'daily' });
  const panel = await server.boss.press('18:00 (UTC)');
  const page = await server.posted(words);
  const vote = (person, label, on = page) => server.press(person, new RegExp(`${label}$`), on);
  const turn = async (day) => {
    await nextDay(game, server);
    return server.posted(new RegExp(`Day ${day}\\b`));
  };
  return { ...server, panel, page, vote, turn };
}

const fill = ({ guildId }, share) =>
  game.update((records) => {
    const cauldron = cauldronOf(guildId, { content: game.content, records, now: game.time.now });
    const ingredients = cauldron.ingredients.map((each) => ({ ...each, given: Math.ceil(each.needed * share) }));
    records.set(saving(cauldrons, { ...cauldron, ingredients }));
  });

async function catchRare(person) {
  game.dice.roll = () => 0;
  const screen = await person.type('fish');
  game.dice.roll = seeded(1);
  return screen;
}

const blueOn = (screen) => screen.controls.find(({ style }) => style === 1).label;

test('a page a day: votes count once each, plain passages are joined, and yesterday shows its result', async () => {
  const { ada, bob, cy, page, vote, turn, channel } = await reading('vault');
  await vote(ada, 'Ring');
  await vote(ada, 'Creep');
  await vote(bob, 'Creep');
  const voted = await vote(cy, 'Ring');
  expect(voted.message.id).toBe(page.message.id);
  expect(voted.text).toMatch(/Ring\n.* 1 vote\n.*Creep\n.* 2 votes/);

  const second = await turn(2);
  expect(second.text).toMatch(
    /Previously: At the gate.*\n> Chosen by 2 of 3: \*\*Creep\*\*\nIn the hall\.\n\nAt the door\./s,
  );
  await eventually(page).toMatch(/Creep ✅.*This vote has closed/s);
  expect(channel().flatMap(({ pings }) => pings)).toEqual([]);

  const late = await ada.press(/Ring$/, voted);
  expect(late).toMatchObject({ private: true, text: expect.stringMatching(/not counted.*At the door/s) });
});

test('it closes at its hour, never under twelve hours after its page, and waits if nobody votes', async () => {
  game.time.now = (Math.floor(game.time.now / DAY_MS) + 1) * DAY_MS + 12 * HOUR;
  const server = await reading('vault');
  const { ada, vote, channel, guildId } = server;
  const other = await reading('vault');
  const tomorrow = game.time.now + 30 * HOUR;
  expect((await other.vote(other.ada, 'Ring')).text).toContain(`<t:${tomorrow / 1000}:R>`);
  expect(server.page.text).toContain('waits until somebody votes');
  game.time.now += WEEK;
  await aWhile();
  expect(channel()).toHaveLength(1);
  await vote(ada, 'Ring');
  expect((await serialOf(game, guildId)).run.closesAt).toBe(game.time.now + 6 * HOUR);
});

test('after an outage of a week there is one page', async () => {
  const { ada, vote, posted, channel } = await reading('vault');
  await vote(ada, 'Ring');
  await game.restart(() => {
    game.time.now += WEEK;
  });
  await posted(/Day 2/);
  await aWhile();
  expect(channel()).toHaveLength(2);
});

test('only those who ask are pinged, once a page, until they say stop', async () => {
  const { ada, bob, page, press, vote, turn, posted, saying } = await reading('vault');
  expect((await press(ada, 'Remind me', page)).private).toBe(true);
  await vote(bob, 'Ring');
  const second = await turn(2);
  const reminder = await posted(/There is a new page/);
  expect(reminder.pings).toEqual([ada.id]);
  await press(ada, 'Stop reminding me', reminder);
  await vote(bob, 'Knock', second);
  await turn(3);
  await aWhile();
  expect(saying(/There is a new page/)).toHaveLength(1);
});

test('voters lend their items and stats, and a choice that nobody could open loses', async () => {
  const locked = await reading('vault');
  await locked.vote(locked.ada, 'Ring');
  const door = await locked.turn(2);
  await locked.vote(locked.ada, 'Bribe', door);
  await locked.vote(locked.bob, 'Bribe', door);
  await locked.vote(locked.cy, 'Knock', door);
  expect((await locked.turn(3)).text).toMatch(/favourite was still locked, so: \*\*Knock/);

  const { ada, bob, vote, turn } = await reading('vault');
  await game.give(bob, { bag: { gold: 1 }, character: hero({ stats: { might: 10, wits: 1, charm: 1 } }) });
  await vote(ada, 'Ring');
  expect((await vote(bob, 'Bribe', await turn(2))).text).toMatch(/A voter has .*Gold.*Might check, 75%/s);
  expect((await turn(3)).text).toMatch(/Chosen: \*\*Bribe/);
});

test('the ending is shared, once, by those who voted on half of the pages since they joined', async () => {
  const { ada, bob, cy, di, vote, turn, press } = await reading('vault');
  await Promise.all([ada, bob].map((each) => vote(each, 'Ring')));
  await vote(ada, 'Knock', await turn(2));
  const third = await turn(3);
  const soFar = await press(cy, 'So far', third);
  expect(soFar.text).toMatch(/\*\*1\.\*\* At the gate\. → \*Ring\*\n\*\*2\.\*\* At the door\. → \*Knock\*/);
  await Promise.all([ada, cy].map((each) => vote(each, 'Take', third)));
  const last = await turn(4);
  expect(last.text).toMatch(/## Home.*You left with the spoons/s);
  for (const each of [ada, ada, bob, cy, di]) await press(each, 'Take my share', last);
  const purses = await Promise.all([ada, bob, cy, di].map(async (each) => (await game.saveOf(each)).coins));
  expect(purses).toEqual([50, 0, 50, 0]);
  expect((await cy.exported()).stories.vault.found).toEqual(['home']);
});

test('a question takes answers, which are text, and the most wanted is used', async () => {
  const { ada, bob, cy, page, press, turn } = await reading('toll-bridge');
  await ada.submit(await press(ada, 'Answer', page), '@everyone **Ada**');
  await bob.submit(await press(bob, 'Answer', page), 'Bob');
  const typed = await cy.submit(await press(cy, 'Answer', page), ' bob ');
  expect(typed.text).toMatch(/\\@everyone \\\*\\\*Ada.*1 vote\n\*\*2\.\*\* Bob\n.* 2 votes/s);
  expect((await ada.submit(await press(ada, 'Answer', page), 'Another')).text).toMatch(/one from each person/);
  expect((await turn(2)).text).toMatch(/Chosen by 2 of 3: \*\*Bob/);
});

test('managers alone start, pause, move and end it, and a server runs one at a time', async () => {
  const { boss, ada, guildId, panel, page, vote, posted, saying } = await reading('vault');
  expect((await ada.type('story', { story: 'butler', mode: 'daily' })).options).toEqual([]);
  expect((await boss.type('story', { story: 'butler', mode: 'daily' })).text).toMatch(/one at a time/);
  await vote(ada, 'Ring');
  await boss.press('Pause', panel);
  await eventually(page).toMatch(/paused/);
  game.time.now += WEEK;
  await aWhile();
  expect(saying(/Day 2/)).toEqual([]);
  await boss.press('Resume');
  await boss.press('07:00 (UTC)');
  expect(new Date((await serialOf(game, guildId)).run.closesAt).getUTCHours()).toBe(7);

  const elsewhere = game.person('Boss', { ...boss.actor, channelId: '700000000000000777' });
  const away = await elsewhere.type('story', { mode: 'daily' });
  await elsewhere.press('Move it to this channel');
  await elsewhere.press('Move it to this channel', away);
  await eventually(page).toMatch(/on another message/);
  const moved = await posted(/Day 1.*1 vote/s);
  expect(moved.message.actor.channelId).toBe('700000000000000777');

  const demoted = game.person('Boss', { ...boss.actor, granted: [] });
  expect((await demoted.press('Pause', panel)).text).toMatch(/manage/i);
  await boss.press('End it', panel);
  await boss.press('End it');
  await eventually(moved).toMatch(/has ended this serial/);
});

test('where the bot cannot post, it says so, and pages go on by presses', async () => {
  const server = await friends();
  const [boss, ada] = [server.boss, server.ada].map(({ actor }) =>
    game.person(actor.name, { ...actor, userInstall: true }),
  );
  await boss.type('story', { story: 'vault', mode: 'daily' });
  expect((await boss.press('18:00 (UTC)')).text).toMatch(/can't post there/);
  await ada.type('story', { mode: 'daily' });
  await ada.press(/Ring$/);
  await nextDay(game, server);
  await ada.type('play');
  expect((await ada.press("Today's page")).text).toMatch(/Day 2/);
});

test('deleting one’s data takes the vote, the catch and the name away, so starting again counts once', async () => {
  const { ada, bob, guildId, page, press, vote } = await reading('dry-well');
  await press(ada, 'Remind me', page);
  await Promise.all([ada, bob].map((each) => vote(each, 'Climb down')));
  await catchRare(ada);
  expect((await ada.exported()).dailyStories).toEqual([
    { server: guildId, isReminded: true, answers: [], errands: ['taal-lake'] },
  ]);
  await ada.type('data delete');
  await ada.press('Delete everything');
  const serial = await serialOf(game, guildId);
  expect(JSON.stringify(serial)).not.toContain(ada.id);
  expect(serial.run.today).toMatchObject({ votes: [1], errand: { found: 0 } });
});

test('a catch is named on the next page and opens a choice, and the chapter’s brew is the cauldron’s', async () => {
  const { ada, bob, page, vote, turn } = await reading('dry-well');
  expect(page.text).toMatch(/## Not a Drop.*catch the rare Scaleless Blackfish at Taal Lake/s);
  expect((await ada.type('cauldron')).text).toMatch(/Instant Water/);
  expect((await catchRare(ada)).text).toMatch(/what the story needed/);
  expect((await catchRare(bob)).text).not.toMatch(/story needed|counts for/);
  await eventually(page).toMatch(/✅ done/);
  await vote(bob, 'Climb down');
  const second = await turn(2);
  expect(second.text).toMatch(/\*\*Ada\*\* lowered a Scaleless Blackfish.*🔒 Needs a third.*Offer it another fish/s);
});

test('joining an errand leads there, before a vote and ahead of a reward', async () => {
  const { ada, page, press } = await reading('dry-well');
  await game.give(ada, { location: 'geffen', journal: { tilapia: { count: 500, best: 900 } } });
  const joined = await press(ada, 'Join the errand', page);
  expect([joined.private, blueOn(joined)]).toEqual([true, expect.stringContaining('Taal Lake')]);
});

test('in a crowd an errand takes many people, each once, and falling short is another branch', async () => {
  const crowded = ({ guildId }) =>
    game.update((records) => {
      const activity = activityOf(guildId, { records, now: game.time.now });
      records.set(saving(activities, { ...activity, weeks: { [weekOf(game.time.now) - 1]: 1000 } }));
    });
  const { ada, page, vote, turn } = await reading('dry-well', /Day 1/, crowded);
  expect((await catchRare(ada)).text).toMatch(/needs 117 more/);
  await catchRare(ada);
  await eventually(page).toMatch(/1 of 118 people/);
  await vote(ada, 'Climb down');
  const second = await turn(2);
  expect(second.text).toMatch(/Nobody had a fish/);
  expect(second.labels.join()).not.toMatch(/another fish/);
});

async function toTheEnd(server, voter, choice) {
  await server.vote(voter, 'Climb down');
  const second = await server.turn(2);
  await fill(server, 0.4);
  await server.vote(voter, choice, second);
  return server.turn(3);
}

test('the town remembers, in that server only, and its rewards are paid once over all servers', async () => {
  const first = await reading('dry-well');
  const { ada } = first;
  const ending = await toTheEnd(first, ada, 'Float it out');
  expect(ending.text).toMatch(/Geffen has changed.*takes tolls/);
  await first.press(ada, 'Take my share', ending);
  await game.give(ada, { bag: { tilapia: 9 } });
  expect((await ada.type('travel', { place: 'geffen' })).text).toMatch(/takes tolls/);
  const visitor = await ada.press('The Toad');
  await ada.press('Hand over 3 Tilapia');
  await ada.press('Hand over 3 Tilapia', visitor);

  for (const choice of ['Let it stay', 'Float it out']) {
    const other = await reading('dry-well');
    const abroad = visiting(game, ada, other.guildId);
    await other.press(abroad, 'Take my share', await toTheEnd(other, abroad, choice));
    const town = await abroad.type('travel', { place: 'geffen' });
    expect(town.text.includes('takes tolls')).toBe(choice === 'Float it out');
    if (choice === 'Float it out') expect((await abroad.press('The Toad')).text).toMatch(/pays each player once/);
  }
  expect(await game.saveOf(ada)).toMatchObject({ coins: 800, bag: { tilapia: 6 } });

  await ada.type('data delete');
  await ada.press('Delete everything');
  await game.give(ada, { bag: { tilapia: 9 } });
  expect((await ada.press('Hand over 3 Tilapia', visitor)).text).toMatch(/from Avatar rank 1/);
});

test('somebody with no server reads a season alone, with their own catch and potions, and gets a town of their own', async () => {
  const ada = game.person('Ada', {});
  await game.give(ada, { location: 'taal-lake' });
  await ada.type('story', { story: 'dry-well' });
  await ada.press('Read it by myself');
  expect(blueOn(await ada.press(/Write back$/))).toBe('Cast a line');
  await catchRare(ada);
  await nextDay(game, ada);
  expect(blueOn(await ada.type('play'))).toBe("Today's page");
  expect((await ada.press("Today's page")).text).toMatch(/lowered a Scaleless Blackfish.*🔒 Needs a third/s);
  await game.give(ada, { brewed: { 'fire-chakra-potion': 2 } });
  expect((await ada.press(/Float it out$/)).text).toMatch(/🔓 Needs a third/);
  await nextDay(game, ada);
  await ada.type('play');
  await ada.press("Today's page");
  await ada.press('Take my share');
  expect((await ada.type('travel', { place: 'geffen' })).text).toMatch(/takes tolls/);
  expect((await game.saveOf(ada)).coins).toBe(500);
});

test('the blue button leads to today’s page, tonight’s game, the cauldron and the errand, once each', async () => {
  const server = await reading('dry-well');
  const { ada, bob, page } = server;
  await bob.type('night', { when: 'in 2 hours', zone: 'UTC' });
  const { ingredients } = await game.read((records) =>
    cauldronOf(server.guildId, { content: game.content, records, now: game.time.now }),
  );
  const claimed = game.content.achievements.all.map(({ id }) => id);
  const avatar = { rank: 1, powers: { water: 1, fire: 0, earth: 0, air: 0 } };
  await game.give(ada, { avatar, claimed, met: ['orders', 'far-pond'], bag: { [ingredients[0].item]: 1 } });
  await ada.press(blueOn(await ada.type('play')));
  await ada.press(/Climb down$/);
  await eventually(page).toMatch(/1 vote/);
  expect((await ada.press(blueOn(ada.screen))).text).toMatch(/Game night is <t:.*discord.com\/channels/s);
  expect((await ada.press(blueOn(ada.screen))).text).toMatch(/Instant Water/);
  expect((await ada.type('play')).text).toMatch(/For the story.*Scaleless Blackfish/);
});

test('a member’s story runs a page a day and pays nothing, and a member cannot send in a season', async () => {
  const file = (bytes) => ({ file: { name: 'story.yaml', bytes: JSON.stringify(bytes) } });
  const passage = { text: `${'A long road. '.repeat(220)}`, choices: [{ text: 'On', to: 'b' }] };
  const story = {
    title: 'Long',
    start: 'a',
    passages: {
      a: passage,
      b: { text: `${'More road. '.repeat(200)}Here.`, choices: ['Left', 'Right'].map((text) => ({ text, to: 'c' })) },
    },
    endings: { c: { title: 'C', text: 'Done.', reward: { coins: 9 } } },
  };
  const { boss, ada, page, press, vote, turn } = await reading('Long', /Day 1/, async ({ boss }) => {
    await boss.type('submit', file(story));
    await boss.press('Publish');
  });
  await press(ada, 'Read the whole page', page);
  expect((await ada.press('More')).text).toMatch(/Here\.$/);
  await vote(ada, 'Left');
  await press(ada, 'Take my share', await turn(2));
  expect((await game.saveOf(ada)).coins).toBe(0);

  const chapter = { title: 'One', brew: { name: 'Soup', blurb: 'Soup.', omens: ['a', 'b', 'c'] } };
  const season = { ...story, passages: { ...story.passages, a: { ...passage, chapter } } };
  expect((await boss.type('submit', file(season))).text).toMatch(/Only the host can add a season/);
});

async function publish(boss, choices) {
  const passages = { a: { text: 'A fork.', choices: choices.map((text) => ({ text, to: text })) } };
  const endings = Object.fromEntries(choices.map((text) => [text, { title: text, text: 'Done.' }]));
  const bytes = JSON.stringify({ title: 'Fork', start: 'a', passages, endings });
  await boss.type('submit', { file: { name: 'fork.yaml', bytes } });
  await boss.press(/^Publish/);
}

test('an edit starts the vote again, and neither an old button nor undoing the edit miscounts', async () => {
  const { boss, ada, bob, guildId, page, vote } = await reading('Fork', /Day 1/, ({ boss }) =>
    publish(boss, ['Left', 'Right']),
  );
  await vote(bob, 'Left');
  await publish(boss, ['Jump', 'Left']);
  await eventually(page).toMatch(/Jump/);
  const edited = await ada.type('story', { mode: 'daily' });
  await publish(boss, ['Left', 'Right']);
  expect((await ada.press(/Left$/, edited)).text).toMatch(/choices have changed/);
  for (const _again of [1, 2, 3]) await ada.press(/Right$/);
  expect((await serialOf(game, guildId)).run.today.votes).toEqual([1, 1]);
});

test('a story that is taken down leaves the channel, and makes room for another', async () => {
  const { boss, page, posted } = await reading('Fork', /Day 1/, ({ boss }) => publish(boss, ['Left', 'Right']));
  await boss.type('data delete');
  await boss.press('Delete everything');
  await boss.type('story', { story: 'vault', mode: 'daily' });
  await boss.press('18:00 (UTC)');
  await posted(/At the gate/);
  await eventually(page).not.toMatch(/A fork/);
});

test('a barred member’s answer is hidden, and cannot win', async () => {
  const { ada, bob, cy, page, press, apply, turn } = await reading('toll-bridge');
  await ada.submit(await press(ada, 'Answer', page), 'Rudeness');
  await press(bob, /Rudeness/, page);
  await cy.submit(await press(cy, 'Answer', page), '**Cy**');
  await apply(/^Bar/, ada);
  await eventually(page).not.toMatch(/Rudeness/);
  expect((await turn(2)).text).toContain('so: **\\*\\*Cy\\*\\***');
});

test('a third of the cauldron counts for one chapter only', async () => {
  game.time.now = startOfWeek(weekOf(game.time.now) + 1) + 12 * HOUR;
  const server = await reading('two-chapters');
  await fill(server, 0.7);
  expect((await server.vote(server.ada, 'Left')).text).toMatch(/2\/3 brewed/);
  const second = await server.turn(2);
  expect(second.text).toMatch(/0\/3 brewed/);
  await fill(server, 1);
  game.time.now += WEEK;
  await fill(server, 0.4);
  expect((await server.vote(server.ada, 'Left', second)).text).toMatch(/2\/3 brewed/);
  expect((await server.ada.type('cauldron')).text).toMatch(/For the story, \*\*2\/3\*\*/);
  expect((await server.press(server.bob, 'So far', second)).text).toMatch(/It was a long night/);
});
