import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import type { Picture } from './picture.ts';

type Drawing = { name: string; bytes: Buffer };
/** The drawing thread's answer to one picture. It answers in the order asked. */
export type Answer = { bytes: Uint8Array } | { error: unknown };

/** Beyond this many waiting, a picture would hold up its message for too long. */
export const MOST_WAITING = 8;
const RECENT_KEPT = 64;
const REST_AFTER_DEATH_MS = 30_000;
const UNVARYING: readonly Picture['kind'][] = ['place', 'first-catch', 'potion'];

/** Draws pictures on a thread of its own, so that nobody else waits for one. */
export class Studio {
  readonly #onError: (error: unknown) => void;
  readonly #kept = new Map<string, Promise<Drawing | undefined>>();
  readonly #recent = new LRUCache<string, Promise<Drawing | undefined>>({ max: RECENT_KEPT });
  readonly #waiting: ((bytes?: Uint8Array) => void)[] = [];
  #worker: Worker | undefined;
  #opensAt = 0;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** Starts the thread ahead of the first picture, without waiting for it. */
  warmUp(): void {
    if (this.#worker || performance.now() < this.#opensAt) return;
    try {
      this.#worker = this.#startWorker();
    } catch (error) {
      this.#onError(error);
      this.#rest();
    }
  }

  /** Never rejects: undefined means going without, because drawing failed or too many are waiting. */
  async draw(picture: Picture): Promise<Drawing | undefined> {
    const shelf = UNVARYING.includes(picture.kind) ? this.#kept : this.#recent;
    const key = JSON.stringify(picture);
    const known = shelf.get(key);
    if (known) return known;
    this.warmUp();
    if (!this.#worker || this.#waiting.length >= MOST_WAITING) return undefined;
    const drawing = this.#ask(this.#worker, picture);
    shelf.set(key, drawing);
    if (!(await drawing)) shelf.delete(key);
    return drawing;
  }

  async close(): Promise<void> {
    this.#opensAt = Number.POSITIVE_INFINITY;
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  async #ask(worker: Worker, picture: Picture): Promise<Drawing | undefined> {
    const bytes = await new Promise<Uint8Array | undefined>((resolve) => {
      this.#waiting.push(resolve);
      // The thread keeps the process alive only while it owes a picture.
      worker.ref();
      worker.postMessage(picture);
    });
    return bytes && { name: `${picture.kind}.webp`, bytes: Buffer.from(bytes) };
  }

  #startWorker(): Worker {
    // The entry is .ts in a checkout and .js once compiled.
    const worker = new Worker(new URL(`worker${extname(import.meta.url)}`, import.meta.url), {
      // Scanning the host's fonts is slow, and the pictures bring their own.
      env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
      resourceLimits: { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 4 },
    });
    worker.on('message', (answer: Answer) => {
      this.#waiting.shift()?.('bytes' in answer ? answer.bytes : undefined);
      if (this.#worker && this.#waiting.length === 0) worker.unref();
      if ('error' in answer) this.#onError(answer.error);
    });
    worker.on('error', this.#onError);
    worker.on('exit', () => this.#rest());
    worker.unref();
    return worker;
  }

  #rest(): void {
    this.#worker = undefined;
    this.#opensAt = Math.max(this.#opensAt, performance.now() + REST_AFTER_DEATH_MS);
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
