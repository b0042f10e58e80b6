import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import { type Fault, LIMITS } from './schema.ts';

export interface Problem {
  line: number;
  message: string;
}

const QUOTE_HINT = 'Check the indentation, and put quotes around text that has a colon or starts with a symbol.';
const SPACE_HINT = 'This line has a no-break space, as pasted text often does. Type its spaces again.';
const SHAPES: Record<string, string> = {
  string: 'plain text (put it in quotes)',
  array: 'a list, each entry after a "- "',
};

/** A story's YAML, which can say on what line anything is. */
export class Source {
  readonly #lines = new LineCounter();
  readonly #document: Document;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
    this.#document = parseDocument(text, {
      schema: 'failsafe',
      lineCounter: this.#lines,
      prettyErrors: false,
      logLevel: 'error',
      // The parser's own check takes quadratic time, and minds letter case.
      uniqueKeys: false,
    });
  }

  /** Only the first syntax error is reported, because the rest usually follow from it. */
  syntaxProblems(): Problem[] {
    const [error] = this.#document.errors;
    if (error) {
      const line = this.#lineAt(error.pos[0]);
      if (error.code === 'RESOURCE_EXHAUSTION') return [{ line, message: 'The file is nested far too deeply.' }];
      const hint = this.#text.split('\n', line).at(-1)?.includes('\u00a0') ? SPACE_HINT : QUOTE_HINT;
      return [{ line, message: `${error.message}. ${hint}` }];
    }
    const problems: Problem[] = [];
    const report = (offset: number | undefined, message: string) => {
      problems.push({ line: this.#lineAt(offset ?? 0), message });
    };
    visit(this.#document, {
      Map: (_key, { items }) => {
        const seen = new Set<string>();
        for (const { key } of items) {
          if (!isScalar(key)) continue;
          if (seen.has(String(key.value).toLowerCase())) report(key.range?.[0], `"${key.value}" is used twice.`);
          seen.add(String(key.value).toLowerCase());
        }
      },
      Alias: (_key, { range }) => report(range?.[0], 'Text that starts with * needs quotes around it.'),
      Scalar: (_key, { type, comment, range }) => {
        // `Take door #2` would otherwise lose its last word in silence.
        if (type === 'PLAIN' && /^\S/.test(comment ?? '')) {
          report(
            range?.[0],
            `"#${comment}" is read as a comment. Put the text in quotes. If you did mean a comment, put a space after the #.`,
          );
        }
      },
    });
    return problems.slice(0, LIMITS.problems);
  }

  value(): unknown {
    return this.#document.toJS();
  }

  locate(faults: Fault[]): Problem[] {
    return faults.slice(0, LIMITS.problems).map((fault) => this.#locate(fault));
  }

  #locate({ path, message }: Fault): Problem {
    let node: unknown = this.#document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && sameKey(key.value, step));
      const found = pair ? pair.key : isSeq(node) && node.items[Number(step)];
      if (!isNode(found)) break;
      offset = found.range?.[0] ?? offset;
      node = pair ? pair.value : found;
    }
    return { line: this.#lineAt(offset), message };
  }

  #lineAt(offset: number): number {
    return Math.max(1, this.#lines.linePos(offset).line);
  }
}

const sameKey = (written: unknown, wanted: PropertyKey) =>
  String(written).toLowerCase() === String(wanted).toLowerCase();

/** Puts a schema's complaint in an author's terms. */
export function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...path, key], message: `Unknown key "${key}".` }));
  }
  const key = path.findLast((step) => typeof step === 'string');
  const subject = key === undefined ? 'The file' : `${typeof path.at(-1) === 'number' ? 'An entry of ' : ''}"${key}"`;
  if (issue.code !== 'invalid_type') return [{ path, message: `${subject} ${issue.message}.` }];
  const shape = SHAPES[issue.expected] ?? 'indented lines of "key: value"';
  return [{ path, message: `${subject} ${issue.input === undefined ? 'is missing' : `must be ${shape}`}.` }];
}
