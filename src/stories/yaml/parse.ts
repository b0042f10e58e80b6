import { Composer, CST, type Document, Lexer, Parser } from 'yaml';
import { LIMITS } from '../limits.ts';

/** A fault at a place in the file's text. */
export interface Slip {
  offset: number;
  message: string;
}

const QUOTE_HINT = 'Check the indentation, and put quotes around text that has a colon or starts with a symbol.';
const SPACE_HINT = 'This line has a no-break space, as pasted text often does. Type its spaces again.';
const FENCE = 'This line is a Markdown code fence. Delete it, the closing one, and everything outside them.';
const TOO_DEEP = 'The file is nested far too deeply. Look for a [ or { that is never closed.';
const TOO_MANY = 'The file has too many keys, list entries and lines. Split the story in two.';
const ALIAS = 'Text that starts with * needs quotes around it.';
const SECOND_DOCUMENT =
  'A line of "---" or "..." ends the story. Indent it if it is text, and keep to one story a file.';
const ENTRY_MARKS = new Set(['-', ':', '?', ',', '[', '{']);

const isTooLong = (open: CST.Token) => CST.isCollection(open) && open.items.length > LIMITS.listLength;

function explained(text: string, { offset, message }: Slip): Slip {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1).split('\n', 1)[0];
  return { offset, message: `${message}. ${line?.includes('\u00a0') ? SPACE_HINT : QUOTE_HINT}` };
}

/** Feeds the parser a token at a time, so as to stop it before a file has cost too much. */
function syntaxTree(text: string): CST.Token[] | Slip {
  const parser = new Parser();
  const tree: CST.Token[] = [];
  let [tokens, entries, previous] = [0, 0, ''];
  for (const token of new Lexer().lex(text)) {
    const { offset } = parser;
    // Aliases are refused: they let a small file stand for a huge one, and in a story are always a mistake.
    if (previous !== CST.SCALAR && CST.tokenType(token) === 'alias') return { offset, message: ALIAS };
    if (ENTRY_MARKS.has(token)) entries++;
    const isTooMany = ++tokens > LIMITS.tokens || entries > LIMITS.entries || parser.stack.some(isTooLong);
    if (isTooMany) return { offset, message: TOO_MANY };
    for (const finished of parser.next(token)) tree.push(finished);
    if (parser.stack.length > LIMITS.nesting) return { offset, message: TOO_DEEP };
    if (tree.at(-1)?.type === 'error') break;
    previous = token;
  }
  return [...tree, ...parser.end()];
}

/** Parses the text, or gives its first syntax error. The rest usually follow from that one. */
export function parseYaml(text: string): Document | Slip {
  const fence = text.search(/(?<=^|\n)```/);
  if (fence >= 0) return { offset: fence, message: FENCE };
  const tree = syntaxTree(text);
  if (!Array.isArray(tree)) return tree;
  // The parser's own checks for repeated keys take quadratic time, in a plain map and under the tag !!omap.
  const composer = new Composer({ schema: 'failsafe', logLevel: 'error', uniqueKeys: false, resolveKnownTags: false });
  const [document, second] = composer.compose(tree, true, text.length);
  const error = document?.errors[0];
  if (error) return explained(text, { offset: error.pos[0], message: error.message });
  return document && !second ? document : { offset: second?.range[0] ?? 0, message: SECOND_DOCUMENT };
}
