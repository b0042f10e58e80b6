import type { Translate } from '../../../content/words.ts';
import { plain, shorten } from '../../../engine/core/markdown.ts';
import { answer } from '../../../engine/story/answering.ts';
import { partOf } from '../../../engine/story/graph.ts';
import { tooManyPlaces } from '../../../engine/story/making-room.ts';
import type { StoryEvent } from '../../../engine/story/moving.ts';
import { bringDown, read, readInstead, reread, storyMovedOn } from '../../../engine/story/opening.ts';
import { closingTime, lastChoice, pressedReading, privateStory, type Reading } from '../../../engine/story/reading.ts';
import { takeRole } from '../../../engine/story/roles.ts';
import { SHEET_LENGTH } from '../../../engine/story/sheets.ts';
import { choiceLocked, choose, closeVote, voteOpen } from '../../../engine/story/voting.ts';
import { atGathering, linkTo, panelOf, withPointer } from '../../kit/gatherings.ts';
import { itemName } from '../../kit/goods.ts';
import { after, explaining, showing } from '../../kit/handlers.ts';
import { inCommon } from '../../kit/languages.ts';
import { PLACES, STORIES, storiesView, tripsFor } from '../../kit/links.ts';
import { refusalScreen, withWays } from '../../kit/refusals.ts';
import { beside, button, type Illustration, lines, roomLeft, type Scene, type Screen } from '../../kit/screen.ts';
import { countdown, fitting } from '../../kit/text.ts';
import { rollText } from '../character/sheet.ts';
import { endBlocks } from './ending.ts';
import { STORY_COLOUR, storiesHere, storyList, waysOut } from './list.ts';
import { bringDownButton, passageBlocks } from './passage.ts';
import { pathMap, pathScreen, pathView } from './path.ts';
import { listPeople, nameAt, rollerName } from './people.ts';
import { storyPicture } from './picture.ts';
import { questionScreens } from './question.ts';
import { roleText, soFar, soFarView } from './so-far.ts';

const LATE_NAMED = 3;

/** It never takes the room of a full sheet. */
function heading(scene: Scene, reading: Reading): string {
  const { t } = scene;
  const {
    story,
    reader,
    progress: { last, mode },
    table: { news },
  } = reading;
  const choice = lastChoice(reading);
  const rolled = last?.roll && { roll: rollText(last.roll, t), result: last.roll.won ? 'won' : 'lost' };
  const name = mode === 'party' && news.rollerId && rollerName(news.rollerId, reading, scene);
  return fitting(roomLeft([]) - SHEET_LENGTH, [
    t('story-heading', { story: story.name, reader: nameAt(reader.id, reading, scene) }),
    last && choice?.text && t('story-decided', { by: last.by, choice: shorten(choice.text, 200) }),
    rolled && (name ? t('story-roll.party', { ...rolled, name }) : t('story-roll', rolled)),
    news.lacked && t('story-lacked', { item: itemName(news.lacked, scene) }),
    news.late.length > 0 && t('story-late', { names: listPeople(news.late, LATE_NAMED, reading, scene) }),
  ]);
}

function body(scene: Scene, reading: Reading, room: number): Screen['blocks'] {
  const { t } = scene;
  const { story, progress, page, wording, sheet, choices, at } = reading;
  const text = wording.sheets[sheet] ?? '';
  if (progress.ending) return endBlocks(scene, reading, room);
  if (choices.length > 0 || page.question !== undefined) return passageBlocks(scene, reading, text, room);
  const isGone = !partOf(page.spot.part, story);
  return [
    text,
    isGone ? t('story-stranded') : t(page.isCutShort || page.jump ? 'story-cut-short' : 'story-dead-end'),
    [button(t('story-restart'), reread({ story: story.id, at }), '🔁', 'primary'), ...waysOut(progress.mode)],
  ];
}

/** An ending without a picture of its own shows the path that led to it. */
function pictureOf(scene: Scene, reading: Reading): Illustration | undefined {
  const part = partOf(reading.page.spot.part, reading.story);
  return storyPicture(part?.picture, scene) ?? pathMap(reading, scene.t);
}

