import { remembered } from '../core/remembered.ts';
import type { Context } from '../core/rule.ts';
import { settingsOf } from '../server/settings.ts';
import { curseIn } from './english.ts';

const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
/** Of Latin, Greek, Cyrillic, Hebrew and Arabic. Other scripts' marks make another word, and so do those of ñ and й. */
const ACCENTS = /(?!(?<=n)\u0303|(?<=и)\u0306)(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/gu;
const BETWEEN_WORDS = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/gu;
/** An emoji, or a letter of a script that does not end its words with a space. Each counts as a word by itself. */
const UNSPACED =
  /[\p{Extended_Pictographic}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/gu;

/** A text without its case, accents and punctuation. The managers' own words are stored like this. */
export const bareWords = (text: string) =>
  text
    .replace(UNSEEN, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .normalize()
    .replace(BETWEEN_WORDS, ' ')
    .trim();

const spaced = (bare: string) => ` ${bare.replace(UNSPACED, ' $& ')} `.replace(/ +/g, ' ');

/** The same names are on screen after screen, and what is worked out here holds in every server. */
const readOf = remembered((_everywhere: object, text: string) => ({
  curse: curseIn(text.replace(UNSEEN, '').normalize('NFKC')),
  bare: bareWords(text),
}));
const EVERYWHERE = {};

/** The word for which this server's filter stops a text, if there is one. A DM has the filter as it comes. */
export function blockedWordIn(text: string, here: Pick<Context, 'serverId' | 'records'>): string | undefined {
  const { isFiltered, blockedWords } = settingsOf(here);
  if (!isFiltered) return undefined;
  const { curse, bare } = readOf(EVERYWHERE, text);
  return curse ?? blockedWords.find((word) => bare.includes(word) && spaced(bare).includes(spaced(word)));
}
