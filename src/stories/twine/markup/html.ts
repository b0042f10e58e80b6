import { decodeHTML } from 'entities/decode';
import { Parser } from 'htmlparser2';
import type { Expression } from '../../../engine/story/script/expression.ts';
import type { Step } from '../../../engine/story/script/steps.ts';
import { silently } from '../effects/blocks.ts';
import { link } from '../effects/links.ts';
import { mayReadFields, passageScript } from '../javascript.ts';
import { quoted, refuse } from '../refusal.ts';
import { does, region } from '../steps.ts';
import { marked } from './delimiters.ts';
import { escaped, hasPlaceholder, type MarkupRule, type Scanner, type Token } from './scanner.ts';

const MARKS: [RegExp, string][] = [
  [/^(b|strong|h\d|th|summary)$/, '**'],
  [/^(i|em|cite)$/, '*'],
  [/^(u|ins)$/, '__'],
  [/^(s|del|strike)$/, '~~'],
];
const BLOCK = /^(p|div|h\d|ul|ol|tr|table|center|blockquote|section|header|footer|details|summary|hr|br)$/;
const UNSEEN = /^(style|audio|video|iframe|svg|canvas|title|object)$/;
const FORM = /^(input|select|textarea)$/;
/** A click that does what a SugarCube link would. */
const PLAYS = /^\s*(?:SugarCube\.)?Engine\.play\((['"])([^'"]+)\1\)[\s;]*$/;
/** An `alt` that says nothing of the picture. */
const NO_MEANING = /^\S*$|\.\w{3,4}$/;

/** Reads the code in SugarCube's `@data-passage` and `data-setter` attributes. */
interface Directives {
  formula(scanner: Scanner, source: string): Expression;
  changes(scanner: Scanner, source: string): Step[];
}

function attributesOf(tag: string): Record<string, string> {
  let found = {};
  new Parser({ onopentag: (_name, attributes) => (found = attributes) }).end(tag);
  return found;
}

/** Compiles a hidden element that is never closed. As in a browser, it hides all that follows. */
function leftOpen(scanner: Scanner, name: string): Token[] {
  const unclosed = () => refuse(`<${name}> is never closed, so it hides what follows`);
  if (name === 'style') return /\[\[|<<|\([\w-]+: /.test(scanner.take(/.*/sy)?.[0] ?? '') ? unclosed() : [];
  return [
    { key: name, wrap: (inside) => (does(inside, 'offer') ? unclosed() : silently(scanner.compilation, inside)) },
  ];
}

function opening(scanner: Scanner, tag: string, name: string, directives?: Directives): Token[] {
  const { compilation } = scanner;
  const { id, class: classes, alt = '', style = '', href = '', onclick, ...more } = attributesOf(tag);
  if (name === 'script') return passageScript(compilation, scanner.rawUntil('</script>') ?? '');
  if (UNSEEN.test(name)) {
    compilation.note('dropped');
    if (scanner.rawUntil(`</${name}>`) !== undefined) return [];
    // SugarCube shows an error for any other tag that is left open, and reads on.
    return name === 'style' || !(directives || tag.endsWith('/>')) ? leftOpen(scanner, name) : [];
  }
  const played = directives && PLAYS.exec(onclick ?? '')?.[2];
  const needsCode = onclick !== undefined && !played && !/\b(play|pause|open)\(\W?(http|\))/.test(onclick);
  const [setter, computed] = [more['data-setter'], more['@data-passage'] ?? more['sc-eval:data-passage']];
  const isField = FORM.test(name);
  const isRead = isField && (/\s(on\w+|data-\w+)=/i.test(tag) || mayReadFields(compilation));
  if (isRead || needsCode || href.startsWith('javascript:') || (!directives && (setter || computed))) {
    refuse(`${quoted(tag)} needs a browser`);
  }
  if (name === 'img' || isField || href || style) compilation.note('dropped');
  const to = computed ? directives?.formula(scanner, computed) : (played ?? more['data-passage']);
  const script = directives?.changes(scanner, setter ?? '');
  if (name === 'img' || name === 'area') {
    const words = NO_MEANING.test(alt) || hasPlaceholder(alt) ? [] : [escaped(alt)];
    return to ? link(compilation, words, to, script) : words.flatMap((each) => marked('*')([each]));
  }
  if (name === 'input') return [];
  if (name === 'br' || name === 'hr') return ['\n'];
  const names = [...(id ? [`#${id}`] : []), ...(classes?.split(' ', 4).map((each) => `.${each}`) ?? [])];
  function wrap(inside: Step[]): Step[] {
    const styled = marked(MARKS.find(([tags]) => tags.test(name))?.[1] ?? '')(inside);
    const steps = names.reduce(
      (steps, each) => [region(each, steps)],
      to ? link(compilation, styled, to, script) : styled,
    );
    if (more.hidden === undefined && !/display: ?none/.test(style)) return steps;
    return does(steps, 'offer')
      ? refuse(`${quoted(tag)} hides links, which only JavaScript could show`)
      : silently(compilation, steps);
  }
  return [name === 'li' || name === 'option' ? '\n• ' : BLOCK.test(name) ? '\n' : '', { key: name, wrap }];
}

function closing(name: string): Token[] {
  return [{ key: name }, BLOCK.test(name) ? '\n' : /^t[dh]$/.test(name) ? ' ' : ''];
}

export const tagRule = (directives?: Directives): MarkupRule => [
  /<([a-z][\w-]*)(?:[\s/][^<>]*)?>/iy,
  (scanner, tag = '', name = '') => opening(scanner, tag, name.toLowerCase(), directives),
];

/** A picture or an outside link that lacks its `>`, and perhaps its last quote, ends with its attributes. */
const UNCLOSED = /<(img|a)(?: +[\w-]+=(?:"[^"<>\n]{0,500}"|"[^"<>\s]{1,500}(?=\s))){1,12}(?![^<\n]{0,500}(?:>|<<))/iy;

export const HTML_RULES: MarkupRule[] = [
  [/<!--/y, (scanner) => (scanner.rawUntil('-->') === undefined ? refuse('a comment is never closed') : [])],
  [/<!doctype[^<>]*>/iy, () => []],
  [/<\/([a-z][\w-]*)\s*>/iy, (_scanner, _tag, name = '') => closing(name.toLowerCase())],
  tagRule(),
  // A tag that is begun twice is one tag to a browser.
  [/<([a-z]\w{0,9}) (?=<\1 )/iy, () => []],
  [
    UNCLOSED,
    (scanner, tag = '', name = '') =>
      tag.includes('data-') ? undefined : opening(scanner, `${tag}>`, name.toLowerCase()),
  ],
  [
    /<[a-z][\w-]*\s+[\w-]+=[^<>]{0,60}/iy,
    (_scanner, tag = '') => refuse(`${quoted(tag)} is never closed, or has markup in it`),
  ],
  [/&#?\w{1,32};/y, (_scanner, entity = '') => [escaped(decodeHTML(entity))]],
];
