import type { Translate } from '../../../content/words.ts';
import { plain, shorten } from '../../../engine/core/markdown.ts';
import type { Shown } from '../../../engine/gathering/sitting.ts';
import { NOBODY } from '../../../engine/player.ts';
import { choiceLocked, seenReading, storyGame, storyMoves } from '../../../engine/story/game.ts';
import { partOf } from '../../../engine/story/graph.ts';
import { carryOn, readerStillHere, takeRole } from '../../../engine/story/joining.ts';
import { tooManyPlaces } from '../../../engine/story/making-room.ts';
import { answer, bringDown, choose, closeVote } from '../../../engine/story/old-buttons.ts';
import type { Listed } from '../../../engine/story/opening.ts';
import { reread, stepOf, storyMovedOn } from '../../../engine/story/opening.ts';
import { lastChoice, type Reading, readingOf } from '../../../engine/story/reading.ts';
import { read, readInstead } from '../../../engine/story/resuming.ts';
import { roleOf } from '../../../engine/story/roles.ts';
import { SHEET_LENGTH } from '../../../engine/story/sheets.ts';
import { storyOf } from '../../../engine/story/shelf/finding.ts';
import type { Table } from '../../../engine/story/table.ts';
import { ownerOfTable } from '../../../engine/story/table.ts';
import { itemName } from '../../kit/goods.ts';
import { after, explaining, showing } from '../../kit/handlers.ts';
import { PLACES, STORIES, storiesView, tripsFor } from '../../kit/links.ts';
import { nameOf } from '../../kit/people.ts';
import { refusalScreen } from '../../kit/refusals.ts';
import { button, type Illustration, lines, roomLeft, type Scene, type Screen } from '../../kit/screen.ts';
import { countdown, fitting } from '../../kit/text.ts';
import { rollText } from '../character/sheet.ts';
import { gatheringScreens } from '../gathering/screens.ts';
import type { Seen } from '../gathering/seen.ts';
import { lobbyBlocks } from '../gathering/seen.ts';
import { reportButton } from '../server/reporting.ts';
import { endBlocks } from './ending.ts';
import { STORY_COLOUR, storiesHere, storyList, waysOut } from './list.ts';
import { passageBlocks, roleButton } from './passage.ts';
import { pathMap, pathScreen, pathView } from './path.ts';
import { rollerName } from './people.ts';
import { storyPicture } from './picture.ts';
import { answerFormOf, questionScreens } from './question.ts';
import { confirmRestart, confirmRestartView, roleText, soFar, soFarView } from './so-far.ts';
import { blurbText } from './versions.ts';

/** It never takes the room of a full sheet. */
function heading(scene: Scene, reading: Reading): string {
  const { t } = scene;
  const {
    story,
    progress: { last, mode },
    table: { news, readerId, gathering, carriedOnAs },
  } = reading;
  const choice = lastChoice(reading);
  const rolled = last?.roll && { roll: rollText(last.roll, t), result: last.roll.won ? 'won' : 'lost' };
  const name = mode === 'party' && news.rollerId && rollerName(news.rollerId, scene);
  return fitting(roomLeft([]) - SHEET_LENGTH, [
    readerId
      ? t('story-heading', { story: story.name, reader: nameOf(readerId, scene) })
      : t('story-heading.party', { story: story.name, count: gathering.seats.length }),
    news.isWaiting && t('story-waiting'),
    carriedOnAs && t('story-carried-on'),
    last && choice?.text && t('story-decided', { by: last.by, choice: shorten(choice.text, 200) }),
    rolled && (name ? t('story-roll.party', { ...rolled, name }) : t('story-roll', rolled)),
    news.lacked && t('story-lacked', { item: itemName(news.lacked, scene) }),
  ]);
}

