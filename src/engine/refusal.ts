import type { Stat } from './character/sheet.ts';

export interface Shortfall {
  item: string;
  missing: number;
}

/** Why a deed was not done: a code, and what a screen needs to explain it and offer a way forward. */
export type Refusal =
  | { code: 'outdated' }
  | { code: 'too-late' }
  | { code: 'wrong-place'; activity: 'craft' | 'shop' | 'fish' }
  | { code: 'line-not-ready'; readyAt: number }
  | { code: 'bad-quantity' }
  | { code: 'half-of-one' }
  | { code: 'not-for-sale'; item: string }
  | { code: 'too-few-coins'; missing: number }
  | { code: 'too-few-items'; shortfalls: Shortfall[] }
  | { code: 'no-common-fish' }
  | { code: 'already-crafted'; potion: string }
  | { code: 'private-story' }
  /** `story` is null for a guest, who cannot go and fetch the item. */
  | { code: 'choice-locked'; item: string; story: string | null }
  | { code: 'ballot-full' }
  | { code: 'vote-open'; until: number }
  | { code: 'no-votes' }
  | { code: 'no-character' }
  | { code: 'bad-name'; fault: 'invisible' | 'too-long' | 'too-ornate' }
  | { code: 'fainted' }
  | { code: 'encounter-elsewhere'; encounter: string }
  | { code: 'catching-breath'; readyAt: number; encounter: string }
  | { code: 'not-usable'; item: string }
  | { code: 'already-boosted'; stat: Stat }
  | { code: 'full-health' }
  | { code: 'no-bed' }
  | { code: 'avatar-changed' }
  | { code: 'highest-rank' }
  | { code: 'order-gone' }
  | { code: 'order-filled' }
  | { code: 'nothing-to-claim' }
  | { code: 'own-offer' }
  | { code: 'too-new-to-give'; readyAt: number }
  | { code: 'too-many-offers' }
  | { code: 'too-many-pings' }
  | { code: 'not-your-offer'; to: string }
  | { code: 'offer-uncovered' };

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
