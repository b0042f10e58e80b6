import type { Player } from '../engine/player.ts';
import { type Database, getAll, type Write } from './database.ts';
import { decode, encode, keyOf, validate } from './format.ts';
import { indexChanges } from './indexes.ts';

/**
 * The saves that one update asked for. `get` gives undefined only for somebody who truly has no save. All three
 * throw for a save that cannot be read, so it can be neither mistaken for a new one nor overwritten.
 */
export interface Saves {
  get(userId: string): Player | undefined;
  set(player: Player): void;
  delete(userId: string): void;
}

type Versions = Map<string, Player | undefined>;

/** A working copy of some saves, which updates change one after another before all are written together. */
export class Batch {
  readonly #texts: Map<string, string | undefined>;
  readonly #stored: Versions = new Map();
  readonly #changed: Versions = new Map();
  #erases = false;

  private constructor(texts: Map<string, string | undefined>) {
    this.#texts = texts;
  }

  static async read({ keyv }: Database, userIds: string[]): Promise<Batch> {
    const distinct = [...new Set(userIds)];
    const texts = await getAll(keyv, distinct.map(keyOf));
    return new Batch(new Map(distinct.map((userId, index) => [userId, texts[index]])));
  }

  /** Keeps all that `change` does or, if it throws, none of it. */
  apply<Result>(userIds: string[], change: (saves: Saves) => Result): Result {
    const draft: Versions = new Map();
    const get = (userId: string) => {
      if (!userIds.includes(userId)) throw new Error(`The update did not ask for the save of ${userId}`);
      return draft.has(userId) ? draft.get(userId) : this.#current(userId);
    };
    const put = (userId: string, player: Player | undefined) => {
      if (get(userId) === player) return;
      // A faulty rule must fail here, and not by writing a save that can never be read again.
      if (player) validate(player);
      draft.set(userId, player);
    };
    const erase = (userId: string) => {
      put(userId, undefined);
      this.#erases = true;
    };
    const result = change({ get, set: (player) => put(player.id, player), delete: erase });
    for (const [userId, player] of draft) this.#changed.set(userId, player);
    return result;
  }

  hasChanged(userId: string): boolean {
    return this.#changed.has(userId);
  }

  toWrite(): Write {
    const write: Write = { swaps: [], addKeys: [], removeKeys: [], erases: this.#erases };
    for (const [userId, player] of this.#changed) {
      write.swaps.push({ key: keyOf(userId), before: this.#texts.get(userId), after: player && encode(player) });
      const { addKeys, removeKeys } = indexChanges(this.#stored.get(userId), player);
      write.addKeys.push(...addKeys);
      write.removeKeys.push(...removeKeys);
    }
    return write;
  }

  #current(userId: string): Player | undefined {
    if (this.#changed.has(userId)) return this.#changed.get(userId);
    const text = this.#texts.get(userId);
    if (text !== undefined && !this.#stored.has(userId)) this.#stored.set(userId, decode(userId, text));
    return this.#stored.get(userId);
  }
}
