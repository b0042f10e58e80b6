import { oddsOf } from '../../engine/character/dice.ts';
import { nameIn } from '../../engine/scores.ts';
import { type Choice, type Story, textOf } from '../../engine/story/graph.ts';
import { deadlineOf, type Progress } from '../../engine/story/progress.ts';
import { isLocked, type Reading, readingOf, storyBonus } from '../../engine/story/reading.ts';
import { tallyOf } from '../../engine/story/voting.ts';
import { sum } from '../../engine/sum.ts';
import { button, DIVIDER, type Illustration, lines, type Scene, type Screen } from '../screen.ts';
import { bar, countdown, percent, person, plain, plural, shorten } from '../text.ts';
import { rollText, STAT_NAMES } from './character.ts';
import { goodsText, itemName, PLACES } from './parts.ts';
import { endingsFound, STORY_COLOUR, storiesButton } from './story-list.ts';

const LABEL_LENGTH = 36;
const PATH_ROOM = 700;
/** What Discord's 4,000 characters leave once the heading has its share. */
const END_ROOM = 3400;
/** An escaped mark, or words between a pair of marks. As in Discord, a mark with spaces around it is only a mark. */
const EMPHASIS = /\\([*_])|(\*{1,3})([^\s*](?:.*?[^\s\\])??)\2|\b(_{1,3})(.+?)\4\b/g;

/** A button shows no Markdown. */
const withoutEmphasis = (text: string): string =>
  text.replace(EMPHASIS, (_all, mark, _stars, starred, _lines, lined) => mark ?? withoutEmphasis(starred ?? lined));

const DECIDED: Record<NonNullable<Progress['last']>['by'], string> = {
  reader: 'Chosen',
  crowd: 'Chosen with the crowd',
  defiance: 'Chosen in defiance of the crowd',
  majority: 'The party chose',
  'casting-vote': "A tie, settled by the reader's vote",
  chance: 'A tie, settled by chance',
};

function passageBlocks({ player, content, now }: Scene, reading: Reading, text: string): Screen['blocks'] {
  const { story, progress, choices, at } = reading;
  const step = { story: story.id, at };
  const tally = tallyOf(reading);
  const total = sum(tally);
  const entry = (choice: Choice, index: number) =>
    lines(
      `**${index + 1}.** ${choice.text}`,
      choice.needs && `-# ${isLocked(choice, player) ? '🔒 Needs' : '🔓 You have'} ${itemName(choice.needs, content)}`,
      choice.check &&
        `-# ${STAT_NAMES[choice.check.stat]} check, ${percent(oddsOf(storyBonus(player, choice.check.stat), choice.check.difficulty))}`,
      total > 0 && `-# ${bar(tally[index] ?? 0, total, 8)} ${plural(tally[index] ?? 0, 'vote')}`,
    );
  const footer = {
    reader: choices.length > 1 && 'Watching? Press a choice to vote. The reader decides.',
    party: `Everyone votes. The reader can close the vote now, and anyone can ${countdown(deadlineOf(progress, now))}.`,
    private: undefined,
  }[progress.mode];
  return [
    text,
    DIVIDER,
    lines(...choices.map(entry)),
    choices.map((choice, index) =>
      button(
        shorten(`${index + 1}. ${withoutEmphasis(choice.text)}`, LABEL_LENGTH),
        { type: 'choose', ...step, choice: index },
        isLocked(choice, player) ? '🔒' : undefined,
        isLocked(choice, player) ? undefined : 'primary',
      ),
    ),
    lines(
      footer && `-# ${footer}`,
      !player.character && choices.some(({ check }) => check) && '-# A `/character` would add its stat to the roll.',
    ),
    [
      progress.mode === 'party' && button('Close the vote', { type: 'closeVote', ...step }, '🗳️', 'success'),
      storiesButton(progress.mode),
      PLACES,
    ],
  ];
}

/** The whole path if it fits, and otherwise its two ends. */
function pathText(path: string[]): string {
  const joined = (ids: string[]) => ids.map(plain).join(' → ');
  for (let kept = Math.min(path.length, 200); ; kept--) {
    const [head, tail] = [path.slice(0, Math.ceil(kept / 2)), path.slice(path.length - Math.floor(kept / 2))];
    const text =
      kept === path.length ? joined(path) : `${joined(head)} → … ${path.length - kept} more … → ${joined(tail)}`;
    if (text.length <= PATH_ROOM) return text;
  }
}

