import { z } from 'zod';
import { refusal, refuse } from '../core/refusal.ts';
import { rule } from '../core/rule.ts';
import { changed, settingsToChange } from '../server/managing.ts';
import { bareWords } from './filter.ts';

/** They are part of the settings, which every action reads. A word must also fit the control that removes it. */
export const MAX_BLOCKED = { words: 300, letters: 40 };

export const badWordList = refusal<{ fault: 'empty' | 'too-long' | 'too-many'; text: string }>('bad-word-list');

export const setFilter = rule('setFilter', { isOn: z.boolean() }, (player, { isOn }, context) => {
  const before = settingsToChange(context);
  const settings = { ...before, isFiltered: isOn };
  const also = before.isFiltered === isOn ? [] : changed(settings, player, { setting: 'filter', isOn }, context);
  return { player, also, event: { settings } };
});

/** `text` has words or phrases, between commas or on lines of their own. */
export const blockWords = rule('blockWords', { text: z.string() }, (player, { text }, context) => {
  const before = settingsToChange(context);
  const typed = text
    .split(/[\n,;，、；،]/)
    .map(bareWords)
    .filter(Boolean);
  const blockedWords = [...new Set([...before.blockedWords, ...typed])].sort();
  if (typed.length === 0) refuse(badWordList({ fault: 'empty', text }));
  if (typed.some(({ length }) => length > MAX_BLOCKED.letters)) refuse(badWordList({ fault: 'too-long', text }));
  if (blockedWords.length > MAX_BLOCKED.words) refuse(badWordList({ fault: 'too-many', text }));

  const [settings, count] = [{ ...before, blockedWords }, blockedWords.length - before.blockedWords.length];
  const also = count > 0 ? changed(settings, player, { setting: 'words', isOn: true, count }, context) : [];
  return { player, also, event: { settings, count } };
});

export const unblockWord = rule('unblockWord', { word: z.string() }, (player, { word }, context) => {
  const before = settingsToChange(context);
  const settings = { ...before, blockedWords: before.blockedWords.filter((each) => each !== word) };
  const isListed = before.blockedWords.includes(word);
  const also = isListed ? changed(settings, player, { setting: 'words', isOn: false }, context) : [];
  return { player, also, event: { settings, word } };
});
