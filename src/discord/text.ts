import type { Named } from '../engine/world.ts';

const numbers = new Intl.NumberFormat('en-US');

export const number = (value: number) => (value < 1000 ? String(value) : numbers.format(value));

export const plural = (count: number, one: string, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

export const coins = (amount: number) => plural(amount, 'coin');

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;

export const weight = (grams: number) => (grams < 1000 ? `${grams} g` : `${numbers.format(grams / 1000)} kg`);

export const titled = ({ emoji, name }: Named) => `${emoji} ${name}`;

export const mention = (userId: string) => `<@${userId}>`;

/** A mention shows as a number to anybody who has not seen that person lately, so a known name is better. */
export const person = (userId: string, name: string | null) => (name ? `**${plain(name)}**` : mention(userId));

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
