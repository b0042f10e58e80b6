import { holdsLink } from '../character/naming.ts';
import { refusal, refuse } from '../core/refusal.ts';

export const badWord = refusal<{ fault: 'empty' | 'too-long' | 'link'; most: number }>('bad-word');

/** What somebody typed, as one line that a game can repeat to everybody. */
export function tidyText(typed: string, most: number): string {
  const text = typed
    .toWellFormed()
    .replace(/[\p{Cc}\p{Bidi_Control}\s\ufff9-\ufffb]+/gu, ' ')
    .trim();
  const fault = text.length > most ? 'too-long' : text === '' ? 'empty' : holdsLink(text) && 'link';
  return fault ? refuse(badWord({ fault, most })) : text.normalize();
}
