import { z } from 'zod';
import { type Arguments, actionType } from '../../../engine/core/action.ts';
import { count } from '../../../engine/core/count.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { partsOf, type Reported, reportingIn, reportLine, reportStory } from '../../../engine/moderation/reports.ts';
import { NOBODY } from '../../../engine/player.ts';
import type { Reading } from '../../../engine/story/reading.ts';
import { storyOf } from '../../../engine/story/shelf/finding.ts';
import { isDraft, shelfHolding } from '../../../engine/story/shelf/ids.ts';
import { linesAround, type NumberedLine } from '../../../engine/tale/moderating.ts';
import { after, showing } from '../../kit/handlers.ts';
import { PLACES } from '../../kit/links.ts';
import { beside, button, lines, phrase, type Scene, type Screen } from '../../kit/screen.ts';
import { panelScreen } from './frame.ts';

const reportView = actionType('report', { story: z.string(), part: count });

/** For a page of a story that members wrote. A draft has only the managers for readers. */
export function reportButton({ story, page }: Pick<Reading, 'story' | 'page'>) {
  if (!shelfHolding(story.id) || isDraft(story.id)) return undefined;
  const part = partsOf(story).findIndex(({ id }) => id === page.spot.part);
  return beside(button(phrase('report'), reportView({ story: story.id, part: Math.max(part, 0) }), '🚩'));
}

export function lineChooser(tale: string, offered: NumberedLine[], { t }: Scene): Screen {
  const options = offered.map(({ line, text }) => button(text, reportLine({ tale, line })));
  return panelScreen([
    options.length > 0 ? lines(t('report-lines'), t('report-who-sees')) : t('report-lines.none'),
    { menu: t('report-lines.pick'), options },
    [PLACES],
  ]);
}

/** Asks first, since the button is beside a story's choices. A tale has an author for each line, so it asks which. */
function report(scene: Scene, args: Arguments<typeof reportView.fields>): Screen {
  const { t } = scene;
  reportingIn(scene);
  const story = storyOf(args.story, scene.player.id, scene);
  if (story.authorId === NOBODY)
    return lineChooser(
      story.id,
      linesAround({ tale: story.id, line: Number(partsOf(story)[args.part]?.id) }, scene),
      scene,
    );
  return panelScreen([
    lines(t('report-story', { story: plain(story.name) }), t('report-who-sees')),
    [button(t('report-story.send'), reportStory(args), '🚩', 'danger'), PLACES],
  ]);
}

const reported = ({ t }: Scene, { outcome }: Reported) => panelScreen([t('report-done', { outcome }), [PLACES]]);

export const ANYBODY = { forGuests: 'open', access: 'anywhere' } as const;

export const reportingScreens = [
  showing(reportView, report, ANYBODY),
  after(reportStory, reported, ANYBODY),
  after(reportLine, reported, ANYBODY),
];
