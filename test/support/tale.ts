import { serverIn } from './community.ts';
import { current } from './person.ts';

const NAMES = ['Ada', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo', 'Kit', 'Lu'];

/** As a screen shows a line, with its marks escaped. */
export const unescaped = (text) => text.replaceAll('\\', '');

/** People at the tale whose lobby is on `panel`. The first is its host. */
export async function seatedAt(game, panel, people) {
  const board = () => current(game.discord, panel);
  const [join, start] = panel.controls;
  for (const each of people.slice(1)) await each.use(join, panel);
  const begin = () => people[0].use(start, panel);
  const write = async (person, text) => person.submit(await person.use(board().controls[0], board()), text);
  const options = () => Array.from(board().text.matchAll(/^\*\*\d+\.\*\* (.*)$/gm), ([, line]) => unescaped(line));
  const numberOf = (text) =>
    unescaped(board().text)
      .split('\n')
      .find((line) => line.endsWith(`.** ${text}`))
      .match(/\d+/)[0];
  const vote = (person, text) => person.press(numberOf(text), board());

  /** Each writes their name and this word. The `winner` gets everybody else's vote, and gives theirs to the next. */
  async function round(word, winner = 0, textOf = (person) => `${person.actor.name} ${word}`) {
    const texts = people.map(textOf);
    for (const [index, each] of people.entries()) await write(each, texts[index]);
    for (const [index, each] of people.entries())
      await vote(each, texts[index === winner ? (winner + 1) % people.length : winner]);
    return board();
  }
  async function tell(words = ['one', 'two', 'three', 'four', 'five', 'title']) {
    for (const word of words) await round(word);
    return board();
  }
  return { people, board, begin, write, options, numberOf, vote, round, tell };
}

/** A tale in a server of its own, still in its lobby. */
export async function taleIn(game, size, names = NAMES) {
  const server = serverIn(game);
  const people = names.slice(0, size).map((name) => game.person(name, { guildId: server.guildId }));
  const table = await seatedAt(game, await people[0].type('tale'), people);

  /** The manager reviews the one draft that is waiting. */
  async function review() {
    await server.boss.type('server');
    await server.boss.press('Stories');
    return server.boss.use(server.boss.screen.controls[0]);
  }
  async function publish() {
    await people[0].press('Offer to the shelf', table.board());
    await review();
    await server.boss.press('Publish');
  }
  return { ...server, ...table, review, publish };
}
