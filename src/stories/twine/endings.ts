import { shorten } from '../../engine/core/markdown.ts';
import type { Ending, Story } from '../../engine/story/graph.ts';
import { asLink, type Choice, instructionsIn, type Step } from '../../engine/story/script/steps.ts';
import type { Exploration } from '../explore.ts';
import { closedPages, TITLE_LENGTH } from './assemble.ts';
import { carriedOver } from './carried.ts';
import type { Compilation } from './compilation.ts';
import { STARTED } from './effects/memory.ts';
import type { CompiledPassage } from './passage.ts';
import { Routes } from './routes.ts';
import { type Phrase, phrasesIn, saysEnd } from './sentences.ts';
import { does, isStep, readsOf, writesOf } from './steps.ts';

/* Works out which passages are endings. Twine does not mark them, and many stories close by linking to their start. */

const AGAIN = /again|restart|start over|retry|replay/i;
/**
 * Link words that mean returning to a place, as "Back to camp" does, and not starting over, as "Back to the start"
 * does.
 */
const BACK = /\b(back|return)\b(?!.*\b(start|beginning|menu|title))/i;

/** A link's words, with those around it that say where it goes, as in `Back to [[Camp]]` or `[[Start]] again`. */
const directionsOf = ({ before, choice, after }: Phrase) =>
  [/\b(back|return) to (\w+ ){0,2}$/i.exec(before)?.[0], choice.text, /^ (again|over)\b/i.exec(after)?.[0]].join('');

/** The passages whose only way out is a link to the start, where starting afresh looks as if it would do as well. */
function lastPassages(compilation: Compilation, routes: Routes): CompiledPassage[] {
  const { start, passages, included } = routes;
  const isKept = carriedOver(compilation, routes);
  const startRemembers = readsOf(routes.pageOf(start)).some(isKept);
  const besideStart = routes.nextOf(start);
  const linksToStart = ({ steps }: CompiledPassage) =>
    phrasesIn(steps).flatMap((phrase) => (phrase.choice.to === start.id ? directionsOf(phrase) : []));
  // In "Back to Start" it is the name of a place, whatever that name is.
  const goesBack = (passage: CompiledPassage, words: string) =>
    BACK.test(words) ||
    (words.endsWith(` to ${start.name}`) && BACK.test(words.slice(0, -start.name.length)) && !saysEnd(passage.steps));
  // A start with several ways on may be a place that the reader comes back to in the course of the story.
  const isHub =
    besideStart.size > 1 &&
    passages.some(
      (passage) =>
        passage !== start &&
        !included.has(passage) &&
        routes.exitsOf(passage).some((exit) => exit !== start.id) &&
        linksToStart(passage).some((words) => !AGAIN.test(words)),
    );
  return passages.filter((passage) => {
    const exits = routes.exitsOf(passage);
    if (passage === start || included.has(passage) || does(passage.steps, 'go', 'include')) return false;
    if (passage.tags.includes('goes-on')) return false;
    if (exits.length === 0 || exits.some((exit) => exit !== start.id)) return false;
    if (writesOf(passage.steps).includes(STARTED)) return true;
    const links = linksToStart(passage);
    const isSidePage =
      besideStart.size > 1 && (isHub || besideStart.has(passage) || links.some((words) => goesBack(passage, words)));
    if (isSidePage && !links.some((words) => AGAIN.test(words))) return false;
    return !startRemembers && !writesOf(passage.steps).some(isKept);
  });
}

/** Turns a link into plain words, which are shown only if they are part of a sentence. */
const asWords = ({ text }: Choice): Step => asLink(text);
const asFinish = ({ text, label }: Choice): Step => ({ do: 'offer', choice: { text, label, ends: true } });

const relinked = (
  compilation: Compilation,
  passage: CompiledPassage,
  change: (link: Choice) => Step,
): CompiledPassage => ({
  ...passage,
  steps: compilation.rewrite(passage.steps, (step) =>
    isStep(step, 'offer') && step.choice.to !== undefined ? [change(step.choice)] : undefined,
  ),
});

/** Whether some choice stays on the page however often it is taken, as a checkbox or a `(link-repeat:)` does. */
function hasLastingChoice(steps: Step[], around: (string | undefined)[] = []): boolean {
  return steps.some((step) => {
    if (typeof step === 'string') return false;
    if (step.do === 'offer') {
      const { script = [] } = step.choice;
      const goes = instructionsIn(script).some((each) => each.do === 'replace' && around.includes(each.name));
      return !goes || hasLastingChoice(script);
    }
    if (step.do === 'branch') return hasLastingChoice([...step.steps, ...(step.otherwise ?? [])], around);
    return 'steps' in step && hasLastingChoice(step.steps, step.do === 'region' ? [...around, step.name] : around);
  });
}

/** The choice that ends a story on a page whose choices never run out. It is an emoji, to suit any language. */
const FINISH: Step = { do: 'offer', choice: { text: '🏁', ends: true } };

/**
 * Takes the links off each last passage. A page ends once it has no choices left, so one that never runs out of them
 * gets a choice that ends it: its own link to the start, if it has one.
 */
function endingAt(compilation: Compilation, { passages }: Routes, last: Set<CompiledPassage>): Routes {
  const unlinked = new Routes(
    compilation,
    passages.map((passage) => (last.has(passage) ? relinked(compilation, passage, asWords) : passage)),
  );
  const closed = closedPages(unlinked);
  const ended = unlinked.passages.map((passage, index) => {
    const runsOut = closed.has(passage) && !hasLastingChoice(unlinked.pageOf(passage));
    const written = passages[index];
    if (runsOut || passage.isFootnote || !written) return passage;
    if (last.has(written)) return relinked(compilation, written, asFinish);
    return closed.has(passage) ? { ...passage, steps: [...passage.steps, '\n', FINISH] } : passage;
  });
  return new Routes(compilation, ended);
}

export interface Played {
  story: Story;
  explored: Exploration;
  routes: Routes;
}

/** Plays the story with each last passage as an ending, unless that would put some other passage out of reach. */
export function withEndings(compilation: Compilation, routes: Routes, play: (routes: Routes) => Played): Played {
  const last = new Set(lastPassages(compilation, routes));
  const ended = play(endingAt(compilation, routes, last));
  // A footnote is shown without being entered.
  const pages = [...routes.reachable()].filter(({ isFootnote }) => !isFootnote);
  if (last.size > 0 && ended.explored.reached.size < pages.length) {
    const looped = play(endingAt(compilation, routes, new Set()));
    if (!looped.explored.reached.isSubsetOf(ended.explored.reached)) return looped;
  }
  for (const { id, name } of last) if (ended.explored.reached.has(id)) compilation.notes.add('again', name);
  return ended;
}

/**
 * The story's endings: where exploring came to a stop, and any passage with no way out that it may not have reached.
 */
export function endingsOf({ explored, routes }: Played): Map<string, Ending> {
  const stops = new Set(explored.states.flatMap(({ part, fate }) => (fate === 'dead-end' ? part : [])));
  const linked = routes.reachable();
  const isEnding = (passage: CompiledPassage) =>
    stops.has(passage.id) ||
    (linked.has(passage) &&
      !passage.isFootnote &&
      !routes.included.has(passage) &&
      routes.exitsOf(passage).length === 0);
  const endingOf = ({ id, name }: CompiledPassage): Ending => ({
    id,
    title: shorten(name.trim() || id, TITLE_LENGTH),
    script: [],
  });
  return new Map(routes.passages.filter(isEnding).map((passage) => [passage.id, endingOf(passage)]));
}
