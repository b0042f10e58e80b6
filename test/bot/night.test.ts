import { beforeEach, describe, expect, test } from 'vitest';
import { aWhile, HOUR, MINUTE, nightGame, stamp } from '../support/night.ts';

const { game, now, friends, eventually } = await nightGame();
const { time } = game;
// A Tuesday.
beforeEach(() => {
  time.now = Date.parse('2030-01-01T12:00Z');
});
const FRIDAY = stamp('2030-01-04T19:00Z');
const plan = (person, when = 'friday 8pm', more = {}) => person.type('night', { when, zone: 'Europe/Berlin', ...more });
const nothingIsPlanned = async (person) => expect((await person.type('night')).text).toContain('None is planned');

async function move(person, card, when) {
  await person.press('Move or cancel', now(card));
  return person.submit(await person.press('Move the night'), when);
}

test('a card shows who is coming, and what they want to play', async () => {
  const { ada, bob, cy, di, press } = await friends();
  const card = await plan(ada);
  expect(card.private).toBe(false);
  expect(card.text).toContain(FRIDAY);
  await press(bob, 'Going', card);
  for (const each of [bob, cy, di]) await press(each, 'The Vault', card);
  await press(di, "Can't", card);
  expect(now(card).text).toMatch(/Going \(2\).*Ada.*Bob.*Maybe \(1\).*Cy.*Can't \(1\).*Di.*The Vault · 2 votes/s);
  expect(now(card).message.pings).toEqual([]);
});

test('a card takes 100 answers, which can still be changed, and the reminder pings them all', async () => {
  const { ada, bob, guildId, press, posted } = await friends();
  const card = await plan(ada, 'in 1 hour');
  const crowd = Array.from({ length: 99 }, (_, index) => game.person(`Guest ${index}`, { guildId }));
  for (const each of crowd) await press(each, 'Going', card);
  for (const label of ['Going', 'The Vault'])
    expect(await press(bob, label, card)).toMatchObject({
      private: true,
      text: expect.stringContaining('100 answers'),
    });
  await press(ada, 'The Vault', card);
  await eventually(card).toMatch(/Going \(100\).*The Vault · 1 vote/s);
  time.now += 45 * MINUTE;
  expect((await posted(/nearly here/)).pings.toSorted()).toEqual([ada, ...crowd].map(({ id }) => id).toSorted());
});

test('somebody who is barred cannot plan, answer or start a night, and is not reminded of one', async () => {
  const { ada, bob, apply, press, posted } = await friends();
  const card = await plan(ada, 'in 1 hour');
  await press(bob, 'Going', card);
  await apply('Bar from shared play', bob);
  time.now += 45 * MINUTE;
  expect((await posted(/nearly here/)).pings).toEqual([ada.id]);
  const barred = { private: true, text: expect.stringContaining(game.t('refusal-barred-here')) };
  expect(await plan(bob)).toMatchObject(barred);
  for (const label of ['Maybe', 'The Vault', 'Start the night'])
    expect(await press(bob, label, card)).toMatchObject(barred);
});

test('the list brings a card down the channel, with its answers', async () => {
  const { ada, bob, cy } = await friends();
  const card = await plan(ada);
  expect((await bob.type('night')).text).toContain(FRIDAY);
  const newer = await bob.press('Show night 1');
  expect(newer.private).toBe(false);
  await eventually(card).toContain('in a newer message');
  await cy.press('Going', card);
  await eventually(newer).toMatch(/Going \(2\).*Ada.*Cy/);
  await move(ada, newer, 'saturday 7pm');
  await eventually(newer).toContain(stamp('2030-01-05T18:00Z'));
});

describe('a typed time', () => {
  test('asks for the zone once', async () => {
    const { ada } = await friends();
    const asked = await ada.type('night', { when: 'friday 8pm' });
    expect(asked).toMatchObject({ private: true, text: expect.stringContaining('Whose clock') });
    const card = await ada.press(/^Berlin/);
    expect(card).toMatchObject({ private: false, text: expect.stringContaining(FRIDAY) });
    expect((await ada.type('night', { when: 'saturday 8pm' })).text).toContain(stamp('2030-01-05T19:00Z'));
  });

  test('that is in doubt in every zone still lets one be picked', async () => {
    const { ada } = await friends();
    await ada.type('night', { when: 'friday' });
    expect((await ada.press('Berlin')).text).toMatch(/give its time now.*read as Europe.*Berlin/s);
    expect((await ada.type('night', { when: 'friday' })).text).toContain('At what time');
    expect((await ada.press(/8:00/)).text).toContain(FRIDAY);
  });

  test('that names another zone is not repeated in the wrong one', async () => {
    const { ada } = await friends();
    expect((await plan(ada, 'friday 8pm utc', { repeat: true })).text).toContain('`zone:UTC`');
    await nothingIsPlanned(ada);
    expect((await plan(ada, 'friday 8pm utc', { zone: 'UTC', repeat: true })).text).toContain('every week');
  });

  test('fits a long zone into its buttons', async () => {
    const { ada } = await friends();
    await plan(ada, 'friday', { zone: 'America/North_Dakota/New_Salem', repeat: true });
    expect((await ada.press(/8:00/)).text).toContain(stamp('2030-01-05T02:00Z'));
  });

  test('suggests zones, and takes one by itself', async () => {
    const { ada } = await friends();
    expect(await ada.suggestions('night', 'zone', 'berl')).toMatchObject([{ value: 'Europe/Berlin' }]);
    expect((await ada.type('night', { zone: 'Narnia' })).text).toContain('not one time zone');
    expect((await ada.type('night', { zone: 'Europe/Berlin' })).text).toMatch(/read as Europe.*Berlin/);
  });

  test.each([
    ['today 9am', 'been and gone'],
    ['whenever', 'not understood'],
    ['friday', 'At what time'],
    ['friday at 8', 'more than one time'],
    ['31 march 2:30am', 'skip'],
    ['27 october 2:30am', 'happens twice'],
    ['15 march 8pm', '60 days ahead'],
  ])('such as "%s" plans nothing', async (when, words) => {
    const { ada } = await friends();
    const answer = await plan(ada, when);
    expect(answer.text).toContain(words);
    expect(answer.private).toBe(true);
    await nothingIsPlanned(ada);
  });

  test('that happens twice is planned for the one that is picked', async () => {
    time.now = Date.parse('2030-10-20T12:00Z');
    const { ada } = await friends();
    const { controls } = await plan(ada, '27 october 2:30am');
    expect(controls[0].label).not.toBe(controls[1].label);
    const card = await ada.use(controls[1]);
    expect(card).toMatchObject({ private: false, text: expect.stringContaining(stamp('2030-10-27T01:30Z')) });
  });

  test.each([
    ['pt-BR', 'sexta às 20h'],
    ['es-ES', 'viernes a las 20:00'],
  ])('is read in %s', async (locale, when) => {
    const { guildId } = await friends();
    expect((await plan(game.person('Eva', { guildId, locale, guildLocale: locale }), when)).text).toContain(FRIDAY);
  });
});

describe('a change of plan', () => {
  test('is for the organiser or a manager, and those going are told', async () => {
    const { ada, bob, cy, boss, press, posted } = await friends();
    const card = await plan(ada);
    await press(bob, 'Going', card);
    await press(cy, 'Maybe', card);
    expect((await press(bob, 'Move or cancel', card)).text).toContain('Only its organiser or a manager');

    const saturday = stamp('2030-01-05T18:00Z');
    expect((await move(ada, card, 'saturday 7pm')).text).toContain(saturday);
    expect((await posted(/has moved/)).pings.toSorted()).toEqual([ada.id, bob.id]);
    await eventually(card).toContain(saturday);

    await press(boss, 'Move or cancel', card);
    await boss.press('Cancel the night');
    expect((await posted(/The game night of .* is cancelled/)).pings.toSorted()).toEqual([ada.id, bob.id]);
    await eventually(card).toContain('This night is cancelled');
    await nothingIsPlanned(ada);
  });

  test('moves the reminder too', async () => {
    const { ada, posted, saying } = await friends();
    const card = await plan(ada, 'in 1 hour');
    await move(ada, card, 'in 3 hours');
    time.now += HOUR;
    await aWhile();
    expect(saying(/nearly here|Join/)).toEqual([]);
    time.now += 2 * HOUR - 15 * MINUTE;
    await posted(/nearly here/);
  });

  test('can be made three times', async () => {
    const { ada } = await friends();
    const card = await plan(ada);
    for (const hour of [5, 6, 7]) expect((await move(ada, card, `friday ${hour}pm`)).text).toContain('Moved to');
    expect((await move(ada, card, 'friday 9pm')).text).toContain('moved 3 times');
  });
});

describe('planning', () => {
  test('stops at three for a person and ten for a server', async () => {
    const { ada, bob, cy, di } = await friends();
    for (const each of [ada, bob, cy]) for (const hour of [6, 7, 8]) await plan(each, `friday ${hour}pm`);
    expect((await plan(ada, 'friday 9pm')).text).toContain('You have 3 nights');
    await plan(di);
    expect((await plan(di, 'friday 9pm')).text).toContain('This server has 10 nights');
    expect((await di.type('night')).labels).toContain('Show night 10');
  });

  test('can be kept to the managers', async () => {
    const { ada, boss } = await friends();
    await boss.type('server');
    await boss.press('Keep nights to managers');
    expect((await plan(ada)).text).toContain('only the managers');
    expect((await plan(boss)).text).toContain(FRIDAY);
  });

  test('needs a server', async () => {
    expect((await plan(game.person('Eve', {}))).text).toMatch(/server/);
  });
});

test("answers and zones are exported, and go with a player's data", async () => {
  const { ada, bob, guildId, press } = await friends();
  const card = await plan(ada, 'friday 8pm', { repeat: true });
  await press(ada, 'The Vault', card);
  expect(await ada.exported()).toMatchObject({
    zone: 'Europe/Berlin',
    nights: [{ server: guildId, isOrganiser: true, answer: 'going', vote: expect.stringContaining('vault') }],
  });
  await ada.type('data delete');
  await ada.press('Delete everything');
  const left = await ada.exported();
  expect(left.zone).toBe(null);
  expect(left.nights ?? []).toEqual([]);
  expect((await press(bob, 'Going', card)).text).not.toMatch(new RegExp(`Ada|${ada.id}|The Vault`));
});
