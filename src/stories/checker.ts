import pLimit from 'p-limit';
import { Tinypool } from 'tinypool';
import { codeOf, messageOf } from '../host-error.ts';
import { sharedCompileCache, workerBeside } from '../threads.ts';
import type { LibraryCheck } from './compressed.ts';
import { type CheckedStory, refused, type StorySource, type WorldNames } from './stages.ts';
import type { Submission } from './submission.ts';

/** Stops a check that escapes `LIMITS`. The time is ample, so that a busy machine refuses no sound story. */
const BACKSTOP = { seconds: 30, heapMb: 256 };
/** Caps the thread's young generation, which V8 would otherwise fill with tens of megabytes of garbage. */
const YOUNG_MB = 3;

type Task = keyof typeof import('./worker.ts');

/** Checks stories on a thread of its own, which starts with the first and ends after the last. */
export class StoryChecker {
  readonly #names: WorldNames;
  readonly #backstop: typeof BACKSTOP;
  readonly #pool: Tinypool;
  readonly #turns = pLimit(1);

  constructor(names: WorldNames, backstop: Partial<typeof BACKSTOP> = {}) {
    this.#names = names;
    this.#backstop = { ...BACKSTOP, ...backstop };
    this.#pool = new Tinypool({
      filename: workerBeside(import.meta.url).href,
      env: sharedCompileCache(),
      minThreads: 0,
      maxThreads: 1,
      resourceLimits: { maxOldGenerationSizeMb: this.#backstop.heapMb, maxYoungGenerationSizeMb: YOUNG_MB },
    });
  }

  check(source: StorySource): Promise<CheckedStory> {
    return this.#inTurn('check', source);
  }

  /** Checks a host's story, and compresses it for the library. */
  checkForLibrary(source: StorySource): Promise<LibraryCheck> {
    return this.#inTurn('checkForLibrary', source);
  }

  /** Checks a member's story, and makes what a shelf stores. */
  checkForShelf(source: StorySource): Promise<Submission> {
    return this.#inTurn('checkForShelf', source);
  }

  /** Runs checks one at a time, so that waiting does not count against a story's time limit. Never rejects. */
  #inTurn(name: Task, source: StorySource): Promise<CheckedStory> {
    return this.#turns(() => this.#run(name, source));
  }

  async #run(name: Task, source: StorySource): Promise<CheckedStory> {
    const { seconds, heapMb } = this.#backstop;
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(new Error(`it took more than ${seconds} seconds`)), seconds * 1000);
    // A thread that cannot start fails the pool, and not the task.
    this.#pool.removeAllListeners('error').on('error', (error) => stop.abort(error));
    try {
      return await this.#pool.run({ source, names: this.#names }, { name, signal: stop.signal });
    } catch (error) {
      const cause = stop.signal.reason ?? error;
      const why = codeOf(cause) === 'ERR_WORKER_OUT_OF_MEMORY' ? `it needed more than ${heapMb} MB` : messageOf(cause);
      return { ...refused(`The check was stopped: ${why}.`), isInconclusive: true };
    } finally {
      clearTimeout(timer);
    }
  }
}
