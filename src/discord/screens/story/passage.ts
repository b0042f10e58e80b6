import { oddsOf } from '../../../engine/character/dice.ts';
import { sum } from '../../../engine/core/sum.ts';
import type { Choice } from '../../../engine/story/graph.ts';
import { deadlineOf } from '../../../engine/story/progress.ts';
import { isLocked, type Reading, storyBonus } from '../../../engine/story/reading.ts';
import { choose, closeVote, tallyOf } from '../../../engine/story/voting.ts';
import { itemName } from '../../kit/goods.ts';
import { PLACES } from '../../kit/links.ts';
import { button, DIVIDER, lines, type Scene, type Screen } from '../../kit/screen.ts';
import { bar, countdown, percent, shorten } from '../../kit/text.ts';
import { statName } from '../character/sheet.ts';
import { storiesButton } from './list.ts';

const LABEL_LENGTH = 36;
/** An escaped mark, or words between a pair of marks. As in Discord, a mark with spaces around it is only a mark. */
const EMPHASIS = /\\([*_])|(\*{1,3})([^\s*](?:.*?[^\s\\])??)\2|\b(_{1,3})(.+?)\4\b/g;

/** A button shows no Markdown. */
const withoutEmphasis = (text: string): string =>
  text.replace(EMPHASIS, (_all, mark, _stars, starred, _lines, lined) => mark ?? withoutEmphasis(starred ?? lined));

export function passageBlocks(scene: Scene, reading: Reading, text: string): Screen['blocks'] {
  const { now, t } = scene;
  const { story, reader, progress, choices, at } = reading;
  const step = { story: story.id, at };
  const tally = tallyOf(reading);
  const total = sum(tally);
  const entry = (choice: Choice, index: number) => {
    const { needs, check } = choice;
    const votes = tally[index] ?? 0;
    return lines(
      `**${index + 1}.** ${choice.text}`,
      needs && t(isLocked(choice, reader) ? 'choice-locked' : 'choice-unlocked', { item: itemName(needs, scene) }),
      check &&
        t('choice-check', {
          stat: statName(check.stat, t),
          percent: percent(oddsOf(storyBonus(reader, check.stat), check.difficulty)),
        }),
      total > 0 && t('choice-votes', { bar: bar(votes, total, 8), votes }),
    );
  };
  return [
    text,
    DIVIDER,
    lines(...choices.map(entry)),
    choices.map((choice, index) =>
      button(
        shorten(`${index + 1}. ${withoutEmphasis(choice.text)}`, LABEL_LENGTH),
        choose({ ...step, choice: index }),
        isLocked(choice, reader) ? '🔒' : undefined,
        isLocked(choice, reader) ? undefined : 'primary',
      ),
    ),
    lines(
      progress.mode === 'reader' && choices.length > 1 && t('story-watching'),
      progress.mode === 'party' && t('story-party', { when: countdown(deadlineOf(progress, now)) }),
      !reader.character && choices.some(({ check }) => check) && t('story-no-character'),
    ),
    [
      progress.mode === 'party' && button(t('story-close-vote'), closeVote(step), '🗳️', 'success'),
      storiesButton(progress.mode),
      PLACES,
    ],
  ];
}
