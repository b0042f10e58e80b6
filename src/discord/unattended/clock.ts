import { setTimeout } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Kind } from '../../engine/core/records.ts';
import { keyOf } from '../../store/format.ts';
import { dueIndexName } from '../../store/indexes.ts';
import type { Game } from '../deciding/perform.ts';
import { perform } from '../deciding/perform.ts';
import { theBot } from '../reading/sender.ts';
import type { Courier } from './courier.ts';
import { Errands } from './errands.ts';
import type { Presence } from './presence.ts';

/** Few enough that players' own updates, which share the store's batches, hardly wait for them. */
const AT_ONCE = 8;
/** Between two appointments, so that when thousands are due a press waits for one of them, and not for a batch. */
const GAP_MS = 4;
const PAGE_SIZE = 100;
/** An appointment that fails is left alone for this long, so that it can't take up the clock or fill the log. */
const REST_MS = 10_000;

/**
 * Keeps the appointments that records have made, by running each one's rule. That is an ordinary update, so it happens
 * once however many processes try, and one that a crash cuts short is simply still due.
 */
export class Clock {
  readonly #game: Game;
  readonly #presence: Presence;
  readonly #courier: Courier;
  readonly #errands: Errands;
  readonly #resting = new LRUCache<string, true>({ max: 1000, ttl: REST_MS });

  constructor(game: Game, presence: Presence, courier: Courier) {
    this.#game = game;
    this.#presence = presence;
    this.#courier = courier;
    this.#errands = new Errands(AT_ONCE, (err) =>
      game.log.error({ err }, 'Could not keep an appointment; trying again'),
    );
  }

  start(isConnected: () => Promise<boolean>): void {
    this.#presence.noteWell();
    this.#errands.poll(async () => {
      for (const kind of this.#game.store.kinds) if (kind.due) await this.#look(kind, isConnected);
    });
  }

  stop(): Promise<void> {
    return this.#errands.stop();
  }

  async #look(kind: Kind, isConnected: () => Promise<boolean>): Promise<void> {
    const { store, clock } = this.#game;
    if (!(await isConnected())) return;
    for await (const [at, serverId = '0', id = ''] of store.walk(dueIndexName(kind), PAGE_SIZE)) {
      this.#presence.noteWell();
      if (Number(at) > clock() || !(await this.#errands.hasRoom())) return;
      const key = keyOf(kind, id);
      if (!this.#presence.answersFor(serverId) || this.#resting.has(key)) continue;
      this.#errands.start(key, () => this.#keep(kind, id));
      await setTimeout(GAP_MS);
    }
    this.#presence.noteWell();
  }

  async #keep(kind: Kind, id: string): Promise<void> {
    const game = this.#game;
    const subject = { kind, id };
    this.#resting.set(keyOf(kind, id), true);
    const value = await game.store.read(subject, (records) => records.get(kind, id));
    const due = value && kind.due?.(value);
    if (due && due.at <= game.clock()) {
      const { event, owed = [], screen } = (await perform(due.action, theBot(), game, subject)) ?? {};
      if (event === undefined) throw new Error(`${keyOf(kind, id)} refused its own appointment: ${screen?.blocks[0]}`);
      this.#courier.hurry(owed);
      if (owed.length > 0) this.#courier.wake();
    }
    this.#resting.delete(keyOf(kind, id));
  }
}
