import type { Amount } from '../../engine/core/amount.ts';
import { withoutNote } from './names.ts';

/** What a player typed for one thing and how many of it. */
export type NameAndAmount =
  { name: string; amount: Amount | null } | { problem: 'several' | 'separator' | 'unreadable'; typed: string };

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Loose on purpose: whatever looks like a number is taken out of the name, and then understood or refused. */
const NUMBER = String.raw`[-+−.]?\d(?:[\d.,'’_\s]*\d)?(?:(?:\s?k|m)(?!\p{L}))?`;
const WORD = String.raw`(?<![\p{L}-])(?:all|max|half|everything|${NUMBER_WORDS.join('|')})(?![\p{L}-])(?:\s+of\b)?(?:\s+my\b)?`;
const TIMES = String.raw`(?:[×*]|(?<!\p{L})x(?!\p{L}))`;
const AMOUNT = new RegExp(String.raw`(?:${TIMES}\s*)?(${NUMBER}|${WORD})(?:\s*${TIMES})?`, 'giu');

const WHOLE = /^\+?(?:\d+|[1-9]\d{0,2}([,'’_\s])\d{3}(?:\1\d{3})*|[1-9]\d{0,2}(?:\.\d{3}){2,})$/;
const SCALED = /^\+?(?<digits>\d+(?:\.\d{1,2})?)\s?(?<scale>[km])$/;
/** `1.500` and `1,5k` mean different numbers in different countries. */
const TWO_READINGS = /^\d{1,3}(?:\.\d{3}\s?[km]?|,\d{1,3}\s?[km])$/;

function toAmount(typed: string): Amount | undefined {
  const [word = ''] = typed.split(/\s/);
  if (NUMBER_WORDS.includes(word)) return NUMBER_WORDS.indexOf(word) + 1;
  if (word === 'half') return 'half';
  if (/^\p{L}/u.test(typed)) return 'all';
  if (WHOLE.test(typed)) return Number(typed.replace(/\D/g, ''));
  const { digits, scale } = SCALED.exec(typed)?.groups ?? {};
  return digits ? Number(`${digits}e${scale === 'k' ? 3 : 6}`) : undefined;
}

/** Takes `3 tuna`, `tuna x3`, `half my tuna`, `2k coins` and `1 500` apart. `given` is a quantity from elsewhere. */
export function splitAmount(text: string, given: number | null = null): NameAndAmount {
  // Only full-width forms are folded, since folding everything would read 2² as 22.
  const line = withoutNote(text).replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
  const found = Array.from(line.matchAll(AMOUNT), ([, typed = '']) => typed.toLowerCase());
  const name = line.replace(AMOUNT, ' ').replace(/^[\s.,:!?()]+|[\s.,:!?()]+$/g, '');
  const [typed] = found;
  if (typed === undefined) return { name, amount: given };
  if (found.length > 1) return { problem: 'several', typed: line };
  const amount = toAmount(typed);
  if (amount === undefined) return { problem: TWO_READINGS.test(typed) ? 'separator' : 'unreadable', typed };
  return (given ?? amount) === amount ? { name, amount } : { problem: 'several', typed: `${typed}, ${given}` };
}
