import { shorten } from '../../engine/core/markdown.ts';
import type { Story } from '../../engine/story/graph.ts';
import type { Compilation } from './compilation.ts';
import { wordsOf } from './effects/links.ts';
import type { Format } from './format.ts';
import { Scanner } from './markup/scanner.ts';
import { isRefusal } from './refusal.ts';

const LINE_LENGTH = 200;

/** The subtitle and the author's name, which Twine shows beside every passage. */
export function creditsOf(compilation: Compilation, format: Format): Pick<Story, 'blurb' | 'credit'> {
  function lineOf(wanted: string | undefined): string {
    const source = compilation.parsed.passages.find(({ name }) => name === wanted);
    if (!source) return '';
    compilation.passage = source.name;
    try {
      return shorten(wordsOf(new Scanner(compilation, format.rules(compilation), source.text).all()), LINE_LENGTH);
    } catch (error) {
      // The story can be played without it.
      if (!isRefusal(error)) throw error;
      return '';
    }
  }
  return { blurb: lineOf(format.credits?.blurb), credit: lineOf(format.credits?.credit) || undefined };
}
