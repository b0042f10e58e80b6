import { plain } from '../../../engine/core/markdown.ts';
import { badWord, blockedText, typedTooLate } from '../../../engine/gathering/typed-text.ts';
import { explaining } from '../../kit/handlers.ts';
import { refusalScreen, withTyped } from '../../kit/refusals.ts';

export const typedTextScreens = [
  explaining(badWord, ({ t }, { fault, most, text }) =>
    refusalScreen(withTyped(t('refusal-bad-word', { fault, most }), text, t)),
  ),
  explaining(blockedText, ({ t }, { word, text }) =>
    refusalScreen(withTyped(t('refusal-blocked-text', { word: plain(word) }), text, t)),
  ),
  explaining(typedTooLate, ({ t }, { text }) => refusalScreen(withTyped(t('refusal-typed-too-late'), text, t))),
];
