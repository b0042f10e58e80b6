import { type Player, playerSchema } from '../engine/player.ts';
import type { Database, Swap } from './database.ts';
import { decode, encode, keyOf } from './format.ts';

/** The saves that one update asked for. `get` gives undefined only for somebody who truly has no save. */
export interface Saves {
  get(userId: string): Player | undefined;
  set(player: Player): void;
  delete(userId: string): void;
}

/** A working copy of some saves, which updates change one after another before all are written together. */
export class Batch {
  readonly #stored: Map<string, string | undefined>;
  readonly #changed = new Map<string, Player | undefined>();

  private constructor(stored: Map<string, string | undefined>) {
    this.#stored = stored;
  }

  static async read({ keyv }: Database, userIds: string[]): Promise<Batch> {
    const distinct = [...new Set(userIds)];
    const texts = await keyv.getMany(distinct.map(keyOf));
    return new Batch(new Map(distinct.map((userId, index) => [userId, texts[index]])));
  }

  /** Keeps all that `change` does or, if it throws, none of it. */
  apply<Result>(userIds: string[], change: (saves: Saves) => Result): Result {
    const draft = new Map(userIds.map((userId) => [userId, this.#current(userId)]));
    const touched = new Set<string>();
    const declared = (userId: string) => {
      if (!draft.has(userId)) throw new Error(`The update did not ask for the save of ${userId}`);
      return userId;
    };
    const put = (userId: string, player: Player | undefined) => {
      if (draft.get(declared(userId)) === player) return;
      // A faulty rule must fail here, and not by writing a save that can never be read again.
      if (player) playerSchema.parse(player);
      draft.set(userId, player);
      touched.add(userId);
    };
    const result = change({
      get: (userId) => draft.get(declared(userId)),
      set: (player) => put(player.id, player),
      delete: (userId) => put(userId, undefined),
    });
    for (const userId of touched) this.#changed.set(userId, draft.get(userId));
    return result;
  }

  hasChanged(userId: string): boolean {
    return this.#changed.has(userId);
  }

  swaps(): Swap[] {
    return Array.from(this.#changed, ([userId, player]) => ({
      key: keyOf(userId),
      before: this.#stored.get(userId),
      after: player && encode(player),
    }));
  }

  #current(userId: string): Player | undefined {
    if (this.#changed.has(userId)) return this.#changed.get(userId);
    const text = this.#stored.get(userId);
    return text === undefined ? undefined : decode(userId, text);
  }
}
