import { STAGES } from '../../../engine/cauldron/cauldrons.ts';
import { oddsOf } from '../../../engine/character/dice.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { sum } from '../../../engine/core/sum.ts';
import { chapterOf, decisionOn, POTIONS_A_STAGE, pageOn, type Today } from '../../../engine/serial/pages.ts';
import type { Day, Run } from '../../../engine/serial/serials.ts';
import { type Ending, partOf, type Story } from '../../../engine/story/graph.ts';
import { oncePerStory } from '../../../engine/story/once-per-story.ts';
import type { Page } from '../../../engine/story/page.ts';
import { editionOf } from '../../../engine/story/reading.ts';
import { type Choice, isOpenAtStage } from '../../../engine/story/script/steps.ts';
import { type Wording, wordingOf } from '../../../engine/story/sheets.ts';
import { itemName } from '../../kit/goods.ts';
import { namesIn } from '../../kit/people.ts';
import { details, lines, type Scene } from '../../kit/screen.ts';
import { bar, excerpt, percent } from '../../kit/text.ts';
import { rollText, statName } from '../character/sheet.ts';
import { goalText } from './goal.ts';

const QUOTED = 120;

/** A day with the passage that has its decision, played and put into words once for all that a screen says of it. */
export interface WordedDay<Each extends Day = Day> {
  day: Each;
  story: Story;
  page: Page;
  wording: Wording;
  /** What can be voted for: its choices, or the answers that have been typed to its question. */
  labels: string[];
}

const wordingAtEnd = oncePerStory(wordingOf);
/** The story's standing is told once, where the day ends. */
const wordingOnTheWay = oncePerStory((page: Page, story) => wordingOf(page, { ...story, standing: [] }));

export function worded<Each extends Day>(day: Each, story: Story, page = decisionOn(day, story)): WordedDay<Each> {
  const wording = wordingAtEnd(page, story);
  const labels = page.question === undefined ? wording.labels : day.answers.map(({ text }) => plain(text));
  return { day, story, page, wording, labels };
}

type Yesterday = WordedDay<NonNullable<Run['yesterday']>>;

export function bothDays({ serial: { run }, story, page }: Today) {
  return { today: worded(run.today, story, page), yesterday: run.yesterday && worded(run.yesterday, story) };
}

