import { plain } from '../../../engine/core/markdown.ts';
import type { Compilation } from '../compilation.ts';
import { print } from '../steps.ts';
import { marked } from './delimiters.ts';
import { HTML_RULES } from './html.ts';
import { escaped, type MarkupRule } from './scanner.ts';

/** A mark that opens and closes a style, and the Markdown that it becomes. */
export const style = (pattern: RegExp, mark: string, isShownAlone = false): MarkupRule => [
  pattern,
  (_scanner, key = '') => [{ key, wrap: marked(mark), alone: isShownAlone ? escaped(key) : '' }],
];

export const heading = (pattern: RegExp): MarkupRule => [pattern, () => [{ key: 'line', wrap: marked('**') }]];

/** The temporary variables that the story ever sets. Any other `_name` is just an author's underscore. */
export function temporariesIn({ parsed }: Compilation): Set<string> {
  const given = /(?<!\w)(_\w{1,40})(?=,|"| ?=| to\b| range\b| where\b)|(?<=into |each )_\w+/g;
  return new Set(['_args', ...parsed.passages.flatMap(({ text }) => text.match(given) ?? [])]);
}

export const verbatim = (text: string | undefined) => (text === undefined ? undefined : [escaped(text)]);

/** The rules that every story format shares. */
export const PROSE_RULES: MarkupRule[] = [
  ...HTML_RULES,
  [/\ufffa(\d+)\ufffa/y, ({ values }, _all, index) => [print(values[Number(index)] ?? null)]],
  [/https?:\/\/[^\s<>[\]"']+/y, (_scanner, address = '') => [plain(address)]],
  [/\n/y, ({ isCollapsed }) => [{ key: 'line' }, isCollapsed ? ' ' : '\n']],
  [/^ {0,9}-{3,} *$/my, () => []],
  // A row of stars parts two scenes, and is neither a list nor a style.
  [/^ {0,9}(?:\* {0,9}){3,80}$/my, (_scanner, stars = '') => [escaped(stars)]],
  [/^ {0,9}\*{1,4} /my, () => ['• ']],
];

/** What Harlowe and SugarCube add. */
export const WIKI_RULES: MarkupRule[] = [
  [/\\[ \t]{0,40}\n(?:[ \t]{0,40}\\(?![ \t]*\n))?|\n[ \t]{0,40}\\(?![ \t]*\n)|\\$/y, () => []],
  style(/''/y, '**'),
  style(/\/\//y, '*'),
  style(/\^\^/y, '', true),
];

/** Markdown's bold and italics, which authors use in every format. They go last, so that `* ` is read as a list. */
export const MARKDOWN_RULES: MarkupRule[] = [style(/\*\*/y, '**'), style(/\*(?=\S)|(?<=\S)\*/y, '*', true)];
