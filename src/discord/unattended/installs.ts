import { installedIndex, installs, noteInstall } from '../../engine/server/installs.ts';
import type { Game } from '../deciding/perform.ts';
import { shardOf } from './presence.ts';

const PAGE_SIZE = 500;

/** Keeps the record of which servers the bot is in, from what the gateway says, in the order that it says it. */
export class Installs {
  readonly #game: Game;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(game: Game) {
    this.#game = game;
  }

  note(serverId: string, isIn: boolean): void {
    this.#inTurn(() => this.#save(serverId, isIn));
  }

  /** A login lists all of one shard's servers, those in an outage too. Any other has removed the bot meanwhile. */
  noteLogin(serverIds: string[], shardId: number, shardCount: number): void {
    this.#inTurn(async () => {
      const unknown = new Set(serverIds);
      for await (const [, id = ''] of this.#game.store.walk(installedIndex.name, PAGE_SIZE))
        if (!unknown.delete(id) && shardOf(id, shardCount) === shardId) await this.#save(id, false);
      await Promise.all(Array.from(unknown, (id) => this.#save(id, true)));
    });
  }

  async idle(): Promise<void> {
    await this.#queue;
  }

  #save(id: string, isIn: boolean): Promise<void> {
    const { store, clock } = this.#game;
    return store.update({ kind: installs, id }, (workspace) =>
      workspace.set(...noteInstall(id, isIn, { records: workspace, now: clock() })),
    );
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue
      .then(work)
      .catch((err) => this.#game.log.warn({ err }, 'Could not note which servers have the bot; the next login will'));
  }
}
