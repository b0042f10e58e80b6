import { inert, shorten } from '../core/markdown.ts';
import { sum } from '../core/sum.ts';
import type { Part, Story } from './graph.ts';
import { asLeftBy, isSpent, type Page } from './page.ts';
import type { Piece } from './script/run.ts';
import { asLink, type Choice, fixedWords, LINK } from './script/steps.ts';

/** The text in one message: Discord's 4,000 characters, less the heading, the last choice and the footer. */
export const SHEET_LENGTH = 3200;
/** The text on an ending's last sheet, which shares its message with the end screen. */
const LAST_SHEET_LENGTH = 2400;
const LABEL_LENGTH = 200;
const LEAST_ROOM = 200;

/** What a choice takes beside its words: its number and tally, what it needs, and its odds. */
const overheadOf = ({ needs, check }: Choice) => 45 + (needs ? 55 : 0) + (check ? 30 : 0);

/** Renders pieces as Markdown. `around` has the marks already open, since repeating one would turn it off. */
function markdownOf(pieces: Piece[], around: string[] = []): string {
  const parts = pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    if ('label' in piece) return asLink(labelOf(piece.label, around));
    const { mark } = piece;
    if (!mark || around.includes(mark)) return markdownOf(piece.pieces, around);
    // A mark counts only next to a word, and on one line.
    return markdownOf(piece.pieces, [...around, mark]).replace(/\S(?:.*\S)?/g, (words) => mark + words + mark);
  });
  return parts.join('');
}

const labelOf = (pieces: Piece[], around?: string[]) =>
  markdownOf(pieces, around).replace(LINK, '$1').replace(/\s+/g, ' ').trim();

/** Whether a line has only links, so that the list of choices can stand for it. A label too long for the list stays. */
const isOnlyChoices = (line: string) =>
  line.includes('\ufff9') &&
  !/[\p{L}\p{N}]/u.test(
    line.replace(/^\W*\d+\\?[.)]/, '').replace(LINK, (_link, label) => (label.length > LABEL_LENGTH ? label : '')),
  );

function proseOf(pieces: Piece[]): string {
  const lines = markdownOf(pieces)
    .split('\n')
    .filter((line) => !isOnlyChoices(line))
    .map((line) => line.replace(LINK, (_link, label) => label && `__${label}__`).trimEnd());
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Where to end a sheet: after a paragraph if there is one late enough, or else a line, a sentence or a word. */
function breakIn(text: string, length: number): number {
  const head = text.slice(0, length);
  const breaks = ['\n\n', '\n', '. ', ' '].map((gap) => head.lastIndexOf(gap) + gap.length);
  return breaks.find((at) => at > length / 2) ?? head.replace(/\p{Surrogate}$/u, '').length;
}

/** Splits text into messages, the last of which has less room. */
export function sheetsOf(text: string, lastRoom = SHEET_LENGTH): string[] {
  const sheets: string[] = [];
  let rest = text;
  while (rest.length > lastRoom) {
    const at = breakIn(rest, Math.min(SHEET_LENGTH - LEAST_ROOM, rest.length - Math.floor(lastRoom / 2)));
    sheets.push(rest.slice(0, at).trimEnd());
    rest = rest.slice(at).trimStart();
  }
  return [...sheets, rest];
}

const safeIn = ({ authorId }: Story, text: string) => (authorId ? inert(text) : text).toWellFormed();

/** The words of a passage that every reader sees, for retelling it when its variables are not known. */
export const fixedProse = ({ script }: Part, story: Story) =>
  shorten(safeIn(story, proseOf([fixedWords(script)])), SHEET_LENGTH);

export interface Wording {
  /** The text, in as many messages as it needs. The choices or the question go with the last. */
  sheets: string[];
  labels: string[];
  question: string | undefined;
}

export function wordingOf(page: Page, story: Story): Wording {
  const safe = (text: string) => safeIn(story, text);
  const entries = isSpent(page)
    ? undefined
    : asLeftBy(page, story, (run) => {
        const regions = story.standing.map((entry) => ({ pieces: run.perform([entry]) }));
        run.pieces.push(...regions);
        // Holds them to a page's limits.
        run.shown();
        return regions.map(({ pieces }) => labelOf(pieces));
      });
  const standing = entries?.filter(Boolean).join(' · ');
  const text = safe(proseOf(page.pieces) + (standing ? `\n\n> ${standing}` : ''));

  const room = SHEET_LENGTH - sum(page.offers.map(({ choice }) => overheadOf(choice)));
  const cutTo = (length: number) => page.offers.map(({ label }) => shorten(safe(labelOf(label)) || '…', length));
  const whole = cutTo(LABEL_LENGTH);
  const fits = whole.join('').length <= room - Math.min(text.length, LEAST_ROOM);
  const labels = fits ? whole : cutTo(Math.floor((room - LEAST_ROOM) / whole.length));
  const question = page.question === undefined ? undefined : shorten(safe(page.question), LABEL_LENGTH);
  const lastRoom = labels.length === 0 ? LAST_SHEET_LENGTH : room - labels.join('').length;
  return { sheets: sheetsOf(text, lastRoom), labels, question };
}
