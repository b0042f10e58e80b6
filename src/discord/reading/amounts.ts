import { ENGLISH, type Translate } from '../../content/words.ts';
import type { Amount } from '../../engine/core/amount.ts';
import { remembered } from '../../engine/core/remembered.ts';
import { isOneOf, withoutNote } from './names.ts';
import { numberFrom } from './number-words.ts';

/** What a player typed for one thing and how many of it. */
export type NameAndAmount =
  | { name: string; amount: Amount | null }
  | { problem: 'several' | 'separator' | 'slang' | 'unreadable'; typed: string };

const TIMES = String.raw`(?:[×*]|(?<!\p{L})x(?!\p{L}))`;

const unaccented = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '');

const listed = (text: string) => text.toLowerCase().split(',');

/** Each form of a word, with and without its accents. */
const spellings = (forms: string) =>
  forms
    .split('/')
    .flatMap((form) => [form.trim(), unaccented(form.trim())])
    .filter((form) => /^[\p{L} ]+$/u.test(form));

const anyOf = (words: Iterable<string>) => `(?:${[...words].sort((a, b) => b.length - a.length).join('|')})`;

/** How the speakers of one language write amounts. The English words work for everybody. */
const habitsOf = remembered((own: Translate) => {
  const shares = new Map<string, Amount>();
  const values = new Map<string, number>();
  const [thousands, ands, fillers] = [new Set(['k']), new Set<string>(), new Set<string>()];
  const slang: string[] = [];
  function count(list: string, first: number, step: number): void {
    for (const [index, forms] of listed(list).entries())
      for (const word of spellings(forms)) values.set(word, first + index * step);
  }
  const words = (list: string) => listed(list).flatMap(spellings);
  for (const t of [own.english ?? own, own]) {
    for (const word of words(t('amount-words.all'))) shares.set(word, 'all');
    for (const word of words(t('amount-words.half'))) shares.set(word, 'half');
    count(t('amount-words.numbers'), 1, 1);
    count(t('amount-words.tens'), 20, 10);
    count(t('amount-words.hundreds'), 100, 100);
    for (const word of words(t('amount-words.thousand'))) thousands.add(word);
    for (const word of words(t('amount-words.and'))) ands.add(word);
    for (const word of words(t('amount-words.after'))) fillers.add(word);
    slang.push(...words(t('amount-words.slang')));
  }
  for (const word of thousands) values.set(word, 1000);
  // Loose on purpose: whatever looks like a number is taken out of the name, and then understood or refused.
  const digits = String.raw`[-+−.]?\d(?:[\d.,'’_\s]*\d)?(?:(?:\s?${anyOf(thousands)}|m)(?!\p{L}))?`;
  const numberWord = String.raw`${anyOf(values.keys())}(?!\p{L})`;
  // A k is a thousand only after a number.
  const run = String.raw`(?!k(?!\p{L}))${numberWord}(?:(?:\s+${anyOf(ands)}\s+|\s+|-)${numberWord})*`;
  const inWords = String.raw`(?<![\p{L}-])(${anyOf(shares.keys())}|${run})(?![\p{L}-])`;
  const filler = String.raw`\s+${anyOf(fillers)}(?!\p{L})`;
  return {
    shares,
    values,
    slang,
    pattern: new RegExp(String.raw`(?:${TIMES}\s*)?(?:(${digits})|${inWords})(?:\s*${TIMES})?(?:${filler})*`, 'giu'),
    numberWords: new RegExp(String.raw`(?<!\p{L})${numberWord}`, 'gu'),
    thousand: new RegExp(`${anyOf(thousands)}$`),
    hasDecimalComma: (1.5).toLocaleString(own.locale ?? ENGLISH).includes(','),
  };
});

/** Whether this is a loose word for an amount, money or goods, such as the `grand` of `5 grand`. */
export const isSlang = (text: string, t: Translate) => isOneOf(text, habitsOf(t).slang);

const WHOLE = /^\+?(?:\d+|[1-9]\d{0,2}([,'’_\s])\d{3}(?:\1\d{3})*|[1-9]\d{0,2}(?:\.\d{3}){2,})$/;
const SCALED = /^\+?(?<digits>\d+(?:\.\d{1,2})?)\s?(?<scale>[km])$/;
/** `1.500` and `1,5k` mean different numbers in different countries. */
const TWO_READINGS = /^\d{1,3}(?:\.\d{3}\s?[km]?|,\d{1,3}\s?[km])$/;

function toNumber(typed: string): number | undefined {
  if (WHOLE.test(typed)) return Number(typed.replace(/\D/g, ''));
  const { digits, scale } = SCALED.exec(typed)?.groups ?? {};
  return digits ? Number(`${digits}e${scale === 'k' ? 3 : 6}`) : undefined;
}

/** Takes `3 tuna`, `tuna x3`, `half my tuna` and `twenty one tuna` apart. `given` is a quantity from elsewhere. */
export function splitAmount(text: string, t: Translate, given: number | null = null): NameAndAmount {
  const { shares, values, pattern, numberWords, thousand, hasDecimalComma } = habitsOf(t);
  // Only full-width forms are folded, since folding everything would read 2² as 22.
  const line = withoutNote(text)
    .normalize()
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
  const found = Array.from(line.matchAll(pattern), ([, digits, word]) => (digits ?? word ?? '').toLowerCase());
  const name = line.replace(pattern, ' ').replace(/^[\s.,:!?()]+|[\s.,:!?()]+$/g, '');
  const [typed] = found;
  if (typed === undefined) return { name, amount: given };
  if (found.length > 1) return { problem: 'several', typed: line };
  const marked = hasDecimalComma ? typed.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')) : typed;
  const asEnglish = marked.replace(thousand, 'k');
  const spelled = () => numberFrom((typed.match(numberWords) ?? []).map((word) => values.get(word) ?? 0));
  const amount = shares.get(typed) ?? (/\d/.test(typed) ? toNumber(asEnglish) : spelled());
  if (amount === undefined) return { problem: TWO_READINGS.test(asEnglish) ? 'separator' : 'unreadable', typed };
  return (given ?? amount) === amount ? { name, amount } : { problem: 'several', typed: `${typed}, ${given}` };
}
