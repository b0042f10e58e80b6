import { createHash } from 'node:crypto';

/** A repeatable stream of numbers in [0, 1). */
export function seeded(seed) {
  let block = Buffer.alloc(0);
  let offset = 0;
  let round = 0;
  return () => {
    if (offset === block.length) {
      block = createHash('shake128', { outputLength: 4096 }).update(`${seed}:${round++}`).digest();
      offset = 0;
    }
    offset += 4;
    return block.readUInt32LE(offset - 4) / 2 ** 32;
  };
}

/** Gives these numbers in order, and then the last one for ever. */
export function scripted(...numbers) {
  let next = 0;
  return () => numbers[Math.min(next++, numbers.length - 1)];
}
