/**
 * Keeps the edits of a crowded message in order. Requests that travel together can reach Discord in any order, and
 * an old tally would then cover a new passage. So one edit is in flight at a time, and only the newest waits.
 * A message's presses all come down one shard, so one process sees them all.
 */
export class Painter {
  /** Has a message's id while it is being painted, with the means to wake whoever is next. */
  readonly #next = new Map<string, ((go: boolean) => void) | undefined>();

  isPainting(messageId: string): boolean {
    return this.#next.has(messageId);
  }

  /** Resolves to false, without having painted, if a newer edit took this one's place. */
  async paint(messageId: string, edit: () => Promise<void>): Promise<boolean> {
    if (this.isPainting(messageId)) {
      this.#next.get(messageId)?.(false);
      if (!(await new Promise<boolean>((wake) => this.#next.set(messageId, wake)))) return false;
    } else this.#next.set(messageId, undefined);

    try {
      await edit();
      return true;
    } finally {
      const wake = this.#next.get(messageId);
      if (wake) this.#next.set(messageId, undefined);
      else this.#next.delete(messageId);
      wake?.(true);
    }
  }
}
