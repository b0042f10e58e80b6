// Plays the real bot as a pair of friends, and keeps each way in that succeeds, so that it can be timed later.
import { isDeepStrictEqual } from 'node:util';
import { startBot } from '../src/cli/bot.ts';
import { openGame } from '../src/cli/game.ts';
import { createLog } from '../src/cli/log.ts';
import { parseSettings } from '../src/cli/settings.ts';
import type { Game } from '../src/discord/deciding/perform.ts';
import type { ActionHandler } from '../src/discord/kit/handlers.ts';
import { Registry } from '../src/discord/kit/registry.ts';
import { seededRandom } from '../src/engine/core/random.ts';
import { Loopback } from '../src/loopback/loopback.ts';
import type { Actor, Answer, Message } from '../src/loopback/types.ts';
import type { Workspace } from '../src/store/workspace.ts';
import { actor, isResult, manager } from './load.ts';
import { NO_COOLDOWNS, settingsFor } from './rig.ts';
import { restore, type Snapshot, snapshotOf } from './snapshots.ts';
import { actionIn, controlsOf, moveIn, type Step, send, typeIn } from './steps.ts';

export const [OWNER, FRIEND] = [manager(-1), actor(-2)];

/** Pictures have a section of their own, and a vote must stay open for as long as it is being timed. */
export const SETTINGS = { PICTURES: 'off', VOTE_SECONDS: '86400' };

/** A person's pace by Discord's clock. Any faster, and the saves would remember far more interactions than real ones do. */
const STEP_MS = 2000;
/** Leaves room for every step of a walk to be in the past. */
const HEAD_START_MS = 10_000 * STEP_MS;

/** One way in for pair 0, with records in which it succeeds. */
export interface Scenario {
  name: string;
  records: Snapshot;
  step: Step;
  isRule: boolean;
  hasPicture: boolean;
}

export interface Position {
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

/** A copy of a registry that tells which action each answer comes from. */
function watching({ commands }: Registry, onShown: (shown: Shown) => void): Registry {
  const registry = new Registry([...commands.values()]);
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
  return Object.assign(registry, { actions: new Map<string, object>(watched) });
}

/** A game that both friends have left is in no snapshot, so a step on its message could not be repeated. */
function isOnLeftGame(step: Step, records: Snapshot): boolean {
  const controls = 'panel' in step && step.panel ? controlsOf(step.panel) : [];
  return controls.some((each) => {
    const game = moveIn(each);
    return game && !records.some(([, { id }]) => id === game.id);
  });
}

export function wayOf(step: Step): string {
  if ('line' in step) return `\`/${step.line}\``;
  if ('modal' in step) return 'modal';
  return step.by === FRIEND ? "friend's button" : 'button';
}

export class Walk {
  readonly discord: Loopback;
  readonly game: Game;
  readonly stop: () => Promise<void>;
  at: Position = { records: [] };
  /** For each way in, the success with the longest answer. */
  readonly found = new Map<string, Scenario & { length: number }>();
  /** The actions that have succeeded, and the commands as `/name`. */
  readonly reached = new Set<string>();
  readonly #shown: Shown[];
  #time = Date.now() - HEAD_START_MS;

  private constructor(discord: Loopback, game: Game, shown: Shown[], stop: () => Promise<void>) {
    this.discord = discord;
    this.game = game;
    this.#shown = shown;
    this.stop = stop;
    discord.clock = () => this.#time;
  }

  /** The bot runs in this process, with seeded dice. */
  static async start(): Promise<Walk> {
    const discord = await Loopback.start();
    const settings = parseSettings({ ...settingsFor(discord), ...NO_COOLDOWNS, ...SETTINGS });
    const opened = await openGame(settings, createLog(settings));
    const shown: Shown[] = [];
    const registry = watching(opened.registry, (each) => shown.push(each));
    const game = { ...opened, registry, random: seededRandom(1) };
    const bot = await startBot(game, settings);
    return new Walk(discord, game, shown, () => bot.stop().then(() => discord.close()));
  }

  async goTo(position: Position): Promise<void> {
    await restore(this.game.store, 0, position.records);
    if (position.panel) this.discord.messages.restore(position.panel);
    this.at = position;
  }

  /** Changes records with no interaction. */
  async change(work: (records: Workspace) => void): Promise<void> {
    await this.game.store.update(OWNER.id, work);
    await this.catchUp();
  }

  async catchUp(): Promise<void> {
    this.at = { ...this.at, records: await snapshotOf(this.game.store, 0) };
  }

  /** Resolves to the answer, and the handler that gave it. */
  async take(step: Step): Promise<{ answer: Answer; handler?: ActionHandler }> {
    const { records } = this.at;
    this.#time += STEP_MS;
    this.#shown.length = 0;
    const answer = await send(this.discord, step).answer;
    const panel = 'message' in answer && { panel: { ...answer.message, files: [] } };
    this.at = { ...this.at, answer, by: step.by, ...panel };
    const shown = this.#shown.at(-1);
    if (!shown) return { answer };

    const isRule = shown.handler.kind === 'rule';
    if (isRule) await this.catchUp();
    const didNothing = isRule && isDeepStrictEqual(records, this.at.records);
    if (isResult(answer) && !didNothing && !isOnLeftGame(step, records)) this.#keep(step, records, answer, shown);
    return { answer, handler: shown.handler };
  }

  #keep(step: Step, records: Snapshot, answer: Answer, { handler, hasPicture }: Shown): void {
    const pressed = 'customId' in step && this.game.registry.actions.get(typeIn(step.customId));
    // A button that has to wait for something is answered by another action's handler.
    const isOwnAnswer = pressed && (pressed.type === handler.type || pressed.kind === 'pending');
    const action = isOwnAnswer ? actionIn(step.customId) : handler.type;
    const name = `${wayOf(step)}: ${action}${hasPicture ? ', with a picture' : ''}`;
    const { length } = JSON.stringify('message' in answer && answer.message.components);
    if (length > (this.found.get(name)?.length ?? 0))
      this.found.set(name, { name, records, step, isRule: handler.kind === 'rule', hasPicture, length });
    this.reached.add(handler.type).add(action);
    if ('line' in step) this.reached.add(`/${step.line}`);
  }
}
