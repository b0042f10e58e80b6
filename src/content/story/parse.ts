import { Composer, type CST, type Document, Lexer, type LineCounter, Parser } from 'yaml';
import { LIMITS } from './schema.ts';

/** A fault at a place in the file's text. */
export interface Slip {
  offset: number;
  message: string;
}

const QUOTE_HINT = 'Check the indentation, and put quotes around text that has a colon or starts with a symbol.';
const SPACE_HINT = 'This line has a no-break space, as pasted text often does. Type its spaces again.';
const FENCE = 'This line is a Markdown code fence. Delete it, the closing one, and everything outside them.';
const TOO_DEEP = 'The file is nested far too deeply. Look for a [ or { that is never closed.';
const TOO_MANY = `The file has more than ${LIMITS.tokens} keys, values, marks and line breaks. Split the story in two.`;
const SECOND_DOCUMENT =
  'A line of "---" or "..." ends the story. Indent it if it is text, and keep to one story a file.';

function explained(text: string, { offset, message }: Slip): Slip {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1).split('\n', 1)[0];
  return { offset, message: `${message}. ${line?.includes('\u00a0') ? SPACE_HINT : QUOTE_HINT}` };
}

/** Feeds the parser a token at a time, so as to stop it before a file has cost too much. */
function syntaxTree(text: string, lines: LineCounter): CST.Token[] | Slip {
  const parser = new Parser(lines.addNewLine);
  const tree: CST.Token[] = [];
  let tokens = 0;
  lines.addNewLine(0);
  for (const token of new Lexer().lex(text)) {
    for (const finished of parser.next(token)) tree.push(finished);
    if (parser.stack.length > LIMITS.nesting) return { offset: parser.offset, message: TOO_DEEP };
    if (++tokens > LIMITS.tokens) return { offset: parser.offset, message: TOO_MANY };
  }
  return [...tree, ...parser.end()];
}

/** Only the first syntax error is reported, because the rest usually follow from it. */
export function parseYaml(text: string, lines: LineCounter): Document | Slip {
  const tree = syntaxTree(text, lines);
  if (!Array.isArray(tree)) return tree;
  const fence = text.search(/(?<=^|\n)```/);
  if (fence >= 0) return { offset: fence, message: FENCE };
  // The parser's own check of keys takes quadratic time, and minds letter case.
  const composer = new Composer({ schema: 'failsafe', logLevel: 'error', uniqueKeys: false });
  const [document, second] = composer.compose(tree, true, text.length);
  const error = document?.errors[0];
  if (error) return explained(text, { offset: error.pos[0], message: error.message });
  return document && !second ? document : { offset: second?.range[0] ?? 0, message: SECOND_DOCUMENT };
}
