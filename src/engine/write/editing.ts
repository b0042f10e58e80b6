import { z } from 'zod';
import type { Arguments, Fields } from '../core/action.ts';
import { count } from '../core/count.ts';
import { shorten } from '../core/markdown.ts';
import { deleting, saving } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import { type Context, rule } from '../core/rule.ts';
import { asLines, asOneLine, isBlank } from '../core/typed.ts';
import { requireWelcome } from '../server/settings.ts';
import { fold } from '../story/graph.ts';
import {
  BIN_SIZE,
  type Choice,
  draftChanged,
  FIRST,
  KEPT_AFTER_DELETING_MS,
  LENGTHS,
  type Manuscript,
  MOST,
  manuscriptOf,
  manuscripts,
  manuscriptsOf,
  type Passage,
  shredAction,
  slotsOf,
} from './manuscripts.ts';
import { Outline } from './outline.ts';

export const PACE = { changes: 200, minutes: 10 };

type Part = keyof typeof LENGTHS;
export const draftBlank = refusal<{ part: Part }>('draft-blank');
export const draftTooLong = refusal<{ part: Part; most: number }>('draft-too-long');
export const draftFull = refusal<{ what: keyof typeof MOST; most: number }>('draft-full');
export const draftTitleTaken = refusal('draft-title-taken');
export const draftTooFast = refusal<{ changes: number; minutes: number }>('draft-too-fast');

/** Only a passage's text keeps its line breaks. */
function tidy(typed: string, part: Part): string {
  const text = part === 'text' ? asLines(typed) : asOneLine(typed);
  if (isBlank(text)) refuse(draftBlank({ part }));
  return text.length > LENGTHS[part] ? refuse(draftTooLong({ part, most: LENGTHS[part] })) : text;
}

/** A shelf tells an author's stories apart by their titles, so two drafts with one title would replace each other there. */
function freeTitle(typed: string, id: string, userId: string, { records }: Context): string {
  const title = tidy(typed, 'title');
  const isTaken = manuscriptsOf(userId, records).some((other) => other.id !== id && fold(other.title) === fold(title));
  return isTaken ? refuse(draftTitleTaken()) : title;
}

/** Every change passes through here, so that none, not even an undo, can take a story past a limit. */
function withinLimits(manuscript: Manuscript, now: number): Manuscript {
  const outline = new Outline(manuscript);
  const sizes = [
    ['passages', outline.passages.length],
    ['choices', Math.max(...outline.passages.map(({ number }) => outline.choicesIn(number).length))],
    ['conditions', outline.remembered().length],
  ] as const;
  for (const [what, size] of sizes) if (size > MOST[what]) refuse(draftFull({ what, most: MOST[what] }));
  const { since, changes } = manuscript.pace;
  const pace =
    Math.abs(now - since) < PACE.minutes * 60_000 ? { since, changes: changes + 1 } : { since: now, changes: 1 };
  return pace.changes > PACE.changes ? refuse(draftTooFast(PACE)) : { ...manuscript, pace };
}

function withChoices(manuscript: Manuscript, from: number, texts: string[]): Manuscript {
  const { choices, nextNumber } = manuscript;
  const added = texts.map(
    (text, index): Choice => ({ number: nextNumber + index, from, text: tidy(text, 'choice'), to: null, onlyIf: null }),
  );
  return { ...manuscript, choices: [...choices, ...added], nextNumber: nextNumber + added.length };
}

function withPassage(manuscript: Manuscript, name: string, text: string, choices: string[]): Manuscript {
  const number = manuscript.nextNumber;
  const passage = { number, name: shorten(name, LENGTHS.name), text: tidy(text, 'text'), isClosed: false };
  const longer = { ...manuscript, passages: [...manuscript.passages, passage], nextNumber: number + 1 };
  const filledIn = choices.filter((each) => !isBlank(asOneLine(each)));
  return withChoices(longer, number, filledIn);
}

const amended = <Each extends Passage | Choice>(all: Each[], number: number, change: Partial<Each>) =>
  all.map((each) => (each.number === number ? { ...each, ...change } : each));

function changePassage(outline: Outline, number: number, change: Partial<Passage>): Manuscript {
  const { manuscript } = outline;
  return { ...manuscript, passages: amended(manuscript.passages, outline.passage(number).number, change) };
}

function changeChoice(outline: Outline, number: number, change: Partial<Choice>): Manuscript {
  const { manuscript } = outline;
  return { ...manuscript, choices: amended(manuscript.choices, outline.choice(number).number, change) };
}

/** A random UUID, which is what Twine asks for. */
const ifidFrom = ({ random }: Context) =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => '0123456789ABCDEF'.charAt(random() * 16));

const written = { text: z.string(), choices: z.array(z.string()) };

/** `name` is what the first passage is called, in its author's language. */
export const beginStory = rule(
  'writeBegin',
  { title: z.string(), name: z.string(), ...written },
  (player, { title, name, text, choices }, context) => {
    const { records, now } = context;
    requireWelcome(player.id, context);
    const slots = slotsOf(player.id);
    const used = records.getReadable(manuscripts, slots);
    const id =
      slots.find((slot) => !used.some((each) => each.id === slot) && !records.isUnreadable(manuscripts, slot)) ??
      used.find(({ deletedAt }) => deletedAt !== null)?.id ??
      refuse(draftFull({ what: 'stories', most: MOST.stories }));
    const blank: Manuscript = {
      id,
      key: `${id.at(-1)}${now.toString(36)}`,
      ifid: ifidFrom(context),
      title: freeTitle(title, id, player.id, context),
      passages: [],
      choices: [],
      nextNumber: FIRST,
      bin: [],
      deletedAt: null,
      pace: used.find((each) => each.id === id)?.pace ?? { since: now, changes: 0 },
    };
    const manuscript = withinLimits(withPassage(blank, name, text, choices), now);
    return { player, also: [saving(manuscripts, manuscript)], event: { manuscript } };
  },
);

