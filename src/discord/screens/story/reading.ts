import { playerOf } from '../../../engine/saves/players.ts';
import { type Story, textOf } from '../../../engine/story/graph.ts';
import { lastChoice, privateStory, read, readingOf, reread } from '../../../engine/story/reading.ts';
import { choiceLocked, choose, closeVote, voteOpen } from '../../../engine/story/voting.ts';
import { itemName } from '../../kit/goods.ts';
import { after, explaining, showing } from '../../kit/handlers.ts';
import { PLACES, STORIES, storiesView, tripsFor } from '../../kit/links.ts';
import { nameOf } from '../../kit/people.ts';
import { refusalScreen, withWays } from '../../kit/refusals.ts';
import { button, lines, type Scene, type Screen } from '../../kit/screen.ts';
import { countdown } from '../../kit/text.ts';
import { rollText } from '../character/sheet.ts';
import { endBlocks, pathMap } from './ending.ts';
import { STORY_COLOUR, storiesButton, storyList } from './list.ts';
import { passageBlocks } from './passage.ts';

/** Drawn from the records alone, so that whoever's press draws it last draws it right. */
function storyScreen(scene: Scene, { story }: { story: Story }): Screen {
  const { ownerId, records, t } = scene;
  const reading = readingOf(playerOf(ownerId, scene), story, records);
  const { progress, passage, choices, at } = reading;
  const { last, mode } = progress;
  const choice = lastChoice(reading);
  const heading = lines(
    t('story-heading', { story: story.name, reader: nameOf(ownerId, scene) }),
    last && choice && t('story-decided', { by: last.by, choice: choice.text }),
    last?.roll && t(last.roll.won ? 'story-roll-won' : 'story-roll-lost', { roll: rollText(last.roll, t) }),
  );
  const body = () => {
    if (progress.ending) return endBlocks(scene, reading);
    if (passage && choices.length > 0) return passageBlocks(scene, reading, textOf(passage, progress.flags));
    return [
      t('story-stranded'),
      [button(t('story-restart'), reread({ story: story.id, at }), '🔁', 'primary'), storiesButton(mode), PLACES],
    ];
  };
  return {
    colour: STORY_COLOUR,
    picture: pathMap(reading, t),
    audience: mode === 'private' ? 'owner' : 'crowd',
    ownerId,
    blocks: [heading, ...body()],
  };
}

export const storyScreens = [
  showing(storiesView, storyList),
  after(
    read,
    (scene, { story, mode = null }) => (story ? storyScreen(scene, { story }) : storyList(scene, { mode, page: 0 })),
    { forGuests: STORIES.action },
  ),
  after(reread, storyScreen, { forGuests: STORIES.action }),
  after(choose, storyScreen, { forGuests: 'open' }),
  after(closeVote, storyScreen, { forGuests: 'open' }),
  withWays(privateStory, STORIES),
  explaining(choiceLocked, (scene, { item, story }) => {
    const { content, t } = scene;
    const values = { item: itemName(item, scene) };
    if (story === null) return refusalScreen(t('refusal-choice-locked.guest', values));
    return refusalScreen(
      t('refusal-choice-locked', values),
      ...tripsFor([item], content),
      button(t('story-back'), read({ story, mode: null }), '📖'),
    );
  }),
  explaining(voteOpen, ({ t }, { until }) => refusalScreen(t('refusal-vote-open', { when: countdown(until) }))),
];
