import type { Translate } from '../../content/words.ts';
import type { Amount } from '../../engine/core/amount.ts';
import type { Named } from '../../engine/core/catalog.ts';
import { shorten } from '../../engine/core/markdown.ts';
import type { Intent } from '../kit/screen.ts';
import { titled } from '../kit/text.ts';
import { isSlang, type NameAndAmount, splitAmount } from './amounts.ts';
import { type Command, MAX_TYPED, type Suggestion } from './command.ts';
import { matching, meanings, namesInFull, nearest, surelyNames, withNote, withoutNote } from './names.ts';
import { isSmall, stems } from './stems.ts';
import { unclearAmount, whichOne } from './unclear.ts';

const MAX_CHOICES = 25;
const MAX_CHOICE_LENGTH = 100;
/** Each place in the text is tried for a missing space, on every keystroke. */
const MAX_GLUED = 50;

/**
 * Goes on with the one candidate that the text surely names, or else asks which was meant. One that is not known to the
 * player is taken only by its full name, and is not even offered for a scrap of it or a typo.
 */
export function resolveName<Entry extends Named>(
  text: string,
  candidates: readonly Entry[],
  next: (entry: Entry) => Intent,
  isKnown: (entry: Entry) => boolean = () => true,
): Intent {
  const typed = withoutNote(text.slice(0, MAX_TYPED)).trim();
  const all = meanings(typed, candidates);
  const only = all.length === 1 && all[0];
  if (only && surelyNames(typed, only) && (namesInFull(typed, only) || isKnown(only))) return next(only);
  const found = all.filter((entry) => surelyNames(typed, entry) || isKnown(entry));
  const understood = found.length > 0;
  const options = (understood ? found : nearest(typed, candidates)).map((entry) => ({ entry, intent: next(entry) }));
  return (scene) => whichOne(scene, typed, understood, options);
}

/**
 * Splits off an amount, even one that runs into the name, as in `2kcoins` or `tunax3`. That is tried only for text that
 * names nothing as it stands, so `2koi` is two koi, and taken only if there is one way to do it.
 */
function splitAmong(text: string, candidates: readonly Named[], t: Translate, given: number | null): NameAndAmount {
  const plain = splitAmount(text, t, given);
  if (text.length > MAX_GLUED || ('name' in plain && matching(plain.name, candidates).length > 0)) return plain;
  // A name that began with a small word would make `unos atunes` into `un os atunes`.
  const isName = (name: string) => !isSmall(stems(name)[0] ?? '') && candidates.some((each) => surelyNames(name, each));
  const readings = [...text.matchAll(/(?<=\p{L})(?=\p{L})/gu)].flatMap(({ index }) => {
    const sides = [text.slice(0, index).trim(), text.slice(index).trim()];
    const read = splitAmount(sides.join(' '), t, given);
    return 'name' in read && sides.includes(read.name) && isName(read.name) ? [read] : [];
  });
  return (readings.length === 1 && readings[0]) || plain;
}

type Next = (name: string, amount: Amount | null) => Intent;

/** Reads text that names one of the candidates and how many of it. `given` is a quantity from an option of its own. */
export function withAmount(
  text: string | null,
  given: number | null,
  candidates: readonly Named[],
  t: Translate,
  next: Next,
): Intent {
  const line = text?.slice(0, MAX_TYPED) ?? '';
  const read = splitAmong(line, candidates, t, given);
  if ('problem' in read) return unclearAmount(read);
  const isLoose = read.name !== '' && [read.name, line].some((words) => isSlang(words, t));
  return isLoose ? unclearAmount({ problem: 'slang', typed: line }) : next(read.name, read.amount);
}

/** Picking a choice replaces what was typed. So each carries the amount, and none is offered if one might be lost. */
export function toChoices(text: string, { takesAmounts }: Command, suggestions: readonly Suggestion[], t: Translate) {
  const line = text.slice(0, MAX_TYPED);
  const typed = takesAmounts
    ? splitAmong(line, suggestions, t, null)
    : { name: withoutNote(line).trim(), amount: null };
  if ('problem' in typed) return [];
  const offered = typed.name ? meanings(typed.name, suggestions) : suggestions;
  const prefix = typed.amount === null ? '' : `${shorten(String(typed.amount), 20)} × `;
  return offered.slice(0, MAX_CHOICES).map((entry) => {
    const label = prefix + titled(entry);
    const room = MAX_CHOICE_LENGTH - withNote(label, '').length;
    return { name: entry.note ? withNote(label, shorten(entry.note, room)) : label, value: prefix + entry.id };
  });
}
