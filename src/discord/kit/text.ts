import type { Translate } from '../../content/words.ts';
import type { Named } from '../../engine/core/catalog.ts';

/** For a message, which adds the sign. */
export const percent = (chance: number) => Math.round(chance * 100);

export const weight = (grams: number, t: Translate) =>
  grams < 1000 ? t('weight-grams', { grams }) : t('weight-kilograms', { kilograms: grams / 1000 });

export const titled = ({ emoji, name }: Named) => `${emoji} ${name}`;

/** A bar that is empty only at nothing, and full only at everything. */
export function bar(value: number, most: number, width = 10): string {
  const filled = value >= most ? width : Math.min(width - 1, Math.ceil((value / most) * width));
  return '▰'.repeat(filled) + '▱'.repeat(width - filled);
}

/** A time that Discord counts down to, live. Rounded up, so that it never says "now" too early. */
export const countdown = (time: number) => `<t:${Math.ceil(time / 1000)}:R>`;

/** Cuts text to a length, with an ellipsis, and never through the middle of a character. */
export function shorten(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text
        .slice(0, length - 1)
        .replace(/\p{Surrogate}$/u, '')
        .trimEnd()}…`;
}

/**
 * Makes anybody's text show as typed. discord.js's `escapeMarkdown` lets links, quotes, mentions and timestamps
 * through, so this escapes every mark that Discord gives a meaning, and drops what could reorder or break the line.
 */
export function plain(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
    .replace(/[\\*_~`|#<>[\]()@:/.+-]/g, '\\$&');
}
