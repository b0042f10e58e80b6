import { cauldronOf, STAGES, stageOf } from '../cauldron/cauldrons.ts';
import { weekOf } from '../core/calendar.ts';
import { attempt } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import { sum } from '../core/sum.ts';
import { NOBODY } from '../player.ts';
import { players } from '../saves/players.ts';
import { welcomeAmong } from '../server/settings.ts';
import { idOf, type Story } from '../story/graph.ts';
import { oncePerStory } from '../story/once-per-story.ts';
import { type Page, pageAt, type Spot } from '../story/page.ts';
import { NO_ANSWER } from '../story/progress.ts';
import { editionOf } from '../story/reading.ts';
import { type Choice, isOpenAtStage } from '../story/script/steps.ts';
import { storyOf } from '../story/shelf/finding.ts';
import type { Day, Running, Serial } from './serials.ts';
import { loneReaderOf, withToday } from './serials.ts';

type Here = Omit<Context, 'random'>;

/** A lone reader has no cauldron, so each of this many potions that they craft is a third of their brew. */
export const POTIONS_A_STAGE = 2;

export const NO_BALLOT = { votes: [], answers: [], items: [], stats: {} };

/** One of a day's passages as the story now has it. */
export const pageOn = oncePerStory((spot: Spot, story) => pageAt(story, { ...spot, part: idOf(spot.part, story) }));

export const decisionOn = ({ spots }: Day, story: Story) => pageOn(spots.at(-1) as Spot, story);

export interface Today {
  serial: Running;
  story: Story;
  /** The passage that has the decision. */
  page: Page;
}

/** False once a story has been taken off its shelf, or left out of the library. */
export const canOpen = (story: string, context: Here) => !('refusal' in attempt(() => storyOf(story, NOBODY, context)));

/** Refuses if the story is gone. If its choices have been edited, the vote starts again. */
export function todayIn(stored: Running, context: Here): Today {
  const { run, id, address } = stored;
  const there = { ...context, serverId: address ? id : undefined };
  const story = storyOf(run.story, NOBODY, there);
  const page = decisionOn(run.today, story);
  const edition = editionOf(page.spot.part, story);
  if (edition !== run.today.edition)
    return { serial: withToday(stored, { ...NO_BALLOT, edition, recounts: run.today.recounts + 1 }), story, page };
  const welcome = welcomeAmong(
    run.today.answers.map(({ by }) => by),
    there,
  );
  const answers = run.today.answers.map((each) => (welcome.includes(each.by) ? each : NO_ANSWER));
  return { serial: withToday(stored, { answers }), story, page };
}

/** The thirds that a server's cauldron has filled in the weeks since a time, or all that a lone reader has crafted. */
export function brewedBy({ id }: Serial, since: number, context: Here): number {
  const readerId = loneReaderOf(id);
  if (readerId) return sum(Object.values(context.records.getReadable(players, [readerId])[0]?.brewed ?? {}));
  const cauldron = cauldronOf(id, context);
  const earlier = Object.entries(cauldron.earlier).filter(([week]) => Number(week) >= weekOf(since));
  return stageOf(cauldron) + sum(earlier.map(([, stage]) => stage));
}

/** How many thirds of this chapter's brew are made. They add up across a Monday, and none counts for two chapters. */
export function brewStageOf(serial: Running, context: Here): number {
  const { chapter } = serial.run;
  const made = chapter ? brewedBy(serial, chapter.since, context) - chapter.brewedBefore : 0;
  return Math.max(0, Math.min(STAGES, Math.floor(made / (serial.address ? 1 : POTIONS_A_STAGE))));
}

export const isOpenOn = ({ items }: Day, stage: number, choice: Choice) =>
  isOpenAtStage(stage, choice) && (!choice.needs || items.includes(choice.needs));

export const chapterOf = ({ run }: Running, story: Story) =>
  story.passages.get(idOf(run.chapter?.part ?? '', story))?.chapter;
