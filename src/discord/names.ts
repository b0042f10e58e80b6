import { distance } from 'fastest-levenshtein';
import type { Named } from '../engine/world.ts';

/** Separates a name from the details in an autocomplete label. People paste whole labels. */
export const LABEL_SEPARATOR = ' · ';

const NEAREST = 3;

/** Words without case, accents, punctuation, a leading article or plural endings. */
function stems(text: string): string[] {
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return (bare.replace(/^\W*(the|an?) +(?=\S)/, '').match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    word.replace(/(?<=...)[es]{1,3}$/, ''),
  );
}

const spellings = ({ id, name, aliases = [] }: Named) => [name, id, ...aliases].map(stems);

/** From the surest kind of match to the loosest. */
const TESTS: ((typed: string[], name: string[]) => boolean)[] = [
  (typed, name) => typed.join('') === name.join(''),
  (typed, name) => typed.every((word) => name.some((part) => part.startsWith(word))),
  (typed, name) => [typed.join(' '), typed.join('')].some((part) => name.join(' ').includes(part)),
];

/** The candidates that the text could mean, by the surest test that any of them passes. */
export function matching<Entry extends Named>(text: string, candidates: readonly Entry[]): Entry[] {
  const exact = candidates.find(({ id }) => id === text);
  if (exact) return [exact];
  const typed = stems(text.split(LABEL_SEPARATOR)[0] ?? '');
  if (typed.length === 0) return [];
  const spelt = candidates.map((entry) => ({ entry, names: spellings(entry) }));
  for (const passes of TESTS) {
    const found = spelt.filter(({ names }) => names.some((name) => passes(typed, name)));
    if (found.length > 0) return found.map(({ entry }) => entry);
  }
  return [];
}

/** The few candidates that are fewest typos away, from their whole name or any word of it. */
export function nearest<Entry extends Named>(text: string, candidates: readonly Entry[]): Entry[] {
  const typed = stems(text).join('');
  const typos = (entry: Entry) =>
    Math.min(...spellings(entry).flatMap((name) => [name.join(''), ...name].map((word) => distance(typed, word))));
  return candidates
    .map((entry) => ({ entry, typos: typos(entry) }))
    .sort((a, b) => a.typos - b.typos)
    .slice(0, NEAREST)
    .map(({ entry }) => entry);
}

/**
 * The candidates that suit a command, unless the text names only others. So `/buy water` means the one on sale,
 * while `/buy tuna` is understood well enough to be told that it isn't.
 */
export function preferring<Entry extends Named>(text: string, all: readonly Entry[], suits: (entry: Entry) => boolean) {
  const suitable = all.filter(suits);
  return matching(text, suitable).length === 0 && matching(text, all).length > 0 ? all : suitable;
}

const AMOUNT_FIRST = /^\s*(?<count>-?\d[\d.,]{0,19})(?:\s*×|\s*x\b)?\s*(?<name>.*)/i;
const AMOUNT_LAST = /^(?<name>.*\S)\s+(?:[x×]\s*)?(?<count>-?\d[\d.,]{0,19})\s*$/i;

/** Takes `3 tuna`, `tuna x3` and `1,000 coins` apart. */
export function splitAmount(text: string): { name: string; count: string | undefined } {
  const [typed = ''] = text.split(LABEL_SEPARATOR);
  const { name = typed, count } = (AMOUNT_FIRST.exec(typed) ?? AMOUNT_LAST.exec(typed))?.groups ?? {};
  return { name, count };
}
