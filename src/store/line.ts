import { setImmediate } from 'node:timers/promises';
import type { Kind } from '../engine/core/records.ts';
import { measures } from '../measures.ts';
import { within } from '../within.ts';
import { Backoff } from './backoff.ts';
import { Batch } from './batch.ts';
import type { Database } from './database.ts';
import { Job, type Run, StoreFailure } from './job.ts';
import type { Workspace } from './workspace.ts';

const BATCH_SIZE = 240;
const GATHER_TURNS = 8;
/** Bounds the memory that a hung database can take. */
const MAX_WAITING = 20_000;
const CHECK_DEADLINES_MS = 250;
const CHECK_RESTS_MS = 5;

/** Runs that share a record, and so are saved together or not at all. */
interface Group {
  runs: Run[];
  keys: Set<string>;
}

function groupsOf(runs: Run[]): Group[] {
  const byKey = new Map<string, Group>();
  for (const run of runs) {
    // Most runs share nothing, and need none of the joining.
    if (run.workspace.keys.isDisjointFrom(byKey)) {
      const alone = { runs: [run], keys: new Set(run.workspace.keys) };
      for (const key of alone.keys) byKey.set(key, alone);
      continue;
    }
    const joined = new Set([...run.workspace.keys].flatMap((key) => byKey.get(key) ?? []));
    const [group = { runs: [], keys: new Set<string>() }, ...others] = [...joined].sort(
      (a, b) => b.keys.size - a.keys.size,
    );
    for (const part of [...others, { runs: [run], keys: run.workspace.keys }]) {
      group.runs.push(...part.runs);
      for (const key of part.keys) {
        group.keys.add(key);
        byKey.set(key, group);
      }
    }
  }
  return [...new Set(byKey.values())];
}

/**
 * Runs jobs a batch at a time: one read, each job in turn, one synced write. So they never interleave, and a hundred
 * of them cost one disk flush. If another process got to a record first, only the jobs that share it run again.
 */
export class Line {
  /** When a write last failed, unless one has succeeded since. */
  writeFailedAt: number | undefined;
  readonly #database: Database;
  readonly #kinds: readonly Kind[];
  readonly #backoff = new Backoff();
  /** Oldest first. A job stays here until it is settled. */
  #jobs: Job[] = [];
  #draining: Promise<void> | undefined;
  #onArrival: (() => void) | undefined;

  constructor(database: Database, kinds: readonly Kind[]) {
    this.#database = database;
    this.#kinds = kinds;
  }

  add<Result>(keys: [string, ...string[]], work: (workspace: Workspace) => Result): Promise<Result> {
    const job = new Job(keys, work);
    if (this.#jobs.length >= MAX_WAITING) this.#fail(job, new Error('Too much work is waiting'));
    else {
      this.#jobs.push(job);
      this.#onArrival?.();
      this.#draining ??= this.#drain();
    }
    return job.result as Promise<Result>;
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    const watch = setInterval(() => this.#failOverdue(), CHECK_DEADLINES_MS);
    do {
      await this.#gather();
      const ready = this.#ready();
      await (ready.length > 0 ? this.#runBatch(ready) : this.#pause());
      this.#jobs = this.#jobs.filter(({ isSettled }) => !isSettled);
    } while (this.#jobs.length > 0);
    clearInterval(watch);
    this.#draining = undefined;
  }

  /** Waits for a turn of the event loop that brings no more jobs, since a larger batch costs little more to flush. */
  async #gather(): Promise<void> {
    for (let known = 0, turns = 0; known < this.#jobs.length && turns < GATHER_TURNS; turns++) {
      // The first turn only ends the one that is under way, and reads no socket.
      known = turns === 0 ? 0 : this.#jobs.length;
      await setImmediate();
    }
  }

  #pause(): Promise<void> {
    const arrival = Promise.withResolvers<void>();
    this.#onArrival = arrival.resolve;
    return within(CHECK_RESTS_MS, arrival.promise, undefined);
  }

  #ready(): Job[] {
    const waitingTurns = new Set<string>();
    const ready: Job[] = [];
    for (const job of this.#jobs) {
      if (job.needs.keys.some((key) => this.#backoff.isResting(key))) waitingTurns.add(job.turn);
      if (!waitingTurns.has(job.turn) && ready.push(job) === BATCH_SIZE) break;
    }
    return ready;
  }

  async #runBatch(jobs: Job[]): Promise<void> {
    const began = performance.now();
    try {
      const batch = await Batch.read(
        this.#database,
        jobs.map(({ needs }) => needs),
      );
      const unsaved = this.#runEach(jobs, batch);
      if (unsaved.length > 0) await this.#commit(unsaved, batch, began);
      const size = jobs.filter(({ isSettled }) => isSettled).length;
      measures.batch.publish({ kind: unsaved.length > 0 ? 'write' : 'read', size });
    } catch (error) {
      for (const job of jobs) this.#fail(job, error);
    }
  }

  /** Settles the jobs that need no write, and returns the runs of those that do. */
  #runEach(jobs: Job[], batch: Batch): Run[] {
    const unsaved: Run[] = [];
    const waitingTurns = new Set<string>();
    for (const job of jobs) {
      if (job.isSettled || waitingTurns.has(job.turn)) continue;
      const run = job.run(batch, this.#kinds);
      if (!run) waitingTurns.add(job.turn);
      // Even a mere look must wait for the write if it saw a change that is not yet saved.
      if (run && [...run.workspace.keys].some((key) => batch.hasChanged(key))) unsaved.push(run);
      else run?.settle();
    }
    return unsaved;
  }

  async #commit(runs: Run[], batch: Batch, began: number): Promise<void> {
    const groups = groupsOf(runs);
    const writes = groups.map((group) =>
      batch.toWrite(
        group.keys,
        group.runs.some(({ workspace }) => workspace.erases),
      ),
    );
    for (const { job } of runs) job.isBeingWritten = true;
    const conflicts = await this.#database.commit(writes);
    for (const { job } of runs) job.isBeingWritten = false;

    const batchMs = performance.now() - began;
    for (const group of groups) {
      this.#backoff.noteCommit(group.keys, conflicts, batchMs);
      const isSaved = conflicts.size === 0 || group.keys.isDisjointFrom(conflicts);
      if (isSaved) this.writeFailedAt = undefined;
      for (const { job, workspace, settle } of group.runs) {
        if (isSaved) settle();
        else
          this.#retry(
            job,
            [...workspace.keys].filter((key) => conflicts.has(key)),
            batch,
          );
      }
    }
  }

  #retry(job: Job, lostKeys: string[], batch: Batch): void {
    if (lostKeys.length === 0 || job.canWaitFor(lostKeys.map((key) => batch.textOf(key)).join())) return;
    this.writeFailedAt = performance.now();
    this.#fail(job, new Error(`Another writer is holding ${lostKeys[0]}`));
  }

  #failOverdue(): void {
    const now = performance.now();
    for (const job of this.#jobs) if (job.deadline < now) this.#fail(job, new Error('The database is taking too long'));
    this.#jobs = this.#jobs.filter(({ isSettled }) => !isSettled);
  }

  #fail(job: Job, cause: unknown): void {
    if (job.isSettled) return;
    if (job.isBeingWritten) this.writeFailedAt = performance.now();
    measures.storeFailure.publish({ kind: job.isBeingWritten ? 'uncertain' : 'unavailable' });
    job.fail(new StoreFailure(cause, job.isBeingWritten));
  }
}
