import type { Kind } from '../engine/core/records.ts';
import { KINDS } from '../engine/saves/kinds.ts';
import { players } from '../engine/saves/players.ts';
import { within } from '../within.ts';
import type { Database } from './database.ts';
import { keyOf, NotUpgraded } from './format.ts';
import { prefixOf } from './indexes.ts';
import { StoreFailure } from './job.ts';
import { Line } from './line.ts';
import { rebuildChanged } from './rebuild.ts';
import { findStrays, MustFindStrays } from './strays.ts';
import { upgradeSaves } from './upgrade.ts';
import type { Workspace } from './workspace.ts';

const PROBE_MS = 2000;
/** A failed write counts against health until one succeeds, or for this long. */
const SUSPECT_MS = 30_000;

/** What a piece of work is about: a user, by their id, or else a record. */
export type Subject = string | { kind: Kind; id: string };

const subjectKey = (subject: Subject) =>
  typeof subject === 'string' ? keyOf(players, subject) : keyOf(subject.kind, subject.id);

/** The one way to read and change records. */
export class Store {
  readonly #database: Database;
  readonly kinds: readonly Kind[];
  readonly #updates: Line;
  readonly #reads: Line;
  readonly #closing = new AbortController();
  #rebuilding: Promise<unknown> | undefined;

  constructor(database: Database, kinds: readonly Kind[] = KINDS) {
    this.#database = database;
    this.kinds = kinds;
    this.#updates = new Line(database, kinds);
    this.#reads = new Line(database, kinds);
  }

  /**
   * Makes all of the work's changes or none, and resolves once that is durable. Updates of one subject keep their
   * order. `work` may be run again, so keep it pure. The subject and the `likely` keys are at hand from its first run.
   */
  update<Result>(subject: Subject, work: (workspace: Workspace) => Result, likely: string[] = []): Promise<Result> {
    return this.#updates.add([subjectKey(subject), ...likely], work).catch(async (thrown) => {
      if (!(thrown instanceof MustFindStrays))
        return this.#onceUpgraded(thrown, () => this.update(subject, work, likely));
      const strays = await findStrays(this.#database, thrown).catch((error) => {
        throw new StoreFailure(error, false);
      });
      const informed = (workspace: Workspace) => {
        workspace.strays.set(keyOf(thrown.kind, thrown.id), strays);
        return work(workspace);
      };
      return this.update(subject, informed, likely);
    });
  }

  /** Looks at what is saved, without waiting behind any update. */
  read<Result>(subject: Subject, work: (workspace: Workspace) => Result, likely: string[] = []): Promise<Result> {
    return this.#reads
      .add([subjectKey(subject), ...likely], work)
      .catch((thrown) => this.#onceUpgraded(thrown, () => this.read(subject, work, likely)));
  }

  /** The parts of each key of an index, in order, a page at a time. It is for background work, which may stop early. */
  async *walk(index: string, pageSize: number): AsyncGenerator<string[]> {
    const prefix = prefixOf(index);
    for (let after: string | undefined, limit = 1; ; limit = pageSize) {
      // The first page is one key, since that is usually enough to tell that nothing is due.
      const [page = []] = await this.#database.keysIn([{ prefix, limit, after }]);
      for (const key of page) yield key.slice(prefix.length).split(':');
      if (page.length < limit) return;
      after = page.at(-1);
    }
  }

  /** Brings the indexes into line with their declarations, while play goes on. Resolves to those that it rebuilt. */
  rebuildIndexes(): Promise<string[]> {
    const rebuilding = rebuildChanged(this.#database, this.kinds, this.#closing.signal);
    this.#rebuilding = rebuilding.catch(() => {});
    return rebuilding;
  }

  /** Whether a read comes back promptly, and writes have been getting through. */
  isHealthy(): Promise<boolean> {
    const isWriting = () => performance.now() - (this.#updates.writeFailedAt ?? -SUSPECT_MS) >= SUSPECT_MS;
    return within(
      PROBE_MS,
      this.read('0', isWriting).catch(() => false),
      false,
    );
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.#updates.idle(), this.#reads.idle(), this.#rebuilding]);
    await this.#database.keyv.disconnect();
  }

  /** For an old save that has come since the start, from a restore or from a bot that was not stopped in time. */
  async #onceUpgraded<Result>(thrown: unknown, again: () => Promise<Result>): Promise<Result> {
    if (!(thrown instanceof NotUpgraded)) throw thrown;
    await upgradeSaves(this.#database, [thrown.id]);
    return again();
  }
}
