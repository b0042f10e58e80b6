import { z } from 'zod';
import type { Translate } from '../../../content/words.ts';
import { type Arguments, actionType } from '../../../engine/core/action.ts';
import { seenReading } from '../../../engine/story/game.ts';
import type { Role } from '../../../engine/story/graph.ts';
import { reread, stepOf } from '../../../engine/story/opening.ts';
import { choiceIn, type Reading } from '../../../engine/story/reading.ts';
import { roleOf } from '../../../engine/story/roles.ts';
import { fixedProse } from '../../../engine/story/sheets.ts';
import { PLACES, pageField } from '../../kit/links.ts';
import { button, lines, roomLeft, type Scene, type Screen } from '../../kit/screen.ts';
import { excerpt, fitting } from '../../kit/text.ts';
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

/** Page 0 is the player's own part in it. The pages after that are the passages that have been read, for a latecomer. */
export function soFar(scene: Scene, args: Arguments<typeof soFarView.fields>): Screen {
  const { player, ownerId, t } = scene;
  const reading = seenReading(player, args.story, scene);
  const { story, progress, table } = reading;
  const pages = progress.ending ? progress.path : progress.path.slice(0, -1);
  const page = Math.min(args.page, pages.length);
  const turn = (label: string, to: number, emoji: string) => ({
    ...button(label, soFarView({ story: story.id, page: to }), emoji),
    ownerId,
  });
  const passage = story.passages.get(pages[page - 1] ?? '');
  const words = passage && fixedProse(passage, story);
  return {
    colour: STORY_COLOUR,
    audience: 'owner',
    blocks: [
      ...(page === 0
        ? summary(scene, reading)
        : [t('so-far-page', { story: story.name, page, pages: pages.length }), words]),
      [
        page > 0 && turn(t('link-previous'), page - 1, '◀️'),
        page < pages.length && turn(t(page === 0 ? 'so-far-read' : 'link-more'), page + 1, '▶️'),
      ],
      [
        page === 0 &&
          player.id === ownerId &&
          button(t('story-restart'), reread({ story: story.id, at: stepOf(table) }), '🔁', 'danger'),
        PLACES,
      ],
    ],
  };
}
