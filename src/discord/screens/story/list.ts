import type { Arguments } from '../../../engine/core/action.ts';
import type { Story } from '../../../engine/story/graph.ts';
import { read } from '../../../engine/story/opening.ts';
import { type Mode, modeSchema } from '../../../engine/story/progress.ts';
import { endingsFound, progressIn } from '../../../engine/story/reading.ts';
import { PLACES, paged, STORIES, storiesView } from '../../kit/links.ts';
import { beside, button, DIVIDER, details, lines, type Scene, type Screen } from '../../kit/screen.ts';

const STORIES_A_PAGE = 8;

export const STORY_COLOUR = 0xc2185b;

/** From a private reading, the list keeps the next story private too. */
const storiesButton = (mode: Mode) =>
  mode === 'private' ? { ...STORIES, action: storiesView({ mode, page: 0 }) } : STORIES;

/** The ways out of a story, which leave its message where it is. */
export const waysOut = (mode: Mode) => [storiesButton(mode), PLACES].map(beside);

const isUnderWay = ({ player }: Scene, story: Story) => progressIn(player, story)?.ending === null;

export const storyStatus = (scene: Scene, story: Story) =>
  scene.t(isUnderWay(scene, story) ? 'story-under-way' : 'endings-found', endingsFound(scene.player, story));

export function storyList(scene: Scene, { mode, page }: Arguments<typeof storiesView.fields>): Screen {
  const { content, t } = scene;
  const { shown, turn } = paged(content.stories.all, STORIES_A_PAGE, page, (page) => storiesView({ mode, page }));
  const ticked = mode ?? 'reader';
  return {
    colour: STORY_COLOUR,
    audience: mode === 'private' ? 'owner' : undefined,
    blocks: [
      lines(t('stories-title'), t('story-mode.means', { mode: ticked })),
      modeSchema.options.map((each) =>
        button(t('story-mode', { mode: each }), storiesView({ mode: each, page }), each === ticked ? '✅' : undefined),
      ),
      DIVIDER,
      ...shown.map((story) =>
        lines(
          `**${story.name}**`,
          story.blurb,
          `-# ${details(storyStatus(scene, story), story.roles.length > 0 && t('story-has-roles'))}`,
        ),
      ),
      shown.map((story) =>
        button(
          story.name,
          read({ story: story.id, mode: isUnderWay(scene, story) ? mode : ticked }),
          undefined,
          'primary',
        ),
      ),
      [...turn, PLACES],
    ],
  };
}
