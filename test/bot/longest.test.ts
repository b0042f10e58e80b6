// Members' stories at the most that the checker allows, made of marks that double in length when they are escaped.
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { LIMITS } from '../../src/stories/limits.ts';
import { startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { current } from '../support/person.ts';

const game = await startGame({}, undefined, packagePath('content'));
afterAll(game.stop);
afterEach(() => expect(game.problems.splice(0)).toEqual([]));

const marks = (length, start = '') => String(start).padEnd(length, '<');
const control = ({ controls }, type) => controls.find(({ custom_id }) => custom_id.includes(`:${type}:`));
const ITEM = 'ymirs-avatar-potion';

function story(number) {
  const [first, second, end] = ['a', 'b', 'c'].map((letter) => marks(40, letter));
  const check = (fail) => ({ stat: 'charm', difficulty: 2, fail });
  const way = (to, more) => ({ text: marks(200), to, check: check(to), ...more });
  const ways = [way(end, { text: 'A' }), { text: 'B', to: end, sets: marks(40, 0) }];
  const prose = LIMITS.passageLength - 2 * (1 + LIMITS.choiceOverhead) - LIMITS.checkOverhead;
  return {
    title: marks(60, number),
    blurb: marks(200),
    credit: marks(200),
    'show-flags': true,
    flags: Array.from({ length: LIMITS.flags }, (_, index) => marks(40, index)),
    roles: { cat: { title: 'Cat', clue: 'None.', motive: 'None.', if: marks(40, 0) } },
    start: first,
    passages: {
      [first]: { text: 'Well?', choices: [way(second), way(second, { needs: ITEM }), way(first)] },
      [second]: { text: 'w'.repeat(prose), choices: ways },
    },
    endings: { [end]: { title: marks(60), text: marks(1200) } },
  };
}

let servers = 0n;

describe.each(['en-US', 'es-ES', 'pt-BR'])("in %s, Discord's limits hold for", (locale) => {
  async function shelfOf(count) {
    const where = { guildId: String(9_000_000_000_000_009_000n + ++servers), locale, guildLocale: locale };
    const people = Array.from({ length: 6 }, () => game.person(marks(32), { ...where, granted: ['ManageGuild'] }));
    for (const each of people) await game.give(each, { character: hero({ name: marks(32) }) });
    for (const [number, author] of people.slice(0, count).entries()) {
      const saved = await author.type('submit', { file: { name: 'a.yaml', bytes: JSON.stringify(story(number)) } });
      await author.use(control(saved, 'publish'));
    }
    return people;
  }

  test('a page of the list', async () => {
    const [ada] = await shelfOf(6);
    await ada.use(control(ada.screen, 'read'));
    await ada.press(game.languages.get(locale).t('link-stories'));
    expect(ada.screen.text).toMatch(/\*\*5.*\*\*0/s);
  });

  test('a full page under all the news that a vote can bring, and then the ending', async () => {
    const [ada, bob, cy, ...latecomers] = await shelfOf(1);
    await ada.use(control(ada.screen, 'read'));
    const panel = await ada.use(ada.screen.controls.find(({ custom_id }) => custom_id.includes('"start"')));
    const live = () => current(game.discord, panel);
    const close = () => ada.press(game.languages.get(locale).t('story-close-vote'), live());
    for (let loops = 0; loops < 9; loops++) {
      await ada.press(/^3\./, live());
      await close();
    }
    const old = live();
    await game.give(bob, { bag: { [ITEM]: 1 } });
    for (const voter of [bob, cy]) await voter.press(/^2\./, old);
    await ada.press(/^1\./, old);
    await game.give(bob, { bag: {} });
    await close();
    for (const voter of latecomers) await voter.press(/^1\./, old);
    await ada.press(/^1\./, live());
    expect(live().text).toContain('www');
    const ending = await close();
    for (const voter of latecomers) await voter.press(/^1\./, old);
    expect(control(ending, 'reread')).toBeDefined();
  });
});
