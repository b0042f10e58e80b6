/** Why something was not done: a code, and what a screen needs to explain it and offer a way forward. */
export interface Refusal {
  code: string;
  [detail: string]: unknown;
}

/** Call it to make a refusal of this type. */
export interface RefusalType<Details> {
  (...details: keyof Details extends never ? [] : [Details]): Refusal;
  code: string;
}

/** The player reads the message `refusal-<code>`, which can use the details. */
export function refusal<Details extends object = object>(code: string): RefusalType<Details> {
  return Object.assign((details?: Details) => ({ code, ...details }), { code }) as RefusalType<Details>;
}

/** A button has outlived what it was for. */
export const outdated = refusal('outdated');

/** Not an Error: a refusal is an ordinary result, and needs no stack trace. */
class Refused {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    this.refusal = refusal;
  }
}

/** Stops a rule wherever it is. Saves are immutable, so nothing half-done is left behind. */
export function refuse(refusal: Refusal): never {
  throw new Refused(refusal);
}

/** Runs `work`, and returns its refusal, if it makes one, as a value. */
export function attempt<Result>(work: () => Result): Result | { refusal: Refusal } {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Refused) return { refusal: thrown.refusal };
    throw thrown;
  }
}
