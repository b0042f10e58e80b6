import type { Arguments } from '../../../engine/core/action.ts';
import { actionType } from '../../../engine/core/action.ts';
import { shorten } from '../../../engine/core/markdown.ts';
import { outdated, refuse } from '../../../engine/core/refusal.ts';
import { NOBODY } from '../../../engine/player.ts';
import { serialsFor, voteOf } from '../../../engine/serial/following.ts';
import { pagePosted } from '../../../engine/serial/managing.ts';
import { brewStageOf, canOpen, chapterOf, isOpenOn, type Today, todayIn } from '../../../engine/serial/pages.ts';
import {
  ballotFields,
  claimEnding,
  endingOwed,
  joinErrand,
  openPage,
  readAlone,
  remindMe,
  runningOf,
  voteOnPage,
  whoseField,
} from '../../../engine/serial/reading.ts';
import type { Day, Serial } from '../../../engine/serial/serials.ts';
import { hasRun, isUnderWay, postKey, postView, type reminderView, serials } from '../../../engine/serial/serials.ts';
import { marksIn } from '../../../engine/serial/town.ts';
import { welcomeAmong } from '../../../engine/server/settings.ts';
import { partOf, type Story } from '../../../engine/story/graph.ts';
import { isSpent } from '../../../engine/story/page.ts';
import { HOME } from '../../../engine/world.ts';
import { inCommon } from '../../kit/languages.ts';
import { CAULDRON, PLACES, pageField } from '../../kit/links.ts';
import { mention } from '../../kit/people.ts';
import type { Button, Illustration, Optional, Scene, Screen } from '../../kit/screen.ts';
import { beside, button, DIVIDER, details, lines, roomLeft } from '../../kit/screen.ts';
import { countdown, fitting, gist } from '../../kit/text.ts';
import { guided } from '../guide.ts';
import { reportButton } from '../server/reporting.ts';
import { storyPicture } from '../story/picture.ts';
import {
  ballotOf,
  bothDays,
  callsOf,
  isAsVoted,
  previously,
  proseOf,
  type WordedDay,
  wholeTextOf,
  worded,
} from './page-text.ts';
import { placePicture } from './town.ts';

export const SERIAL_COLOUR = 0xd9a441;
const LABEL_LENGTH = 36;
/** What a page leaves for a notice above it, and for the blue button's line below. */
const MARGIN = 350;

export const soFarView = actionType('serialSoFar', { ...whoseField, page: pageField });
export const wholePageView = actionType('wholePage', { ...whoseField, page: pageField });
export const answerForm = actionType('pageAnswer', ballotFields);

export const todayButton = (isAlone: boolean, { t }: Scene) => button(t('serial-today'), openPage({ isAlone }), '📜');

export function headingOf({ serial, story }: Today, day: number, { t }: Scene): string {
  const chapter = day === serial.run.day && chapterOf(serial, story);
  return `-# 📜 ${details(`**${story.name}**`, chapter && t('serial-chapter', { number: serial.run.chapter?.number ?? 1 }), t('serial-day', { day }))}`;
}

/** The town if it has changed today, or else the last picture that the page names. */
function pictureOn({ spots }: Day, story: Story, serial: Serial, scene: Scene): Illustration | undefined {
  const parts = spots.map(({ part }) => partOf(part, story));
  return parts.some((part) => part?.town)
    ? placePicture(scene.content.places.get(HOME), marksIn(serial, scene.content), scene)
    : storyPicture(parts.findLast((part) => part?.picture)?.picture, scene);
}

function voteButtons(
  { day, page, labels }: WordedDay,
  ballot: Arguments<typeof ballotFields>,
  stage: number,
  hasVoted: boolean,
  scene: Scene,
): Button[] {
  const votes = labels.map((label, pick) => {
    const choice = page.offers[pick]?.choice;
    const isLocked = choice && !isOpenOn(day, stage, choice);
    const text = shorten(gist(`${pick + 1}. ${label}`, LABEL_LENGTH), LABEL_LENGTH);
    return button(
      text,
      voteOnPage({ ...ballot, pick }),
      isLocked ? '🔒' : undefined,
      isLocked || hasVoted ? undefined : 'primary',
    );
  });
  return page.question === undefined ? votes : [...votes, button(scene.t('story-answer'), answerForm(ballot), '✏️')];
}

function timingOf({ serial, page }: Today, { t }: Scene): string {
  const { run, isPaused, address } = serial;
  if (isSpent(page)) return t('story-dead-end');
  if (isPaused) return t('serial-paused');
  // With no vote it has no hour, since nothing would redraw it as that passed.
  if (!run.closesAt) return t(address ? 'serial-waiting' : 'serial-waiting.alone');
  return t(address ? 'serial-closing' : 'serial-closing.alone', { when: countdown(run.closesAt) });
}

const readsAlone = (scene: Scene) => serialsFor(scene.player, scene).some((each) => !each.address && isUnderWay(each));

function waysOn(current: Today, isOwn: boolean, scene: Scene): Optional<Button>[] {
  const { t } = scene;
  const { run, address } = current.serial;
  const isAlone = address === null;
  const aside = (each: Button) => (isOwn ? each : beside(each));
  return [
    aside(button(t('so-far-open'), soFarView({ isAlone, page: 0 }), '📜')),
    !isOwn && !run.ending && beside(button(t('serial-remind'), remindMe({ isOn: true }), '🔔')),
    !isAlone && !run.ending && run.chapter && aside(CAULDRON),
    !isOwn && run.today.errand && beside(button(t('errand-join'), joinErrand(), '📌')),
    isOwn && !isAlone && readsAlone(scene) && { ...todayButton(true, scene), label: t('serial-cover.own') },
    reportButton(current),
    aside(PLACES),
  ];
}

