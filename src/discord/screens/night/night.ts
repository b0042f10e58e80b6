import { channelMention } from 'discord.js';
import type { Translate } from '../../../content/words.ts';
import type { Action } from '../../../engine/core/action.ts';
import { actionType } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import type { Night } from '../../../engine/night/nights.ts';
import { cardView, noticeView, whoSaid } from '../../../engine/night/nights.ts';
import {
  answerNight,
  bringCard,
  cancelNight,
  cardPosted,
  managedNight,
  moveNight,
  nightsHere,
  planAgain,
  planNight,
  setZone,
} from '../../../engine/night/planning.ts';
import { mayManage, nightNext, nightTick, tooEarlyForNight } from '../../../engine/night/running.ts';
import { after, asking, explaining, showing, unattended } from '../../kit/handlers.ts';
import { PLACES, PLAN_NIGHT, planNightForm } from '../../kit/links.ts';
import { refusalScreen } from '../../kit/refusals.ts';
import type { Scene, Screen } from '../../kit/screen.ts';
import { beside, button, lines, withNotice } from '../../kit/screen.ts';
import { countdown } from '../../kit/text.ts';
import { card, dateText, manageView, moveForm, NIGHT_COLOUR } from './card.ts';
import { notice } from './notices.ts';
import { withTime } from './typed-time.ts';

export const nightsView = actionType('nights', {});

function list(scene: Scene): Screen {
  const { player, channelId, t } = scene;
  const planned = nightsHere(scene);
  const entry = (night: Night, index: number) =>
    t('night-list.entry', {
      number: index + 1,
      when: dateText(night.at),
      channel: channelMention(night.address.channelId ?? ''),
      count: whoSaid(night, 'going').length,
    });
  // Its card may be out of reach, in a channel that has been deleted or closed.
  const open = (night: Night, index: number) =>
    night.address.channelId === channelId
      ? beside(button(t('night-list.open', { number: index + 1 }), bringCard({ id: night.id }), '🌙'))
      : mayManage(night, player, scene) &&
        button(t('night-list.manage', { number: index + 1 }), manageView({ id: night.id }), '⚙️');
  return {
    colour: NIGHT_COLOUR,
    audience: 'owner',
    blocks: [
      lines(t('night-list'), ...planned.map(entry)),
      lines(
        planned.length === 0 && t('night-list.none'),
        t('night-list.how'),
        player.zone && t('night-list.zone', { zone: plain(player.zone) }),
      ),
      [{ ...PLAN_NIGHT, style: 'primary' }, button(t('night-plan-weekly'), planNightForm({ isWeekly: true }), '🔁')],
      [...planned.map(open), PLACES],
    ],
  };
}

function manage(scene: Scene, { id }: { id: string }): Screen {
  const { t } = scene;
  const { stage, at, weekly } = managedNight(id, scene.player, scene);
  const isOn = stage === 'playing';
  return {
    colour: NIGHT_COLOUR,
    audience: 'owner',
    blocks: [
      lines(
        dateText(at),
        t(isOn ? 'night-manage.on' : 'night-manage.planned'),
        weekly && !isOn && t('night-manage.weekly'),
      ),
      [
        !isOn && button(t('night-manage.move'), moveForm({ id }), '🕗'),
        button(t(isOn ? 'night-manage.end' : 'night-manage.cancel'), cancelNight({ id }), undefined, 'danger'),
        PLACES,
      ],
    ],
  };
}

const timeFields = (t: Translate) => [
  { label: t('night-manage.when'), hint: t('night-manage.when-hint'), maxLength: 100 },
  { label: t('night-manage.zone'), hint: t('night-manage.zone-hint'), maxLength: 60, isOptional: true },
];

const viewed = (scene: Scene, { view }: { view: Action }) => scene.registry.viewOf(scene, view);
const done = (text: string): Screen => ({ colour: NIGHT_COLOUR, audience: 'owner', blocks: [text, [PLACES]] });
const [OPEN, BOT] = [{ forGuests: 'open' }, { access: 'bot' }] as const;

export const nightScreens = [
  showing(nightsView, list),
  showing(cardView, card, BOT),
  showing(noticeView, notice, BOT),
  showing(manageView, manage, OPEN),
  after(setZone, (scene) => withNotice(scene.t('night-zone.saved'), list(scene))),
  after(planNight, viewed),
  after(planAgain, viewed, OPEN),
  after(bringCard, viewed, OPEN),
  after(answerNight, viewed, OPEN),
  after(nightNext, viewed, OPEN),
  after(moveNight, ({ t }, { at }) => done(t('night-manage.moved', { when: dateText(at) }))),
  after(cancelNight, (scene, event) => ('view' in event ? viewed(scene, event) : done(scene.t('night-stage', event)))),
  unattended(nightTick),
  unattended(cardPosted),
  asking(
    planNightForm,
    ({ isWeekly }, _content, t) => ({
      title: t(isWeekly ? 'night-plan-weekly' : 'link-plan-night'),
      fields: timeFields(t),
      answer: (when, zone) =>
        withTime({ when, zone: zone.trim() || null, needsZone: isWeekly }, (at, zone) =>
          planNight({ at, zone, isWeekly }),
        ),
    }),
    { forGuests: nightsView(), offersRetry: true },
  ),
  asking(moveForm, ({ id }, _content, t) => ({
    title: t('night-manage.move'),
    fields: timeFields(t),
    answer: (when, zone) =>
      withTime({ when, zone: zone.trim() || null, needsZone: false }, (at, zone) => moveNight({ id, at, zone })),
  })),
  explaining(tooEarlyForNight, ({ t }, { from }) =>
    refusalScreen(t('refusal-too-early-for-night', { when: countdown(from) })),
  ),
];
