import { shorten } from '../../engine/core/markdown.ts';
import { choicesIn, fold, type Passage, type Story } from '../../engine/story/graph.ts';
import { isTemporary, type Step } from '../../engine/story/script/steps.ts';
import { editionOf } from '../edition.ts';
import type { Compilation } from './compilation.ts';
import { silently } from './effects/blocks.ts';
import { arrivalAt, STARTED } from './effects/memory.ts';
import type { Format } from './format.ts';
import type { CompiledPassage, Duty } from './passage.ts';
import { captionOf, isOnlyPicture } from './pictures.ts';
import type { Routes } from './routes.ts';
import { branch, does, isOurTemporary, isStep, read, readsOf, set, writesOf } from './steps.ts';

export const TITLE_LENGTH = 60;
/** The id of the passage that is the page itself, and not included in it. */
const PAGE = '_:page';
const IS_LAST = '_:last';

/** The steps that run the special passages around each page. A caption is a status line, or with links a footer. */
function frameOf(compilation: Compilation, routes: Routes) {
  const having = (duty: Duty) =>
    routes.special.filter((passage) => passage.duty === duty).sort((a, b) => (a.name < b.name ? -1 : 1));
  const run = ({ id }: CompiledPassage): Step => ({ do: 'include', value: id });
  function runUnseen(duty: Duty): Step[] {
    compilation.passage = duty;
    return silently(compilation, having(duty).map(run));
  }
  const { menus = [], statuses = [] } = Object.groupBy(having('caption'), (passage) =>
    does(routes.pageOf(passage), 'offer') ? 'menus' : 'statuses',
  );
  return {
    setUp: [...runUnseen('setup'), ...having('startup').map(run)],
    header: [...runUnseen('ready'), ...having('header').flatMap((passage) => [run(passage), '\n'])],
    footer: [...[...having('footer'), ...menus].flatMap((passage) => ['\n', run(passage)]), ...runUnseen('done')],
    standing: statuses.map(run),
  };
}

const hasFrameLinks = ({ special }: Routes) => special.some(({ steps }) => does(steps, 'offer'));

/**
 * The last pages, where header and footer links are not offered so that the story can end. Such a link's target keeps
 * them.
 */
function pagesWithoutFrameLinks({ special, start, passages, nextOf, exitsOf }: Routes): Set<CompiledPassage> {
  if (special.some((passage) => exitsOf(passage).some(Array.isArray))) return new Set();
  const linked = new Set([start, ...special.flatMap((passage) => [...nextOf(passage)])]);
  return new Set(passages.filter((passage) => !linked.has(passage) && exitsOf(passage).length === 0));
}

/** The pages that lead nowhere, by a link of their own or of the frame. */
export function closedPages(routes: Routes): Set<CompiledPassage> {
  const pages = hasFrameLinks(routes) ? [...pagesWithoutFrameLinks(routes)] : routes.passages;
  return new Set(pages.filter((passage) => !routes.included.has(passage) && routes.exitsOf(passage).length === 0));
}

/** Puts each passage in its frame: start-up, what is remembered, headers and footers. */
export function assemble(compilation: Compilation, routes: Routes, format: Format, id: string): Story {
  const { unset } = format;
  const passages = routes.passages.filter(({ duty }) => duty !== 'unused');
  const reads = new Set(passages.flatMap(({ steps }) => readsOf(steps)));
  const writes = new Set(passages.flatMap(({ steps }) => writesOf(steps)));
  const frameReads = routes.special.flatMap((passage) => readsOf(routes.pageOf(passage)));
  const arrivals = new Map(
    passages.map((passage) => [
      passage,
      arrivalAt(passage, reads, new Set([...frameReads, ...readsOf(routes.pageOf(passage))]), format),
    ]),
  );
  const names = [...new Set([...reads, ...writes, ...writesOf([...arrivals.values()].flat())])];
  const lasting = names.filter((name) => !isTemporary(name));

  const { setUp, header, footer, standing } = frameOf(compilation, routes);
  const once = [...(writes.has(STARTED) ? lasting.map((name) => set(name, unset)) : []), ...setUp];
  const opening = once.length > 0 ? [branch(['not', read(STARTED)], [...once, set(STARTED, true)])] : [];
  const last = hasFrameLinks(routes) ? pagesWithoutFrameLinks(routes) : new Set();
  const unlessLast = (step: Step) => (isStep(step, 'offer') ? [branch(['not', read(IS_LAST)], [step])] : undefined);
  const canBeIncluded = routes.start.duty || passages.some(({ steps }) => does(steps, 'include'));

  function scriptOf(passage: CompiledPassage): Step[] {
    if (passage.duty && passage !== routes.start) return compilation.rewrite(passage.steps, unlessLast);
    const before = [
      ...(passage === routes.start ? opening : []),
      ...(arrivals.get(passage) ?? []),
      ...(last.has(passage) ? [set(IS_LAST, true)] : []),
      ...header,
      ...(isOnlyPicture(passage, routes) ? captionOf(passage) : []),
    ];
    if (!canBeIncluded) return [...before, ...passage.steps, ...footer];
    return [
      branch(['not', read(PAGE)], [set(PAGE, passage.id), ...before]),
      ...passage.steps,
      branch(['is', read(PAGE), passage.id], footer),
    ];
  }

  const framed = passages.map(
    (passage): Passage => ({ id: passage.id, script: compilation.rewrite(scriptOf(passage)), edition: '' }),
  );
  // A computed name finds its passage despite a stray space, as a written one does.
  const spellings = passages.flatMap(({ name, id }) =>
    [fold(name), fold(name).trim()].map((each) => [each, id] as const),
  );
  const story: Story = {
    id,
    name: shorten(compilation.parsed.title.replace(/\s+/g, ' ').trim() || id, TITLE_LENGTH),
    emoji: '📖',
    blurb: '',
    start: routes.start.id,
    flags: [],
    variables: Object.fromEntries(names.filter((name) => !isOurTemporary(name)).map((name) => [name, unset])),
    standing,
    recap: new Map(),
    showsFlags: false,
    roles: [],
    passages: new Map(framed.map((passage) => [passage.id, passage])),
    endings: new Map(),
    spellings: { parts: new Map(spellings), flags: new Map() },
  };
  for (const passage of framed) passage.edition = editionOf(choicesIn(passage, story), passage.script);
  return story;
}
