import { ENGLISH } from '../../../content/words.ts';
import { actionType } from '../../../engine/core/action.ts';
import { closedIn } from '../../../engine/posting/closed-channels.ts';
import { activityOf, turnoutOf } from '../../../engine/server/activity.ts';
import { wrongChannel } from '../../../engine/server/admission.ts';
import { forgetServer } from '../../../engine/server/installs.ts';
import { eraseServer, managedServer, setChannels, setLanguage, setPlanners } from '../../../engine/server/managing.ts';
import { membersIn, type ServerSettings, settingsOf } from '../../../engine/server/settings.ts';
import { after, explaining, showing, unattended } from '../../kit/handlers.ts';
import { languageName, translatedLocales } from '../../kit/languages.ts';
import { cancel, PLAN_NIGHT, SERIAL } from '../../kit/links.ts';
import { refusalScreen } from '../../kit/refusals.ts';
import { button, DIVIDER, lines, phrase, type Scene, type Screen } from '../../kit/screen.ts';
import { activityScreens, activityView, historyView } from './activity.ts';
import { ANNOUNCEMENTS, announcementScreens, waitingIn } from './announcements.ts';
import { FILTER, filterScreens } from './filter.ts';
import { channelList, MANAGERS, panelScreen, serverView, subpage } from './frame.ts';
import { memberScreens, membersView } from './members.ts';
import { reportingScreens } from './reporting.ts';
import { REPORTS, reportScreens } from './reports.ts';
import { reviewScreens, SUBMISSIONS } from './review.ts';

const confirmView = actionType('confirmEraseServer', {});

export const ERASE_SERVER = button(phrase('server-erase'), confirmView(), '🗑️');

function languageBlocks({ languages, commonLocale, t }: Scene, { locale }: ServerSettings): Screen['blocks'] {
  const choices = [ENGLISH, ...translatedLocales(languages)];
  const inUse = choices.find((each) => each === (locale ?? commonLocale)) ?? ENGLISH;
  const options = choices.map((each) => button(languageName(each), setLanguage({ locale: each })));
  return [
    t('server-language', { language: languageName(inUse) }),
    {
      menu: t('server-language.pick'),
      options: [...options, button(t('server-language.auto'), setLanguage({ locale: null }))],
    },
  ];
}

const CLOSED_LISTED = 5;

/** What keeps the bot from posting by itself: in this channel now, and wherever else it has lately tried. */
function postingLines({ serverId, channelId, lacks = [], records, t }: Scene): string {
  if (lacks.includes('install')) return t('server-posting.no-install');
  const here = lacks.map((why) => ({ id: channelId ?? '', why }));
  const elsewhere = closedIn(serverId, records).filter(({ id }) => id !== channelId);
  const closed = [...here, ...elsewhere.slice(-CLOSED_LISTED)];
  const line = ({ id, why }: (typeof closed)[number]) =>
    t('server-posting.channel', { channel: channelList([id]), why });
  return lines(closed.length > 0 && t('server-posting'), ...closed.map(line));
}

function panel(scene: Scene, settings: ServerSettings): Screen {
  const { now, t } = scene;
  const { channels } = settings;
  const { today, week } = turnoutOf(activityOf(managedServer(scene), scene), now);
  const { reports, drafts, text: waiting } = waitingIn(scene);
  return panelScreen([
    lines(
      t('server-title'),
      t('server-turnout', { today: today.played, week: week.played }),
      t('server-measures', { count: membersIn(settings).length }),
      !settings.isFiltered && t('server-filter.off'),
      waiting,
    ),
    postingLines(scene),
    [{ ...PLAN_NIGHT, style: waiting ? undefined : 'primary' }, SERIAL],
    [
      button(t('server-members'), membersView({ page: 0 }), '👥'),
      drafts > 0 ? { ...SUBMISSIONS, style: 'primary' } : SUBMISSIONS,
      reports > 0 ? { ...REPORTS, style: 'primary' } : REPORTS,
    ],
    [
      FILTER,
      ANNOUNCEMENTS,
      button(t('server-activity'), activityView(), '📈'),
      button(t('server-history'), historyView({ page: 0 }), '🕰️'),
    ],
    DIVIDER,
    channels.length > 0 ? t('server-channels', { channels: channelList(channels) }) : t('server-channels.everywhere'),
    { pick: 'channels', label: t('server-channels.pick'), action: setChannels({ picked: [] }), ticked: channels },
    [channels.length > 0 && button(t('server-channels.clear'), setChannels({ picked: [] }))],
    DIVIDER,
    ...languageBlocks(scene, settings),
    DIVIDER,
    t('server-nights', { who: settings.managersPlan ? 'managers' : 'anybody' }),
    [
      button(
        t('server-nights.button', { who: settings.managersPlan ? 'managers' : 'anybody' }),
        setPlanners({ managersPlan: !settings.managersPlan }),
        '🌙',
      ),
      ERASE_SERVER,
    ],
  ]);
}

const confirm = ({ t }: Scene) =>
  panelScreen([
    t('server-erase.question'),
    [button(t('server-erase.confirm'), eraseServer(), undefined, 'danger'), cancel(serverView())],
  ]);

export const serverScreens = [
  showing(serverView, (scene) => panel(scene, settingsOf(scene)), MANAGERS),
  after(setChannels, (scene, { settings }) => panel(scene, settings), MANAGERS),
  after(setPlanners, (scene, { settings }) => panel(scene, settings), MANAGERS),
  after(setLanguage, (scene, { settings }) => panel(scene, settings), MANAGERS),
  showing(confirmView, confirm, MANAGERS),
  after(eraseServer, ({ t }) => subpage([t('server-erase.done')]), MANAGERS),
  unattended(forgetServer),
  ...memberScreens,
  ...activityScreens,
  ...filterScreens,
  ...reportingScreens,
  ...reportScreens,
  ...announcementScreens,
  ...reviewScreens,
  // No button would work here, so it has none.
  explaining(wrongChannel, (scene) => {
    const text = scene.t('refusal-wrong-channel', { channels: channelList(settingsOf(scene).channels) });
    return { ...refusalScreen(text), blocks: [text] };
  }),
];
