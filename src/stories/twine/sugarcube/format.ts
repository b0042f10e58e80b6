import type { Step } from '../../../engine/story/script/steps.ts';
import type { Compilation } from '../compilation.ts';
import { link } from '../effects/links.ts';
import { type Format, tableOf } from '../format.ts';
import { tagRule } from '../markup/html.ts';
import { heading, MARKDOWN_RULES, PROSE_RULES, style, temporariesIn, verbatim, WIKI_RULES } from '../markup/prose.ts';
import type { MarkupRule, Scanner } from '../markup/scanner.ts';
import type { Duty } from '../passage.ts';
import { quoted, refuse } from '../refusal.ts';
import { print, region, set } from '../steps.ts';
import { argumentsOf, type Clause, LINK_MARKUP, linkOf } from './arguments.ts';
import { changes, formula } from './dialect.ts';
import { leavingLast } from './links.ts';
import { MACROS } from './macros.ts';

const OPENER = /<<(\/?[a-z][\w-]*|[=-])/iy;
const MAX_CLAUSES = 80;

const DUTIES = tableOf<Duty>({
  StoryInit: 'setup',
  PassageReady: 'ready',
  PassageHeader: 'header',
  'PassageFooter StoryMenu': 'footer',
  PassageDone: 'done',
  StoryCaption: 'caption',
  'StoryAuthor StoryBanner StorySubtitle StoryDisplayTitle StoryInterface StoryShare StoryTitle': 'unused',
});

/** Reads on to the end of a tag. Quotes and links may hold `>>`. */
function sourceOf(scanner: Scanner): string {
  let source = '';
  while (!scanner.take(/>>/y)) {
    scanner.compilation.spend();
    const [piece] =
      scanner.take(/\[\[[^\]\n]{0,300}\]\]|"(?:\\.|[^"\\\n]){0,4000}"|'(?:\\.|[^'\\\n]){0,4000}'|[^>"'[]+|[\s\S]/y) ??
      refuse('it has no ">>"');
    source += piece;
  }
  return source.trim();
}

function clausesOf(scanner: Scanner, name: string, between: string[] | undefined): Clause[] {
  if (!between) return [{ name, source: sourceOf(scanner), steps: [] }];
  const next = new RegExp(`<<(/${name}|end${name}${between.map((each) => `|${each}`).join('')})(?![\\w-])`, 'y');
  const clauses: Clause[] = [];
  scanner.depth++;
  for (let tag = name; tag === name || between.includes(tag); ) {
    const source = sourceOf(scanner);
    if (tag === 'else' && source) refuse('write <<elseif>> as one word');
    clauses.push({ name: tag, source, steps: scanner.until(next, scanner.isCollapsed || name === 'nobr') });
    if (clauses.length > MAX_CLAUSES) refuse('it has too many cases');
    tag = scanner.take(next)?.[1] ?? refuse(`it has no <</${name}>>`);
  }
  scanner.depth--;
  sourceOf(scanner);
  return clauses;
}

