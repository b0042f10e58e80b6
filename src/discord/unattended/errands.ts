import { within } from '../../within.ts';

/** How often an index is looked at. It is one short read, however many appointments lie ahead. */
const POLL_MS = 200;

/** Background work, each piece known by a key: a few at a time, none twice at once, and finished before a stop. */
export class Errands {
  readonly #running = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #most: number;
  readonly #onError: (error: unknown) => void;
  #polling: Promise<void> | undefined;
  #woken = Promise.withResolvers<void>();

  constructor(most: number, onError: (error: unknown) => void) {
    this.#most = most;
    this.#onError = onError;
  }

  /** Calls `look` again and again until the stop. Of a run of failures, only the first is reported. */
  poll(look: () => Promise<void>): void {
    const { signal } = this.#stopping;
    const loop = async () => {
      for (let isFailing = false; !signal.aborted; await within(POLL_MS, this.#woken.promise, undefined)) {
        this.#woken = Promise.withResolvers();
        try {
          await look();
          isFailing = false;
        } catch (error) {
          if (!isFailing) this.#onError(error);
          isFailing = true;
        }
      }
    };
    this.#polling = loop();
  }

  /** Has the next look come at once. */
  wake(): void {
    this.#woken.resolve();
  }

  /** Resolves once there is room for one more piece, or to false at the stop. */
  async hasRoom(): Promise<boolean> {
    while (this.#running.size >= this.#most) await Promise.race(this.#running.values());
    return !this.#stopping.signal.aborted;
  }

  start(key: string, work: () => Promise<void>): void {
    if (this.#running.has(key) || this.#stopping.signal.aborted) return;
    const running = work()
      .catch(this.#onError)
      .finally(() => this.#running.delete(key));
    this.#running.set(key, running);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.wake();
    await Promise.all([this.#polling, ...this.#running.values()]);
  }
}
