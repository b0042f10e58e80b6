import { link, splitLink } from './effects/links.ts';
import type { Format } from './format.ts';
import { heading, MARKDOWN_RULES, PROSE_RULES, style } from './markup/prose.ts';
import { quoted, refuse } from './refusal.ts';

/** Snowman's templates, Chapbook's variables, inserts and modifiers, and anybody's macros. */
const CODE = /(?:<%|<<[\w=]|\([\w-]+: ?[$"'(\d)]|\{[^{}\n]{1,200}\}|^--$|^\[(?!\[)[^\]\n]{1,200}\]$).{0,40}/my;

/** Any other story format: its links and Markdown play, and its code is refused. */
export const LINKS_ONLY: Format = {
  unset: null,
  keepsFirst: true,
  rules: ({ parsed }) => [
    [
      CODE,
      (_scanner, code = '') => refuse(`${quoted(code)} is code, and only links are played in ${quoted(parsed.format)}`),
    ],
    [
      /\[\[([^\]]{1,1000})\]\]/y,
      (scanner, _all, inside = '') => {
        const { words, name } = splitLink(inside);
        return link(scanner.compilation, scanner.inner(words), name);
      },
    ],
    [
      /!?\[([^[\]]{0,200})\]\([^()\s]*\)/y,
      (scanner, _all, words = '') => [...scanner.compilation.note('dropped'), ...scanner.inner(words)],
    ],
    heading(/^#{1,6} /my),
    ...PROSE_RULES,
    ...MARKDOWN_RULES,
    style(/\b_|_\b/y, '*', true),
  ],
};