function body(seen: Seen<Table>, reading: Reading, room: number): Screen['blocks'] {
  const { scene } = seen;
  const { t } = scene;
  const { story, progress, page, wording, sheet, choices, table } = reading;
  const text = wording.sheets[sheet] ?? '';
  if (progress.ending) return endBlocks(scene, reading, room);
  if (choices.length > 0 || page.question !== undefined) return passageBlocks(seen, reading, text, room);
  const isGone = !partOf(page.spot.part, story);
  return [
    text,
    isGone ? t('story-stranded') : t(page.isCutShort || page.jump ? 'story-cut-short' : 'story-dead-end'),
    [
      button(t('story-restart'), reread({ story: story.id, at: stepOf(table) }), '🔁', 'primary'),
      reportButton(reading),
    ],
  ];
}

/** An ending without a picture of its own shows the path that led to it. */
function pictureOf(scene: Scene, reading: Reading): Illustration | undefined {
  const part = partOf(reading.page.spot.part, reading.story);
  return storyPicture(part?.picture, scene) ?? pathMap(reading, scene.t);
}

function page(seen: Seen<Table>): Screen {
  const { scene, state: table } = seen;
  const reading = readingOf(table, scene);
  const top = heading(scene, reading);
  return {
    colour: STORY_COLOUR,
    picture: pictureOf(scene, reading),
    ownerId: ownerOfTable(table.id),
    blocks: [top, ...body(seen, reading, roomLeft([top]))],
  };
}

function lobby(seen: Seen<Table>): Screen {
  const { scene, state: table } = seen;
  const { t } = scene;
  const story = storyOf(table.story, NOBODY, scene);
  const hasRoles = story.roles.length > 0;
  return {
    colour: STORY_COLOUR,
    picture: storyPicture(partOf(story.start, story)?.picture, scene),
    ownerId: ownerOfTable(table.id),
    blocks: [
      lines(`## 📖 ${story.name}`, blurbText(story.blurb), t(hasRoles ? 'story-lobby.roles' : 'story-lobby')),
      ...lobbyBlocks(seen, storyGame.seats.most),
      [hasRoles && roleButton(story, t)],
    ],
  };
}

const { handlers, draw } = gatheringScreens(storyGame, storyMoves, {
  lobby,
  playing: page,
  over: (seen) => (seen.state.progress.ending ? page(seen) : { blocks: [seen.scene.t('story-party-gone')] }),
  again: STORIES,
  forms: { answer: answerFormOf },
  waysOut: ({ progress }) => waysOut(progress.mode),
});

function dealtRole(scene: Scene, { story }: { story: string }): Screen {
  const role = roleOf(scene.player.id, seenReading(scene.player, story, scene));
  const { t } = scene;
  return { colour: STORY_COLOUR, audience: 'owner', blocks: [role && roleText(role, t), t('role-advice'), [PLACES]] };
}

const drawOrList = (scene: Scene, event: Shown | Listed) =>
  'id' in event ? draw(scene, event) : storyList(scene, { ...event, page: 0 });

const backButton = (story: string, t: Translate) =>
  button(t('story-back'), read({ story, mode: null, showsEnding: true }), '📖');

export const storyScreens = [
  ...handlers,
  showing(storiesView, storyList),
  showing(soFarView, soFar, { forGuests: 'open' }),
  showing(pathView, pathScreen, { forGuests: 'open' }),
  after(read, drawOrList, {
    forGuests: STORIES.action,
  }),
  after(readInstead, drawOrList, { forGuests: STORIES.action }),
  after(reread, drawOrList, { forGuests: 'open' }),
  after(carryOn, draw, { forGuests: 'open' }),
  showing(confirmRestartView, confirmRestart, { forGuests: 'open' }),
  explaining(readerStillHere, ({ t }, { until }) =>
    refusalScreen(t('refusal-reader-still-here', { when: countdown(until) })),
  ),
  after(bringDown, draw, { forGuests: 'open' }),
  after(choose, draw, { forGuests: 'open' }),
  after(closeVote, draw, { forGuests: 'open' }),
  after(answer, draw),
  ...questionScreens,
  after(takeRole, dealtRole, { forGuests: 'open' }),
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
];
