import { own } from '../../engine/player.ts';
import type { Story } from '../../engine/story/graph.ts';
import { type Mode, type Progress, respelt } from '../../engine/story/progress.ts';
import type { View } from '../actions.ts';
import { button, DIVIDER, lines, type Scene, type Screen } from '../screen.ts';
import { plural } from '../text.ts';
import { PLACES, paged } from './parts.ts';

const STORIES_A_PAGE = 8;

export const STORY_COLOUR = 0xc2185b;
/** From a private reading, the list keeps the next story private too. */
export const storiesButton = (mode?: Mode) =>
  button('Stories', { type: 'stories', mode: mode === 'private' ? mode : null, page: 0 }, '📖');
export const STORIES = storiesButton();

export function endingsFound(story: Story, progress: Progress | undefined): string {
  const found = progress ? respelt(progress, story).found.filter((id) => story.endings.has(id)) : [];
  return `${found.length} of ${plural(story.endings.size, 'ending')} found`;
}

export function storyStatus({ player }: Scene, story: Story): string {
  const progress = own(player.stories, story.id);
  return `${progress && !progress.ending ? 'under way, ' : ''}${endingsFound(story, progress)}`;
}

export function storyList(scene: Scene, { mode, page }: Omit<View<'stories'>, 'type'>): Screen {
  const open = (mode: View<'stories'>['mode'], page: number) => ({ type: 'stories', mode, page }) as const;
  const { shown, turn } = paged(scene.content.stories.all, STORIES_A_PAGE, page, (page) => open(mode, page));
  const modes = [
    {
      id: 'reader',
      label: 'Friends advise',
      means: 'Friends vote, and you decide. A story under way keeps its mode unless you pick one.',
    },
    { id: 'party', label: 'Majority decides', means: 'Everyone votes, and the majority decides.' },
    { id: 'private', label: 'Read alone', means: 'Only you see the story.' },
  ] as const;
  return {
    colour: STORY_COLOUR,
    audience: mode === 'private' ? 'owner' : undefined,
    blocks: [
      lines('## 📖 Stories', `-# ${modes.find(({ id }) => id === (mode ?? 'reader'))?.means}`),
      modes.map(({ id, label }) => button(label, open(id, page), id === (mode ?? 'reader') ? '✅' : undefined)),
      DIVIDER,
      ...shown.map((story) => lines(`**${story.name}**`, story.blurb, `-# ${storyStatus(scene, story)}`)),
      shown.map(({ id, name }) => button(name, { type: 'read', story: id, mode }, undefined, 'primary')),
      [...turn, PLACES],
    ],
  };
}
