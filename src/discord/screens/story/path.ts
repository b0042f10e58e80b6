import { z } from 'zod';
import type { Translate } from '../../../content/words.ts';
import { type Arguments, actionType } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { refuse } from '../../../engine/core/refusal.ts';
import { seenReading } from '../../../engine/story/game.ts';
import { isSameStep, storyMovedOn } from '../../../engine/story/opening.ts';
import { choiceIn, type Reading } from '../../../engine/story/reading.ts';
import { PLACES } from '../../kit/links.ts';
import { type Illustration, lines, roomLeft, type Scene, type Screen } from '../../kit/screen.ts';
import { gist, withoutEmphasis } from '../../kit/text.ts';
import { STORY_COLOUR } from './list.ts';

const PATH_ROOM = 700;
const LABEL_LENGTH = 24;

export const pathView = actionType('path', { story: z.string(), at: z.string() });

/** The whole path if it fits, and otherwise its two ends. */
function pathText(path: string[], t: Translate): string {
  const joined = (ids: string[]) => ids.map(plain).join(' → ');
  for (let kept = Math.min(path.length, 200); ; kept--) {
    const [head, tail] = [path.slice(0, Math.ceil(kept / 2)), path.slice(path.length - Math.floor(kept / 2))];
    const text =
      kept === path.length
        ? joined(path)
        : t('path-shortened', { head: joined(head), count: path.length - kept, tail: joined(tail) });
    if (text.length <= PATH_ROOM) return text;
  }
}

/** A line for each flag if that fits. Otherwise two lists, of which the true flags have first claim on the room. */
function flagsText(all: string[], set: string[], room: number, t: Translate): string {
  const each = lines(...all.map((flag) => t(set.includes(flag) ? 'flag-true' : 'flag-false', { flag: plain(flag) })));
  if (each.length <= room) return each;
  const ordered = [...all.filter((flag) => set.includes(flag)), ...all.filter((flag) => !set.includes(flag))];
  for (let kept = all.length; ; kept--) {
    const shown = Object.groupBy(ordered.slice(0, kept), (flag) => String(set.includes(flag)));
    const text = lines(
      shown.true && t('flags-true', { flags: shown.true.map(plain).join(', ') }),
      shown.false && t('flags-false', { flags: shown.false.map(plain).join(', ') }),
      kept < all.length && t('flags-more', { count: all.length - kept }),
    );
    if (text.length <= room || kept === 0) return text;
  }
}

/** The path by passage id, and every flag with its state. */
export function pathAndFlags({ story, progress }: Reading, room: number, t: Translate): string[] {
  const path = lines(t('path-title'), pathText(progress.path, t));
  return [path, flagsText(story.flags, progress.flags, room - path.length, t)];
}

/** Shows what was chosen and how many other ways were on offer, but not where those lead. */
export function pathMap({ story, progress, table }: Reading, t: Translate): Illustration | undefined {
  const ending = withoutEmphasis(story.endings.get(progress.ending ?? '')?.title ?? '');
  if (!ending) return undefined;
  // A move can stay on its passage, and the table may remember fewer moves than the path has steps.
  const length = Math.max(progress.path.length, table.moves.length);
  const steps = Array.from({ length }, (_, index) => {
    const move = table.moves[table.moves.length - length + index];
    const choice = move && move.offered > 1 ? choiceIn(move, move.choice, story) : undefined;
    return { label: gist(choice?.text ?? '', LABEL_LENGTH), untaken: (move?.offered ?? 1) - 1 };
  });
  return {
    alt: t('path-map', { count: steps.length, story: story.name, ending }),
    of: {
      kind: 'path',
      title: withoutEmphasis(story.name),
      ending,
      legend: t('path-map.legend'),
      steps: [...steps, { label: '', untaken: 0 }],
    },
  };
}

export function pathScreen(scene: Scene, args: Arguments<typeof pathView.fields>): Screen {
  const reading = seenReading(scene.player, args.story, scene);
  if (!isSameStep(reading.table, args.at)) refuse(storyMovedOn({ story: null }));
  return {
    colour: STORY_COLOUR,
    audience: 'owner',
    picture: pathMap(reading, scene.t),
    blocks: [...pathAndFlags(reading, roomLeft([]), scene.t), [PLACES]],
  };
}
