import { fromCustomId } from '../../src/discord/reading/custom-id.ts';
import { cases } from '../../src/engine/mystery/cases.ts';
import { answerTo } from '../../src/engine/mystery/clues.ts';
import { current } from './person.ts';

const NAMES = ['Ada', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo'];

/** The blue buttons that can be pressed: a round's leads, or a vote's choices. */
export const choicesOn = ({ controls }) => controls.filter(({ style, disabled }) => style === 1 && !disabled);

/** A case that has just begun. `record` reads its secrets from the store, which no player can. */
export async function caseIn(game, size, where, names = NAMES) {
  const people = names.slice(0, size).map((name) => game.person(name, where));
  const panel = await people[0].type('mystery');
  const board = () => current(game.discord, panel);
  const [join, start] = panel.controls;
  for (const each of people.slice(1)) await each.use(join, panel);
  await people[0].use(start, panel);

  const { id } = fromCustomId(join.custom_id, game.registry).action;
  const record = () => game.read((records) => records.get(cases, id));
  /** Waits for the shared message to catch up with presses that were answered in private. */
  async function caughtUp() {
    const { gathering } = await record();
    const isCurrent = ({ custom_id }) => custom_id.includes(gathering.round.toString(36));
    while (gathering.stage === 'playing' && !board().controls.some(isCurrent))
      await new Promise((resolve) => setTimeout(resolve, 20));
    return board();
  }
  /** One round, in which each takes a lead. Gives what each was shown. */
  async function search(searchers = people) {
    const shown = await caughtUp();
    const leads = choicesOn(shown);
    const answers = [];
    for (const [index, each] of searchers.entries()) answers.push(await each.use(leads[index % leads.length], shown));
    return answers;
  }
  async function searchAll(searchers = people) {
    while ((await record()).step === 'search') await search(searchers);
    return caughtUp();
  }
  async function vote(choices, voters = people) {
    for (const choice of choices) for (const each of voters) await each.use(choicesOn(board())[choice], board());
    return board();
  }
  const { secret } = await record();
  const accomplice = people[secret.accomplice];
  const honest = people.filter((each) => each !== accomplice);
  const answer = answerTo(secret.truth);
  return { people, accomplice, honest, answer, secret, board, record, caughtUp, search, searchAll, vote };
}
