import type { Expression } from '../../../engine/story/script/expression.ts';
import type { Step } from '../../../engine/story/script/steps.ts';
import type { Compilation } from '../compilation.ts';
import { isRefusal, MacroRefusal, quoted } from '../refusal.ts';
import { type Delimiter, paired } from './delimiters.ts';

export type Token = Step | Delimiter;
type Finish = (steps: Step[]) => Step[];

/** A sticky pattern and what its match becomes. A rule may read on from there, or decline by giving nothing. */
export type MarkupRule = [RegExp, (scanner: Scanner, ...match: string[]) => Token[] | undefined];

/** Keeps an author's own characters from being read as Markdown, or as the engine's marks for a link. */
export const escaped = (text: string) =>
  text
    .replace(/[\ufff9-\ufffb\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[^\P{Cc}\n]/gu, ' ')
    .replace(/[\\*_~`|<>[\]]|(?<=^ ?|\n ?)[#-](?=[#\s]|$)/g, '\\$&');

/** Stands for a value in a string that is compiled as markup. */
export const placeholder = (index: number) => `\ufffa${index}\ufffa`;
export const hasPlaceholder = (text: string) => text.includes('\ufffa');

/** Letters and the spaces between them, where no rule can begin. Otherwise, one character. */
const WORDS = /[\p{L}\p{N}]+(?:[ ,.]{1,2}(?!https?:)\p{L}[\p{L}\p{N}]*){0,200}| +|[\s\S]/uy;

/** Reads markup from left to right by a story format's rules, and never goes back. */
export class Scanner {
  readonly compilation: Compilation;
  readonly text: string;
  /** A prefix for this text's temporary variables, to keep them apart from an included passage's. */
  readonly id: string;
  at = 0;
  /** Line breaks count only as spaces. */
  isCollapsed = false;
  /** How many hooks, or macros with a closing tag, are open. */
  depth = 0;
  /** Steps that must run before the macro in hand, such as a question whose answer it uses. */
  readonly before: Step[] = [];
  /** Changes to make once the whole text is read. Those that make links of its parts come last. */
  readonly finishes: Finish[] = [];
  readonly clicks: Finish[] = [];
  /** The words that its macros act on. */
  readonly targets = new Set<string>();
  /** What each named hook holds. */
  readonly hooks = new Map<string, Step[]>();
  /** The values that were joined into this text, if it is a string. */
  values: Expression[] = [];
  readonly #rules: MarkupRule[];
  readonly #mentions = new Map<string, boolean>();
  readonly #absent = new Set<string>();

  constructor(compilation: Compilation, rules: MarkupRule[], text: string) {
    compilation.spend(text.length >> 4);
    this.compilation = compilation;
    this.#rules = rules;
    this.text = text;
    this.id = compilation.unique();
  }

  mentions(pattern: RegExp): boolean {
    const isFound = this.#mentions.get(pattern.source) ?? pattern.test(this.text);
    this.#mentions.set(pattern.source, isFound);
    return isFound;
  }

  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    this.at += match?.[0].length ?? 0;
    return match;
  }

  /** Takes the text up to a closing mark, as it is. A mark that is missing is looked for only once. */
  rawUntil(closer: string): string | undefined {
    const end = this.#absent.has(closer) ? -1 : this.text.indexOf(closer, this.at);
    if (end < 0) {
      this.compilation.spend(this.#absent.has(closer) ? 0 : this.text.length >> 8);
      this.#absent.add(closer);
      return undefined;
    }
    const raw = this.text.slice(this.at, end);
    this.at = end + closer.length;
    return raw;
  }

  /** Compiles up to a closing pattern, which is left to be taken, or else to the end. */
  until(closer?: RegExp, isCollapsed = this.isCollapsed): Step[] {
    const was = this.isCollapsed;
    this.isCollapsed = isCollapsed;
    const tokens: Token[] = [];
    this.compilation.nested(() => {
      while (this.at < this.text.length && !(closer && this.peek(closer))) {
        for (const token of this.#next()) tokens.push(token);
      }
    });
    this.isCollapsed = was;
    return paired(tokens, this.compilation);
  }

  all(isCollapsed = false): Step[] {
    const steps = this.until(undefined, isCollapsed);
    return [...this.finishes, ...this.clicks].reduce((sofar, finish) => finish(sofar), this.compilation.rewrite(steps));
  }

  /** Compiles other text by the same rules, such as a link's words. */
  inner(text: string, values = this.values): Step[] {
    return Object.assign(new Scanner(this.compilation, this.#rules, text), { values }).all(this.isCollapsed);
  }

  /** Compiles a macro, and names it in any refusal that does not already name one inside it. */
  macro(name: string, compile: () => Step[]): Step[] {
    const outer = this.before.splice(0);
    try {
      const steps = compile();
      return [...this.before.splice(0, Infinity, ...outer), ...steps];
    } catch (error) {
      if (!isRefusal(error) || error instanceof MacroRefusal) throw error;
      throw new MacroRefusal(`${quoted(name)} cannot be played: ${error.message}`);
    }
  }

  #next(): Token[] {
    this.compilation.spend(4);
    const from = this.at;
    for (const [pattern, compile] of this.#rules) {
      const match = this.take(pattern);
      const tokens = match && compile(this, ...match);
      if (tokens) return tokens;
      this.compilation.spend((this.at - from) >> 4);
      this.at = from;
    }
    const [words = ''] = this.take(WORDS) ?? [];
    // A hyphen is escaped only where Markdown would read it: at the start of a line, and apart from any word.
    const isHyphen = words === '-' && ((from > 0 && this.text[from - 1] !== '\n') || this.peek(/[\p{L}\p{N}]/uy));
    return [isHyphen ? words : escaped(words)];
  }
}
