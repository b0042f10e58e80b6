import { holdsLink } from '../character/naming.ts';
import { refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import { asOneLine, isBlank } from '../core/typed.ts';
import { blockedWordIn } from '../moderation/filter.ts';

export const badWord = refusal<{ fault: 'empty' | 'too-long' | 'link'; most: number; text: string }>('bad-word');
export const typedTooLate = refusal<{ text: string }>('typed-too-late');
export const blockedText = refusal<{ word: string; text: string }>('blocked-text');

/** What somebody typed, as one line that a game can repeat to everybody. */
export function tidyText(typed: string, most: number, here: Pick<Context, 'serverId' | 'records'>): string {
  const text = asOneLine(typed);
  const fault = text.length > most ? 'too-long' : isBlank(text) ? 'empty' : holdsLink(text) && 'link';
  if (fault) refuse(badWord({ fault, most, text }));
  const word = blockedWordIn(text, here);
  return word ? refuse(blockedText({ word, text })) : text;
}
