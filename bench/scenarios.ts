import { isDeepStrictEqual } from 'node:util';
import { startBot } from '../src/cli/bot.ts';
import { openGame } from '../src/cli/game.ts';
import { createLog } from '../src/cli/log.ts';
import { parseSettings } from '../src/cli/settings.ts';
import type { ActionHandler } from '../src/discord/kit/handlers.ts';
import { Registry } from '../src/discord/kit/registry.ts';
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
import { Loopback } from '../src/loopback/loopback.ts';
import type { Actor, Answer, Message, Modal } from '../src/loopback/types.ts';
import type { Store } from '../src/store/store.ts';
import { actor, isResult, manager, messageOf, serverId } from './load.ts';
import { NO_COOLDOWNS, settingsFor } from './rig.ts';
import { content } from './saves.ts';
import { restore, type Snapshot, snapshotOf } from './snapshots.ts';
import { actionIn, controlsOf, filledIn, linesOf, moveIn, pressing, type Step, send, typeIn, VOTE } from './steps.ts';
import { INN, shelfWith, storedStory } from './stories.ts';

const STEPS = 4000;
const STEPS_PER_LIFE = 300;
/** The last steps go in short bursts, from wherever an action was passed by. */
const CHASE = { from: 3000, steps: 25 };
const [OWNER, FRIEND] = [manager(-1), actor(-2)];
/** Only the messages of earlier releases carry these. */
const RETIRED = ['menuAside', ...[choose, closeVote, bringDown, decide].map(({ type }) => type)];

/** Pictures have a section of their own, and a vote must stay open for as long as it is being timed. */
export const SETTINGS = { PICTURES: 'off', VOTE_SECONDS: '86400' };

/** One way in for pair 0, with records in which it succeeds. */
export interface Scenario {
  name: string;
  records: Snapshot;
  step: Step;
  isRule: boolean;
  hasPicture: boolean;
}

interface Position {
  records: Snapshot;
  panel?: Message;
  answer?: Answer;
  /** Who got that answer. */
  by?: Actor;
}

interface Shown {
  handler: ActionHandler;
  hasPicture: boolean;
}

/** The real bot in this process, with seeded dice, which tells which action each answer comes from. */
async function startWatched(onShown: (shown: Shown) => void) {
  const discord = await Loopback.start();
  const settings = parseSettings({ ...settingsFor(discord), ...NO_COOLDOWNS, ...SETTINGS });
  const game = await openGame(settings, createLog(settings));
  const registry = new Registry([...game.registry.commands.values()]);
  const watched = [...registry.actions].map(([type, handler]) => {
    if (handler.kind === 'pending') return [type, handler] as const;
    const method = handler.kind === 'form' ? 'ask' : 'draw';
    function noting(...args: unknown[]) {
      const shown = Reflect.get(handler, method)(...args);
      // The clock and the courier draw at any moment, and answer nobody.
      if (handler.access !== 'bot') onShown({ handler, hasPicture: Boolean(shown.picture) });
      return shown;
    }
    return [type, { ...handler, [method]: noting }] as const;
  });
  Object.assign(registry, { actions: new Map<string, object>(watched) });
  const bot = await startBot({ ...game, registry, random: seededRandom(1) }, settings);
  return { discord, registry, store: game.store, stop: () => bot.stop().then(() => discord.close()) };
}

/** Both friends have the save. Their server has stories to review, and a cauldron with room and a reward to claim. */
async function setUp(store: Store, save: Player): Promise<void> {
  await store.update(OWNER.id, (records) => {
    const cauldron = cauldronOf(serverId(0), { content, records, now: Date.now() });
    const ingredients = cauldron.ingredients.map((each) => ({ ...each, given: 700_000, needed: 1_000_000 }));
    records.set(
      ...[OWNER, FRIEND].map(({ id }) => saving(players, { ...save, id })),
      saving(cauldrons, { ...cauldron, ingredients }),
      ...shelfWith(storedStory(INN), serverId(0), OWNER.id, 3, 3),
    );
  });
}

/** A friend takes over a story from its reader. That is refused until two votes' time has passed, so no walk finds it. */
async function takingOver(discord: Loopback, store: Store): Promise<Scenario> {
  const page = await messageOf(
    send(discord, { by: OWNER, line: 'story', values: { story: 'butler', mode: 'reader' } }),
  );
  const panel = await messageOf(send(discord, pressing(FRIEND, page, VOTE)));
  const [records, step] = [await snapshotOf(store, 0), pressing(FRIEND, panel, carryOn.type)];
  return { name: `${wayOf(step)}: ${carryOn.type}`, records, step, isRule: true, hasPicture: false };
}

function textFor({ custom_id }: Modal, random: Random): string {
  return typeIn(custom_id) === moveForm.type ? 'in 72 hours' : pick(random, ['1', 'Wren']);
}

/** A game that both friends have left is in no snapshot, so a step on its message could not be repeated. */
function isOnLeftGame(step: Step, records: Snapshot): boolean {
  const controls = 'panel' in step && step.panel ? controlsOf(step.panel) : [];
  return controls.some((each) => {
    const game = moveIn(each);
    return game && !records.some(([, { id }]) => id === game.id);
  });
}