/** A day's passages as one text, with any chapter that opens or change that comes to the town on the way. */
export function proseOf({ day, story, page, wording }: WordedDay, { t }: Scene): string {
  function paragraphsOf({ spot: { part } }: Page, { sheets }: Wording, ending?: Ending) {
    const [town, chapter] = [partOf(part, story)?.town, story.passages.get(part)?.chapter];
    return [
      chapter && `## ${chapter.title}`,
      ending && `## ${ending.title}`,
      ...sheets,
      town && t('serial-town-changed', { change: town.text }),
    ];
  }
  const earlier = day.spots.slice(0, -1).map((spot) => pageOn(spot, story));
  const paragraphs = [
    ...earlier.flatMap((each) => paragraphsOf(each, wordingOnTheWay(each, story))),
    ...paragraphsOf(page, wording, page.offers.length === 0 ? story.endings.get(page.spot.part) : undefined),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

const passageOf = ({ page, story }: WordedDay) => story.passages.get(page.spot.part);

/** What a passage's author says happened in it, or else how it begins. */
const summaryOf = (day: WordedDay) =>
  passageOf(day)?.summary ?? excerpt((day.wording.sheets[0] ?? '').replace(/\s+/g, ' '), QUOTED);

/** After an edit, a day's votes may no longer be for the choices that stand beside them. */
export const isAsVoted = ({ day, page, story }: WordedDay) => editionOf(page.spot.part, story) === day.edition;

/** A line of what went before, and how the vote went. */
export function previously(yesterday: Yesterday, { t }: Scene): string {
  const { taken, votes, roll, isTie, isOverruled } = yesterday.day;
  const label = isAsVoted(yesterday) ? yesterday.labels[taken] : undefined;
  // A typed answer is already escaped, which quoting it would undo.
  const choice = label && (yesterday.page.question === undefined ? excerpt(label, QUOTED) : label);
  const by = isOverruled ? 'overruled' : isTie ? 'chance' : sum(votes) > 1 ? 'votes' : 'alone';
  return lines(
    t('serial-previously', { summary: summaryOf(yesterday) }),
    choice && t('serial-chosen', { by, choice, votes: votes[taken] ?? 0, total: sum(votes) }),
    roll && t('story-roll', { roll: rollText(roll, t), result: roll.won ? 'won' : 'lost' }),
  );
}

/** How yesterday's errand went, with the names of those who ran it first. */
function errandOutcome(yesterday: Yesterday, scene: Scene): string | undefined {
  const [errand, written] = [yesterday.day.errand, passageOf(yesterday)?.errand];
  if (!errand || !written) return undefined;
  const { found, needed, finders } = errand;
  if (found < needed) return written.lost;
  const others = found - finders.length;
  const names = [
    ...finders.map(namesIn(scene, finders)),
    ...(others > 0 ? [scene.t('serial-others', { count: others, named: finders.length })] : []),
  ];
  return written.won.replaceAll('{who}', () => new Intl.ListFormat(scene.t.locale).format(names));
}

export const wholeTextOf = ({ today, yesterday }: ReturnType<typeof bothDays>, scene: Scene) =>
  [yesterday && errandOutcome(yesterday, scene), proseOf(today, scene)].filter(Boolean).join('\n\n');

/** What today's play can do for the story: its errand, and its chapter's brew. */
export function callsOf({ serial, story, page }: Today, stage: number, scene: Scene): string {
  const { t } = scene;
  const { errand } = serial.run.today;
  const [written, chapter] = [story.passages.get(page.spot.part)?.errand, chapterOf(serial, story)];
  const brew = chapter && {
    brew: chapter.brew.name,
    bar: bar(stage, STAGES, STAGES * 2),
    stage,
    potions: POTIONS_A_STAGE,
  };
  return lines(
    errand && written && t('errand', { text: written.text }),
    errand &&
      written &&
      `-# ${details(goalText(errand.goal, scene), t('errand-count', { found: errand.found, needed: errand.needed, left: errand.needed - errand.found }))}`,
    brew && t(serial.address ? 'serial-brew' : 'serial-brew.alone', brew),
  );
}

/** `marked` is the reader's own vote or, once it has closed, the winner. */
export function ballotOf(
  { day, page, wording, labels }: WordedDay,
  stage: number | undefined,
  marked: number | null,
  scene: Scene,
): string {
  const { t } = scene;
  const total = sum(day.votes);
  const terms = (choice: Choice) => {
    const { needs, check, cauldron } = choice;
    if (stage === undefined) return undefined;
    const lock = isOpenAtStage(stage, choice) ? '🔓' : '🔒';
    return lines(
      cauldron &&
        (cauldron.from > 0
          ? t('serial-gate', { lock, stage: cauldron.from })
          : t('serial-gate.below', { lock, stage: cauldron.below })),
      needs &&
        t(day.items.includes(needs) ? 'serial-gate.item-held' : 'choice-locked.party', {
          item: itemName(needs, scene),
        }),
      check &&
        t('choice-check', {
          stat: statName(check.stat, t),
          percent: percent(oddsOf(day.stats[check.stat] ?? 0, check.difficulty)),
        }),
    );
  };
  const entry = (label: string, index: number) => {
    const [votes, choice] = [day.votes[index] ?? 0, page.question === undefined && page.offers[index]?.choice];
    return lines(
      `**${index + 1}.** ${label}${index === marked ? ' ✅' : ''}`,
      choice && terms(choice),
      total > Number(marked !== null) && t('choice-votes', { bar: bar(votes, total, 8), votes }),
    );
  };
  const { question } = wording;
  return lines(
    question !== undefined && t('story-question', { question: question || t('story-question.unsaid') }),
    ...labels.map(entry),
  );
}
