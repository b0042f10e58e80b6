import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { sharedCompileCache, workerBeside } from '../threads.ts';
import { within } from '../within.ts';
import type { Art } from './art.ts';
import type { Picture } from './picture.ts';

/** Several times what a picture needs. V8 collects sooner in a small heap, which also frees what Skia holds for it. */
const HEAP = { maxOldGenerationSizeMb: 32, maxYoungGenerationSizeMb: 1 };

const LEAVING_MS = 1000;

const startWorker = (art?: Art) =>
  new Worker(workerBeside(import.meta.url), {
    workerData: art,
    // Scanning the host's fonts is slow, and the pictures bring their own.
    env: { ...process.env, ...sharedCompileCache(), DISABLE_SYSTEM_FONTS_LOAD: '1' },
    resourceLimits: HEAP,
  });

/**
 * Reading the art takes 15 MB, and stripping a checkout's types 20 MB, which a thread would keep for life.
 * So one thread does both and ends, leaving the stripped code in the compile cache for the thread that draws.
 */
async function prepare(): Promise<Art> {
  const worker = startWorker();
  const [[art]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
  return art;
}

/** Draws one picture at a time. It starts with the first, and again with the first after it has ended or failed. */
export class DrawingThread {
  #art: Promise<Art> | undefined;
  #worker: Worker | undefined;
  #ending = new AbortController();

  get isRunning(): boolean {
    return this.#worker !== undefined;
  }

  async draw(picture: Picture): Promise<Buffer> {
    const { signal } = this.#ending;
    this.#art ??= prepare();
    const art = await this.#art;
    signal.throwIfAborted();
    this.#worker ??= this.#start(art);
    this.#worker.postMessage(picture);
    const [answer] = await once(this.#worker, 'message', { signal });
    if (answer instanceof Uint8Array) return Buffer.from(answer.buffer, answer.byteOffset, answer.length);
    throw answer;
  }

  /** A picture that is under way is rejected. */
  async end(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    this.#ending.abort();
    this.#ending = new AbortController();
    if (!worker) return;
    // It is asked first, so that it can give back its fonts.
    worker.postMessage(null);
    await within(
      LEAVING_MS,
      once(worker, 'exit').catch(() => []),
      [],
    );
    await worker.terminate();
  }

  #start(art: Art): Worker {
    const worker = startWorker(art).on('error', () => {
      if (this.#worker === worker) this.#worker = undefined;
    });
    // It still keeps the process alive while a picture is awaited.
    worker.unref();
    return worker;
  }
}
