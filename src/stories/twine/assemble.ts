import { shorten } from '../../engine/core/markdown.ts';
import { choicesIn, fold, type Passage, type Story } from '../../engine/story/graph.ts';
import type { Step } from '../../engine/story/script/steps.ts';
import { editionOf } from '../edition.ts';
import type { Compilation } from './compilation.ts';
import type { Draft } from './compile.ts';
import { silently } from './effects/blocks.ts';
import { arrivalAt, STARTED } from './effects/memory.ts';
import type { Duty, Format } from './format.ts';
import { captionOf, isOnlyPicture } from './pictures.ts';
import type { Routes } from './routes.ts';
import { branch, does, isOurTemporary, isStep, read, readsOf, set, writesOf } from './steps.ts';

export const TITLE_LENGTH = 60;
/** The id of the passage that is the page itself, and not included in it. */
const PAGE = '_:page';
const IS_LAST = '_:last';

/** The steps that run the special passages. A caption without links is a status line, and otherwise a footer. */
function frameOf(compilation: Compilation, routes: Routes) {
  const having = (duty: Duty) =>
    routes.special.filter((draft) => draft.duty === duty).sort((a, b) => (a.name < b.name ? -1 : 1));
  const run = ({ id }: Draft): Step => ({ do: 'include', value: id });
  function runUnseen(duty: Duty): Step[] {
    compilation.passage = duty;
    return silently(compilation, having(duty).map(run));
  }
  const { menus = [], statuses = [] } = Object.groupBy(having('caption'), (draft) =>
    does(routes.pageOf(draft), 'offer') ? 'menus' : 'statuses',
  );
  return {
    setUp: [...runUnseen('setup'), ...having('startup').map(run)],
    header: [...runUnseen('ready'), ...having('header').flatMap((draft) => [run(draft), '\n'])],
    footer: [...[...having('footer'), ...menus].flatMap((draft) => ['\n', run(draft)]), ...runUnseen('done')],
    standing: statuses.map(run),
  };
}

const hasFrameLinks = ({ special }: Routes) => special.some(({ steps }) => does(steps, 'offer'));

/** A link on every page, as to an inventory, is not offered on a last one, unless it may be the way back. */
function pagesWithoutFrameLinks({ special, start, drafts, nextOf, exitsOf }: Routes): Set<Draft> {
  if (special.some((draft) => exitsOf(draft).some(Array.isArray))) return new Set();
  const linked = new Set([start, ...special.flatMap((draft) => [...nextOf(draft)])]);
  return new Set(drafts.filter((draft) => !linked.has(draft) && exitsOf(draft).length === 0));
}

/** The pages that lead nowhere, by a link of their own or of the frame. */
export function closedPages(routes: Routes): Set<Draft> {
  const pages = hasFrameLinks(routes) ? [...pagesWithoutFrameLinks(routes)] : routes.drafts;
  return new Set(pages.filter((draft) => !routes.included.has(draft) && routes.exitsOf(draft).length === 0));
}

/** Puts each passage in its frame: start-up, what is remembered, headers and footers. */
export function assemble(compilation: Compilation, routes: Routes, format: Format, id: string): Story {
  const { unset } = format;
  const drafts = routes.drafts.filter(({ duty }) => duty !== 'unused');
  const reads = new Set(drafts.flatMap(({ steps }) => readsOf(steps)));
  const writes = new Set(drafts.flatMap(({ steps }) => writesOf(steps)));
  const frameReads = routes.special.flatMap((draft) => readsOf(routes.pageOf(draft)));
  const arrivals = new Map(
    drafts.map((draft) => [
      draft,
      arrivalAt(draft, reads, new Set([...frameReads, ...readsOf(routes.pageOf(draft))]), format),
    ]),
  );
  const names = [...new Set([...reads, ...writes, ...writesOf([...arrivals.values()].flat())])];
  const lasting = names.filter((name) => !name.startsWith('_'));

  const { setUp, header, footer, standing } = frameOf(compilation, routes);
  const once = [...(writes.has(STARTED) ? lasting.map((name) => set(name, unset)) : []), ...setUp];
  const opening = once.length > 0 ? [branch(['not', read(STARTED)], [...once, set(STARTED, true)])] : [];
  const last = hasFrameLinks(routes) ? pagesWithoutFrameLinks(routes) : new Set();
  const unlessLast = (step: Step) => (isStep(step, 'offer') ? [branch(['not', read(IS_LAST)], [step])] : undefined);
  const canBeIncluded = routes.start.duty || drafts.some(({ steps }) => does(steps, 'include'));

  function scriptOf(draft: Draft): Step[] {
    if (draft.duty && draft !== routes.start) return compilation.rewrite(draft.steps, unlessLast);
    const before = [
      ...(draft === routes.start ? opening : []),
      ...(arrivals.get(draft) ?? []),
      ...(last.has(draft) ? [set(IS_LAST, true)] : []),
      ...header,
      ...(isOnlyPicture(draft, routes) ? captionOf(draft) : []),
    ];
    if (!canBeIncluded) return [...before, ...draft.steps, ...footer];
    return [
      branch(['not', read(PAGE)], [set(PAGE, draft.id), ...before]),
      ...draft.steps,
      branch(['is', read(PAGE), draft.id], footer),
    ];
  }

  const passages = drafts.map(
    (draft): Passage => ({ id: draft.id, script: compilation.rewrite(scriptOf(draft)), edition: '' }),
  );
  // A computed name finds its passage despite a stray space, as a written one does.
  const spellings = drafts.flatMap(({ name, id }) =>
    [fold(name), fold(name).trim()].map((each) => [each, id] as const),
  );
  const story: Story = {
    id,
    name: shorten(compilation.tale.title.replace(/\s+/g, ' ').trim() || id, TITLE_LENGTH),
    emoji: '📖',
    blurb: '',
    start: routes.start.id,
    flags: [],
    variables: Object.fromEntries(names.filter((name) => !isOurTemporary(name)).map((name) => [name, unset])),
    standing,
    recap: new Map(),
    showsFlags: false,
    roles: [],
    passages: new Map(passages.map((passage) => [passage.id, passage])),
    endings: new Map(),
    spellings: { parts: new Map(spellings), flags: new Map() },
  };
  for (const passage of passages) passage.edition = editionOf(choicesIn(passage, story), passage.script);
  return story;
}
