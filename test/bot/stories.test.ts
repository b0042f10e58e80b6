import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, describe, expect, test } from 'vitest';
import { scratchFolders } from '../support/folder.ts';
import { startGame } from '../support/game.ts';
import { controlOf, current } from '../support/person.ts';

const folder = scratchFolders()();
const game = await startGame({ STORIES_DIR: folder });
afterAll(game.stop);

const numbered = (number) => new RegExp(`^${number}\\. `);
const progressOf = async (person, story = 'butler') => (await person.exported()).stories[story];
const textNow = (screen) => current(game.discord, screen).text;

async function reader(options = {}, ...choices) {
  const ada = game.person();
  await ada.type('story', { story: 'butler', ...options });
  for (const choice of choices) await ada.press(numbered(choice));
  return ada;
}

describe('Butler to the Dark Lord', () => {
  const FLAGS = ['INTIMIDATOR', 'DIPLOMAT', 'HAIKEN IS GRATEFUL', 'CHAIR IS DIRTY'];

  test.each([
    [[1, 1, 1, 1, 1], 'A1 → A100 → A232 → A13 → A159', [true, false, false, false]],
    [[1, 1, 1, 2, 1], 'A1 → A100 → A232 → A13 → A173', [true, false, false, false]],
    [[1, 1, 1, 2, 2], 'A1 → A100 → A232 → A13 → A173', [true, false, false, false]],
    [[1, 1, 2, 1, 1], 'A1 → A100 → A232 → A290 → A161', [true, false, false, true]],
    [[2, 1, 1, 1, 1, 1], 'A1 → A167 → A232 → A13 → A212 → A161', [false, true, true, true]],
    [[2, 1, 2, 1, 1], 'A1 → A167 → A232 → A290 → A161', [false, true, false, true]],
  ])('choices %j end at %s', async (choices, path, states) => {
    const ada = await reader({}, ...choices);
    expect(ada.screen.text).toContain('The story is finished');
    expect(ada.screen.text.split('\n')).toContain(path);
    for (const [index, flag] of FLAGS.entries()) expect(ada.screen.text).toContain(`${flag}: ${states[index]}`);
    expect(await progressOf(ada)).toMatchObject({ path: path.split(' → '), finished: true });

    await ada.press('Play again');
    expect(await progressOf(ada)).toEqual(expect.objectContaining({ path: ['A1'], flags: {}, finished: false }));
    expect((await ada.press('Stories')).text).toContain('1 of 4 endings found');
  });

  test('the diplomat has one choice in A13, and the message says what was just chosen', async () => {
    const { screen } = await reader({}, 2, 1, 1);
    expect(screen.labels.filter((label) => /^\d/.test(label))).toEqual(['1. Hint discreetly']);
    expect(screen.text).toContain('**1.** Hint discreetly');
    expect(screen.text).toContain('Chosen: **Serve Captain Haiken first**');
    expect(screen).toMatchObject({ private: false, message: { pings: [] } });
  });

  test('every passage is 80 to 150 words', () => {
    const lengths = [...game.content.stories.get('butler').passages.values()].map(
      ({ script }) => script[0].split(/\s+/).length,
    );
    expect(lengths.filter((words) => words < 80 || words > 150)).toEqual([]);
  });
});

describe('progress', () => {
  test('/story lists, and once a story is under way resumes it', async () => {
    const ada = game.person();
    expect((await ada.type('story')).text).toContain('0 of 4 endings found');
    expect(await game.saveOf(ada)).toBeUndefined();
    await ada.press('Butler to the Dark Lord');
    const { text } = await ada.press(numbered(2));
    expect((await ada.type('story')).text).toBe(text);
    expect(await progressOf(ada)).toMatchObject({ path: ['A1', 'A167'], flags: { DIPLOMAT: true }, finished: false });
  });

  test('after a restart, the old button goes on', async () => {
    const ada = await reader({}, 1);
    await game.restart();
    await ada.press(numbered(1));
    expect((await progressOf(ada)).path).toEqual(['A1', 'A100', 'A232']);
  });

  test('a double press or an outdated message moves nothing, and shows where the reader is', async () => {
    const ada = await reader();
    const first = ada.screen;
    const [once, twice] = await Promise.all([ada.press(numbered(1), first), ada.press(numbered(1), first)]);
    expect(twice.text).toBe(once.text);
    expect((await ada.press(numbered(2), first)).text).toBe(once.text);
    expect((await progressOf(ada)).path).toEqual(['A1', 'A100']);
  });

  test('a button from an earlier reading does not move the next one', async () => {
    const ada = await reader();
    const first = ada.screen;
    for (const choice of [1, 1, 2, 1, 1]) await ada.press(numbered(choice));
    await ada.press('Play again');
    await ada.press(numbered(2), first);
    expect((await progressOf(ada)).path).toEqual(['A1']);
  });
});