/** Drawn from the records alone, so that whoever's press draws it last draws it right. */
function liveScreen(scene: Scene, reading: Reading): Screen {
  const { story, reader, progress, table, at } = reading;
  const { panel } = table.gathering;
  const top = heading(scene, reading);
  const closesAt = closingTime(reading, scene);
  const deadline =
    closesAt === undefined
      ? undefined
      : { at: closesAt, action: closeVote({ story: story.id, at, panel, due: closesAt }) };
  return {
    colour: STORY_COLOUR,
    picture: pictureOf(scene, reading),
    ownerId: reader.id,
    blocks: [top, ...body(scene, reading, roomLeft([top]))],
    ...(progress.mode === 'private'
      ? { audience: 'owner' }
      : { audience: 'crowd', gathering: { ...panelOf(table, panel), deadline } }),
  };
}

/** What is left on a message that is no longer the live one. That may be in another server, so it names nobody. */
function pointer(scene: Scene, reading: Reading, panel: number): Screen {
  const { t } = scene;
  const { story, reader, progress, table } = reading;
  const isPrivate = progress.mode === 'private';
  const link = !isPrivate && linkTo(table.gathering, scene);
  return {
    colour: STORY_COLOUR,
    audience: 'unchanged',
    ownerId: reader.id,
    gathering: panelOf(table, panel),
    blocks: [
      lines(
        `-# 📖 **${story.name}**`,
        isPrivate ? t('story-moved.private') : t(panel < table.firstPanel ? 'story-moved.restarted' : 'story-moved'),
        link && t('story-moved.link', { link }),
      ),
      [!isPrivate && bringDownButton(story, t), beside(PLACES)],
    ],
  };
}

function storyScreen(scene: Scene, { story, oldPanel }: StoryEvent): Screen {
  const reading = pressedReading(scene.player, story.id, scene);
  // The same reading has other words in another language.
  const shared = (draw: (scene: Scene, reading: Reading) => Screen) =>
    inCommon(atGathering(reading.table.gathering, scene), ({ t, content }) => {
      const there = { ...scene, t, content };
      return draw(there, content === scene.content ? reading : pressedReading(scene.player, story.id, there));
    });
  const live = reading.progress.mode === 'private' ? liveScreen(scene, reading) : shared(liveScreen);
  return withPointer(live, oldPanel, (panel) => shared((there, theirs) => pointer(there, theirs, panel)));
}

const backButton = (story: string, t: Translate) => button(t('story-back'), read({ story, mode: null }), '📖');

export const storyScreens = [
  showing(storiesView, storyList),
  showing(soFarView, soFar, { forGuests: 'open' }),
  showing(pathView, pathScreen, { forGuests: 'open' }),
  after(
    read,
    (scene, event) => ('story' in event ? storyScreen(scene, event) : storyList(scene, { ...event, page: 0 })),
    { forGuests: STORIES.action },
  ),
  after(readInstead, storyScreen, { forGuests: STORIES.action }),
  after(reread, storyScreen, { forGuests: STORIES.action }),
  after(bringDown, storyScreen, { forGuests: 'open' }),
  after(choose, storyScreen, { forGuests: 'open' }),
  after(closeVote, storyScreen, { forGuests: 'open' }),
  after(answer, storyScreen),
  ...questionScreens,
  after(
    takeRole,
    ({ t }, { role }) => ({
      colour: STORY_COLOUR,
      audience: 'owner',
      blocks: [roleText(role, t), t('role-advice'), [PLACES]],
    }),
    { forGuests: 'open' },
  ),
  withWays(privateStory, STORIES),
  explaining(storyMovedOn, ({ t }, { story }) =>
    refusalScreen(t('refusal-story-moved-on'), story !== null && backButton(story, t)),
  ),
  explaining(choiceLocked, (scene, { item, story, mode }) => {
    const { content, t } = scene;
    const text = t('refusal-choice-locked', {
      item: itemName(item, scene),
      who: mode === 'party' ? mode : story ? 'reader' : 'guest',
    });
    return story ? refusalScreen(text, ...tripsFor([item], content), backButton(story, t)) : refusalScreen(text);
  }),
  explaining(tooManyPlaces, (scene, { most, story, mode, oldest }) => {
    const { t } = scene;
    const name = storiesHere(scene).find(({ id }) => id === oldest)?.name;
    return refusalScreen(
      t('refusal-too-many-places', {
        most,
        story: name ? `**${plain(name)}**` : t('refusal-too-many-places.elsewhere'),
      }),
      button(t('refusal-too-many-places.give-up'), readInstead({ story, mode }), undefined, 'danger'),
      STORIES,
    );
  }),
  explaining(voteOpen, ({ t }, { until }) => refusalScreen(t('refusal-vote-open', { when: countdown(until) }))),
];
