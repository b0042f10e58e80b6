import { expect, test } from 'vitest';
import { hero } from '../support/hero.ts';
import { nightGame } from '../support/night.ts';

const { game, friends, eventually } = await nightGame();

test.each(['en-US', 'es-ES', 'pt-BR'])(
  'a newcomer’s first screen in %s has at most 14 things, and one is blue',
  async (locale) => {
    const { guildId } = await friends();
    const { controls, options } = await game.person('New', { guildId, locale }).type('play');
    expect(options).toHaveLength(6);
    expect(controls.length + options.length).toBeLessThanOrEqual(14);
    expect(controls.filter(({ style }) => style === 1)).toHaveLength(1);
  },
);

test('more appears as it becomes useful', async () => {
  const ada = game.person();
  const offered = async () => [...(await ada.type('play')).labels, ...ada.screen.options.map(({ label }) => label)];
  expect(await offered()).toEqual(expect.arrayContaining(['On my own', 'With friends', 'Help']));
  expect(await offered()).not.toContain('Journal');
  await ada.type('travel', { place: 'taal-lake' });
  await ada.type('fish');
  expect(await offered()).toContain('Journal');
  expect(await offered()).not.toContain('Adventure');
  await game.give(ada, { character: hero() });
  expect(await offered()).toContain('Adventure');
});

test('a manager who has just added the bot plans a night with three presses and a form', async () => {
  const { boss, bob, press } = await friends();
  await boss.type('play');
  await boss.press('With friends');
  await boss.submit(await boss.press('Plan a game night'), 'friday 8pm');
  const card = await boss.press(/^London/);
  expect(card).toMatchObject({ private: false, text: expect.stringMatching(/Game night.*Going \(1\)/s) });
  await press(bob, 'Going', card);
  await eventually(card).toMatch(/Going \(2\)/);
});

test('a night that takes the place of its planner’s panel can be moved', async () => {
  const { boss } = await friends();
  await boss.type('play');
  await boss.press('With friends');
  const card = await boss.submit(await boss.press('Plan a game night'), 'in 2 hours');
  await boss.press('Move or cancel');
  await boss.press('Cancel the night');
  await eventually(card).not.toMatch(/Going/);
});

test('/help asks what somebody wants, and its answers cover every command', async () => {
  const ada = game.person();
  const help = await ada.type('help');
  expect(help.text.indexOf('/travel')).toBeLessThan(help.text.indexOf('/story'));
  let told = '';
  for (const wish of help.options) told += (await ada.use(wish, help)).text;
  const untold = [...game.registry.commands.keys()].filter((name) => !told.includes(`\`/${name}`));
  expect(untold).toEqual(['help']);
});
