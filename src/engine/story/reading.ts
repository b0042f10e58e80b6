import type { Context } from '../core/rule.ts';
import { NOBODY } from '../player.ts';
import { choicesIn, idOf, partOf, type Story } from './graph.ts';
import { oncePerStory } from './once-per-story.ts';
import { isEnding, jumpFrom, type Page, pageAt } from './page.ts';
import { type Progress, respelt } from './progress.ts';
import type { Choice } from './script/steps.ts';
import { type Wording, wordingOf } from './sheets.ts';
import { storyOf } from './shelf/finding.ts';
import type { Move, Table } from './table.ts';

/** The only choice on a sheet that is not its page's last. */
export const READ_ON: Choice = { text: '' };

/** A place in a story, as the story is now. */
interface Position {
  story: Story;
  progress: Progress;
  page: Page;
  wording: Wording;
  /** Which of the page's sheets is showing. */
  sheet: number;
  /** In the words that they have here. Empty at the end, at a question, and if there is no way on. */
  choices: Choice[];
  /** Changes whenever what the choices do changes. */
  edition: string;
}

export type Reading = Position & { table: Table };

export const editionOf = (part: string, { passages }: Story) => passages.get(part)?.edition ?? '';

export function positionOf(saved: Progress, story: Story): Position {
  const progress = respelt(saved, story);
  const part = progress.ending ?? progress.path.at(-1) ?? '';
  const edition = editionOf(part, story);
  const { variables = {}, rolls = [], acts = [], ...bookmark } = progress.bookmark ?? { edition, sheet: 0 };
  const spot = { part, flags: progress.flags, variables, rolls, acts: bookmark.edition === edition ? acts : [] };
  const page = pageAt(story, spot);
  const wording = wordingOf(page, story);
  const lastSheet = wording.sheets.length - 1;
  const sheet = progress.ending ? lastSheet : Math.min(bookmark.sheet, lastSheet);

  const offered = page.offers.map(({ choice }, index) => ({ ...choice, text: wording.labels[index] ?? '' }));
  // An edit can leave a reader on an ending that they have not yet been given, or at a jump that is no loop.
  const landing = jumpFrom(story, page, () => 0)?.page;
  const canJump = landing !== undefined && landing.jump === undefined && !landing.isCutShort;
  const readsOn = !progress.ending && (sheet < lastSheet || isEnding(page, story) || canJump);
  const choices = progress.ending ? [] : readsOn ? [READ_ON] : offered;
  return { story, progress, page, wording, sheet, choices, edition: readsOn ? 'on' : edition };
}

const knownPosition = oncePerStory(positionOf);

export const readingIn = (story: Story, table: Table): Reading => ({
  ...knownPosition(table.progress, story),
  story,
  table,
});

/** Refuses if the story is gone. A draft is only ever its reader's, so it is they who must be allowed to see it. */
export const readingOf = (table: Table, context: Omit<Context, 'random'>) =>
  readingIn(storyOf(table.story, table.readerId ?? NOBODY, context), table);

/** One of the choices of an earlier move, unless they have been edited since. */
export function choiceIn({ passage: id, edition }: Move, choice: number, story: Story): Choice | undefined {
  const passage = story.passages.get(idOf(id, story));
  return passage?.edition === edition ? choicesIn(passage, story)[choice] : undefined;
}

/** The choice that led here. After an edit, it is known only if no other leads the same way. */
export function lastChoice({ story, table, progress: { path, ending, last } }: Reading): Choice | undefined {
  const move = table.moves.at(-1);
  if (move && move.edition === editionOf(idOf(move.passage, story), story)) return choiceIn(move, move.choice, story);
  const [from = '', to] = [...path.slice(-2), ...(ending ? [ending] : [])].slice(-2);
  const part = partOf(from, story);
  const leading = (part ? choicesIn(part, story) : []).filter(
    (choice) => (last?.roll?.won === false ? choice.check?.fail : choice.to) === to,
  );
  return leading.length === 1 ? leading[0] : undefined;
}

/** The number of votes for each choice on offer. Unless it is a party, the reader's own pick is no vote. */
export function tallyOf({ choices, table, progress }: Reading): number[] {
  const cast = Object.entries(table.gathering.picks).filter(
    ([id]) => progress.mode === 'party' || id !== table.readerId,
  );
  return choices.map((_, index) => cast.filter(([, vote]) => vote === index).length);
}
