import type { Compilation } from './compilation.ts';
import { splitLink } from './effects/links.ts';
import type { CompiledPassage } from './passage.ts';
import { isOurTemporary, readsOf, writesOf } from './steps.ts';

/* Finds typing mistakes that Twine passes over in silence. They play the same here, but the author gets a note. */

/** `[[In]`, unless what follows makes it a setter or a hook in a hook. */
const UNCLOSED = /\[\[[^[\]\n]{1,200}\](?![\][]|[<(][\w-]+\|)/g;
/** `[In]]` or `[Go->In]`, unless what comes before makes it a hook. */
const UNOPENED = /(?<![[\]\w]|[)>]\s{0,9})\[([^[\]\n]{1,200})\]\]?/g;

function halfLinksIn(text: string, compilation: Compilation): string[] {
  const unopened = [...text.matchAll(UNOPENED)].filter(([written, inside = '']) => {
    const { name } = splitLink(inside);
    return (written.endsWith(']]') || name !== inside) && compilation.find(name) !== undefined;
  });
  return [...text.matchAll(UNCLOSED), ...unopened].map(([written]) => written);
}

export function noteSlips(compilation: Compilation, passages: CompiledPassage[]): void {
  const { notes } = compilation;
  const written = new Set(passages.flatMap(({ steps }) => writesOf(steps)));
  const isUnset = (variable: string) => /^[$_]/.test(variable) && !isOurTemporary(variable) && !written.has(variable);
  for (const { name, text, steps } of passages) {
    for (const link of halfLinksIn(text, compilation)) notes.add('bracket', name, link);
    for (const variable of readsOf(steps).filter(isUnset)) notes.add('unset', name, variable);
  }
}
