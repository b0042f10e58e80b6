import type { Translate } from '../../../content/words.ts';
import { oddsOf } from '../../../engine/character/dice.ts';
import { shorten } from '../../../engine/core/markdown.ts';
import { sum } from '../../../engine/core/sum.ts';
import { pickers } from '../../../engine/gathering/gathering.ts';
import type { Story } from '../../../engine/story/graph.ts';
import { carryOn, takeRole } from '../../../engine/story/joining.ts';
import { holderOf, isLocked, type Party, rollerOf, shortParty, storyBonus } from '../../../engine/story/party.ts';
import { READ_ON, type Reading, tallyOf } from '../../../engine/story/reading.ts';
import type { Choice } from '../../../engine/story/script/steps.ts';
import type { Table } from '../../../engine/story/table.ts';
import { itemName } from '../../kit/goods.ts';
import { nameOf } from '../../kit/people.ts';
import { beside, button, DIVIDER, lines, type Optional, type Scene, type Screen } from '../../kit/screen.ts';
import { bar, countdown, fitting, gist, percent } from '../../kit/text.ts';
import { statName } from '../character/sheet.ts';
import type { Seen } from '../gathering/seen.ts';
import { reportButton } from '../server/reporting.ts';
import { rollerName } from './people.ts';
import { questionBlocks } from './question.ts';
import { soFarView } from './so-far.ts';

const LABEL_LENGTH = 36;
const ROLE_HINT_STEPS = 2;

/** `withNames` is off only where a passage leaves no room for them. */
function choiceLines(scene: Scene, reading: Reading, party: Party, withNames: boolean): string {
  const { t } = scene;
  const tally = tallyOf(reading);
  const total = sum(tally);
  const isNamed = withNames && reading.progress.mode === 'party';
  const needsLine = (id: string) => {
    const [item, holder] = [itemName(id, scene), holderOf(id, party)];
    if (!holder) return t(isNamed ? 'choice-locked.party' : 'choice-locked', { item });
    return isNamed
      ? t('choice-unlocked.party', { item, name: nameOf(holder.id, scene) })
      : t('choice-unlocked', { item });
  };
  const checkLine = ({ stat, difficulty }: NonNullable<Choice['check']>) => {
    const roller = rollerOf(stat, party);
    const odds = { stat: statName(stat, t), percent: percent(oddsOf(storyBonus(roller, stat), difficulty)) };
    return isNamed ? t('choice-check.party', { ...odds, name: rollerName(roller.id, scene) }) : t('choice-check', odds);
  };
  const entry = ({ text, needs, check }: Choice, index: number) => {
    const votes = tally[index] ?? 0;
    return lines(
      `**${index + 1}.** ${text}`,
      needs && needsLine(needs),
      check && checkLine(check),
      total > 0 && t('choice-votes', { bar: bar(votes, total, 8), votes }),
    );
  };
  return lines(...reading.choices.map(entry));
}

/** What to do here, the most needed first. */
function hints(scene: Scene, reading: Reading, party: Party): Optional<string>[] {
  const { t } = scene;
  const {
    story,
    progress: { mode, path },
    choices,
  } = reading;
  const { closesAt } = reading.table.gathering;
  const hasBallot = choices.length > 1;
  const ballotHint = t(reading.table.gathering.expected.length > 0 ? 'story-party.regulars' : 'story-party', {
    seconds: scene.tuning.voteMs / 1000,
  });
  return [
    closesAt !== null && t('story-closing', { when: countdown(closesAt) }),
    closesAt === null && mode === 'party' && choices.length > 0 && (hasBallot ? ballotHint : t('story-turn-page')),
    mode === 'reader' && hasBallot && t('story-watching'),
    story.roles.length > 0 &&
      path.length <= ROLE_HINT_STEPS &&
      t(reading.table.readerId ? 'story-roles-hint' : 'story-roles-hint.dealt'),
    !party.some(({ character }) => character) && choices.some(({ check }) => check) && t('story-no-character'),
  ];
}

export function passageBlocks(seen: Seen<Table>, reading: Reading, text: string, room: number): Screen['blocks'] {
  const { scene, move } = seen;
  const { t } = scene;
  const { story, progress, table, wording, sheet, choices } = reading;
  const { mode } = progress;
  const party = shortParty(reading, scene.records);

  const named = choiceLines(scene, reading, party, true);
  const numbered = text.length + named.length <= room ? named : choiceLines(scene, reading, party, false);
  const choiceButton = (choice: Choice, index: number) =>
    move(
      shorten(gist(`${index + 1}. ${choice.text}`, LABEL_LENGTH), LABEL_LENGTH),
      index,
      isLocked(choice, party) ? '🔒' : undefined,
      isLocked(choice, party) ? undefined : 'primary',
    );
  const [list, buttons] =
    choices[0] === READ_ON
      ? [
          t('story-sheet', { sheet: sheet + 1, sheets: wording.sheets.length }),
          [move(t('story-read-on'), 0, '▶️', 'primary')],
        ]
      : wording.question === undefined
        ? [numbered, choices.map(choiceButton)]
        : questionBlocks(seen, reading);
  const hasVotes = mode === 'party' && pickers(table.gathering).length > 0;
  return [
    text,
    DIVIDER,
    list,
    buttons,
    fitting(room - text.length - list.length, hints(scene, reading, party)),
    [
      story.roles.length > 0 && roleButton(story, t),
      beside(button(t('so-far-open'), soFarView({ story: story.id, page: 0 }), '📜')),
      hasVotes && move(t('story-close-vote'), 'close', '🗳️'),
      table.readerId !== null &&
        (table.gathering.seats.length > 1 || table.carriedOnAs !== null) &&
        mode !== 'private' &&
        beside(button(t('story-carry-on'), carryOn({ story: story.id }), '👥')),
      reportButton(reading),
    ],
  ];
}

export const roleButton = ({ id }: Story, t: Translate) =>
  beside(button(t('role-take'), takeRole({ story: id }), '🎭', 'success'));
