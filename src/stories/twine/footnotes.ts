import { textsIn } from '../../engine/story/script/expression.ts';
import { type Choice, instructionsIn } from '../../engine/story/script/steps.ts';
import { trappedIn } from '../explore.ts';
import { closedPages } from './assemble.ts';
import type { Compilation } from './compilation.ts';
import { endingsOf, type Played } from './endings.ts';
import type { CompiledPassage } from './passage.ts';
import { Routes } from './routes.ts';
import { type Phrase, phrasesIn, saysEnd } from './sentences.ts';
import { isStep } from './steps.ts';

/* Finds footnotes: passages with no links that only explain a word, and count on Twine's undo for the way back. */

const isInSentence = ({ before }: Phrase) => /[\p{L}\p{N}] ["'“‘]?$/u.test(before);
const standsApart = ({ before, after }: Phrase) =>
  /(^|[.!?…]["'”’]?)[^\p{L}\p{N}]*$/u.test(before) && !/^[^.!?\ufff9]*\p{L}/u.test(after);

const isMarkedEnd = ({ name, tags, steps }: CompiledPassage) =>
  [name, ...tags].some((each) => /\bend(ing)?\d*\b/i.test(each)) || saysEnd(steps);

/** The links within a page's sentences, if its way on stands apart from them. Otherwise they are its choices. */
function asidesOf(passage: CompiledPassage, routes: Routes): Choice[] {
  const phrases = phrasesIn(passage.steps);
  const asides = phrases.filter(isInSentence).map(({ choice }) => choice);
  if (asides.length === 0) return [];
  const apart = new Set(phrases.filter(standsApart).map(({ choice }) => choice.to));
  // A link to the start may begin a new round, so it does not show that its page is a step back.
  const isBehind = (next: CompiledPassage) =>
    next === routes.start || (passage !== routes.start && routes.nextOf(next).has(passage));
  const leadsOn = (next: CompiledPassage) => apart.has(next.id) && !isBehind(next);
  return [...routes.nextOf(passage)].some(leadsOn) ? asides : [];
}

/** The ids of the passages that lead nowhere, and that only asides lead to. */
function footnotesIn(routes: Routes): Set<unknown> {
  const asides = new Set(routes.passages.flatMap((passage) => asidesOf(passage, routes)));
  const glossed = new Set(Array.from(asides, ({ to }) => to));
  for (const step of routes.passages.flatMap(({ steps }) => instructionsIn(steps))) {
    const to = step.do === 'go' ? step.value : step.do === 'offer' && !asides.has(step.choice) && step.choice.to;
    for (const id of textsIn(to)) glossed.delete(id);
  }
  const isFootnote = (passage: CompiledPassage) =>
    glossed.has(passage.id) && passage !== routes.start && !isMarkedEnd(passage);
  return new Set([...closedPages(routes)].filter(isFootnote).map(({ id }) => id));
}

/** Plays the story with a way back from each footnote, unless it could not end without them. */
export function withFootnotes(compilation: Compilation, routes: Routes, play: (routes: Routes) => Played): Played {
  const footnotes = footnotesIn(routes);
  if (footnotes.size === 0) return play(routes);
  const hosts = new Set<string>();
  const passages = routes.passages.map((passage) => ({
    ...passage,
    isFootnote: footnotes.has(passage.id),
    steps: compilation.rewrite(passage.steps, (step) => {
      if (!isStep(step, 'offer') || !footnotes.has(step.choice.to)) return undefined;
      hosts.add(passage.id);
      return [{ ...step, choice: { ...step.choice, peeks: true } }];
    }),
  }));
  const played = play(new Routes(compilation, passages));
  const canEnd = endingsOf(played).size > 0 && !trappedIn(played.explored).some(({ part }) => hosts.has(part));
  return canEnd ? played : play(routes);
}
