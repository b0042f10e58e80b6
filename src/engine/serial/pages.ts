import { cauldronOf, STAGES, stageOf } from '../cauldron/cauldrons.ts';
import { weekOf } from '../core/calendar.ts';
import type { Context } from '../core/rule.ts';
import { sum } from '../core/sum.ts';
import { NOBODY } from '../player.ts';
import { players } from '../saves/players.ts';
import { idOf, type Story } from '../story/graph.ts';
import { type Page, pageAt, type Spot } from '../story/page.ts';
import { editionOf } from '../story/reading.ts';
import { type Choice, isOpenAtStage } from '../story/script/steps.ts';
import { storyOf } from '../story/shelf/finding.ts';
import type { Day, Running } from './serials.ts';
import { loneReaderOf, withToday } from './serials.ts';

type Here = Omit<Context, 'random'>;

/** A lone reader has no cauldron, so each of this many potions that they craft is a third of their brew. */
export const POTIONS_A_STAGE = 2;

export const NO_BALLOT = { votes: [], answers: [], items: [], stats: {} };

/** A day's passages as the story now has them. */
export const pagesOn = ({ spots }: Day, story: Story): Page[] => spots.map((spot) => pageOn(spot, story));
const pageOn = (spot: Spot, story: Story) => pageAt(story, { ...spot, part: idOf(spot.part, story) });

export const decisionOn = ({ spots }: Day, story: Story) => pageOn(spots.at(-1) as Spot, story);

export interface Today {
  serial: Running;
  story: Story;
  /** The passage that has the decision. */
  page: Page;
}

/** Refuses if the story is gone. If its choices have been edited, the vote starts again. */
export function todayIn(stored: Running, context: Here): Today {
  const { run, id, address } = stored;
  const story = storyOf(run.story, NOBODY, { ...context, serverId: address ? id : undefined });
  const page = decisionOn(run.today, story);
  const edition = editionOf(page.spot.part, story);
  if (edition === run.today.edition) return { serial: stored, story, page };
  return { serial: withToday(stored, { ...NO_BALLOT, edition, round: run.today.round + 1 }), story, page };
}

export function potionsBrewedIn(id: string, { records }: Here): number {
  const readerId = loneReaderOf(id);
  return sum(Object.values(records.getReadable(players, readerId ? [readerId] : [])[0]?.brewed ?? {}));
}

/** How many thirds of this chapter's brew are made. The cauldron empties each Monday, so its best week counts. */
export function brewStageOf({ id, address, run: { chapter } }: Running, context: Here): number {
  if (!chapter) return 0;
  const potions = potionsBrewedIn(id, context) - chapter.potions;
  if (!address) return Math.max(0, Math.min(STAGES, Math.floor(potions / POTIONS_A_STAGE)));
  const cauldron = cauldronOf(id, context);
  const earlier = Object.entries(cauldron.earlier).filter(([week]) => Number(week) >= weekOf(chapter.since));
  return Math.max(stageOf(cauldron), ...earlier.map(([, stage]) => stage));
}

export const isOpenOn = ({ items }: Day, stage: number, choice: Choice) =>
  isOpenAtStage(stage, choice) && (!choice.needs || items.includes(choice.needs));

export const chapterOf = ({ run }: Running, story: Story) =>
  story.passages.get(idOf(run.chapter?.part ?? '', story))?.chapter;
