import { moveForm } from '../src/discord/screens/night/card.ts';
import { cauldronOf, cauldrons } from '../src/engine/cauldron/cauldrons.ts';
import { pick, type Random, seededRandom } from '../src/engine/core/random.ts';
import { deleting, saving } from '../src/engine/core/records.ts';
import { decide } from '../src/engine/expedition/joining.ts';
import { PACES } from '../src/engine/gathering/gathering.ts';
import { GAMES } from '../src/engine/gathering/live.ts';
import type { Player } from '../src/engine/player.ts';
import { players } from '../src/engine/saves/players.ts';
import { serverSettings } from '../src/engine/server/settings.ts';
import { carryOn } from '../src/engine/story/joining.ts';
import { bringDown, choose, closeVote } from '../src/engine/story/old-buttons.ts';
import type { Modal } from '../src/loopback/types.ts';
import { DETOURS, playOn } from './detours.ts';
import { messageOf, serverId, upTo } from './load.ts';
import { fail } from './report.ts';
import { content } from './saves.ts';
import {
  actionIn,
  controlsOf,
  filledIn,
  linesOf,
  pressing,
  type Step,
  send,
  submitting,
  typeIn,
  VOTE,
} from './steps.ts';
import { INN, shelfWith, storedStory } from './stories.ts';
import { FRIEND, OWNER, type Position, type Scenario, Walk, wayOf } from './walk.ts';

const LIVES = { count: 10, steps: 300 };
/** Short bursts from the end of each detour, and then from wherever an action was passed by. */
const CHASES = { most: 60, steps: 25 };
/** The first can only refuse, and only the messages of earlier releases carry the others. */
const LEFT_OUT = ['readerAnswers', 'menuAside', ...[choose, closeVote, bringDown, decide].map(({ type }) => type)];

/** Both friends have the save. Their server has stories to review, and a cauldron with room and a reward to claim. */
export const setUp = (walk: Walk, save: Player) =>
  walk.change((records) => {
    const cauldron = cauldronOf(serverId(0), { content, records, now: Date.now() });
    const ingredients = cauldron.ingredients.map((each) => ({ ...each, given: 700_000, needed: 1_000_000 }));
    records.set(
      ...[OWNER, FRIEND].map(({ id }) => saving(players, { ...save, id })),
      saving(cauldrons, { ...cauldron, ingredients }),
      ...shelfWith(storedStory(INN), serverId(0), OWNER.id, 3, 3),
    );
  });

/** Somebody's first action of a day is counted, so the cast that all else is set against is their second. */
export async function casting(walk: Walk): Promise<Scenario> {
  const step: Step = { by: OWNER, line: 'fish', values: {} };
  await walk.take(step);
  return { name: 'A cast', records: walk.at.records, step, isRule: true, hasPicture: false };
}

/** A friend takes over a story from its reader. That is refused until two votes' time has passed, so no walk finds it. */
async function takingOver(walk: Walk): Promise<Scenario> {
  const { discord } = walk;
  const page = await messageOf(discord.command(OWNER, 'story', { story: 'butler', mode: 'reader' }));
  const panel = await messageOf(send(discord, pressing(FRIEND, page, VOTE)));
  await walk.catchUp();
  walk.reached.add(carryOn.type);
  const step = pressing(FRIEND, panel, carryOn.type);
  return { name: `${wayOf(step)}: ${carryOn.type}`, records: walk.at.records, step, isRule: true, hasPicture: false };
}

function textFor({ custom_id }: Modal, random: Random): string {
  return typeIn(custom_id) === moveForm.type ? 'in 72 hours' : pick(random, ['1', 'Wren']);
}

