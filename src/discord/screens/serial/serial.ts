import { refuse } from '../../../engine/core/refusal.ts';
import type { EventOf } from '../../../engine/core/rule.ts';
import { nextStep } from '../../../engine/guide/next-step.ts';
import { towardErrand } from '../../../engine/guide/today.ts';
import { NOBODY } from '../../../engine/player.ts';
import { serialsFor } from '../../../engine/serial/following.ts';
import { startSerial } from '../../../engine/serial/managing.ts';
import { brewStageOf, canOpen, todayIn } from '../../../engine/serial/pages.ts';
import {
  claimEnding,
  joinErrand,
  noSerial,
  openPage,
  readAlone,
  remindMe,
  runningOf,
  type Voted,
  voteOnPage,
} from '../../../engine/serial/reading.ts';
import { isUnderWay, postView, reminderView } from '../../../engine/serial/serials.ts';
import { turnPage } from '../../../engine/serial/turning.ts';
import { isSeason, partOf } from '../../../engine/story/graph.ts';
import { onlyDaily } from '../../../engine/story/resuming.ts';
import { storyOf } from '../../../engine/story/shelf/finding.ts';
import { goodsText } from '../../kit/goods.ts';
import { after, asking, explaining, showing, unattended } from '../../kit/handlers.ts';
import { CHARACTER, dailyView, PLACES, STORIES } from '../../kit/links.ts';
import type { Scene, Screen } from '../../kit/screen.ts';
import { button, lines, privately, withNotice } from '../../kit/screen.ts';
import { guided, guidedTo } from '../guide.ts';
import { storyPicture } from '../story/picture.ts';
import { answerFormOf } from '../story/question.ts';
import { soFar, wholePage } from './catching-up.ts';
import { hoursMenu, MANAGE, managePanel, managingScreens } from './managing.ts';
import {
  answerForm,
  channelPost,
  ownPage,
  reminder,
  SERIAL_COLOUR,
  soFarView,
  todayButton,
  wholePageView,
} from './page.ts';
import { callsOf } from './page-text.ts';
import { townScreens } from './town.ts';

/** Today's page if this story is being read here, and otherwise its cover, with the ways to begin it. */
function daily(scene: Scene, args: { story: string | null }): Screen {
  const { player, content, isManager, t } = scene;
  const running = serialsFor(player, scene)
    .filter(isUnderWay)
    .filter(({ run }) => canOpen(run.story, scene));
  const shared = running.find(({ address }) => address);
  const own = running.find(({ address }) => !address);
  const id =
    args.story ?? running[0]?.run.story ?? content.stories.all.find((each) => each.isSeason)?.id ?? refuse(noSerial());
  if (shared?.run.story === id) return isManager ? managePanel(scene) : ownPage(scene, { isAlone: false });
  const canStart = isManager && !shared;
  if (own?.run.story === id && !canStart) return ownPage(scene, { isAlone: true });

  const story = storyOf(id, NOBODY, scene);
  return {
    colour: SERIAL_COLOUR,
    audience: 'owner',
    picture: storyPicture(partOf(story.start, story)?.picture, scene),
    blocks: [
      lines(`## 📜 ${story.name}`, story.blurb),
      lines(
        t(isSeason(story) ? 'serial-cover.season' : 'serial-cover'),
        t('serial-cover.how', { how: canStart ? 'start' : shared ? 'busy' : 'ask' }),
        canStart && !player.zone && t('serial-cover.zone'),
      ),
      canStart && hoursMenu(t('serial-cover.start'), (hour) => startSerial({ story: id, hour }), scene),
      [
        isSeason(story) &&
          (own
            ? { ...todayButton(true, scene), label: t('serial-cover.own') }
            : button(t('serial-cover.alone'), readAlone({ story: id }), '📖', canStart ? undefined : 'primary')),
        shared && (isManager ? MANAGE : todayButton(false, scene)),
        STORIES,
        PLACES,
      ],
    ],
  };
}

function voted(scene: Scene, { isAlone, post, isLate }: Voted): Screen {
  if (post !== null) return channelPost(scene, { id: scene.serverId ?? '', post });
  return isLate ? withNotice(scene.t('serial-late'), ownPage(scene, { isAlone })) : ownPage(scene, { isAlone });
}

/** Its blue button leads to the errand, ahead of anything else that the player has waiting. */
function errandJoined(scene: Scene): Screen {
  const current = todayIn(runningOf(false, scene.player, scene), scene);
  const { serial } = current;
  const needsHero = !scene.player.character && scene.content.encounters.find(serial.run.today.errand?.goal ?? '');
  const ways = [todayButton(false, scene), PLACES];
  const foot: Screen['blocks'] = needsHero
    ? [scene.t('errand-join.hero'), [{ ...CHARACTER, style: 'primary' }, ...ways]]
    : guidedTo(towardErrand(serial, scene) ?? nextStep(scene), scene, [ways]);
  return privately({ colour: SERIAL_COLOUR, blocks: [callsOf(current, brewStageOf(serial, scene), scene), ...foot] });
}

function claimed(scene: Scene, { title, reward }: EventOf<typeof claimEnding>): Screen {
  const { player, ownerId, t } = scene;
  const gift = goodsText(reward, scene);
  return {
    colour: SERIAL_COLOUR,
    audience: ownerId === player.id ? undefined : 'owner',
    blocks: [
      lines(t('serial-claim.done', { ending: title }), gift && t('story-gift', { gift })),
      ...guided(scene, [STORIES, PLACES]),
    ],
  };
}

const [OPEN, BOT] = [{ forGuests: 'open' }, { access: 'bot' }] as const;

export const serialScreens = [
  showing(dailyView, daily),
  explaining(onlyDaily, daily),
  showing(postView, channelPost, BOT),
  showing(reminderView, reminder, BOT),
  showing(soFarView, soFar),
  showing(wholePageView, wholePage),
  after(openPage, ownPage, OPEN),
  after(joinErrand, errandJoined, OPEN),
  after(readAlone, ownPage, { forGuests: dailyView({ story: null }) }),
  after(voteOnPage, voted, OPEN),
  asking(
    answerForm,
    (ballot, _content, t) => ({ ...answerFormOf(t), answer: (pick) => voteOnPage({ ...ballot, pick }) }),
    OPEN,
  ),
  after(
    remindMe,
    ({ t }, { isOn }) =>
      privately({
        colour: SERIAL_COLOUR,
        blocks: [
          t(isOn ? 'serial-remind.on' : 'serial-remind.off'),
          [isOn && button(t('serial-remind.stop'), remindMe({ isOn: false }), '🔕'), PLACES],
        ],
      }),
    { ...OPEN, access: 'anywhere' },
  ),
  after(claimEnding, claimed, OPEN),
  unattended(turnPage),
  ...managingScreens,
  ...townScreens,
];