/** Today's page: on the channel's message that is numbered `post`, or else as one player's own copy. */
function pageScreen(current: Today, post: number | null, scene: Scene): Screen {
  const { player, t } = scene;
  const { serial, story, page } = current;
  const { run, address } = serial;
  const [isAlone, isOwn] = [address === null, post === null];
  const vote = isOwn ? voteOf(player, serial) : null;
  const canClaim = run.ending !== null && (!isOwn || endingOwed(player, serial, scene) !== undefined);
  // These ask for more records, which runs all of this again, so they come before the page is put into words.
  const stage = brewStageOf(serial, scene);
  const ways = waysOn(current, isOwn, scene);
  const bottom = isOwn && (vote !== null || (run.ending && !canClaim)) ? guided(scene, ways) : [ways];

  const days = bothDays(current);
  const top = lines(headingOf(current, run.day, scene), days.yesterday && previously(days.yesterday, scene));
  const flags = run.today.spots.at(-1)?.flags ?? [];
  const recap = [...story.recap].flatMap(([flag, sentence]) => (flags.includes(flag) ? `- ${sentence}` : []));
  const foot = run.ending
    ? [t('serial-ended', { days: run.day - 1, whose: isAlone ? 'own' : 'server' })]
    : [callsOf(current, stage, scene), ballotOf(days.today, stage, vote, scene), timingOf(current, scene)];

  const whole = wholeTextOf(days, scene);
  const room = Math.max(1, roomLeft([top, ...foot]) - MARGIN);
  const done = run.ending ? fitting(room - whole.length, [t('recap-title'), ...recap]) : undefined;
  const ballot = { isAlone, post, round: run.today.round, edition: run.today.edition };
  const isStuck = isAlone && isSpent(page) && !run.ending;
  return {
    colour: SERIAL_COLOUR,
    picture: pictureOn(run.today, story, serial, scene),
    blocks: [
      top,
      shorten(whole, room),
      [whole.length > room && beside(button(t('serial-whole-page'), wholePageView({ isAlone, page: 0 }), '📖'))],
      DIVIDER,
      done?.includes('\n') && done,
      ...foot,
      [
        canClaim && { ...button(t('serial-claim'), claimEnding({ isAlone }), '🎁', 'primary'), beside: !isOwn },
        isStuck && button(t('story-restart'), readAlone({ story: story.id }), '🔁', 'primary'),
        ...(canClaim ? [] : voteButtons(days.today, ballot, stage, vote !== null, scene)),
      ],
      ...bottom,
    ],
  };
}

export const ownPage = (scene: Scene, { isAlone }: { isAlone: boolean }): Screen => ({
  ...pageScreen(todayIn(runningOf(isAlone, scene.player, scene), scene), null, scene),
  // It was asked for on a message that is not theirs.
  audience: scene.ownerId === scene.player.id ? undefined : 'owner',
});

/** Yesterday's message keeps its page, so that the channel reads as the story, and shows how the vote went. */
function resultScreen(current: Today, yesterday: Day & { taken: number }, scene: Scene): Screen {
  const { serial, story } = current;
  const top = headingOf(current, serial.run.day - 1, scene);
  const day = worded(yesterday, story);
  const foot = lines(isAsVoted(day) && ballotOf(day, undefined, yesterday.taken, scene), scene.t('serial-closed'));
  return {
    picture: pictureOn(yesterday, story, serial, scene),
    blocks: [
      top,
      shorten(proseOf(day, scene), Math.max(1, roomLeft([top, foot]))),
      DIVIDER,
      foot,
      [beside(todayButton(false, scene)), reportButton(day), beside(PLACES)],
    ],
  };
}

function inChannel(serial: Serial, scene: Scene, draw: (scene: Scene) => Screen): Screen {
  const there = { ...scene, serverId: serial.id, commonLocale: serial.address?.commonLocale };
  return { audience: 'crowd', ownerId: NOBODY, ...inCommon(there, draw) };
}

export function channelPost(scene: Scene, args: Arguments<typeof postView.fields>): Screen {
  const serial = scene.records.get(serials, args.id) ?? refuse(outdated());
  const { today, yesterday } = serial.run ?? {};
  const onPosted = args.post === today?.post && !today.messageId ? pagePosted(args) : undefined;
  const draw = (common: Scene): Screen => {
    if (hasRun(serial) && !canOpen(serial.run.story, common))
      return { blocks: [common.t('serial-gone'), [beside(PLACES)]] };
    if (hasRun(serial) && args.post === today?.post) return pageScreen(todayIn(serial, common), args.post, common);
    if (hasRun(serial) && args.post === yesterday?.post)
      return resultScreen(todayIn(serial, common), yesterday, common);
    return {
      blocks: [
        common.t(serial.run ? 'serial-moved' : 'serial-stopped'),
        [serial.run && beside(todayButton(false, common)), beside(PLACES)],
      ],
    };
  };
  const live = { key: postKey(args.id, args.post), revision: serial.revision, view: postView(args), onPosted };
  return { ...inChannel(serial, scene, draw), live };
}

/** Pings only those who asked, and only while the page is new. */
export function reminder(scene: Scene, { id, post }: Arguments<typeof reminderView.fields>): Screen {
  const serial = scene.records.get(serials, id);
  if (serial?.run?.today.post !== post) return refuse(outdated());
  return inChannel(serial, scene, (common) => {
    const ping = welcomeAmong(serial.reminded, common);
    const stop = beside(button(common.t('serial-remind.stop'), remindMe({ isOn: false }), '🔕'));
    return ping.length > 0
      ? { ping, blocks: [lines(common.t('serial-reminder'), ping.map(mention).join(' ')), [stop, beside(PLACES)]] }
      : refuse(outdated());
  });
}
