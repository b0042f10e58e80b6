import type { Arguments } from '../../../engine/core/action.ts';
import type { Story } from '../../../engine/story/graph.ts';
import { type Mode, modeSchema } from '../../../engine/story/progress.ts';
import { endingsFound, progressIn, read } from '../../../engine/story/reading.ts';
import { PLACES, paged, STORIES, storiesView } from '../../kit/links.ts';
import { button, DIVIDER, lines, type Scene, type Screen } from '../../kit/screen.ts';

const STORIES_A_PAGE = 8;

export const STORY_COLOUR = 0xc2185b;

/** From a private reading, the list keeps the next story private too. */
export const storiesButton = (mode: Mode) =>
  mode === 'private' ? { ...STORIES, action: storiesView({ mode, page: 0 }) } : STORIES;

export function storyStatus({ player, t }: Scene, story: Story): string {
  const progress = progressIn(player, story);
  return t(progress && !progress.ending ? 'story-under-way' : 'endings-found', endingsFound(player, story));
}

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
      ...shown.map((story) => lines(`**${story.name}**`, story.blurb, `-# ${storyStatus(scene, story)}`)),
      shown.map(({ id, name }) => button(name, read({ story: id, mode }), undefined, 'primary')),
      [...turn, PLACES],
    ],
  };
}
