import { ComponentType } from 'discord.js';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { leadOf, STAT_FOR } from '../../src/engine/mystery/clues.ts';
import { COINS_A_MINUTE } from '../../src/engine/wages.ts';
import { packagePath } from '../../src/paths.ts';
import { serverIn } from '../support/community.ts';
import { startGame } from '../support/game.ts';
import { hero } from '../support/hero.ts';
import { caseIn, choicesOn } from '../support/mystery.ts';
import { aWhile, MINUTE } from '../support/night.ts';

const game = await startGame({}, undefined, packagePath('content'));
afterAll(game.stop);
afterEach(() => expect(game.logs.splice(0).filter(({ err }) => err)).toEqual([]));

const newCase = (size, where = {}) => caseIn(game, size, { guildId: serverIn(game).guildId, ...where });
const factOf = (notebook) => notebook.text.match(/^> (.*)$/m)[1];
const eventually = (board) => expect.poll(() => board().text, { timeout: 8000 });
const wrong = (answer) => answer.map((each) => (each + 1) % 4);

async function pinAll(person, board) {
  let notebook = await person.press('Notebook', board());
  while (notebook.labels.some((label) => /^Pin clue/.test(label))) notebook = await person.press(/^Pin clue/);
}

describe('alone', () => {
  test('a case is played on one message, in one call a press, and goes into the casebook', async () => {
    const { people, answer, board, search, vote, record } = await newCase(1);
    const [ada] = people;
    expect(board().labels).not.toContain('Accuse now');
    for (let clues = 1; clues <= 3; clues++) {
      const [found] = await search();
      expect(found).toMatchObject({ calls: 1, private: false, message: { id: board().message.id } });
      expect(found.text.split(factOf(found))).toHaveLength(3);
    }
    await ada.press('Accuse now');
    const { text } = await vote(answer);
    expect(text).toMatch(/Solved, with 3 clues.*What really happened.*Who found what/s);
    expect(text).not.toContain('accomplice');
    expect((await game.saveOf(ada)).coins).toBe(0);

    const { name } = game.content.crimes.get((await record()).setting.crime);
    expect((await ada.press('Casebook')).text).toContain(`${name}** · solved 1 of 1 · fewest clues alone: 3`);
    expect((await ada.exported()).casebook.asAccomplice).toEqual({ played: 0, won: 0 });
  });

  test('a wrong accusation gets a protest, and the true story', async () => {
    const { answer, searchAll, vote, record } = await newCase(1);
    await searchAll();
    const { text } = await vote(wrong(answer));
    const [accused, culprit] = [wrong(answer)[0], answer[0]];
    const { suspects, crime } = (await record()).setting;
    expect(text).toContain(game.content.suspects.get(suspects[accused]).says.protests[0]);
    expect(text).toContain(game.content.crimes.get(crime).motives[suspects[culprit]]);
    expect(text.match(/❌/g)).toHaveLength(3);
  });

  test('a case that nobody pursues is dropped, with its story told and nothing counted', async () => {
    const { people, board } = await newCase(1);
    game.time.now += 31 * MINUTE;
    await eventually(board).toMatch(/gone cold.*What really happened/s);
    expect((await people[0].exported()).casebook).toBeUndefined();
  });

  test("a character's best stat decides which clue of a lead they notice", async () => {
    const noticed = [];
    for (const stat of ['might', 'wits', 'charm', 'might', 'wits', 'charm']) {
      const { people, secret, board, record } = await newCase(4);
      await game.give(people[0], { character: hero({ stats: { might: 1, wits: 1, charm: 1, [stat]: 9 } }) });
      const { clue } = secret.deck.findLast((card) => STAT_FOR[card.clue.kind] === stat);
      await people[0].use(board().controls[leadOf(clue)], board());
      noticed.push(STAT_FOR[(await record()).finds[0].clue.kind]);
    }
    expect(noticed).toEqual(['might', 'wits', 'charm', 'might', 'wits', 'charm']);
  });
});

