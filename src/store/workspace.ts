import type { Identified, Kind, Records, Update } from '../engine/core/records.ts';
import { players } from '../engine/saves/players.ts';
import type { Batch } from './batch.ts';
import { isDamaged, keyOf, UnreadableRecord, validate } from './format.ts';
import { MENTIONS, prefixOf } from './indexes.ts';
import { MustFindStrays, type Strays } from './strays.ts';

const MAX_MENTIONS = 10_000;

/** The records as one piece of work sees them. Its changes reach the batch only if it runs to its end. */
export class Workspace implements Records {
  /** The keys of all that it has read or changed. */
  readonly keys = new Set<string>();
  /** The unreadable records that it went on without. */
  readonly passedOver = new Map<string, UnreadableRecord>();
  /** By key, for the damaged records that it deletes. */
  readonly strays = new Map<string, Strays>();
  /** Somebody is deleting their data, so no copy of what this replaces should stay on disk. */
  erases = false;
  readonly #updates = new Map<string, Update>();
  readonly #batch: Batch;
  readonly #kinds: readonly Kind[];

  constructor(batch: Batch, kinds: readonly Kind[]) {
    this.#batch = batch;
    this.#kinds = kinds;
  }

  get<Value extends Identified>(kind: Kind<Value>, id: string): Value | undefined {
    const key = keyOf(kind, id);
    const update = this.#updates.get(key);
    if (update) return update.value as Value | undefined;
    const value = this.#batch.get(key, kind, id);
    this.keys.add(key);
    return value as Value | undefined;
  }

  getReadable<Value extends Identified>(kind: Kind<Value>, ids: readonly string[]): Value[] {
    this.#batch.require(ids.map((id) => keyOf(kind, id)));
    return ids.map((id) => this.#getIfReadable(kind, id)).filter((value) => value !== undefined);
  }

  isUnreadable(kind: Kind, id: string): boolean {
    return this.passedOver.has(keyOf(kind, id));
  }

  mentioning<Value extends Identified>(kind: Kind<Value>, userId: string, limit: number): Value[] {
    return this.getReadable(kind, this.list({ name: MENTIONS }, [userId, kind.name], limit).flat());
  }

  peek<Value extends Identified>(kind: Kind<Value>, id: string): Value | undefined {
    return this.#batch.peek(kind, id) as Value | undefined;
  }

  list({ name }: { name: string }, parts: readonly string[], limit: number): string[][] {
    const prefix = prefixOf(name, ...parts);
    return this.#batch.list({ prefix, limit }).map((key) => key.slice(prefix.length).split(':'));
  }

  listEach(index: { name: string }, partsOfEach: readonly (readonly string[])[], limit: number): string[][][] {
    this.#batch.requireLists(partsOfEach.map((parts) => ({ prefix: prefixOf(index.name, ...parts), limit })));
    return partsOfEach.map((parts) => this.list(index, parts, limit));
  }

  about(userId: string): ReturnType<Records['about']> {
    const mentions = this.list({ name: MENTIONS }, [userId], MAX_MENTIONS).map((parts) => {
      // The first release listed only players' saves, by their id alone.
      const name = parts.length > 1 ? parts[0] : players.name;
      return { kind: this.#kinds.find((kind) => kind.name === name), id: parts.at(-1) ?? '' };
    });
    const known = [...this.#kinds.map((kind) => ({ kind, id: userId })), ...mentions].flatMap(({ kind, id }) =>
      kind ? { kind, id } : [],
    );
    this.#batch.require(known.map(({ kind, id }) => keyOf(kind, id)));
    const found = known.flatMap(({ kind, id }) => {
      const value = this.#getIfReadable(kind, id);
      return value ? { kind, value } : [];
    });
    const unreadable = known.flatMap(({ kind, id }) => {
      const error = this.passedOver.get(keyOf(kind, id));
      return error && !this.#updates.has(error.key)
        ? { kind, id, reason: error.reason, text: this.#batch.textOf(error.key) ?? '' }
        : [];
    });
    return { found, unreadable, isAllListed: mentions.length < MAX_MENTIONS && mentions.every(({ kind }) => kind) };
  }

  /** A damaged record can be deleted, but not overwritten. */
  set(...updates: Update[]): void {
    this.#batch.require(updates.map(({ kind, id }) => keyOf(kind, id)));
    for (const update of updates) {
      if (!this.#changesAnything(update)) continue;
      // A faulty rule must fail here, and not by writing a record that can never be read again.
      if (update.value) validate(update.kind, update.value);
      this.#updates.set(keyOf(update.kind, update.id), update);
    }
  }

  keep(): void {
    for (const [key, update] of this.#updates) this.#batch.set(key, update, this.strays.get(key));
  }

  #changesAnything({ kind, id, value }: Update): boolean {
    try {
      return this.get(kind, id) !== value;
    } catch (error) {
      if (value || !isDamaged(error)) throw error;
      const [strays, text] = [this.strays.get(error.key), this.#batch.textOf(error.key)];
      if (!strays || strays.text !== text) throw new MustFindStrays(kind, id, text);
      this.keys.add(error.key);
      return true;
    }
  }

  #getIfReadable<Value extends Identified>(kind: Kind<Value>, id: string): Value | undefined {
    try {
      return this.get(kind, id);
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      this.passedOver.set(error.key, error);
      return undefined;
    }
  }
}
