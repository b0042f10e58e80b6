import { deadlineOf, isElsewhere, nextRound } from '../core/gathering.ts';
import type { Records } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import type { Player } from '../player.ts';
import { playerOf } from '../saves/players.ts';
import { isUnder, requireWelcome, settingsOf } from '../server/settings.ts';
import { choicesIn, idOf, partOf, type Story } from './graph.ts';
import { isEnding, jumpFrom, type Page, pageAt } from './page.ts';
import { hasBegun, type Progress, respelt } from './progress.ts';
import type { Choice } from './script/steps.ts';
import { type Wording, wordingOf } from './sheets.ts';
import { storyOf } from './shelf/finding.ts';
import { emptyTable, type Move, type Table, tableId, tables, withoutGuest } from './table.ts';

/** The only choice on a sheet that is not its page's last. */
export const READ_ON: Choice = { text: '' };

/** Where a reader and their table are, in the story as it is now. */
export interface Reading {
  story: Story;
  reader: Player;
  progress: Progress;
  table: Table;
  page: Page;
  wording: Wording;
  /** Which of the page's sheets is showing. */
  sheet: number;
  /** In the words that they have here. Empty at the end, at a question, and if there is no way on. */
  choices: Choice[];
  /** Names this step. A button that names another is out of date. */
  at: string;
}

export const tableOf = (readerId: string, story: Story, records: Records) =>
  records.get(tables, tableId(readerId, story.id)) ?? emptyTable(readerId, story.id);

export const editionOf = (part: string, { passages }: Story) => passages.get(part)?.edition ?? '';

export function readingOf(reader: Player, story: Story, stored: Table): Reading {
  const progress = hasBegun(stored.progress) ? respelt(stored.progress, story) : refuse(outdated());
  const part = progress.ending ?? progress.path.at(-1) ?? '';
  const [step, edition] = [progress.movedAt.toString(36), editionOf(part, story)];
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
  const isCurrent = stored.step === step && (stored.edition ?? edition) === edition;
  const table = { ...stored, step, edition, gathering: isCurrent ? stored.gathering : nextRound(stored.gathering) };
  return { story, reader, progress, table, page, wording, sheet, choices, at: `${step}.${readsOn ? 'on' : edition}` };
}

export const privateStory = refusal('private-story');

/** The reading that a button belongs to. A private one is shut to everybody but its reader. */
export function pressedReading(player: Player, storyId: string, context: Omit<Context, 'random'>): Reading {
  const { records, ownerId } = context;
  const story = storyOf(storyId, player.id, context);
  const table = tableOf(ownerId, story, records);
  // Somebody who is barred during a reading leaves it, with their vote and their place in the cast.
  const { barred } = settingsOf({ serverId: table.gathering.place.serverId, records });
  const present = barred.filter((id) => id !== ownerId && id in table.seats).reduce(withoutGuest, table);
  const reading = readingOf(playerOf(ownerId, context), story, present);
  return player.id !== ownerId && reading.progress.mode === 'private' ? refuse(privateStory()) : reading;
}

export const storyElsewhere = refusal('story-elsewhere');
export const readerBarred = refusal('reader-barred');

/** A public reading is shared play both where it is pressed and where its live message is. Guests must be there too. */
export function requireWelcomeAt({ reader, progress, table }: Reading, userId: string, context: Context): void {
  if (progress.mode === 'private') return;
  if (userId !== reader.id && isElsewhere(table.gathering, context)) refuse(storyElsewhere());
  const there = { ...context, serverId: table.gathering.place.serverId };
  for (const here of [context, there]) requireWelcome(userId, here);
  if (isUnder('barred', reader.id, there)) refuse(readerBarred());
}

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

/** The number of votes for each choice on offer. */
export function tallyOf({ choices, table }: Reading): number[] {
  const cast = Object.values(table.gathering.picks);
  return choices.map((_, index) => cast.filter((vote) => vote === index).length);
}

/** When the vote closes by itself. Only a party's does. */
export const closingTime = ({ progress, table }: Reading, context: Pick<Context, 'tuning' | 'now'>) =>
  progress.mode === 'party' ? deadlineOf(table.gathering, context) : undefined;

/** Whether a button was shown at this step, whatever has become of the choices since. */
export const isSameStep = ({ table }: Reading, at: string) => at.startsWith(`${table.step}.`);
