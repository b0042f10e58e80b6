import { STAGES } from '../../../engine/cauldron/cauldrons.ts';
import { oddsOf } from '../../../engine/character/dice.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { sum } from '../../../engine/core/sum.ts';
import {
  brewStageOf,
  chapterOf,
  decisionOn,
  POTIONS_A_STAGE,
  pagesOn,
  type Today,
} from '../../../engine/serial/pages.ts';
import type { Day, Run } from '../../../engine/serial/serials.ts';
import { partOf, type Story } from '../../../engine/story/graph.ts';
import type { Page } from '../../../engine/story/page.ts';
import { editionOf } from '../../../engine/story/reading.ts';
import { type Choice, isOpenAtStage } from '../../../engine/story/script/steps.ts';
import { wordingOf } from '../../../engine/story/sheets.ts';
import { itemName } from '../../kit/goods.ts';
import { namesIn } from '../../kit/people.ts';
import { details, lines, type Scene } from '../../kit/screen.ts';
import { bar, excerpt, percent } from '../../kit/text.ts';
import { rollText, statName } from '../character/sheet.ts';
import { goalText } from './goal.ts';

const QUOTED = 120;

/** What can be voted for on a page: its choices, or the answers that have been typed to its question. */
export const labelsOn = (day: Day, page: Page, story: Story) =>
  page.question === undefined ? wordingOf(page, story).labels : day.answers.map(({ text }) => plain(text));

/** A day's passages as one text, with any chapter that opens or change that comes to the town on the way. */
export function proseOf(day: Day, story: Story, { t }: Scene): string {
  const pages = pagesOn(day, story);
  const paragraphs = pages.flatMap((page, index) => {
    const { part } = page.spot;
    const [town, chapter] = [partOf(part, story)?.town, story.passages.get(part)?.chapter];
    const isLast = index === pages.length - 1;
    const ending = isLast && page.offers.length === 0 && story.endings.get(part);
    return [
      chapter && `## ${chapter.title}`,
      ending && `## ${ending.title}`,
      // The story's standing is told once, where the day ends.
      ...wordingOf(page, isLast ? story : { ...story, standing: [] }).sheets,
      town && t('serial-town-changed', { change: town.text }),
    ];
  });
  return paragraphs.filter(Boolean).join('\n\n');
}

const errandOn = (day: Day, story: Story) => story.passages.get(decisionOn(day, story).spot.part)?.errand;

/** What a passage's author says happened in it, or else how it begins. */
export function summaryOf(page: Page, story: Story): string {
  const summary = story.passages.get(page.spot.part)?.summary;
  return summary ?? excerpt((wordingOf(page, story).sheets[0] ?? '').replace(/\s+/g, ' '), QUOTED);
}

/** After an edit, a day's votes may no longer be for the choices that stand beside them. */
export const isAsVoted = (day: Day, story: Story) => editionOf(decisionOn(day, story).spot.part, story) === day.edition;

/** A line of what went before, and how the vote went. */
export function previously({ yesterday }: Run, story: Story, scene: Scene): string {
  if (!yesterday) return '';
  const { t } = scene;
  const { taken, votes, roll, isTie, isOverruled } = yesterday;
  const page = decisionOn(yesterday, story);
  const label = isAsVoted(yesterday, story) ? labelsOn(yesterday, page, story)[taken] : undefined;
  // A typed answer is already escaped, which quoting it would undo.
  const choice = label && (page.question === undefined ? excerpt(label, QUOTED) : label);
  const by = isOverruled ? 'overruled' : isTie ? 'chance' : sum(votes) > 1 ? 'votes' : 'alone';
  return lines(
    t('serial-previously', { summary: summaryOf(page, story) }),
    choice && t('serial-chosen', { by, choice, votes: votes[taken] ?? 0, total: sum(votes) }),
    roll && t('story-roll', { roll: rollText(roll, t), result: roll.won ? 'won' : 'lost' }),
  );
}

/** How yesterday's errand went, with the names of those who ran it first. */
export function errandOutcome({ yesterday }: Run, story: Story, scene: Scene): string | undefined {
  const [errand, written] = [yesterday?.errand, yesterday && errandOn(yesterday, story)];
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

/** What today's play can do for the story: its errand, and its chapter's brew. */
export function callsOf({ serial, story }: Today, scene: Scene): string {
  const { t } = scene;
  const { today } = serial.run;
  const [{ errand }, written, chapter] = [today, errandOn(today, story), chapterOf(serial, story)];
  const stage = brewStageOf(serial, scene);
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
  day: Day,
  story: Story,
  stage: number | undefined,
  marked: number | null,
  scene: Scene,
): string {
  const { t } = scene;
  const page = decisionOn(day, story);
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
  const question = wordingOf(page, story).question;
  return lines(
    question !== undefined && t('story-question', { question: question || t('story-question.unsaid') }),
    ...labelsOn(day, page, story).map(entry),
  );
}
