import { textsIn } from '../../engine/story/script/expression.ts';
import { type Choice, instructionsIn } from '../../engine/story/script/steps.ts';
import { trappedIn } from '../explore.ts';
import { closedPages } from './assemble.ts';
import type { Compilation } from './compilation.ts';
import type { Draft } from './compile.ts';
import { endingsOf, type Played } from './endings.ts';
import { Routes } from './routes.ts';
import { type Phrase, phrasesIn, saysEnd } from './sentences.ts';
import { isStep } from './steps.ts';

/* A passage with no links is not always an ending. Some only explain a word, and count on Twine's undo for the way back. */

const isInSentence = ({ before }: Phrase) => /[\p{L}\p{N}] ["'“‘]?$/u.test(before);
const standsApart = ({ before, after }: Phrase) =>
  /(^|[.!?…]["'”’]?)[^\p{L}\p{N}]*$/u.test(before) && !/^[^.!?\ufff9]*\p{L}/u.test(after);

const isMarkedEnd = ({ name, tags, steps }: Draft) =>
  [name, ...tags].some((each) => /\bend(ing)?\d*\b/i.test(each)) || saysEnd(steps);

/** The links within a page's sentences, if its way on stands apart from them. Otherwise they are its choices. */
function asidesOf(draft: Draft, routes: Routes): Choice[] {
  const phrases = phrasesIn(draft.steps);
  const asides = phrases.filter(isInSentence).map(({ choice }) => choice);
  if (asides.length === 0) return [];
  const apart = new Set(phrases.filter(standsApart).map(({ choice }) => choice.to));
  // A link to the start may begin a new round, so it does not show that its page is a step back.
  const isBehind = (next: Draft) => next === routes.start || (draft !== routes.start && routes.nextOf(next).has(draft));
  const leadsOn = (next: Draft) => apart.has(next.id) && !isBehind(next);
  return [...routes.nextOf(draft)].some(leadsOn) ? asides : [];
}

/** The ids of the passages that lead nowhere, and that only asides lead to. */
function footnotesIn(routes: Routes): Set<unknown> {
  const asides = new Set(routes.drafts.flatMap((draft) => asidesOf(draft, routes)));
  const glossed = new Set(Array.from(asides, ({ to }) => to));
  for (const step of routes.drafts.flatMap(({ steps }) => instructionsIn(steps))) {
    const to = step.do === 'go' ? step.value : step.do === 'offer' && !asides.has(step.choice) && step.choice.to;
    for (const id of textsIn(to)) glossed.delete(id);
  }
  const isFootnote = (draft: Draft) => glossed.has(draft.id) && draft !== routes.start && !isMarkedEnd(draft);
  return new Set([...closedPages(routes)].filter(isFootnote).map(({ id }) => id));
}

/** Plays the story with a way back from each footnote, unless it could not end without them. */
export function withFootnotes(compilation: Compilation, routes: Routes, play: (routes: Routes) => Played): Played {
  const footnotes = footnotesIn(routes);
  if (footnotes.size === 0) return play(routes);
  const hosts = new Set<string>();
  const drafts = routes.drafts.map((draft) => ({
    ...draft,
    isFootnote: footnotes.has(draft.id),
    steps: compilation.rewrite(draft.steps, (step) => {
      if (!isStep(step, 'offer') || !footnotes.has(step.choice.to)) return undefined;
      hosts.add(draft.id);
      return [{ ...step, choice: { ...step.choice, peeks: true } }];
    }),
  }));
  const played = play(new Routes(compilation, drafts));
  const canEnd = endingsOf(played).size > 0 && !trappedIn(played.explored).some(({ part }) => hosts.has(part));
  return canEnd ? played : play(routes);
}
