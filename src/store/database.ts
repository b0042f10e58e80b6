import { Keyv, type KeyvStorageAdapter } from 'keyv';

/** Replace an entry's text, provided that it is still `before`. Undefined means that there is no entry. */
export interface Swap {
  key: string;
  before: string | undefined;
  after: string | undefined;
}

/** keyv, plus what it lacks. */
export interface Database {
  keyv: Keyv<string>;
  /** Makes every swap durably, or none. False means that another writer was in the way and nothing changed. */
  swap(swaps: Swap[]): Promise<boolean>;
}

/**
 * A keyv that hands over entries as stored. A swap compares their exact text, and parsing them one by one keeps a
 * damaged entry from failing its neighbours.
 *
 * Never add an `error` listener to it: with one, keyv reports a failed read as a missing entry.
 */
export function verbatimKeyv(store: KeyvStorageAdapter): Keyv<string> {
  const serialization = {
    stringify: (entry: unknown) => (entry as { value: string }).value,
    parse: <Entry>(text: string) => ({ value: text }) as Entry,
  };
  return new Keyv<string>({ store, serialization, checkExpired: false });
}
