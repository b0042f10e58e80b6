import { z } from 'zod';
import { gain, held } from '../bag.ts';
import { roll } from '../character/dice.ts';
import type { Stat } from '../character/sheet.ts';
import { lookUp } from '../core/goods.ts';
import { deleting, type Records, saving } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import { type Change, type Context, rule } from '../core/rule.ts';
import type { Player } from '../player.ts';
import { playerOf, players } from '../saves/players.ts';
import type { Content } from '../world.ts';
import { type Ballot, ballotId, ballots } from './ballot.ts';
import { type Choice, changeFlags, choicesOf, follow, type Passage, type Story } from './graph.ts';
import { deadlineOf, type Mode, modeSchema, type Progress, respelt } from './progress.ts';

/** A story with loops can be read for ever. Past this many steps, the path forgets its oldest but the first. */
const MAX_PATH = 5000;

export const privateStory = refusal('private-story');

/** Where a reader is, in the story as it is now. */
export interface Reading {
  story: Story;
  reader: Player;
  progress: Progress;
  /** Undefined if an edit to the story has removed it. */
  passage: Passage | undefined;
  /** Empty at the end, and if an edit has left the reader with no way on. */
  choices: Choice[];
  /** Names this step. A button that names another is out of date. */
  at: string;
  ballot: Ballot;
}

export function progressIn(player: Player, story: Story): Progress | undefined {
  const saved = lookUp(player.stories, story.id);
  return saved && respelt(saved, story);
}

export const endingsFound = (player: Player, story: Story) => ({
  count: progressIn(player, story)?.found.filter((id) => story.endings.has(id)).length ?? 0,
  total: story.endings.size,
});

export function readingOf(reader: Player, story: Story, records: Records): Reading {
  const progress = progressIn(reader, story) ?? refuse(outdated());
  const passage = story.passages.get(progress.path.at(-1) ?? '');
  const choices = passage && !progress.ending ? choicesOf(passage, progress.flags) : [];
  const [id, step, edition] = [ballotId(reader.id, story.id), progress.movedAt.toString(36), passage?.edition ?? ''];
  const stored = records.get(ballots, id);
  const votes = stored?.step === step && (stored.edition ?? edition) === edition ? stored.votes : {};
  const ballot = { id, readerId: reader.id, story: story.id, step, edition, votes };
  return { story, reader, progress, passage, choices, at: `${step}.${edition}`, ballot };
}

/** The choice that led here, unless an edit to the story has made that uncertain. */
export function lastChoice({ story, progress: { path, ending, last } }: Reading): Choice | undefined {
  const [from = '', to] = [...path, ...(ending ? [ending.id] : [])].slice(-2);
  const choices = story.passages.get(from)?.choices ?? [];
  const leading = choices.filter((choice) => follow(choice, [], last?.roll?.won ?? true).to === to);
  return leading.length === 1 ? leading[0] : leading.find((choice) => choice === choices[last?.choice ?? -1]);
}

export const isLocked = ({ needs }: Choice, reader: Player) => needs !== undefined && held(reader, needs) === 0;

/** Boosts are for encounters only. A reader with no character rolls too, with nothing added. */
export const storyBonus = (reader: Player, stat: Stat) => reader.character?.stats[stat] ?? 0;

export type StoryChange = Change<{ story: Story }>;

const withProgress = (reader: Player, story: Story, progress: Progress): Player => ({
  ...reader,
  stories: { ...reader.stories, [story.id]: progress },
});

const nextStepAfter = (progress: Progress | undefined, now: number) => Math.max(now, (progress?.movedAt ?? 0) + 1);

/** The reader's save has moved to a new step, which empties the ballot. The player may be a guest. */
function moved(player: Player, reader: Player, story: Story): StoryChange {
  const emptied = deleting(ballots, ballotId(reader.id, story.id));
  return player.id === reader.id
    ? { player: reader, also: [emptied], event: { story } }
    : { player, also: [saving(players, reader), emptied], event: { story } };
}

