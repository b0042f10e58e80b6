/** Longer than Discord waits for an answer, so a press made in such a gap would have been lost. */
const AWAY_MS = 5000;

export interface Shards {
  count: number;
  ids: number[];
}

export const shardOf = (serverId: string, count: number) => Number((BigInt(serverId) >> 22n) % BigInt(count));

/** Which servers this process answers for, and since when it has been able to without a break. */
export class Presence {
  shards: Shards = { count: 1, ids: [] };
  readonly #clock: () => number;
  #since = 0;
  #lastWell = Number.NEGATIVE_INFINITY;

  constructor(clock: () => number) {
    this.#clock = clock;
  }

  /** Both the gateway and the database have just been found working. */
  noteWell(): void {
    this.#since = this.awakeSince();
    this.#lastWell = performance.now();
  }

  /** Never in the future, though the clock be put back. Rounds restart from this, and one dated ahead ends at once. */
  awakeSince = (): number =>
    performance.now() - this.#lastWell > AWAY_MS ? this.#clock() : Math.min(this.#since, this.#clock());

  /** While a server's own process is down, nobody there can press, so no other may run its clock. DMs have the id 0. */
  answersFor(serverId: string): boolean {
    return this.shards.ids.includes(shardOf(serverId, this.shards.count));
  }

  /** This process's part of a limit that all of them share. */
  get share(): number {
    return this.shards.ids.length / this.shards.count;
  }
}
