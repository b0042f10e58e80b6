/** Plurals that are more than an added s or es: anchovies, peces, poções, admiráveis, tés. */
const PLURALS: [RegExp, string][] = [
  [/(?<=...)ies$/, 'y'],
  [/eces$/, 'ez'],
  [/(?<=..)oes$/, 'ao'],
  [/(?<=..[ae])is$/, 'l'],
  [/^tes$/, 'te'],
];

/** Articles and "of". `dos` is not among them, because it is also two. */
const SMALL = new Set('the a an of de del el la los las do da das o os as'.split(' '));

const stem = (word: string) =>
  PLURALS.reduce((singular, [ending, was]) => singular.replace(ending, was), word)
    .replace(/(?<=...)[es]{1,3}$/, '')
    // Atum and atuns.
    .replace(/(?<=..)um$/, 'un');

/** Words without case, accents, punctuation or plural endings. */
export function stems(text: string): string[] {
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).map(stem);
}

/** Without the small words that people add and leave out. The last word stays, since it may be half typed. */
export const mainWords = (words: string[]) =>
  words.filter((word, index) => index === words.length - 1 || !SMALL.has(word));

export const isSmall = (word: string) => SMALL.has(word);