/** A line for each flag if that fits. Otherwise two lists, of which the true flags have first claim on the room. */
function flagsText(all: string[], set: string[], room: number): string {
  const each = lines(...all.map((flag) => `${set.includes(flag) ? '✅' : '▫️'} ${plain(flag)}: ${set.includes(flag)}`));
  if (each.length <= room) return each;
  const ordered = [...all.filter((flag) => set.includes(flag)), ...all.filter((flag) => !set.includes(flag))];
  for (let kept = all.length; ; kept--) {
    const shown = Object.groupBy(ordered.slice(0, kept), (flag) => String(set.includes(flag)));
    const text = lines(
      shown.true && `✅ true: ${shown.true.map(plain).join(', ')}`,
      shown.false && `▫️ false: ${shown.false.map(plain).join(', ')}`,
      kept < all.length && `… and ${plural(all.length - kept, 'more flag')}`,
    );
    if (text.length <= room || kept === 0) return text;
  }
}

function endBlocks({ content }: Scene, { story, progress, at }: Reading): Screen['blocks'] {
  const { followed, defied, flags } = progress;
  const ending = story.endings.get(progress.ending?.id ?? '');
  const gift = progress.ending?.isNew && goodsText(ending?.reward ?? {}, content);
  const prose = ending && lines(`## ${ending.title}`, textOf(ending, flags));
  const result = lines(
    `**The story is finished.** ${endingsFound(story, progress)}.`,
    gift && `🎁 For finding this ending: ${gift}`,
    followed + defied > 0 && `🗳️ Followed the crowd ${plural(followed, 'time')}, defied it ${plural(defied, 'time')}.`,
  );
  const path = lines('**Your path**', pathText(progress.path));
  const credit = story.credit && `-# ${story.credit}`;
  return [
    prose,
    DIVIDER,
    result,
    path,
    flagsText(story.flags, flags, END_ROOM - lines(prose, result, path, credit).length),
    credit,
    [
      button('Play again', { type: 'reread', story: story.id, at }, '🔁', 'primary'),
      storiesButton(progress.mode),
      PLACES,
    ],
  ];
}

const strandedBlocks = ({ story, progress, at }: Reading): Screen['blocks'] => [
  'This story has been edited, and the passage where you stopped is gone or no longer leads anywhere. The endings that you found are kept.',
  [button('Restart', { type: 'reread', story: story.id, at }, '🔁', 'primary'), storiesButton(progress.mode), PLACES],
];

/** Shows how many ways left each passage, but not where the others lead. */
function pathMap({ story, progress }: Reading): Illustration | undefined {
  const ending = story.endings.get(progress.ending?.id ?? '')?.title;
  if (!ending) return undefined;
  const steps = progress.path.map((id) => ({
    id,
    untaken: Math.max(0, (story.passages.get(id)?.choices.length ?? 0) - 1),
  }));
  return {
    alt: `A map of your ${plural(steps.length, 'step')} through ${story.name}, to the ending ${ending}`,
    of: { kind: 'path', title: story.name, ending, steps },
  };
}

/** Drawn from the save alone, so that whoever's press draws it last draws it right. */
export function storyScreen(scene: Scene, { story }: { story: Story }): Screen {
  const reading = readingOf(scene.player, story);
  const { progress, passage, choices } = reading;
  const roll = progress.last?.roll;
  const heading = lines(
    `-# 📖 **${story.name}** · read by ${person(scene.player.id, nameIn(scene.serverId, scene.player))}`,
    progress.last && `> ${DECIDED[progress.last.by]}: **${progress.last.text}**`,
    roll && `> ${rollText(roll)}: ${roll.won ? 'success!' : 'failure'}`,
  );
  const body = () => {
    if (progress.ending) return endBlocks(scene, reading);
    if (!passage || choices.length === 0) return strandedBlocks(reading);
    return passageBlocks(scene, reading, textOf(passage, progress.flags));
  };
  return {
    colour: STORY_COLOUR,
    picture: pathMap(reading),
    audience: progress.mode === 'private' ? 'owner' : 'crowd',
    blocks: [heading, ...body()],
  };
}
