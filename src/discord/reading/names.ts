import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import type { Named } from '../../engine/core/catalog.ts';
import { isSmall, mainWords, stems } from './stems.ts';

const NEAREST = 3;
/** A shorter beginning of a word may be a slip of the thumb. */
const SURE_PREFIX = 4;
/** A word as long as this can still be told with two letters wrong. */
const TWO_TYPOS = 7;

/**
 * An autocomplete label comes back as typed text if the player adds to it. Its note sits between marks that nobody
 * types, so that what was added can be told from the note's own numbers.
 */
export const withNote = (label: string, note: string) => `${label} ‹${note}›`;
export const withoutNote = (text: string) => text.replace(/‹[^‹›]*›/, ' ');

/** A text as its stems, and those run together, with and without its small words. */
function spell(text: string) {
  const words = stems(text);
  const main = mainWords(words);
  return { words, main, joined: words.join(''), mainJoined: main.join('') };
}
type Spelling = ReturnType<typeof spell>;

/** Whatever is typed is compared with the same few hundred names, one by one. */
const spelt = new LRUCache<string, Spelling>({ max: 2000, memoMethod: spell });

const spellings = ({ id, name, aliases = [] }: Named) => [name, id, ...aliases].map((each) => spelt.memo(each));

type Test = (typed: Spelling, name: Spelling) => boolean;

const isWhole: Test = (typed, name) => typed.mainJoined === name.joined || typed.mainJoined === name.mainJoined;

/** Whether each typed word fits a word of the name that no other has taken, so that none is passed over. */
function eachFits(typed: Spelling, name: Spelling, fits: (word: string, part: string) => boolean): boolean {
  const left = [...name.words];
  return typed.main.every((word) => {
    const index = left.findIndex((part) => fits(word, part));
    return index >= 0 && left.splice(index, 1);
  });
}

const isPart: Test = (typed, name) =>
  eachFits(typed, name, (word, part) => part.startsWith(word)) || name.joined.includes(typed.mainJoined);
const isClearPart: Test = (typed, name) =>
  name.words.includes(typed.mainJoined) ||
  eachFits(typed, name, (word, part) => part === word || (word.length >= SURE_PREFIX && part.startsWith(word)));

/** A short word is one letter from too many others, such as `rare` from `ray`, to be taken for a typo. */
function isTypoOf(word: string, part: string): boolean {
  if (word.length < SURE_PREFIX || word[0] !== part[0]) return word === part;
  const isShuffled = [...word].sort().join() === [...part].sort().join();
  return distance(word, part) <= (word.length >= TWO_TYPOS || isShuffled ? 2 : 1);
}
const isMisspelling: Test = (typed, name) => eachFits(typed, name, isTypoOf);

function passing<Entry extends Named>(test: Test, text: string, candidates: readonly Entry[]): Entry[] {
  const typed = spelt.memo(text);
  return typed.main.length > 0 ? candidates.filter((entry) => spellings(entry).some((name) => test(typed, name))) : [];
}

/** The candidates that the text names in full, or else those that it is a part of. */
export function matching<Entry extends Named>(text: string, candidates: readonly Entry[]): Entry[] {
  const exact = candidates.find(({ id }) => id === text);
  const whole = exact ? [exact] : passing(isWhole, text, candidates);
  return whole.length > 0 ? whole : passing(isPart, text, candidates);
}

/** A mark such as ∞ or 💯 may be meant as an amount, so only punctuation and the entry's own marks are passed over. */
const hasStrayMarks = (text: string, { emoji, name }: Named) =>
  text.match(/[^\p{L}\p{M}\p{N}\p{Cf}\s'‘’"“”.,:!?()[\]_-]/gu)?.some((mark) => !`${emoji}${name}`.includes(mark)) ??
  false;

export const namesInFull = (text: string, entry: Named) => passing(isWhole, text, [entry]).length > 0;

/** Whether the text is one of these words or phrases, and nothing more. */
export function isOneOf(text: string, phrases: string[]): boolean {
  const phrase = { id: '', name: '', emoji: '', aliases: phrases };
  return namesInFull(text, phrase) && !hasStrayMarks(text, phrase);
}

/** Whether all of the text is accounted for as this entry's name. Its id is the English name. An alias counts only in full. */
export function surelyNames(text: string, entry: Named): boolean {
  const typed = spelt.memo(text);
  const isClear =
    !typed.main.every(isSmall) && [entry.name, entry.id].some((name) => isClearPart(typed, spelt.memo(name)));
  return (isClear || namesInFull(text, entry)) && !hasStrayMarks(text, entry);
}

/** The few candidates that are fewest typos away, from their whole name or any word of it. */
export function nearest<Entry extends Named>(text: string, candidates: readonly Entry[]): Entry[] {
  const typed = spelt.memo(text).mainJoined;
  const typos = (entry: Entry) =>
    Math.min(...spellings(entry).flatMap((name) => [name.joined, ...name.words].map((word) => distance(typed, word))));
  return candidates
    .map((entry) => ({ entry, typos: typos(entry) }))
    .sort((a, b) => a.typos - b.typos)
    .slice(0, NEAREST)
    .map(({ entry }) => entry);
}

/** What the text might mean, with no word or mark of it left over. */
export function meanings<Entry extends Named>(text: string, candidates: readonly Entry[]): Entry[] {
  const found = matching(text, candidates);
  return (found.length > 0 ? found : passing(isMisspelling, text, candidates)).filter(
    (entry) => !hasStrayMarks(text, entry),
  );
}

/**
 * The candidates that suit a command, unless the text names only others. So `/buy water` means the one on sale,
 * while `/buy tuna` is understood well enough to be told that it isn't.
 */
export function preferring<Entry extends Named>(text: string, all: readonly Entry[], suits: (entry: Entry) => boolean) {
  const suitable = all.filter(suits);
  return matching(text, suitable).length === 0 && matching(text, all).length > 0 ? all : suitable;
}
