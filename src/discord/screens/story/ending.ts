import type { Translate } from '../../../content/words.ts';
import { textOf } from '../../../engine/story/graph.ts';
import { endingsFound, type Reading, reread } from '../../../engine/story/reading.ts';
import { goodsText } from '../../kit/goods.ts';
import { PLACES } from '../../kit/links.ts';
import { button, DIVIDER, type Illustration, lines, type Scene, type Screen } from '../../kit/screen.ts';
import { plain } from '../../kit/text.ts';
import { storiesButton } from './list.ts';

const PATH_ROOM = 700;
/** What Discord's 4,000 characters leave once the heading has its share. */
const END_ROOM = 3400;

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

export function endBlocks(scene: Scene, { story, reader, progress, at }: Reading): Screen['blocks'] {
  const { t } = scene;
  const { followed, defied, flags } = progress;
  const ending = story.endings.get(progress.ending?.id ?? '');
  const gift = progress.ending?.isNew && goodsText(ending?.reward ?? {}, scene);
  const prose = ending && lines(`## ${ending.title}`, textOf(ending, flags));
  const result = lines(
    t('story-finished', endingsFound(reader, story)),
    gift && t('story-gift', { gift }),
    followed + defied > 0 && t('story-crowd', { followed, defied }),
  );
  const path = lines(t('path-title'), pathText(progress.path, t));
  const credit = story.credit && `-# ${story.credit}`;
  return [
    prose,
    DIVIDER,
    result,
    path,
    flagsText(story.flags, flags, END_ROOM - lines(prose, result, path, credit).length, t),
    credit,
    [button(t('story-again'), reread({ story: story.id, at }), '🔁', 'primary'), storiesButton(progress.mode), PLACES],
  ];
}

/** Shows how many ways left each passage, but not where the others lead. */
export function pathMap({ story, progress }: Reading, t: Translate): Illustration | undefined {
  const ending = story.endings.get(progress.ending?.id ?? '')?.title;
  if (!ending) return undefined;
  const steps = progress.path.map((id) => ({
    id,
    untaken: Math.max(0, (story.passages.get(id)?.choices.length ?? 0) - 1),
  }));
  return {
    alt: t('path-map', { count: steps.length, story: story.name, ending }),
    of: { kind: 'path', title: story.name, ending, steps },
  };
}
