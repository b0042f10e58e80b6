import type { Kind } from '../engine/core/records.ts';
import { type Batch, type Needs, NotAtHand } from './batch.ts';
import { Workspace } from './workspace.ts';

/** The longest that anybody waits for the database. */
const DEADLINE_MS = 10_000;
/** How long to wait for a record that is held and does not change: short enough to say so within Discord's 3 seconds. */
const PATIENCE_MS = 1500;

/** The database failed. `uncertain` means that it failed during a write, which may or may not have been kept. */
export class StoreFailure extends Error {
  readonly uncertain: boolean;

  constructor(cause: unknown, uncertain: boolean) {
    super(uncertain ? 'A write to the database failed' : 'The database is unavailable', { cause });
    this.uncertain = uncertain;
  }
}

/** One run of a job: what it read and changed, and what to do once that is safe. */
export interface Run {
  job: Job;
  workspace: Workspace;
  settle(): void;
}

/** One piece of work, through all its runs. */
export class Job {
  /** Jobs with the same turn run in the order that they were asked for. */
  readonly turn: string;
  readonly needs: Needs;
  readonly deadline = performance.now() + DEADLINE_MS;
  isSettled = false;
  isBeingWritten = false;
  readonly #work: (workspace: Workspace) => unknown;
  readonly #outcome = Promise.withResolvers<unknown>();
  readonly result = this.#outcome.promise;
  #held: { text: string | undefined; since: number } | undefined;

  constructor(keys: [string, ...string[]], work: (workspace: Workspace) => unknown) {
    this.turn = keys[0];
    this.needs = { keys, ranges: [] };
    this.#work = work;
  }

  /** Undefined if it asked for something that the batch lacks, which the next one will have. */
  run(batch: Batch, kinds: readonly Kind[]): Run | undefined {
    const workspace = new Workspace(batch, kinds);
    try {
      const result = this.#work(workspace);
      workspace.keep();
      const settle = () => {
        this.isSettled = true;
        this.#outcome.resolve(result);
      };
      return { job: this, workspace, settle };
    } catch (thrown) {
      // Even a failure waits, since it may follow from a change that is not yet saved.
      if (!(thrown instanceof NotAtHand)) return { job: this, workspace, settle: () => this.fail(thrown) };
      this.needs.keys.push(...thrown.needs.keys);
      this.needs.ranges.push(...thrown.needs.ranges);
      return undefined;
    }
  }

  /** Takes the text of the records that another writer has. False once that has stayed the same for too long. */
  canWaitFor(text: string | undefined): boolean {
    const now = performance.now();
    if (!this.#held || this.#held.text !== text) this.#held = { text, since: now };
    return now - this.#held.since < PATIENCE_MS;
  }

  fail(error: unknown): void {
    this.isSettled = true;
    this.#outcome.reject(error);
  }
}
