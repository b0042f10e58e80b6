export type Tally = Record<string, number>;

/** Coins and items together: a price, a reward, or one side of a trade. */
export interface Goods {
  coins?: number | undefined;
  items?: Tally | undefined;
}

/** Looks up saved data by id, without taking `constructor` and its like for an entry. */
export function lookUp<Value>(entries: Record<string, Value>, id: string): Value | undefined {
  return Object.hasOwn(entries, id) ? entries[id] : undefined;
}

/** For a tally that is still being made. A save's own is never changed in place. */
export function countIn(tally: Tally, id: string, more: number): void {
  if (more > 0) tally[id] = (lookUp(tally, id) ?? 0) + more;
}

/** Adds to a tally, or with a sign of -1 takes from it. What reaches zero is dropped. */
export function addTo(tally: Tally, changes: Tally, sign = 1): Tally {
  const result = { ...tally };
  for (const [id, change] of Object.entries(changes)) {
    result[id] = (lookUp(result, id) ?? 0) + sign * change;
    if (result[id] === 0) delete result[id];
  }
  return result;
}
