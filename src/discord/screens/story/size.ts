import type { Translate } from '../../../content/words.ts';
import type { StorySize } from '../../../engine/story/library.ts';
import { details } from '../../kit/screen.ts';

/** As "about 15 min · 3 to 8 players", or nothing for a story that was never measured. */
export function sizeText(size: StorySize | null, t: Translate): string | undefined {
  if (!size) return undefined;
  const [least, most] = size.players;
  return details(
    t('story-minutes', { minutes: size.minutes }),
    least === most ? t('story-players', { count: most }) : t('story-players-between', { least, most }),
  );
}
