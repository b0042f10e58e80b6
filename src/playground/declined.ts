import type { Values } from './protocol.ts';

/** A request that cannot be met. It names a message, which the page words in its player's language. */
export class Declined extends Error {
  readonly id: string;
  readonly values: Values;

  constructor(id: string, values: Values = {}) {
    super(id);
    this.id = id;
    this.values = values;
  }
}
