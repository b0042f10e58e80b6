import { z } from 'zod';
import type { Translate } from '../../../content/words.ts';
import type { Action } from '../../../engine/core/action.ts';
import { type Arguments, actionType } from '../../../engine/core/action.ts';
import { shorten } from '../../../engine/core/markdown.ts';
import { hostOf } from '../../../engine/gathering/gathering.ts';
import { seenReading } from '../../../engine/story/game.ts';
import type { Role } from '../../../engine/story/graph.ts';
import { idOf } from '../../../engine/story/graph.ts';
import { reread, stepOf } from '../../../engine/story/opening.ts';
import { choiceIn, positionOf, type Reading } from '../../../engine/story/reading.ts';
import { roleOf } from '../../../engine/story/roles.ts';
import { fixedProse } from '../../../engine/story/sheets.ts';
import type { Move } from '../../../engine/story/table.ts';
import { cancel, PLACES, pageField } from '../../kit/links.ts';
import { button, lines, roomLeft, type Scene, type Screen } from '../../kit/screen.ts';
import { excerpt, fitting } from '../../kit/text.ts';
import { rollText } from '../character/sheet.ts';
import { STORY_COLOUR } from './list.ts';

export const soFarView = actionType('soFar', { story: z.string(), page: pageField });

const CHOICES_LISTED = 20;

export const roleText = ({ title, clue, motive }: Role, t: Translate) => t('role-card', { role: title, clue, motive });

function summary(scene: Scene, reading: Reading): Screen['blocks'] {
  const { player, t } = scene;
  const { story, progress, table, choices } = reading;
  const mine = choices[Number(table.gathering.picks[player.id])];
  const role = roleOf(player.id, reading);
  const hasBallot = progress.mode === 'party' || player.id !== table.readerId;
  const own = lines(
    hasBallot && choices.length > 1 && (mine ? t('so-far-vote', { choice: mine.text }) : t('so-far-no-vote')),
    player.id !== table.readerId &&
      t('so-far-attendance', { votes: table.parts[player.id]?.votes ?? 0, decisions: table.decisions }),
  );
  const taken = table.moves.flatMap((move) => {
    const choice = move.offered > 1 && choiceIn(move, move.choice, story);
    return choice ? `- ${excerpt(choice.text, 80)}` : [];
  });
  const head = [t('so-far-title', { story: story.name }), own, role && roleText(role, t)];
  return [
    ...head,
    fitting(roomLeft(head), [
      t(taken.length > 0 ? 'so-far-chosen' : 'so-far-nothing'),
      ...taken.slice(-CHOICES_LISTED),
    ]),
  ];
}

/** A page as the table read it, with what was chosen and rolled. Of an old or an edited one, only its fixed words are known. */
function retold(move: Move, { story, progress }: Reading, t: Translate): Screen['blocks'] {
  const passage = story.passages.get(idOf(move.passage, story));
  if (!passage) return [];
  const { bookmark: _present, ...rest } = progress;
  const then = move.seen && positionOf({ ...rest, ...move.seen, path: [passage.id], ending: null }, story);
  const choice = choiceIn(move, move.choice, story);
  return [
    then?.wording.sheets[then.sheet] || fixedProse(passage, story),
    lines(
      choice?.text && t('story-decided', { by: 'reader', choice: shorten(choice.text, 200) }),
      move.roll && t('story-roll', { roll: rollText(move.roll, t), result: move.roll.won ? 'won' : 'lost' }),
    ),
  ];
}

export const confirmRestartView = actionType('confirmRestart', { story: z.string(), at: z.string() });

export const confirmRestart = ({ ownerId, t }: Scene, args: Arguments<typeof confirmRestartView.fields>): Screen => ({
  colour: STORY_COLOUR,
  audience: 'owner',
  blocks: [
    t('story-restart.question'),
    [
      { ...button(t('story-restart'), reread(args), '🔁', 'danger'), ownerId },
      { ...cancel(soFarView({ story: args.story, page: 0 })), ownerId },
      PLACES,
    ],
  ],
});

/** Page 0 is the player's own part in it. The pages after that are those that have been read, for a latecomer. */
export function soFar(scene: Scene, args: Arguments<typeof soFarView.fields>): Screen {
  const { player, ownerId, t } = scene;
  const reading = seenReading(player, args.story, scene);
  const { story, table } = reading;
  const { moves } = table;
  const page = Math.min(args.page, moves.length);
  const link = (label: string, action: Action, emoji: string) => ({ ...button(label, action, emoji), ownerId });
  const turn = (label: string, to: number, emoji: string) =>
    link(label, soFarView({ story: story.id, page: to }), emoji);
  const move = moves[page - 1];
  const isHost = player.id === hostOf(table.gathering);
  return {
    colour: STORY_COLOUR,
    audience: 'owner',
    blocks: [
      ...(move
        ? [t('so-far-page', { story: story.name, page, pages: moves.length }), ...retold(move, reading, t)]
        : summary(scene, reading)),
      [
        page > 0 && turn(t('link-previous'), page - 1, '◀️'),
        page < moves.length && turn(t(page === 0 ? 'so-far-read' : 'link-more'), page + 1, '▶️'),
      ],
      [
        !move && isHost && link(t('story-restart'), confirmRestartView({ story: story.id, at: stepOf(table) }), '🔁'),
        PLACES,
      ],
    ],
  };
}
