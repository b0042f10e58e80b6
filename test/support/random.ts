export { seededRandom as seeded } from '../../src/engine/core/random.ts';

/** Gives these numbers in order, and then the last one for ever. */
export function scripted(...numbers) {
  let next = 0;
  return () => numbers[Math.min(next++, numbers.length - 1)];
}