describe('friends', () => {
  test('have one changeable vote each, and the end says how the reader treated them', async () => {
    const [ada, bob] = [await reader(), game.person('Bob')];
    await bob.press(numbered(1), ada.screen);
    const voted = await bob.press(numbered(2), ada.screen);
    expect(voted).toMatchObject({ kind: 'update', calls: 1 });
    expect(voted.text).toMatch(/Threaten him\n.* 0 votes\n.*\n.* 1 vote\n/);
    expect((await bob.exported()).stories).toEqual({});

    expect((await ada.press(numbered(1), voted)).text).toContain('in defiance of the crowd');
    await ada.press(numbered(1));
    await bob.press(numbered(2), ada.screen);
    for (const choice of [2, 1, 1]) await ada.press(numbered(choice));
    expect(ada.screen.text).toContain('Followed the crowd 1 time, defied it 1 time');
    expect((await bob.press('Play again', ada.screen)).text).toContain('## 📖 Stories');
    expect((await progressOf(ada)).finished).toBe(true);
  });

  const fiftyVotes = ({ screen }) =>
    Array.from({ length: 50 }, (_, index) =>
      game.discord.press(
        game.person().actor,
        screen.message,
        controlOf(screen, numbered(index < 30 ? 1 : 2)).custom_id,
      ),
    );

  /** Makes tallies travel slowly, so that anything sent after one would overtake it. */
  async function withSlowTallies(work) {
    const { intercept } = game.discord;
    game.discord.intercept = async (request, proceed) => {
      if (/\d votes/.test(JSON.stringify(request.body))) await setTimeout(200);
      return intercept(request, proceed);
    };
    await work();
    game.discord.intercept = intercept;
  }

  test('fifty at once are all counted and acknowledged in one call each', () =>
    withSlowTallies(async () => {
      const ada = await reader();
      const votes = fiftyVotes(ada);
      expect(await Promise.all(votes.map(({ acknowledged }) => acknowledged))).not.toContain(undefined);
      expect(votes.map(({ calls }) => calls)).toEqual(Array(50).fill(1));
      expect(textNow(ada.screen)).toMatch(/30 votes.*20 votes/s);
    }));

  test('a late tally never repaints a passage that the story has left', () =>
    withSlowTallies(async () => {
      const ada = await reader();
      const votes = fiftyVotes(ada);
      const { text } = await ada.press(numbered(1));
      await Promise.all(votes.map(({ acknowledged }) => acknowledged));
      expect(text).toContain('tape measure');
      expect(textNow(ada.screen)).toContain('tape measure');
    }));

  test('after a private reading, the next story from the list is private too', async () => {
    const ada = await reader({ mode: 'private' });
    await ada.press('Stories');
    expect(await ada.press('The Fifth Ingredient')).toMatchObject({ kind: 'update', private: true });
  });

  test('a private reading never shows on a public message', async () => {
    const [ada, bob] = [await reader(), game.person('Bob')];
    const open = ada.screen;
    expect((await ada.type('story', { mode: 'private' })).private).toBe(true);
    expect(await ada.press(numbered(1))).toMatchObject({ kind: 'update', private: true });
    expect(await ada.press(numbered(1), open)).toMatchObject({ kind: 'reply', private: true });
    expect((await bob.press(numbered(1), open)).text).toContain('in private');
    expect(textNow(open)).not.toContain('tape measure');
  });

  test('a story picked from a private list is posted for friends to see', async () => {
    const [ada, bob] = [await reader(), game.person('Bob')];
    await bob.press('Stories', ada.screen);
    expect(await bob.press('Butler to the Dark Lord')).toMatchObject({ kind: 'reply', private: false });
  });
});