function wayOf(step: Step): string {
  if ('line' in step) return `\`/${step.line}\``;
  if ('modal' in step) return 'modal';
  return step.by === FRIEND ? "friend's button" : 'button';
}

/** Plays at random from a save, and keeps the success with the longest answer of each way in. */
export async function discover(save: Player) {
  const shown: Shown[] = [];
  const { discord, registry, store, stop } = await startWatched((each) => shown.push(each));
  const random = seededRandom(2);
  const began = Date.now() - STEPS * 2000;
  discord.clock = () => began;
  await setUp(store, save);
  const start = await snapshotOf(store, 0);
  // Somebody's first action of a day is counted, so the cast that all else is set against is their second.
  const fishing: Step = { by: OWNER, line: 'fish', values: {} };
  await send(discord, fishing).answer;
  const cast = { name: 'A cast', records: await snapshotOf(store, 0), step: fishing, isRule: true, hasPicture: false };
  const takeover = await takingOver(discord, store);
  const found = new Map<string, Scenario & { length: number }>();
  const lines = linesOf(discord);
  /** Where each action was last on offer. */
  const leads = new Map<string, Position>();
  const pressable = [...registry.actions.values()].filter(
    ({ type, access }) => access !== 'bot' && !RETIRED.includes(type),
  );
  const missing = new Set([...pressable.map(({ type }) => type), ...lines.map(({ line }) => `/${line}`)]);
  for (const { kind } of GAMES) for (const move of ['pick', 'down', ...PACES]) missing.add(`${kind.name}Move ${move}`);
  /** Not every game has the other kinds of move, so each is looked for once a message has offered it. */
  const offered = new Set(missing);
  missing.delete(carryOn.type);
  const presses = new Map<string, number>();
  const staleness = (customId: string) => (missing.has(actionIn(customId)) ? 0 : 1 + (presses.get(customId) ?? 0));

  /** The control that is newest to the walk, which leads to rare screens and to the ends of long ones. */
  async function nextStep({ records, panel, answer, by = OWNER }: Position): Promise<Step> {
    if (answer?.kind === 'modal') return { by, panel, modal: answer.modal, text: textFor(answer.modal, random) };
    const controls = panel ? controlsOf(panel) : [];
    for (const action of controls.map(actionIn)) {
      if (panel) leads.set(action, { panel, records });
      if (!offered.has(action)) missing.add(action);
      offered.add(action);
    }
    if (!panel || controls.length === 0 || random() < 0.15) {
      const untried = lines.filter(({ line }) => missing.has(`/${line}`));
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
    const isFriend = registry.actions.get(typeIn(customId))?.forGuests && random() < odds;
    return { by: isFriend ? FRIEND : OWNER, panel, customId };
  }

  /** From where an action was last on offer, or else afresh. */
  async function newLife(action = ''): Promise<Position> {
    const lead = leads.get(action) ?? { records: start };
    leads.delete(action);
    await restore(store, 0, lead.records);
    if (lead.panel) discord.messages.restore(lead.panel);
    return lead;
  }

  let at = await newLife();
  for (let count = 1; count <= STEPS; count++) {
    // At a person's pace by Discord's clock, or the saves would remember far more interactions than real ones do.
    discord.clock = () => began + count * 2000;
    if (count < CHASE.from && count % STEPS_PER_LIFE === 0) at = await newLife();
    if (count >= CHASE.from && count % CHASE.steps === 0)
      at = await newLife([...leads.keys()].find((each) => missing.has(each)));
    const [step, { records }] = [await nextStep(at), at];
    shown.length = 0;
    const answer = await send(discord, step).answer;
    at = { ...at, answer, by: step.by, ...('message' in answer && { panel: { ...answer.message, files: [] } }) };
    const last = shown.at(-1);
    if (!last) continue;

    const { handler, hasPicture } = last;
    const isRule = handler.kind === 'rule';
    // A manager's language or bar would colour all that follows.
    if (isRule && handler.access === 'manager')
      await store.update(OWNER.id, (draft) => draft.set(deleting(serverSettings, serverId(0))));
    if (isRule) at.records = await snapshotOf(store, 0);
    if (!isResult(answer) || (isRule && isDeepStrictEqual(records, at.records))) continue;
    if (isOnLeftGame(step, records)) continue;
    const action =
      'customId' in step && typeIn(step.customId) === handler.type ? actionIn(step.customId) : handler.type;
    const name = `${wayOf(step)}: ${action}${hasPicture ? ', with a picture' : ''}`;
    const { length } = JSON.stringify('message' in answer && answer.message.components);
    if (length > (found.get(name)?.length ?? 0)) found.set(name, { name, records, step, isRule, hasPicture, length });
    missing.delete(handler.type);
    missing.delete(action);
    if ('line' in step) missing.delete(`/${step.line}`);
  }

  await stop();
  const scenarios: Scenario[] = [...found.values()];
  for (const { line, options } of lines) {
    for (const { name } of options.filter(({ autocomplete }) => autocomplete)) {
      // A typo is the slowest case: every kind of match is tried, and then the nearest.
      const step = { by: OWNER, line, values: { [name]: 'tlapia' }, focused: name };
      scenarios.push({ name: `autocomplete: ${line} ${name}`, records: start, step, isRule: false, hasPicture: false });
    }
  }
  return { cast, scenarios, takeover, missing: [...missing] };
}
