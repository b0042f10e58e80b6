import { deadlineOf, nextRound } from '../core/gathering.ts';
import { lookUp } from '../core/goods.ts';
import type { Records } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import type { Player } from '../player.ts';
import { playerOf } from '../saves/players.ts';
import { isUnder, requireWelcome, settingsOf } from '../server/settings.ts';
import { type Choice, choicesOf, follow, type Passage, type Story } from './graph.ts';
import { type Progress, respellPart, respelt } from './progress.ts';
import { emptyTable, type Move, type Table, tableId, tables, withoutGuest } from './table.ts';

/** Where a reader and their table are, in the story as it is now. */
export interface Reading {
  story: Story;
  reader: Player;
  progress: Progress;
  table: Table;
  /** Undefined if an edit to the story has removed it. */
  passage: Passage | undefined;
  /** Empty at the end, and if an edit has left the reader with no way on. */
  choices: Choice[];
  /** Names this step. A button that names another is out of date. */
  at: string;
}

export function progressIn(player: Player, story: Story): Progress | undefined {
  const saved = lookUp(player.stories, story.id);
  return saved && respelt(saved, story);
}

export const foundIn = (player: Player, story: Story) =>
  new Set(lookUp(player.endings, story.id)?.map((id) => respellPart(id, story)));

export const endingsFound = (player: Player, story: Story) => ({
  count: foundIn(player, story).intersection(story.endings).size,
  total: story.endings.size,
});

export const tableOf = (readerId: string, story: Story, records: Records) =>
  records.get(tables, tableId(readerId, story.id)) ?? emptyTable(readerId, story.id);

export function readingOf(reader: Player, story: Story, stored: Table): Reading {
  const progress = progressIn(reader, story) ?? refuse(outdated());
  const passage = story.passages.get(progress.path.at(-1) ?? '');
  const choices = passage && !progress.ending ? choicesOf(passage, progress.flags) : [];
  const [step, edition] = [progress.movedAt.toString(36), passage?.edition ?? ''];
  const isCurrent = stored.step === step && (stored.edition ?? edition) === edition;
  const table = { ...stored, step, edition, gathering: isCurrent ? stored.gathering : nextRound(stored.gathering) };
  return { story, reader, progress, table, passage, choices, at: `${step}.${edition}` };
}

export const privateStory = refusal('private-story');

/** The reading that a button belongs to. A private one is shut to everybody but its reader. */
export function pressedReading(player: Player, storyId: string, context: Omit<Context, 'random'>): Reading {
  const { content, records, ownerId } = context;
  const story = content.stories.get(storyId);
  const table = tableOf(ownerId, story, records);
  // Somebody who is barred during a reading leaves it, with their vote and their place in the cast.
  const { barred } = settingsOf({ serverId: table.gathering.place.serverId, records });
  const present = barred.filter((id) => id !== ownerId && id in table.seats).reduce(withoutGuest, table);
  const reading = readingOf(playerOf(ownerId, context), story, present);
  return player.id !== ownerId && reading.progress.mode === 'private' ? refuse(privateStory()) : reading;
}

export const readerBarred = refusal('reader-barred');

/** A public reading is shared play both where it is pressed and where its live message is. */
export function requireWelcomeAt({ reader, progress, table }: Reading, userId: string, context: Context): void {
  if (progress.mode === 'private') return;
  const there = { ...context, serverId: table.gathering.place.serverId };
  for (const here of [context, there]) requireWelcome(userId, here);
  if (isUnder('barred', reader.id, there)) refuse(readerBarred());
}

/** The choice that led here, unless an edit to the story has made that uncertain. */
export function lastChoice({ story, progress: { path, ending, last } }: Reading): Choice | undefined {
  const [from = '', to] = [...path.slice(-2), ...(ending ? [ending] : [])].slice(-2);
  const choices = story.passages.get(from)?.choices ?? [];
  const leading = choices.filter((choice) => follow(choice, [], last?.roll?.won ?? true).to === to);
  return leading.length === 1 ? leading[0] : leading.find((choice) => choice === choices[last?.choice ?? -1]);
}

/** One of the choices of an earlier move, unless they have been edited since. */
export function choiceIn({ passage: id, edition }: Move, choice: number, story: Story): Choice | undefined {
  const passage = story.passages.get(respellPart(id, story));
  return passage?.edition === edition ? passage.choices[choice] : undefined;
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