/** Plays at random, with a liking for what it has not yet reached. */
function wandering(walk: Walk) {
  const { discord, reached } = walk;
  const { actions } = walk.game.registry;
  const random = seededRandom(2);
  const lines = linesOf(discord);
  const pressable = [...actions.values()].filter(({ type, access }) => access !== 'bot' && !LEFT_OUT.includes(type));
  /** Not every game has every kind of move, so the others are looked for once a message has offered them. */
  const wanted = new Set([
    ...pressable.map(({ type }) => type),
    ...lines.map(({ line }) => `/${line}`),
    ...GAMES.flatMap(({ kind }) => ['pick', 'down', ...PACES].map((move) => `${kind.name}Move ${move}`)),
  ]);
  /** Where each action was last on offer. */
  const leads = new Map<string, Position>();
  const presses = new Map<string, number>();
  const staleness = (customId: string) => (reached.has(actionIn(customId)) ? 1 + (presses.get(customId) ?? 0) : 0);

  /** The control that is newest to the walk, which leads to rare screens and to the ends of long ones. */
  async function nextStep({ records, panel, answer, by = OWNER }: Position): Promise<Step> {
    if (answer?.kind === 'modal') return submitting(by, panel, answer.modal, textFor(answer.modal, random));
    const controls = panel ? controlsOf(panel) : [];
    for (const action of controls.map(actionIn)) {
      if (panel) leads.set(action, { panel, records });
      wanted.add(action);
    }
    if (!panel || controls.length === 0 || random() < 0.15) {
      const untried = lines.filter(({ line }) => !reached.has(`/${line}`));
      const command = pick(random, untried.length > 0 && random() < 0.3 ? untried : lines);
      return filledIn(discord, command, OWNER, FRIEND, random);
    }
    const least = Math.min(...controls.map(staleness));
    const customId = pick(
      random,
      controls.filter((each) => staleness(each) === least),
    );
    presses.set(customId, (presses.get(customId) ?? 0) + 1);
    // Some moves are offered only once a second person has taken a seat, by joining or by voting.
    const odds = [VOTE, 'expeditionMove join'].includes(actionIn(customId)) ? 0.7 : 0.3;
    const isFriend = actions.get(typeIn(customId))?.forGuests && random() < odds;
    return { by: isFriend ? FRIEND : OWNER, panel, customId };
  }

  return {
    missing: () => [...wanted.difference(reached)],
    async wander(steps: number) {
      for (const _ of upTo(steps)) {
        const { handler } = await walk.take(await nextStep(walk.at));
        // A manager's language or bar would colour all that follows.
        if (handler?.kind === 'rule' && handler.access === 'manager')
          await walk.change((records) => records.set(deleting(serverSettings, serverId(0))));
      }
    },
    /** Where an action that is still missing was last on offer. Each lead is given once. */
    nextLead() {
      const [action = '', lead] = leads.entries().find(([each]) => !reached.has(each)) ?? [];
      leads.delete(action);
      return lead;
    },
  };
}

/** Every way in that can be found from a save. */
export async function discover(save: Player) {
  const walk = await Walk.start();
  await setUp(walk, save);
  const start = walk.at;
  const cast = await casting(walk);
  const takeover = await takingOver(walk);
  const { wander, nextLead, missing } = wandering(walk);
  for (const [name, detour] of Object.entries(DETOURS)) {
    await walk.goTo(start);
    await detour(playOn(walk)).catch((error) => fail(`The detour "${name}" was cut short. ${error.message}`));
    await wander(CHASES.steps);
  }
  for (const _ of upTo(LIVES.count)) {
    await walk.goTo(start);
    await wander(LIVES.steps);
  }
  for (const _ of upTo(CHASES.most)) {
    const lead = nextLead();
    if (!lead) break;
    await walk.goTo(lead);
    await wander(CHASES.steps);
  }
  await walk.stop();

  const scenarios: Scenario[] = [...walk.found.values()];
  for (const { line, options } of linesOf(walk.discord)) {
    for (const { name } of options.filter(({ autocomplete }) => autocomplete)) {
      // A typo is the slowest case: every kind of match is tried, and then the nearest.
      const step = { by: OWNER, line, values: { [name]: 'tlapia' }, focused: name };
      const { records } = start;
      scenarios.push({ name: `autocomplete: ${line} ${name}`, records, step, isRule: false, hasPicture: false });
    }
  }
  return { cast, scenarios, takeover, missing: missing() };
}
