import { z } from 'zod';
import { roll } from '../character/dice.ts';
import type { Stat } from '../character/sheet.ts';
import { gain, held, own, type Player } from '../player.ts';
import { refuse } from '../refusal.ts';
import { type Change, type Context, rule } from '../rule.ts';
import type { Content } from '../world.ts';
import { type Choice, changeFlags, choicesOf, follow, type Passage, type Story } from './graph.ts';
import { deadlineOf, type Mode, modeSchema, type Progress, respelt } from './progress.ts';

/** A story with loops can be read for ever. Past this many steps, the path forgets its oldest but the first. */
const MAX_PATH = 5000;

/** Where a reader is, in the story as it is now. */
export interface Reading {
  story: Story;
  progress: Progress;
  /** Undefined if an edit to the story has removed it. */
  passage: Passage | undefined;
  /** Empty at the end, and if an edit has left the reader with no way on. */
  choices: Choice[];
  /** Names this step. */
  at: string;
  /** Whether a button or a ballot belongs to this step. */
  isCurrent(at: string): boolean;
  votes: Record<string, number>;
}

export function progressIn(player: Player, story: Story): Progress | undefined {
  const saved = own(player.stories, story.id);
  return saved && respelt(saved, story);
}

export function readingOf(player: Player, story: Story): Reading {
  const progress = progressIn(player, story) ?? refuse({ code: 'outdated' });
  const passage = story.passages.get(progress.path.at(-1) ?? '');
  const stepNames = (passage?.editions ?? ['']).map((edition) => `${progress.movedAt.toString(36)}.${edition}`);
  const isCurrent = (at: string) => stepNames.includes(at);
  const choices = passage && !progress.ending ? choicesOf(passage, progress.flags) : [];
  const votes = progress.ballot && isCurrent(progress.ballot.at) ? progress.ballot.votes : {};
  return { story, progress, passage, choices, at: stepNames[0] ?? '', isCurrent, votes };
}

export const isLocked = ({ needs }: Choice, reader: Player) => needs !== undefined && held(reader, needs) === 0;

/** Boosts are for encounters only. A reader with no character rolls too, with nothing added. */
export const storyBonus = (reader: Player, stat: Stat) => reader.character?.stats[stat] ?? 0;

export type StoryChange = Change<{ story: Story }>;

export function withProgress(player: Player, story: Story, progress: Progress): StoryChange {
  return { player: { ...player, stories: { ...player.stories, [story.id]: progress } }, event: { story } };
}

const nextStepOf = (progress: Progress | undefined, now: number) => ({
  movedAt: Math.max(now, (progress?.movedAt ?? 0) + 1),
  ballot: null,
});

/** Moves into a passage or an ending, and pays for an ending the first time only. */
function arrive(player: Player, story: Story, progress: Progress, target: string): StoryChange {
  const ending = story.endings.get(target);
  const flags = changeFlags(progress.flags, ending ?? story.passages.get(target) ?? refuse({ code: 'outdated' }));
  if (!ending) {
    const kept = progress.path.length < MAX_PATH ? progress.path : progress.path.toSpliced(1, 1);
    return withProgress(player, story, { ...progress, flags, path: [...kept, target] });
  }
  const isNew = !progress.found.includes(target);
  return withProgress(isNew && ending.reward ? gain(player, ending.reward) : player, story, {
    ...progress,
    flags,
    ending: { id: target, isNew },
    found: isNew ? [...progress.found, target] : progress.found,
  });
}

type Decider = NonNullable<Progress['last']>['by'];

export function take(
  choice: Choice,
  by: Decider,
  player: Player,
  { story, progress }: Reading,
  { now, random }: Context,
) {
  const { check, text } = choice;
  const rolled = check && roll(random, storyBonus(player, check.stat), check.difficulty);
  const { to, flags } = follow(choice, progress.flags, rolled?.won ?? true);
  const moved = {
    ...progress,
    ...nextStepOf(progress, now),
    flags,
    last: { text, by, ...(rolled && { roll: rolled }) },
    followed: progress.followed + Number(by === 'crowd'),
    defied: progress.defied + Number(by === 'defiance'),
  };
  return arrive(player, story, moved, to);
}

function begin(player: Player, story: Story, mode: Mode, now: number): StoryChange {
  const earlier = progressIn(player, story);
  const clean = { path: [], flags: [], last: null, followed: 0, defied: 0, ending: null };
  return arrive(
    player,
    story,
    { mode, ...nextStepOf(earlier, now), ...clean, found: earlier?.found ?? [] },
    story.start,
  );
}

function latestUnfinished(player: Player, { stories }: Content): Story | undefined {
  return Object.entries(player.stories)
    .filter(([, { ending }]) => !ending)
    .sort(([, a], [, b]) => b.movedAt - a.movedAt)
    .flatMap(([id]) => stories.find(id) ?? [])[0];
}

/** Starts or resumes. With no story named and none under way, nothing changes and the event has no story. */
export const read = rule(
  { story: z.string().nullable(), mode: modeSchema.nullable() },
  (player, { story: id, mode }, { content, now }): Change<{ story?: Story; mode?: Mode | null }> => {
    const story = id === null ? latestUnfinished(player, content) : content.stories.get(id);
    if (!story) return { player, event: { mode } };
    const progress = progressIn(player, story);
    if (!progress) return begin(player, story, mode ?? 'reader', now);
    // A party that comes back to a vote that nobody joined gets its full time again.
    const lapsed =
      progress.mode === 'party' && !progress.ending && !progress.ballot && now >= deadlineOf(progress, now);
    if ((mode ?? progress.mode) === progress.mode && !lapsed) return { player, event: { story } };
    return withProgress(player, story, { ...progress, ...nextStepOf(progress, now), mode: mode ?? progress.mode });
  },
);

export const stepFields = { story: z.string(), at: z.string() };

/** Runs `move` if the button belongs to the current step. An older one just shows where the reader now is. */
export function onStep(
  player: Player,
  args: { story: string; at: string },
  { content, guest }: Context,
  move: (reading: Reading) => StoryChange,
): StoryChange {
  const reading = readingOf(player, content.stories.get(args.story));
  if (guest && reading.progress.mode === 'private') refuse({ code: 'private-story' });
  return reading.isCurrent(args.at) ? move(reading) : { player, event: { story: reading.story } };
}

export const reread = rule(stepFields, (player, args, context) =>
  onStep(player, args, context, ({ story, progress }) => begin(player, story, progress.mode, context.now)),
);