describe('together', () => {
  test('a clue is private until it is pinned, and a second press in the round finds nothing more', async () => {
    const { people, board, search, record } = await newCase(3);
    const [ada, bob] = people;
    const [notebook] = await search([ada]);
    expect(notebook).toMatchObject({ private: true, calls: 1 });
    await eventually(board).toContain('1 of 3 have picked');
    const fact = factOf(notebook);
    expect(board().text + (await bob.press('Notebook', board())).text).not.toContain(fact);

    expect(factOf(await ada.use(choicesOn(board())[2], board()))).toBe(fact);
    expect((await record()).finds).toHaveLength(1);
    const pinned = await ada.press('Pin clue 1');
    expect(pinned).toMatchObject({ private: true, message: { id: ada.pressed.id } });
    await eventually(board).toContain(`**Ada**\n${fact}`);
  });

  test('four who all pick one lead at once each get a clue of their own', async () => {
    const { people, board } = await newCase(4);
    const shown = board();
    const notebooks = await Promise.all(people.map((each) => each.use(choicesOn(shown)[0], shown)));
    expect(new Set(notebooks.map(factOf)).size).toBe(4);
  });

  test('the accomplice forges one clue, is caught, and the reveal says so', async () => {
    const { people, accomplice, honest, answer, secret, board, searchAll, vote } = await newCase(4);
    await searchAll();
    for (const each of honest) {
      expect((await each.press('Notebook', board())).labels).not.toContain('Forge A');
      await pinAll(each, board);
    }
    const notebook = await accomplice.press('Notebook', board());
    expect(notebook.text).toContain('You are the accomplice');
    const [, forgery] = notebook.text.match(/^\*\*B\.\*\* (.*)$/m);
    expect((await accomplice.press('Forge B')).labels).not.toContain('Forge A');
    await eventually(board).toContain(forgery);

    game.time.now += 3 * MINUTE;
    const { text } = await vote([...answer, secret.accomplice]);
    expect(text).toContain(`The accomplice was **${accomplice.actor.name}**, and you caught them`);
    expect(text).toContain(`~~${forgery}~~`);
    expect(text.match(/kept back/g)).toHaveLength(4);
    for (const each of people) expect((await game.saveOf(each)).coins).toBe(3 * COINS_A_MINUTE);
    expect((await accomplice.exported()).casebook).toMatchObject({ crimes: {}, asAccomplice: { played: 1, won: 0 } });
  });

  test('an accomplice who misleads the table and goes unnamed wins', async () => {
    const { accomplice, answer, secret, searchAll, vote } = await newCase(4);
    await searchAll();
    expect((await vote([...wrong(answer), (secret.accomplice + 1) % 4])).text).toContain('**who wins**');
    expect((await accomplice.exported()).casebook.asAccomplice).toEqual({ played: 1, won: 1 });
  });

  test.each([
    ['in a group DM', { channelId: '930000000000000001', userInstall: true }, undefined],
    ['with two of one name', { guildId: '930000000000000002' }, ['Sam', 'Sam', 'Cy', 'Di']],
  ])('the vote for the accomplice says who is who %s', async (_where, where, names) => {
    const { people, answer, searchAll, vote } = await caseIn(game, 4, where, names);
    await searchAll();
    const board = await vote(answer);
    for (const [seat, { id }] of people.entries()) {
      expect(board.text).toContain(`**${seat + 1}.** <@${id}>`);
      expect(choicesOn(board)[seat].label).toMatch(new RegExp(`^${seat + 1}\\. `));
    }
  });

  test('an older notebook gives no second forgery', async () => {
    const { accomplice, board, search } = await newCase(4);
    await search();
    const first = await accomplice.press('Notebook', board());
    await search();
    await accomplice.press('Forge A', await accomplice.press('Notebook', board()));
    expect((await accomplice.press('Forge B', first)).text).toContain('forged your one clue');
  });

  test('a tie is drawn by lot, and says so', async () => {
    const { people, answer, board, searchAll, vote } = await newCase(2);
    await searchAll();
    for (const [index, each] of people.entries()) await each.use(choicesOn(board())[index], board());
    expect((await vote(answer.slice(1))).text.match(/drawn by lot/g)).toHaveLength(1);
  });

  test.each([
    ['leaves', (person, board) => person.press('Leave', board())],
    ['deletes their data', async (person) => person.use((await person.type('data delete')).controls[0])],
  ])('if the accomplice %s, their clues reach the board, and they can still be named', async (_how, go) => {
    const { accomplice, honest, answer, secret, board, search, searchAll, vote, record } = await newCase(4);
    await search();
    await go(accomplice, board);
    const { text } = await searchAll(honest);
    expect((await record()).secret.deck).toEqual([]);
    expect(text.match(/📌.*\n((?!-#).+\n){4}/)).not.toBeNull();
    expect((await vote([...answer, secret.accomplice], honest)).text).toMatch(/Solved.*you caught them/s);
    expect((await accomplice.exported()).casebook).toBeUndefined();
  });

  test("a slow player's clue goes to the board, and they are paid nothing for sitting there", async () => {
    const { people, answer, board, search, vote, record } = await newCase(2);
    const [ada, bob] = people;
    const lateBy = async (check) => {
      game.time.now += 2 * MINUTE;
      await expect.poll(async () => check(await record())).toBe(true);
    };
    for (let round = 1; round <= 5; round++) {
      await search([ada]);
      await lateBy((state) => state.round === round);
    }
    await eventually(board).toMatch(/\*\*Bob\*\*\n(.+\n){5}.*Who did it/s);
    await vote(answer);
    expect(await game.saveOf(bob)).toMatchObject({ coins: 0, weeks: [] });
  });

  test('a table that talks for twenty minutes keeps its case, even if nobody names an accomplice', async () => {
    const { honest, answer, board, searchAll, vote } = await newCase(4);
    await searchAll();
    game.time.now += 20 * MINUTE;
    await aWhile();
    await vote(answer);
    game.time.now += 31 * MINUTE;
    await eventually(board).toContain('Solved');
    expect((await game.saveOf(honest[0])).coins).toBe(6 * COINS_A_MINUTE);
  });

  test('whoever is left alone has their clues on the board, and when they go too the story is told', async () => {
    const { people, board, search, caughtUp } = await newCase(2);
    const [mine] = await search();
    const shown = await caughtUp();
    expect((await people[1].press('Leave', shown)).text).toContain(factOf(mine));
    await people[0].press('Leave', shown);
    await eventually(board).toMatch(/gone cold.*What really happened/s);
  });

  test("where the bot can't edit the board, the notebook offers to bring it down", async () => {
    const { people, board, search } = await newCase(2, { userInstall: true });
    await search([people[0]]);
    game.time.now += 16 * MINUTE;
    await people[1].use(choicesOn(board())[0], board());
    expect((await people[1].press('Move down')).text).toContain('Round 2 of 5');
  });

  test('/mystery fetches a case from a channel that the managers have closed', async () => {
    const { guildId, boss } = serverIn(game);
    const { people, board, search } = await caseIn(game, 2, { guildId, channelId: '111' });
    await search();
    const panel = await boss.type('server');
    await boss.use(
      panel.controls.find(({ type }) => type === ComponentType.ChannelSelect),
      panel,
      ['222'],
    );
    await eventually(board).toContain('on hold');
    const moved = game.person('Ada', { ...people[0].actor, channelId: '222' });
    expect((await moved.type('mystery')).text).toContain('Round 2 of 5');
  });

  test('a restart in mid-round loses no clue', async () => {
    const { people, board, search } = await newCase(2);
    const [before] = await search([people[0]]);
    await game.restart();
    expect(factOf(await people[0].press('Notebook', board()))).toBe(factOf(before));
  });

  test('nothing that others can see holds a clue or tells the accomplice from anybody else', async () => {
    const { people, accomplice, honest, board, search, caughtUp } = await newCase(5);
    const facts = (await search()).map(factOf);
    const shown = await caughtUp();
    expect(JSON.stringify(shown.message)).not.toMatch(/accomplice/i);
    for (const fact of facts) expect(shown.text).not.toContain(fact);
    expect(
      (await game.person('Zed', { guildId: people[0].actor.guildId }).press('Notebook', board())).text,
    ).not.toContain('notebook');

    for (const each of honest) {
      const { cases, ...rest } = await each.exported();
      expect(cases).toEqual([
        { crime: expect.any(String), pick: null, isAccomplice: false, clues: [expect.any(Object)] },
      ]);
      expect(JSON.stringify(rest)).not.toMatch(new RegExp(`${accomplice.id}|truth|deck|uses`));
    }
  });
});

test.each(['en-US', 'es-ES', 'pt-BR'])(
  'in %s, ten with long names see every clue, and no slot is left',
  async (locale) => {
    const names = Array.from({ length: 10 }, (_, index) => `Wolfeschlegelsteinhausenberger${index}`);
    const where = { guildId: serverIn(game).guildId, locale, guildLocale: locale };
    const { people, answer, secret, board, search, caughtUp, vote } = await caseIn(game, 10, where, names);
    const facts = [];
    for (const _round of [1, 2]) {
      for (const [seat, notebook] of (await search()).entries()) {
        expect(notebook.text).not.toMatch(/[{}]/);
        facts.push(factOf(notebook));
        await people[seat].use(notebook.controls[0]);
      }
    }
    await caughtUp();
    for (const fact of facts) await eventually(board).toContain(fact);
    const { text } = await vote([...answer, secret.accomplice]);
    expect(text).not.toMatch(/[{}]/);
    for (const fact of facts) expect(text).toContain(fact);
  },
);

test('a server, or somebody with none, meets ten different crimes in ten cases', async () => {
  for (const where of [{ guildId: serverIn(game).guildId }, {}]) {
    const ada = game.person('Ada', where);
    const titles = new Set();
    for (let count = 0; count < 10; count++) {
      await ada.type('mystery');
      titles.add((await ada.press('Start')).text.split('\n')[0]);
    }
    expect(titles.size).toBe(10);
  }
});

test('/story lists it', async () => {
  const ada = game.person();
  await ada.type('story');
  expect((await ada.press('Mystery')).labels).toContain('Join');
});
