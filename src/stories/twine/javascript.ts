import { tokenizer } from 'acorn';
import type { Step } from '../../engine/story/script/steps.ts';
import type { Compilation } from './compilation.ts';
import type { CompiledPassage } from './passage.ts';
import { quoted, refuse } from './refusal.ts';

/* JavaScript is never run. It is left out if it looks like decoration, and otherwise its story is refused. */

/** Code that reaches a story's variables or route, in SugarCube, Harlowe or Snowman. */
const STEERS =
  /\b(?:(?:State|Engine|API_ACCESS|variables|Wikifier|wiki|setPageElement) ?[.([]|Config\.(?:navigation|passages\.(?:start|onProcess))|story\.(?:show|state|render)\b).{0,40}/;
/** Code that writes text or handles clicks. `$('html')` is let through, since it only names the page. */
const ACTS =
  /(?<!\$\(['"])\b(innerHTML|innerText|textContent|write|prompt|confirm|alert|click|onclick|html|text|append)\b\s?[.([=+'"]/;
/** Code that uses the story's objects or, in Harlowe, sets a story variable by name. */
const SHARES = /\b(story|setup)\b\s?[.([=+'"]|(?<!(var|let|const) |[\w$])\$\w+ ?([-+]?=(?!=)|\+\+|--)/;
const READS_FIELDS = /\.(value|checked|selected|val\()|FormData/;
const LOADS = /<script[^<>]{0,200}\ssrc=|\b(getScript|importScripts)\(/i;

function withoutComments(code: string): string {
  try {
    return Array.from(tokenizer(code, { ecmaVersion: 'latest' }), ({ start, end }) =>
      code.slice(/\s/.test(code.charAt(start - 1)) ? start - 1 : start, end),
    ).join('');
  } catch {
    return code;
  }
}

export const passageScript = (compilation: Compilation, code: string): Step[] =>
  STEERS.test(code) || ACTS.test(code) || SHARES.test(code)
    ? refuse(`it depends on JavaScript, which is never run: ${quoted(code)}`)
    : compilation.note('script');

/** A call such as `setup.playMusic("rain")`, with fixed values, to a function of a story whose scripts do not act. */
export function isDecoration(compilation: Compilation, source: string): boolean {
  const [, name] = /^(?:setup\.|window\.)?(\w+)\((?:"[^"]*"|'[^']*'|[\d\s.,]|true|false)*\);?$/.exec(source) ?? [];
  if (!name || compilation.hasCode(ACTS)) return false;
  return compilation.hasCode(new RegExp(`\\.${name} ?=|function ${name}\\b`));
}

export const mayReadFields = (compilation: Compilation) =>
  compilation.hasCode(READS_FIELDS) || compilation.hasCode(LOADS);

/** Why the story as a whole needs its scripts, if it does. `strays` are the passages that nothing leads to. */
export function whyScripted(
  { parsed, code }: Compilation,
  strays: CompiledPassage[],
  reached: number,
): string | undefined {
  const { javaScript } = parsed;
  const [steering] = (STEERS.test(javaScript) && STEERS.exec(withoutComments(javaScript))) || [];
  if (steering) return `The story's JavaScript, which is never run, takes part in the story: ${quoted(steering)}.`;
  if (!code || strays.length <= reached) return undefined;
  const strings = new Set(javaScript.split(/["'`]/));
  return reached <= 1 || LOADS.test(code) || strays.some(({ name }) => strings.has(name))
    ? `Most passages seem to be reached only by JavaScript, which is never run: see ${quoted(strays[0]?.name ?? '')}.`
    : undefined;
}
