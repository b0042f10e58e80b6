import type { Stat } from '../character/sheet.ts';
import type { Named } from '../core/catalog.ts';
import type { Goods } from '../core/goods.ts';

/** Holds when every flag of `if` is set and none of `unless` is. */
export interface Condition {
  if: string[];
  unless: string[];
}

export interface FlagChange {
  sets: string[];
  clears: string[];
}

export interface Choice extends Condition, FlagChange {
  text: string;
  to: string;
  /** When its condition holds, choices without `only` are not offered. */
  only: boolean;
  /** An item that the reader must carry. It is not used up. */
  needs?: string | undefined;
  /** With a check, `to` and the flag changes are for success, and a failure goes to `fail` with none. */
  check?: { stat: Stat; difficulty: number; fail: string } | undefined;
}

/** Words that are shown only while their condition holds. */
export interface Aside extends Condition {
  text: string;
}

interface Prose extends FlagChange {
  id: string;
  text: string;
  picture?: string | undefined;
  asides: Aside[];
}

export interface Passage extends Prose {
  choices: Choice[];
  /** A digest of what the choices do, so that a button drawn before an edit cannot pick the wrong one after it. */
  edition: string;
}

export interface Ending extends Prose {
  title: string;
  reward?: Goods | undefined;
}

/** A secret part that a player can take. It wins if its condition holds at the ending. */
export interface Role extends Condition {
  id: string;
  title: string;
  clue: string;
  motive: string;
}

export interface Story extends Named {
  blurb: string;
  credit?: string | undefined;
  start: string;
  flags: string[];
  /** How things stand, in a line under every passage. */
  standing: Aside[];
  /** A sentence for each flag that is worth telling at the end. */
  recap: ReadonlyMap<string, string>;
  /** The end screen lists the path and every flag, which otherwise wait behind a button. */
  showsFlags: boolean;
  roles: Role[];
  passages: ReadonlyMap<string, Passage>;
  endings: ReadonlyMap<string, Ending>;
  /** How the file spells each passage or ending, and each flag, by its folded name. */
  spellings: Record<'parts' | 'flags', ReadonlyMap<string, string>>;
}

/** Two names are the same if they fold to the same. */
export const fold = (name: string) => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

export const holds = (condition: Condition, flags: readonly string[]) =>
  condition.if.every((flag) => flags.includes(flag)) && !condition.unless.some((flag) => flags.includes(flag));

export function changeFlags(flags: readonly string[], { sets, clears }: FlagChange): string[] {
  return [...new Set([...flags.filter((flag) => !clears.includes(flag)), ...sets])];
}

/** The choices that a passage offers to a reader with these flags. */
export function choicesOf(passage: Passage, flags: readonly string[]): Choice[] {
  const open = passage.choices.filter((choice) => holds(choice, flags));
  return open.some(({ only }) => only) ? open.filter(({ only }) => only) : open;
}

/** Where a choice leads, and with what flags. */
export function follow(choice: Choice, flags: readonly string[], succeeded: boolean) {
  if (choice.check && !succeeded) return { to: choice.check.fail, flags: [...flags] };
  return { to: choice.to, flags: changeFlags(flags, choice) };
}

const textsThatHold = (asides: Aside[], flags: readonly string[]) =>
  asides.filter((aside) => holds(aside, flags)).map(({ text }) => text);

export const textOf = ({ text, asides }: Prose, flags: readonly string[]) =>
  [text, ...textsThatHold(asides, flags)].join('\n\n');

export function passageText(story: Story, passage: Passage, flags: readonly string[]): string {
  const standing = textsThatHold(story.standing, flags).join(' · ');
  return textOf(passage, flags) + (standing && `\n\n> ${standing}`);
}
