import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

export function pick<Option>(random: Random, options: readonly Option[]): Option {
  const option = options[Math.floor(random() * options.length)];
  if (option === undefined) throw new RangeError('There is nothing to pick from');
  return option;
}

export const shuffled = <Option>(random: Random, options: readonly Option[]): Option[] =>
  options
    .map((option) => ({ option, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ option }) => option);

export type Range = readonly [least: number, most: number];

export const between = (random: Random, [least, most]: Range) => least + Math.floor(random() * (most - least + 1));

/** The same numbers for the same seed, anywhere. For variety, not for secrecy. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin alike, so their first numbers are skipped.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** Each call starts the same numbers over, so that running a rule again cannot be a second chance at the dice. */
export function repeatable(random: Random): () => Random {
  const drawn: number[] = [];
  return () => {
    let next = 0;
    return () => (drawn[next++] ??= random());
  };
}
