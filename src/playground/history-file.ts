import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { messageOf } from '../host-error.ts';
import type { Message } from '../loopback/types.ts';

const SAVE_AFTER_MS = 1000;
const OWNER_ONLY = 0o600;

/** Where the channels' messages wait while the playground is stopped. Play goes on if it can't be read or written. */
export class HistoryFile {
  readonly #path: string;
  #unsaved: Message[] | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  load(): Message[] {
    try {
      return existsSync(this.#path) ? deserialize(readFileSync(this.#path)) : [];
    } catch (error) {
      console.error(`Could not read ${this.#path}, so every channel starts empty: ${messageOf(error)}`);
      return [];
    }
  }

  /** A burst of changes is written once. */
  saveSoon(messages: Message[]): void {
    if (!this.#unsaved) setTimeout(() => this.flush(), SAVE_AFTER_MS).unref();
    this.#unsaved = messages;
  }

  flush(): void {
    if (!this.#unsaved) return;
    const partial = `${this.#path}.partial`;
    try {
      writeFileSync(partial, serialize(this.#unsaved), { mode: OWNER_ONLY });
      renameSync(partial, this.#path);
    } catch (error) {
      console.error(`Could not save the channels to ${this.#path}: ${messageOf(error)}`);
    }
    this.#unsaved = undefined;
  }
}