describe("a host's story", () => {
  const hat = readFileSync('docs/examples/lost-hat.yaml', 'utf8');
  const publish = async (text) => {
    writeFileSync(join(folder, 'My Hat.YML'), text);
    await game.restart();
  };
  const onTheRoof = async () => {
    await publish(hat);
    const ada = game.person();
    await ada.type('story', { story: 'lost hat' });
    await ada.press(/Climb/);
    return ada;
  };

  test("the guide's example plays: a locked choice waits for its item, and the reward is paid once", async () => {
    const ada = await onTheRoof();
    expect((await ada.press(/Tempt/)).labels).toContain('Go to Taal Lake');
    await game.give(ada, { bag: { tilapia: 1 } });
    await ada.press('Back to the story');
    expect((await ada.press(/Tempt/)).text).toContain('50 coins');
    await ada.press('Play again');
    expect((await ada.press(/Wish/)).text).toContain('It tips itself');
    expect((await ada.press(/Ask/)).text).not.toContain('50 coins');
    expect((await game.saveOf(ada)).coins).toBe(50);
  });

  test('after a choice is inserted, an old button repaints and does not pick the wrong one', async () => {
    const ada = await onTheRoof();
    await publish(hat.replace('      - text: Lunge', '      - { text: Wait, to: home }\n      - text: Lunge'));
    expect((await ada.press('2. Lunge')).labels).toContain('2. Wait');
    expect((await ada.press('3. Lunge')).text).toContain('Self-Raising');
  });

  test('a change of letter case keeps the place, flags, buttons, votes and endings, and pays nothing again', async () => {
    const [ada, bob] = [await onTheRoof(), game.person('Bob')];
    await game.give(ada, { bag: { tilapia: 1 } });
    for (const label of [/Tempt/, 'Play again', /Wish/]) await ada.press(label);
    const roof = ada.screen;
    await publish(hat.replaceAll('roof', 'ROOF').replaceAll('home', 'Home').replaceAll('POLITE', 'polite'));
    expect((await ada.press(/Ask/, roof)).text).toMatch(/Hats Off.*1 of 2 endings found/s);
    const end = ada.screen;
    expect((await ada.press('Path and flags')).text).toMatch(/street → ROOF.*polite: true/s);
    expect(await ada.exported()).toMatchObject({ coins: 50, stories: { 'my-hat': { found: ['home'] } } });

    await bob.press(/Wish/, await ada.press('Play again', end));
    await publish(hat);
    expect((await ada.type('story')).text).toContain('1 vote');
    expect((await ada.press('Stories')).text).toContain('1 of 2 endings found');
  });

  test.each([
    ['Answer 6 * 7', 'Answer 6 * 7'],
    ['2 * 3 * 4, or snake_case_name', '2 * 3 * 4, or snake_case_name'],
    ['**Run** and _hide_, *a* or ***b***', 'Run and hide, a or b'],
    ['Rate it 5\\* or 4\\*', 'Rate it 5* or 4*'],
  ])('the choice %s is labelled %s', async (text, label) => {
    await publish(hat.replace('Climb straight up', `'${text}'`));
    expect((await game.person().type('story', { story: 'lost hat' })).labels).toContain(`2. ${label}`);
  });

  test.each([
    [30, /FLAG NUMBER 0: false.*FLAG NUMBER 29: true/s],
    [199, /true: FLAG NUMBER 198\n.*false: POLITE, FLAG NUMBER 0, .*FLAG NUMBER 197/s],
  ])('an end with %i flags shows the true ones, and no empty gift', async (count, shown) => {
    const flags = Array.from({ length: count }, (_, index) => `FLAG NUMBER ${index}`);
    await publish(`${hat.replace('[POLITE]', `[POLITE, ${flags}]`)}    sets: ${flags.at(-1)}\n    reward: {}\n`);
    const ada = game.person();
    await ada.type('story', { story: 'lost hat' });
    await ada.press(/Climb/);
    expect((await ada.press(/Lunge/)).text).not.toContain('🎁');
    expect((await ada.press('Path and flags')).text).toMatch(shown);
  });

  test('when the current passage is gone, it says so and offers a restart', async () => {
    const ada = await onTheRoof();
    await publish(hat.replaceAll('roof', 'tiles'));
    expect((await ada.press(/Lunge/)).text).toContain('is gone');
    expect((await ada.press('Restart')).text).toContain('bakery tiles');
  });

  test('when the file is gone, the progress is kept', async () => {
    const ada = await onTheRoof();
    rmSync(join(folder, 'My Hat.YML'));
    await game.restart();
    expect((await ada.press(/Lunge/)).private).toBe(true);
    expect((await progressOf(ada, 'my-hat')).path).toEqual(['street', 'roof']);
  });

  test('the most that the checker allows fits Discord, with the longest path', async () => {
    const long = (length, seed = '') => String(seed).padEnd(length, '_');
    const items = ['gold', 'scaleless-blackfish', 'hillstream-loaches', 'ymirs-avatar-potion', 'water-chakra-potion'];
    const locked = { text: long(100), to: long(40, 'p'), needs: 'scaleless-blackfish' };
    const story = {
      'show-flags': true,
      id: long(30).replaceAll('_', 'a'),
      title: long(60),
      credit: long(200),
      start: long(40, 'p'),
      flags: Array.from({ length: 200 }, (_, index) => long(40, index)),
      passages: {
        [long(40, 'p')]: {
          text: long(200),
          choices: [{ text: long(200), to: long(40, 'p') }, { text: long(200), to: 'end' }, ...Array(12).fill(locked)],
        },
      },
      endings: {
        end: {
          title: long(60),
          text: long(1600),
          reward: { coins: 1e6, items: Object.fromEntries(items.map((id) => [id, 1000])) },
        },
      },
    };
    await publish(JSON.stringify(story));
    const [ada, bob] = [game.person(), game.person('Bob')];
    await ada.type('story', { story: story.id });
    await game.moveTo(ada, story.id, { mode: 'party', path: Array(5000).fill(story.start), defied: 999 });
    for (const choice of [1, 2]) {
      await ada.press('Close the vote', await bob.press(numbered(choice), ada.screen));
    }
    expect(ada.screen.text).toMatch(/… [\d,]+ more …/);
    expect((await progressOf(ada, story.id)).path).toHaveLength(5000);
    expect(game.problems).toEqual([]);
  });
});
