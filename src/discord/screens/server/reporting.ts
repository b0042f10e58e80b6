import { z } from 'zod';
import { type Arguments, actionType } from '../../../engine/core/action.ts';
import { count } from '../../../engine/core/count.ts';
import { plain, shorten } from '../../../engine/core/markdown.ts';
import {
  linesAround,
  partsOf,
  type Reported,
  reportingIn,
  reportLine,
  reportStory,
} from '../../../engine/moderation/reports.ts';
import { NOBODY } from '../../../engine/player.ts';
import type { Reading } from '../../../engine/story/reading.ts';
import { storyOf } from '../../../engine/story/shelf/finding.ts';
import { isDraft, shelfHolding } from '../../../engine/story/shelf/ids.ts';
import { after, showing } from '../../kit/handlers.ts';
import { PLACES } from '../../kit/links.ts';
import { beside, button, lines, phrase, type Scene, type Screen } from '../../kit/screen.ts';
import { panelScreen } from './frame.ts';

const reportView = actionType('report', { story: z.string(), part: count });

const LINES_OFFERED = 15;
const QUOTE_LENGTH = 100;

/** For a page of a story that members wrote. A draft has only the managers for readers. */
export function reportButton({ story, page }: Reading) {
  if (!shelfHolding(story.id) || isDraft(story.id)) return undefined;
  const part = partsOf(story).findIndex(({ id }) => id === page.spot.part);
  return beside(button(phrase('report'), reportView({ story: story.id, part: Math.max(part, 0) }), '🚩'));
}

/** Asks first, since the button is beside a story's choices. A tale has an author for each line, so it asks which. */
function report(scene: Scene, args: Arguments<typeof reportView.fields>): Screen {
  const { t } = scene;
  reportingIn(scene);
  const story = storyOf(args.story, scene.player.id, scene);
  if (story.authorId !== NOBODY) {
    return panelScreen([
      lines(t('report-story', { story: plain(story.name) }), t('report-who-sees')),
      [button(t('report-story.send'), reportStory(args), '🚩', 'danger'), PLACES],
    ]);
  }
  const offered = linesAround(story, args.part, scene).slice(0, LINES_OFFERED);
  return panelScreen([
    lines(
      t(offered.length > 0 ? 'report-lines' : 'report-lines.none'),
      ...offered.map(({ text }, index) => `**${index + 1}.** ${plain(shorten(text, QUOTE_LENGTH))}`),
      offered.length > 0 && t('report-who-sees'),
    ),
    offered.map(({ line }, index) =>
      button(t('report-lines.send', { number: index + 1 }), reportLine({ tale: story.id, line }), '🚩'),
    ),
    [PLACES],
  ]);
}

const reported = ({ t }: Scene, { outcome }: Reported) => panelScreen([t('report-done', { outcome }), [PLACES]]);

const ANYBODY = { forGuests: 'open', access: 'anywhere' } as const;

export const reportingScreens = [
  showing(reportView, report, ANYBODY),
  after(reportStory, reported, ANYBODY),
  after(reportLine, reported, ANYBODY),
];
