import type { Expression } from '../../../engine/story/script/expression.ts';
import type { Step } from '../../../engine/story/script/steps.ts';
import { splitLink, withoutChanges } from '../effects/links.ts';
import { show } from '../effects/printing.ts';
import type { Scanner } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';
import { changes, formula } from './dialect.ts';

/** Words and a passage, with any setter. A picture's words are its title. */
export const LINK_MARKUP =
  /\[(?:[<>]?(img))?\[(?!\[)((?:[^\]\n]|\](?![\][])){1,1000})\](?:\[([^\]\n]{0,300})\])?(?:\[([^\]\n]{0,300})\])?\]/y;
const ARGUMENT = new RegExp(`${LINK_MARKUP.source}|"(?:\\\\.|[^"\\\\])*"|'(?:\\\\.|[^'\\\\])*'|\`[^\`]*\`|\\S+`, 'g');

/** A macro's opening tag, or one such as `<<else>>` inside it, with the steps up to the next. */
export interface Clause {
  name: string;
  source: string;
  steps: Step[];
}

interface Link {
  label: Step[];
  to: Expression | undefined;
  script: Step[];
}

/** Puts a space before a label's first mark, so that it is not read as a quotation, a list or a heading. */
export const inline = (words: string) => words.replace(/^[>#!|]/, ' $&');

export function linkOf(scanner: Scanner, [, image, inside = '', second, third]: (string | undefined)[]): Link {
  const { words, name } = splitLink(inside);
  // Twine's editor makes a passage for `[[Go-> Hall]]` with the space in its name, but SugarCube trims the link.
  const resolved = (text: string) =>
    scanner.compilation.find(text) === undefined && /^\s*([$_][a-z]|\w+\(.*\)\s*$|".*"\s*\+)/i.test(text)
      ? formula(scanner, text)
      : text.trim();
  const script = changes(scanner, (image ? third : second) ?? '');
  if (!image) {
    const label = /^(["']).*\1\s*\+/.test(words) ? show(scanner, resolved(words)) : scanner.inner(inline(words));
    // Unlike Harlowe, SugarCube runs no macro between these brackets.
    return { label: withoutChanges(scanner.compilation, label), to: resolved(name), script };
  }
  scanner.compilation.note('dropped');
  return { label: scanner.inner(words === name ? (second ?? '') : words), to: second && resolved(second), script };
}

/** Most macros take values with spaces between them, where a bare word is a string. */
export function argumentsOf(scanner: Scanner, source: string): { values: Expression[]; link: Link | undefined } {
  let link: Link | undefined;
  const values = Array.from(source.matchAll(ARGUMENT), (match): Expression => {
    const [written] = match;
    if (written.startsWith('`')) return formula(scanner, written.slice(1, -1));
    if (!match[2])
      return /^(["'$]|_\w|setup\.|-?[\d.]+$|(true|false|null)$)/.test(written) ? formula(scanner, written) : written;
    link = linkOf(scanner, match);
    return link.to ?? null;
  });
  return { values, link };
}

/** A variable that is named in quotes, as an input's is. */
export const receiverOf = (name: Expression | undefined) =>
  typeof name === 'string' && /^[$_][\w.]+$/.test(name) ? name : refuse('it needs the name of a variable, in quotes');