/** A rule that changes one of the sender's drafts. Its event is the draft as saved, with the rule's own arguments. */
const editing = <Shape extends Fields>(
  type: string,
  fields: Shape,
  change: (outline: Outline, args: Arguments<Shape>, userId: string, context: Context) => Manuscript,
) =>
  rule(type, { draft: z.string(), ...fields }, (player, given, context) => {
    const args = given as Arguments<Shape> & { draft: string };
    requireWelcome(player.id, context);
    const outline = new Outline(manuscriptOf(player.id, args.draft, context.records));
    const manuscript = withinLimits(change(outline, args, player.id, context), context.now);
    return { player, also: [saving(manuscripts, manuscript)], event: { ...args, manuscript } };
  });

/** If the choice was linked or deleted while the form was open, the passage is still saved, with nothing leading to it. */
export const writeNext = editing('writeNext', { choice: count, ...written }, (outline, { choice, text, choices }) => {
  const { manuscript } = outline;
  const { text: name } = manuscript.choices.find(({ number }) => number === choice) ?? refuse(draftChanged());
  const isOpen = outline.choices.some(({ number, to }) => number === choice && to === null);
  const linked = isOpen ? changeChoice(outline, choice, { to: manuscript.nextNumber }) : manuscript;
  return withPassage(linked, name, text, choices);
});

export const retitle = editing('writeTitle', { title: z.string() }, ({ manuscript }, { title }, userId, context) => ({
  ...manuscript,
  title: freeTitle(title, manuscript.id, userId, context),
}));

export const revise = editing(
  'writeRevise',
  { passage: count, name: z.string(), text: z.string() },
  (outline, { passage, name, text }) =>
    changePassage(outline, passage, { name: tidy(name, 'name'), text: tidy(text, 'text') }),
);

export const markEnding = editing('writeEnding', { passage: count, isClosed: z.boolean() }, (outline, args) =>
  changePassage(outline, args.passage, { isClosed: args.isClosed }),
);

export const addChoice = editing('writeAdd', { passage: count, text: z.string() }, (outline, { passage, text }) =>
  withChoices(changePassage(outline, passage, { isClosed: false }), passage, [text]),
);

export const reword = editing('writeReword', { choice: count, text: z.string() }, (outline, { choice, text }) =>
  changeChoice(outline, choice, { text: tidy(text, 'choice') }),
);

export const linkChoice = editing('writeLink', { choice: count, to: count.nullable() }, (outline, { choice, to }) =>
  changeChoice(outline, choice, { to: to === null ? null : outline.passage(to).number }),
);

export const dependOn = editing(
  'writeDepend',
  { choice: count, on: count.nullable(), isTaken: z.boolean() },
  (outline, { choice, on, isTaken }) =>
    changeChoice(outline, choice, { onlyIf: on === null ? null : { choice: outline.choice(on).number, isTaken } }),
);

/** Deletes a passage or a choice. Whatever that pushes out of the bin is gone for good. */
export const deletePart = editing('writeDelete', { number: count }, ({ manuscript, passages, choices }, { number }) => {
  if (number === FIRST || ![...passages, ...choices].some((each) => each.number === number)) refuse(draftChanged());
  const all = [...manuscript.bin, number];
  const gone = all.slice(0, -BIN_SIZE);
  const left = manuscript.choices.filter((each) => !gone.includes(each.number) && !gone.includes(each.from));
  return {
    ...manuscript,
    passages: manuscript.passages.filter((each) => !gone.includes(each.number)),
    choices: left,
    bin: all.slice(-BIN_SIZE),
  };
});

/** A choice comes back with its passage, so that an undo always shows. */
export const restorePart = editing('writeRestore', { number: count }, ({ manuscript }, { number }) => {
  const { passages, choices, bin } = manuscript;
  const from = choices.find((each) => each.number === number)?.from;
  if (from === undefined && !passages.some((each) => each.number === number)) refuse(draftChanged());
  return {
    ...manuscript,
    passages: from === undefined ? passages : amended(passages, from, { isClosed: false }),
    bin: bin.filter((each) => each !== number && each !== from),
  };
});

/** Deletes a whole draft, or brings it back. Even a barred member may delete their own. */
export const discard = rule(
  'writeDiscard',
  { draft: z.string(), isDeleted: z.boolean() },
  (player, { draft, isDeleted }, context) => {
    const found = manuscriptOf(player.id, draft, context.records, true);
    if (!isDeleted) freeTitle(found.title, found.id, player.id, context);
    const manuscript = { ...found, deletedAt: isDeleted ? context.now : null };
    return { player, also: [saving(manuscripts, manuscript)], event: { manuscript } };
  },
);

export const shred = rule(shredAction.type, shredAction.fields, (player, { id }, { records, now }) => {
  const deletedAt = records.get(manuscripts, id)?.deletedAt ?? Infinity;
  return { player, also: now >= deletedAt + KEPT_AFTER_DELETING_MS ? [deleting(manuscripts, id)] : [], event: {} };
});
