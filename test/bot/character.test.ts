import { afterAll, expect, test } from 'vitest';
import { startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { scripted } from '../support/random.ts';

const game = await startGame();
afterAll(game.stop);

async function player(fields, save = {}) {
  const ada = game.person();
  await game.give(ada, { character: hero(fields), ...save });
  return ada;
}

test('by buttons from /play: create in a modal, see the stats, and rename without rerolling', async () => {
  const ada = game.person();
  game.dice.roll = scripted(0.2, 0.8, 0.4);
  await ada.type('play');
  await ada.press('On my own');
  await ada.press('Character');
  const created = await ada.submit(await ada.press('Create a character'), ' 明日香 ');
  expect(created.text).toMatch(
    /明日香\nLevel 1 · 🪙 0 coins\n.*Might \*\*3.*\n.*Wits \*\*9.*\n.*Charm \*\*5.*\n.*▰{10} 100\/100.*\n.*▱{10} 0\/100/,
  );
  await ada.submit(await ada.press('Rename'), 'Ada');
  expect((await ada.exported()).character).toMatchObject({
    name: 'Ada',
    level: 1,
    xp: 0,
    health: 100,
    stats: { might: 3, wits: 9, charm: 5 },
  });
});

test.each([
  ['[a](b) [c](<d>)', String.raw`\[a\]\(b\) \[c\]\(\<d\>\)`],
  ['a\n-# b\n> c', String.raw`a \-\# b \> c`],
  ['<t:1:R> </play:1> ||x||', String.raw`\<t\:1\:R\> \<\/play\:1\> \|\|x\|\|`],
  ['a\u202eb\u2066', 'ab'],
  [':bigint:x', String.raw`\:bigint\:x`],
  ['*'.repeat(32), '\\*'.repeat(32)],
])('the name %j shows as plain text', async (name, shown) => {
  const ada = game.person();
  await ada.type('character', { name });
  expect((await ada.type('character')).text.split('\n')[0]).toBe(`## 🧙 ${shown}`);
});

test.each([
  ['👩🏽‍🚀'.repeat(32), 'The dice have spoken'],
  ['👩🏽‍❤️‍💋‍👨🏿'.repeat(32), 'The dice have spoken'],
  ['a'.repeat(33), 'at most 32 letters'],
  [`a${'\u0301'.repeat(600)}`, 'accents and marks'],
  ['\u200b', 'people can see'],
])('a name is accepted, or refused for the true reason (%#)', async (name, answer) => {
  expect((await game.person().type('character', { name })).text).toContain(answer);
});

test('somebody with no character is led to make one', async () => {
  const ada = game.person();
  for (const [line, options] of [
    ['adventure'],
    ['adventure', { encounter: 'door' }],
    ['rest'],
    ['use', { item: 'tea' }],
  ]) {
    expect((await ada.type(line, options)).labels).toContain('Create a character');
  }
  expect(await game.saveOf(ada)).toBeUndefined();
});

test('a boost shows in the status and the odds, and the result tells everything', async () => {
  const ada = await player({ xp: 90 }, { bag: { 'might-draught': 2 } });
  game.dice.roll = scripted(0.99);
  await ada.type('use');
  expect((await ada.press('Use 1 Might Draught')).text).toContain('Might **5** +5 next encounter');
  const status = ada.screen;
  expect(status.labels.join()).not.toContain('Draught');
  expect((await ada.type('use', { item: 'draught' })).text).toContain('already boosted');
  expect((await ada.press('Adventure', status)).text).toMatch(/Cauldron\*\* · 85% to win.*Door\*\* · 60% to win/s);

  game.dice.roll = scripted(0.5, 0);
  const { text, labels } = await ada.press('Runaway Cauldron');
  expect(text).toMatch(
    /Rolled 11 \+ 10 = \*\*21\*\* against 14.*\+20\*\* experience.*120 coins.*Ancient Relic.*level 2/s,
  );
  expect(labels).toContain('Go again (65%)');
  expect((await game.saveOf(ada)).bag['might-draught']).toBe(1);
});

test('a fainted character with no coins fishes on, and rests back to health', async () => {
  const ada = await player({ health: 1 });
  game.dice.roll = scripted(0);
  expect((await ada.type('adventure', { encounter: 'riddling door' })).text).toContain('Fainted');
  expect((await ada.type('adventure', { encounter: 'riddling door' })).private).toBe(true);
  expect((await ada.press('Rest')).text).toContain(`<t:${game.time.now / 1000 + 600}:R>`);
  expect((await ada.type('adventure')).labels).toEqual(['Use an item', 'Character', 'Places']);
  expect((await ada.type('adventure', { encounter: 'riddling door' })).labels).not.toContain('Rest');
  await ada.type('travel', { place: 'taal' });
  expect((await ada.type('fish')).private).toBe(false);
  game.time.now += 240_000;
  expect((await ada.exported()).character.health).toBe(40);
  game.time.now += 3_600_000;
  expect((await ada.type('character')).text).toContain('100/100 health');
});

test.each([
  ['healing-tonic', 120],
  ['might-draught', 80],
  ['wits-tea', 80],
  ['charm-perfume', 80],
  ['ancient-relic', 800],
])('%s is bought and sold at the store', async (item, price) => {
  const ada = await player({}, { location: 'holgrehenn-store', coins: price });
  await ada.type('buy', { item });
  await ada.type('sell', { item });
  expect(await game.saveOf(ada)).toMatchObject({ coins: price / 2, bag: {} });
});

test.each([
  [hero(), '65%', 0.35, 'the-statue'],
  [hero(), '65%', 0.34, 'any-other-business'],
  [null, '40%', 0.6, 'the-statue'],
])("a story's stat check shows its odds and takes the branch rolled (%#)", async (character, odds, die, passage) => {
  const ada = game.person();
  await ada.type('story', { story: 'fifth' });
  await game.give(ada, { character });
  await game.moveTo(ada, 'fifth-ingredient', { path: ['the-museum'] });
  expect((await ada.type('story')).text).toContain(`Wits check, ${odds}`);
  game.dice.roll = scripted(die);
  expect((await ada.press(/Follow her/)).text).toContain('Rolled');
  expect((await ada.exported()).stories['fifth-ingredient'].path).toEqual(['the-museum', passage]);
});

test('where the odds are poor, the blue button leads to easier trouble', async () => {
  const ada = await player({}, { location: 'galathea-deep' });
  const blue = ({ controls }) => controls.filter(({ style }) => style === 1).map(({ label }) => label);
  expect(blue(await ada.type('adventure'))).toEqual(['Easier trouble in Geffen']);
  await ada.press('Easier trouble in Geffen');
  expect(blue(await ada.press('Adventure'))).toHaveLength(3);
});

test.each(['ana.paula', 'JOÃO.PEDRO', 'mr.fish', 'maria.del.mar', 'ana.linka'])(
  '%s is a name, and no link',
  async (name) => {
    const ada = game.person();
    await ada.type('character', { name });
    expect((await game.saveOf(ada)).character.name).toBe(name);
  },
);

test.each(['free.shop', 'nitro.GIFTS', 'spam.ru', 'any.thing/x'])('%s is a link, and no name', async (name) => {
  expect((await game.person().type('character', { name })).text).toContain('link or an invite');
});
