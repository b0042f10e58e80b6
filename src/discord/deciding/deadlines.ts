import type { Action } from '../../engine/core/action.ts';
import type { Screen } from '../kit/screen.ts';
import type { CrowdedMessages } from '../replying/crowded-messages.ts';
import { type Game, perform } from './perform.ts';

/**
 * Moves a gathering on when its time is up, with nobody pressing. The deadline itself is stored, so a timer that is
 * lost or fails costs only the wait for the next press, and one that fires for an old round changes nothing.
 */
export class Deadlines {
  readonly #game: Game;
  readonly #crowded: CrowdedMessages;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #running = new Set<Promise<unknown>>();
  #isClosed = false;

  constructor(game: Game, crowded: CrowdedMessages) {
    this.#game = game;
    this.#crowded = crowded;
  }

  /** Watches any deadline that a screen names, and redraws the other messages that it speaks for. */
  follow(screen: Screen): void {
    for (const each of [screen, ...(screen.elsewhere ?? [])]) this.#watch(each);
    for (const each of screen.elsewhere ?? []) this.#track(this.#crowded.show(each));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  #watch({ gathering, ownerId }: Screen): void {
    if (!gathering?.deadline || !ownerId || this.#isClosed) return;
    const { at, action } = gathering.deadline;
    const name = `${gathering.key}@${at}`;
    if (this.#timers.has(name)) return;
    const fire = () => {
      this.#timers.delete(name);
      this.#track(this.#act(action, ownerId));
    };
    this.#timers.set(name, setTimeout(fire, Math.max(0, at - this.#game.clock())));
  }

  async #act(action: Action, userId: string): Promise<void> {
    const handler = this.#game.registry.handlerOf(action);
    const sender = { interactionId: null, userId, ownerId: userId, name: null, origin: {} };
    const screen = handler.kind === 'rule' && (await perform(handler, action, sender, this.#game));
    if (!screen) return;
    this.follow(screen);
    await this.#crowded.show(screen);
  }

  #track(work: Promise<void>): void {
    const tracked = work
      .catch((err) => this.#game.log.error({ err }, 'A deadline could not be kept; the next press will'))
      .finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
  }
}