/** Moves into a passage or an ending, and pays for an ending the first time only. */
function arrive(reader: Player, story: Story, progress: Progress, target: string): Player {
  const ending = story.endings.get(target);
  const flags = changeFlags(progress.flags, ending ?? story.passages.get(target) ?? refuse(outdated()));
  if (!ending) {
    const kept = progress.path.length < MAX_PATH ? progress.path : progress.path.toSpliced(1, 1);
    return withProgress(reader, story, { ...progress, flags, path: [...kept, target] });
  }
  const isNew = !progress.found.includes(target);
  return withProgress(isNew && ending.reward ? gain(reader, ending.reward) : reader, story, {
    ...progress,
    flags,
    ending: { id: target, isNew },
    found: isNew ? [...progress.found, target] : progress.found,
  });
}

type Decider = NonNullable<Progress['last']>['by'];

export function take(choice: Choice, by: Decider, player: Player, reading: Reading, { now, random }: Context) {
  const { story, reader, progress, passage } = reading;
  const { check } = choice;
  const rolled = check && roll(random, storyBonus(reader, check.stat), check.difficulty);
  const { to, flags } = follow(choice, progress.flags, rolled?.won ?? true);
  const next = {
    ...progress,
    movedAt: nextStepAfter(progress, now),
    flags,
    last: { choice: passage?.choices.indexOf(choice) ?? null, by, ...(rolled && { roll: rolled }) },
    followed: progress.followed + Number(by === 'crowd'),
    defied: progress.defied + Number(by === 'defiance'),
  };
  return moved(player, arrive(reader, story, next, to), story);
}

function begin(player: Player, story: Story, mode: Mode, now: number): StoryChange {
  const earlier = progressIn(player, story);
  const clean = { path: [], flags: [], last: null, followed: 0, defied: 0, ending: null };
  const progress = { mode, movedAt: nextStepAfter(earlier, now), ...clean, found: earlier?.found ?? [] };
  return moved(player, arrive(player, story, progress, story.start), story);
}

function latestUnfinished(player: Player, { stories }: Content): Story | undefined {
  return Object.entries(player.stories)
    .filter(([, { ending }]) => !ending)
    .sort(([, a], [, b]) => b.movedAt - a.movedAt)
    .flatMap(([id]) => stories.find(id) ?? [])[0];
}

/** Starts or resumes. With no story named and none under way, nothing changes and the event has no story. */
export const read = rule(
  'read',
  { story: z.string().nullable(), mode: modeSchema.nullable() },
  (player, { story: id, mode }, { content, records, now }): Change<{ story?: Story; mode?: Mode | null }> => {
    const story = id === null ? latestUnfinished(player, content) : content.stories.get(id);
    if (!story) return { player, event: { mode } };
    const progress = progressIn(player, story);
    if (!progress) return begin(player, story, mode ?? 'reader', now);
    // A party that comes back to a vote that nobody joined gets its full time again.
    const lapsed =
      progress.mode === 'party' &&
      !progress.ending &&
      Object.keys(readingOf(player, story, records).ballot.votes).length === 0 &&
      now >= deadlineOf(progress, now);
    if ((mode ?? progress.mode) === progress.mode && !lapsed) return { player, event: { story } };
    const resumed = { ...progress, movedAt: nextStepAfter(progress, now), mode: mode ?? progress.mode };
    return moved(player, withProgress(player, story, resumed), story);
  },
);

export const stepFields = { story: z.string(), at: z.string() };

/** Runs `move` if the button belongs to the current step. An older one just shows where the reader now is. */
export function onStep(
  player: Player,
  args: { story: string; at: string },
  context: Context,
  move: (reading: Reading) => StoryChange,
): StoryChange {
  const { content, records, ownerId } = context;
  const reading = readingOf(playerOf(ownerId, context), content.stories.get(args.story), records);
  if (player.id !== ownerId && reading.progress.mode === 'private') refuse(privateStory());
  return reading.at === args.at ? move(reading) : { player, event: { story: reading.story } };
}

export const reread = rule('reread', stepFields, (player, args, context) =>
  onStep(player, args, context, ({ story, progress }) => begin(player, story, progress.mode, context.now)),
);
