/** One letter for the part that a word can play in a number: unit, ten, hundred, several hundreds, thousand or other. */
function partOf(value: number): string {
  if (value < 10) return 'u';
  if (value < 100) return value >= 20 && value % 10 === 0 ? 't' : 'o';
  return value === 100 ? 'h' : value === 1000 ? 'k' : 's';
}

const BELOW_THOUSAND = '(?:u?h|s)?(?:tu?|u|o)?';
const NUMBER = new RegExp(`^(?:${BELOW_THOUSAND}k)?${BELOW_THOUSAND}$`);

/** The one number that a run of number words makes, from their values. `two fifty` makes none. */
export function numberFrom(values: number[]): number | undefined {
  if (!NUMBER.test(values.map(partOf).join(''))) return undefined;
  let [thousands, rest] = [0, 0];
  for (const value of values) {
    if (value === 1000) [thousands, rest] = [rest || 1, 0];
    else rest = value === 100 ? (rest || 1) * 100 : rest + value;
  }
  return thousands * 1000 + rest;
}
