import { EventEmitter } from 'node:events';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { messageOf } from '../host-error.ts';
import type { Loopback } from '../loopback/loopback.ts';
import { Declined } from './declined.ts';

const savedSchema = z.object({ aheadMs: z.int().nonnegative() });

function load(path: string): number {
  try {
    return existsSync(path) ? savedSchema.parse(JSON.parse(readFileSync(path, 'utf8'))).aheadMs : 0;
  } catch (error) {
    console.error(`Could not read ${path}, so the playground is back at the real time: ${messageOf(error)}`);
    return 0;
  }
}

function save(path: string, aheadMs: number): void {
  const partial = `${path}.partial`;
  try {
    writeFileSync(partial, JSON.stringify({ aheadMs }), { flush: true });
    renameSync(partial, path);
  } catch (error) {
    throw new Declined('playground-notice.time-unsaved', { path, detail: messageOf(error) });
  }
}

/** Moves Discord's clock on, so that nobody has to wait a day to see tomorrow. Emits `skip` once it has. */
export class Clock extends EventEmitter<{ skip: [ms: number] }> {
  readonly #path: string | undefined;
  #aheadMs: number;

  constructor(discord: Loopback, path?: string) {
    super();
    // Every open tab listens.
    this.setMaxListeners(0);
    this.#path = path;
    this.#aheadMs = path ? load(path) : 0;
    const usual = discord.clock;
    discord.clock = () => usual() + this.#aheadMs;
  }

  get aheadMs(): number {
    return this.#aheadMs;
  }

  /** It is saved first, so that no restart finds a save from the future. */
  skip(ms: number): void {
    if (this.#path) save(this.#path, this.#aheadMs + ms);
    this.#aheadMs += ms;
    this.emit('skip', ms);
  }
}
