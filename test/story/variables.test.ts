import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { checkStory } from '../../src/stories/check.ts';
import { startGame } from '../support/game.ts';
import { NO_NAMES } from '../support/world.ts';

const bridge = readFileSync('docs/examples/toll-bridge.yaml', 'utf8');
const check = (text) => checkStory({ path: 'bridge.yaml', text }, NO_NAMES);
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;

describe('the checker', () => {
  test('plays every throw of the dice', () => {
    expect(check(bridge)).toMatchObject({ problems: [], notes: [] });
  });

  test.each([
    ['buttons > 0', 'butons > 0', '"butons" is not listed under "variables"'],
    ['buttons > 0', 'not buttons is 0', 'put brackets round what "not" applies to'],
    ['buttons > 0', 'buttons = 0', 'To compare, write "is"'],
    ['buttons > 0', 'buttons >', 'incomplete'],
    ['name is "Troll"', 'name is Troll', 'put it in quotes'],
    ['buttons = 0', 'buttons', 'changes no variable'],
    ['random(1, 6)', 'process.exit(1)', 'the functions are'],
    ['into: name', 'into: nom', '"nom" is not listed'],
  ])('%s written as %s is refused on its line', (good, bad, message) => {
    const text = bridge.replace(good, bad);
    const line = bridge.slice(0, bridge.indexOf(good)).split('\n').length;
    expect(check(text).problems).toContainEqual({ line, message: expect.stringContaining(message) });
  });

  test('finds a dead end that only one count leads to', () => {
    const text = bridge.replace('buttons < 5', 'buttons < 5 and buttons is not 1');
    expect(check(text).problems).toContainEqual({
      line: lineOf(text, '  dice:'),
      message: expect.stringContaining('dead end'),
    });
  });

  test('says how much it covered when a counter has no end', () => {
    const endless = bridge.replace('when: buttons < 5', 'when: buttons > -1');
    expect(check(endless)).toMatchObject({ problems: [], notes: [{ message: expect.stringContaining('5 of 5') }] });
  });

  test('reads names and words in any letter case, and curled quotes', () => {
    const loud = bridge
      .replace('name is "Troll"', 'NAME IS “Troll”')
      .replace('You throw a {throw}', 'You throw a {Throw}');
    expect(check(loud)).toEqual(check(bridge));
  });
});

describe('at play', async () => {
  const game = await startGame({ STORIES_DIR: 'docs/examples' });
  afterAll(game.stop);
  async function named(word) {
    const ada = game.person();
    await ada.type('story', { story: 'toll bridge' });
    await ada.submit(await ada.press('Answer'), word);
    await ada.press(/Ask about/);
    return ada;
  }

  test('a typed word stays text, and counters and dice survive a restart', async () => {
    const ada = await named('**@everyone**');
    expect(ada.screen.text).toContain('Five buttons, \\*\\*\\@everyone\\*\\*.');
    game.dice.roll = () => 0.99;
    expect((await ada.press(/Throw/)).text).toMatch(/You throw a 6\.\n\n> Buttons: 4/);
    game.dice.roll = () => 0;
    await game.restart();
    expect((await ada.type('story')).text).toContain('You throw a 6.');
    await ada.press(/Count/);
    game.dice.roll = () => 0.6;
    await ada.press(/Throw/);
    expect((await ada.press('1. Slap down all 5')).text).toContain('Buttoned Up');
  });

  test('a word matches in any letter case', async () => {
    expect((await named('tROLL')).screen.text).toContain('Any relation?');
  });

  test('a friend cannot answer for the reader', async () => {
    const [ada, bob] = [game.person(), game.person('Bob')];
    const panel = await ada.type('story', { story: 'toll bridge' });
    expect(await bob.press('Answer', panel)).toMatchObject({
      private: true,
      text: expect.stringContaining('Only the reader'),
    });
  });
});
