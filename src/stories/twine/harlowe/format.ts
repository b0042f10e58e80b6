import type { Step } from '../../../engine/story/script/steps.ts';
import { link, splitLink } from '../effects/links.ts';
import { show } from '../effects/printing.ts';
import type { Format } from '../format.ts';
import { heading, MARKDOWN_RULES, PROSE_RULES, style, temporariesIn, verbatim, WIKI_RULES } from '../markup/prose.ts';
import { type MarkupRule, Scanner } from '../markup/scanner.ts';
import { refuse } from '../refusal.ts';
import { branch, print, read, region } from '../steps.ts';
import { expressionOf, valueOfCall } from './expression.ts';
import { hookName } from './hooks.ts';
import { CHANGERS, COMMANDS, conditional } from './macros.ts';
import { type Call, canonical, OPENER, readCall } from './terms.ts';
import { STYLING, VALUES } from './values.ts';

const LINK_MARKUP = /\[\[(?!\[)((?:\[[^[\]\n]{0,80}\](?!\])|[^\]]){1,1000})\]\]/y;
const HOOK = /(?:\|([\p{L}\w-]+)([>)]))?\[(=+)?/uy;
const BEFORE_HOOK = /\s*(?:\\\n\s*)?(?=\[|\|[\p{L}\w-]+[>)]\[)/uy;
const NEXT_CHANGER = /\s*\+\s*(?=\([\w-]+:|\$)|\s*(?=\([\w-]+:)/y;
/** Matches prose in brackets, such as "(Note: this is prose)". Harlowe takes it for a macro, but here it is text. */
const ASIDE = /\s*(?!bind |each |when )(?:[+-]?\d+%? )?\p{L}[^$_()]{0,500}\)(?!\[)/uy;

const isChanger = ({ name }: Call) => CHANGERS.has(name) || STYLING.test(name);

function passageLink(scanner: Scanner, inside = ''): Step[] {
  const { words, name } = splitLink(inside);
  // Twine's editor makes a passage for every link, even one named "$back".
  const isComputed =
    /^\s*\$\d*[a-z]\w*\s*$/i.test(name) || (scanner.compilation.find(name) === undefined && /^\s*\([\w-]+:/.test(name));
  const source = new Scanner(scanner.compilation, [], `${name})`);
  const to = isComputed ? expressionOf(scanner, readCall(source, '').args[0]) : name;
  return link(scanner.compilation, scanner.inner(words), to);
}

/** Reads a hook, or the link that stands for one. */
function hook(scanner: Scanner, changers: Call[] = []): Step[] {
  const asLink = scanner.take(LINK_MARKUP);
  if (asLink) return passageLink(scanner, asLink[1]);
  const has = (wanted: string) => changers.some(({ name }) => name === wanted);
  const [, front, frontSign, isOpen] = scanner.take(HOOK) ?? [];
  scanner.depth++;
  const steps = scanner.until(/\]/y, scanner.isCollapsed || has('collapse'));
  scanner.depth--;
  const [, backSign, back] = (!isOpen && scanner.take(/\](?:([<(])([\p{L}\w-]+)\|)?/uy)) || [];
  const [name, isHidden] = [front ?? back, frontSign === ')' || backSign === '(' || has('hidden')];
  if (!name) return isHidden ? [] : steps;
  scanner.hooks.set(hookName(name), steps);
  return [region(hookName(name), isHidden ? [] : steps)];
}

function command(scanner: Scanner, call: Call): Step[] {
  if (STYLING.test(call.name)) return scanner.compilation.note('dropped');
  const compile = COMMANDS.get(call.name);
  return compile ? compile(scanner, call.args, []) : show(scanner, valueOfCall(scanner, call));
}

/** Reads any more changers that are added to these, and then the hook or command that they all change. */
function changed(scanner: Scanner, first: Call): Step[] {
  const changers = [first];
  let steps: Step[] | undefined;
  while (!steps) {
    const isAdded = scanner.peek(NEXT_CHANGER)?.[0].includes('+');
    if (scanner.take(BEFORE_HOOK)) steps = hook(scanner, changers);
    else if (isAdded && scanner.take(NEXT_CHANGER)) {
      const opener = scanner.take(OPENER);
      if (opener) changers.push(readCall(scanner, opener[1] ?? ''));
      else if (!scanner.take(/\$\w+/y)) refuse('only a macro can be added to it');
    } else if (changers.every(({ name }) => STYLING.test(name))) steps = [];
    else if (scanner.take(NEXT_CHANGER)) {
      const [, name = ''] = scanner.take(OPENER) ?? refuse('it needs a [hook] after it');
      steps = scanner.compilation.nested(() => macro(scanner, name));
    } else if (scanner.peek(/\s*[$_]\w/y)) refuse('it needs a [hook] after it');
    // With no hook, what follows is shown whatever the changer says.
    else return scanner.compilation.note('mistake');
  }
  return changers.reduceRight((inside, call) => {
    if (!isChanger(call)) refuse(`Geffen has no changer (${call.written}:)`);
    if (!CHANGERS.has(call.name)) scanner.compilation.note('dropped');
    return CHANGERS.get(call.name)?.(scanner, call.args, inside) ?? inside;
  }, steps);
}

function macro(scanner: Scanner, written: string): Step[] {
  return scanner.macro(`(${written}:)`, () => {
    const call = readCall(scanner, written);
    return isChanger(call) ? changed(scanner, call) : command(scanner, call);
  });
}

function macroOrAside(scanner: Scanner, _opener = '', written = ''): Step[] | undefined {
  const name = canonical(written);
  const isKnown = STYLING.test(name) || [CHANGERS, COMMANDS, VALUES].some((table) => table.has(name));
  if (isKnown || !scanner.peek(ASIDE)) return macro(scanner, written);
  scanner.compilation.note('aside');
  return undefined;
}

function variable(scanner: Scanner, written: string, mapKeys: Set<unknown>): Step[] {
  const [name = '', ...keys] = written.split("'s ");
  if (keys.length === 0 && scanner.peek(/\[(?!\[[^[])/y)) {
    // `$x[hook]`: if the value is text it is printed before the hook, and either way it is the hook's test.
    const value = read(name);
    return [branch(['is', value, ['text', value]], [print(value)]), ...conditional(scanner, value, hook(scanner))];
  }
  // "$name's hat" may be prose, so it is a lookup only if the story uses "hat" as a datamap's key.
  const isPart = /^(length|last|random|\d)/.test(keys[0] ?? '') || mapKeys.has(keys[0]);
  if (keys.length > 0 && isPart) return [print(expressionOf(scanner, [name, ...keys.flatMap((key) => ["'s", key])]))];
  scanner.at -= written.length - name.length;
  return [print(read(name))];
}

function collapsed(scanner: Scanner, opener = ''): Step[] | undefined {
  if (opener === '{' && !scanner.mentions(/\}/)) return undefined;
  const steps = scanner.until(/[}\]]/y, true);
  scanner.take(/\}/y);
  return steps;
}

export const HARLOWE: Format = {
  unset: 0,
  duties:
    () =>
    ({ tags }) =>
      tags.some((tag) => tag.startsWith('debug-'))
        ? 'unused'
        : (['startup', 'header', 'footer'] as const).find((duty) => tags.includes(duty)),
  rules(compilation): MarkupRule[] {
    const temporaries = temporariesIn(compilation);
    const mapKeys = new Set(
      compilation.parsed.passages.flatMap(
        ({ text }) => text.match(/(?<=["'])\w+(?=["'] ?,)|(?<='s )\w+(?= to )/g) ?? [],
      ),
    );
    return [
      [OPENER, macroOrAside],
      [/\([$_]\w+:/y, (_scanner, opener) => refuse(`"${opener})" is a macro of the story's own`)],
      [/(?=\[|\|[\p{L}\w-]+[>)]\[)/uy, (scanner) => hook(scanner)],
      [/\]|\}/y, () => []],
      [/\{=*/y, collapsed],
      [/`+/y, (scanner, ticks = '') => verbatim(scanner.rawUntil(ticks))],
      [
        /(\$\d*\p{sc=Latin}[\p{sc=Latin}\d_]*|(?<!\w)_\w+)(?:'s \w+){0,5}/uy,
        (scanner, written = '', name = '') =>
          name.startsWith('$') || temporaries.has(name) ? variable(scanner, written, mapKeys) : undefined,
      ],
      [/^ {0,9}(?:=+><=+|<==+>?|==+>|=+\|+=*|\|+=+\|*) *$/my, () => []],
      heading(/(?<=(?:^|\[) {0,9})#{1,6} */my),
      ...WIKI_RULES,
      style(/~~/y, '~~', true),
      ...PROSE_RULES,
      ...MARKDOWN_RULES,
    ];
  },
};