function widgetsIn({ parsed }: Compilation): Map<string, string> {
  const definitions = parsed.passages.flatMap(({ tags, text }) => {
    const source = tags.includes('nobr') ? text.replaceAll('\n', ' ') : text;
    return tags.includes('widget') ? source.split(/<<widget\s/).slice(1) : [];
  });
  return new Map(
    definitions.map((definition) => {
      const [, name = '', body = ''] = /^["']?([\w-]+)["']? ?>>(.*?)<<(?:\/|end)widget>>/s.exec(definition) ?? [];
      return [name, body];
    }),
  );
}

/** Compiles a widget's body at the place where it is used, with that use's arguments. */
function widget(scanner: Scanner, body: string): Step[] {
  const { values } = argumentsOf(scanner, sourceOf(scanner));
  if (!/[$_]args/.test(body)) return scanner.inner(body);
  const own = `_args${scanner.compilation.unique().slice(2)}`;
  return [set(own, ['list', ...values]), ...scanner.inner(body.replace(/[$_]args\b/g, own))];
}

function macro(scanner: Scanner, name: string, widgets: Map<string, string>): Step[] {
  return scanner.macro(`<<${name}>>`, () => {
    const body = widgets.get(name);
    if (body !== undefined) return widget(scanner, body);
    const isStray = /^else(if)?$/.test(name) || (/^(\/|end)/.test(name) && MACROS.has(name.replace(/^(\/|end)/, '')));
    // A stray tag is passed over only at the top level. Inside another macro, the two may overlap, so it is refused.
    if (isStray && scanner.depth === 0) {
      sourceOf(scanner);
      return scanner.compilation.note('mistake');
    }
    const { clauses, compile } = MACROS.get(name) ?? refuse(isStray ? 'nothing opens it' : 'Geffen has no such macro');
    const [first = refuse('it is empty'), ...rest] = clausesOf(scanner, name, clauses);
    return compile(scanner, first, rest);
  });
}

function passageLink(scanner: Scanner, ...match: string[]): Step[] {
  return scanner.macro(match[0] ?? '', () => {
    const { label, to, script } = linkOf(scanner, match);
    if (typeof to === 'string' && /^\s*https?:/.test(to)) return [...scanner.compilation.note('dropped'), ...label];
    return to === undefined ? label : link(scanner.compilation, label, to, script);
  });
}

const comment = (pattern: RegExp, closer: string): MarkupRule => [
  pattern,
  (scanner) => (scanner.rawUntil(closer) === undefined ? undefined : []),
];

export const SUGARCUBE: Format = {
  unset: null,
  skipsRepeats: true,
  credits: { blurb: 'StorySubtitle', credit: 'StoryAuthor' },
  duties({ passages }) {
    // A screen of the story's own names the passages that it shows around each page.
    const screen = passages.find(({ name }) => name === 'StoryInterface')?.text ?? '';
    const panels = new Set(screen.match(/(?<=data-(?:init-)?passage=["'])[^"']+/g));
    return ({ name, tags }) => {
      if (tags.includes('widget')) return 'unused';
      return tags.includes('init') ? 'setup' : (DUTIES.get(name) ?? (panels.has(name) ? 'caption' : undefined));
    };
  },
  finish: leavingLast,
  rules(compilation): MarkupRule[] {
    const [widgets, temporaries] = [widgetsIn(compilation), temporariesIn(compilation)];
    const isVariable = (name: string) => /^(\$|_args)/.test(name) || temporaries.has(name);
    const templates = new Set(compilation.parsed.javaScript.match(/(?<=Template\.add\(\W{1,4})\w+/g));
    return [
      [OPENER, (scanner, _all, name = '') => macro(scanner, name, widgets)],
      [LINK_MARKUP, passageLink],
      [/\[\[.{0,40}/y, (_scanner, start = '') => refuse(`the link ${quoted(start)} is never closed`)],
      [
        /\((?:set|if|print|link|go-?to|display): ?[$("].{0,30}/y,
        (_scanner, start = '') => refuse(`${quoted(start)} is Harlowe, but the story's format is SugarCube`),
      ],
      comment(/\/\*/y, '*/'),
      comment(/\/%/y, '%/'),
      [/"""/y, (scanner) => verbatim(scanner.rawUntil('"""'))],
      [/\{\{\{/y, (scanner) => verbatim(scanner.rawUntil('}}}'))],
      [/<nowiki>/y, (scanner) => verbatim(scanner.rawUntil('</nowiki>'))],
      [/\$\$/y, () => ['$']],
      [
        /(\$[a-z]\w*|(?<!\w)_[a-z]\w*)(?:\.[a-z_]\w*|\[(?:\d+|"\w+"|'\w+'|[$_]\w+)\]){0,9}/iy,
        (scanner, written = '', name = '') =>
          isVariable(name) ? scanner.macro(written, () => [print(formula(scanner, written))]) : undefined,
      ],
      [
        /\?(\w+)/y,
        (_scanner, all, name = '') =>
          templates.has(name) ? refuse(`the template "${all}" needs JavaScript`) : undefined,
      ],
      [
        /@@((?:[#.][\w.#-]{1,80};|[\w-]{1,40}:[^;\n]{1,80};){0,9})/y,
        (_scanner, _all, styles = '') => {
          const names = styles.match(/(?<!:[^;]*)[#.][\w-]+/g) ?? [];
          const wrap = (inside: Step[]) => names.reduce((steps, name) => [region(name, steps)], inside);
          return [styles ? { key: '@@', wrap } : { key: '@@' }];
        },
      ],
      heading(/^!{1,6} */my),
      [/^#+ */my, () => ['• ']],
      // The marks of a quotation, and the edges and cells of a table.
      [/^>+ *|^\|!?(?=.{0,500}\|h?$)|\|h?$(?<=^\|.{0,500})/my, () => []],
      [/\|(?<=^\|.{0,500})!?/my, () => [' · ']],
      ...WIKI_RULES,
      style(/__(?!_)(?<!___)/y, '__', true),
      style(/==(?!=)(?<!===)/y, '~~', true),
      style(/~~/y, '', true),
      tagRule({ formula, changes }),
      ...PROSE_RULES,
      ...MARKDOWN_RULES,
    ];
  },
};
