import { type Arguments, actionType } from '../../../engine/core/action.ts';
import { outdated, refuse } from '../../../engine/core/refusal.ts';
import { announcementView, QUIET_MINUTES, setAnnouncements } from '../../../engine/moderation/announcing.ts';
import { reportsIn } from '../../../engine/moderation/inboxes.ts';
import { closedIn } from '../../../engine/posting/closed-channels.ts';
import { managedServer } from '../../../engine/server/managing.ts';
import { type ServerSettings, settingsOf } from '../../../engine/server/settings.ts';
import { entriesHere } from '../../../engine/story/shelf/finding.ts';
import { after, showing } from '../../kit/handlers.ts';
import { inCommon } from '../../kit/languages.ts';
import { beside, button, lines, phrase, type Scene, type Screen } from '../../kit/screen.ts';
import { channelList, MANAGERS, PANEL_COLOUR, serverView, subpage } from './frame.ts';
import { REPORTS } from './reports.ts';
import { SUBMISSIONS } from './review.ts';

const announcementsView = actionType('announcements', {});

export const ANNOUNCEMENTS = button(phrase('server-announcements'), announcementsView(), '🔔');

/** What waits for the managers. It gives only counts, since anybody may be able to see their channel. */
export function waitingIn(scene: Scene) {
  const { records, t } = scene;
  const reports = reportsIn(managedServer(scene), records).length;
  const drafts = entriesHere(scene).filter(({ draft }) => draft).length;
  const text = lines(
    reports > 0 && t('server-reported', { count: reports }),
    drafts > 0 && t('server-waiting', { count: drafts }),
  );
  return { reports, drafts, text };
}

function announcement(scene: Scene, { channel, locale, isGreeting }: Arguments<typeof announcementView.fields>) {
  return inCommon({ ...scene, commonLocale: locale }, (common) => {
    const { t } = common;
    const { reports, drafts, text } = waitingIn(common);
    if (settingsOf(common).announceIn !== channel || !(text || isGreeting)) refuse(outdated());
    const panel = button(t('server-back'), serverView(), '🛠️');
    return {
      colour: PANEL_COLOUR,
      blocks: [
        lines(isGreeting && t('announcement-greeting'), text, t('announcement-private')),
        [reports > 0 && beside(REPORTS), drafts > 0 && beside(SUBMISSIONS), !text && beside(panel)],
      ],
    };
  });
}

function announcements({ serverId, records, t }: Scene, { announceIn }: ServerSettings): Screen {
  const isClosed = closedIn(serverId, records).some(({ id }) => id === announceIn);
  return subpage(
    [
      lines(
        t('announcements-title'),
        announceIn ? t('announcements-on', { channel: channelList([announceIn]) }) : t('announcements-off'),
        isClosed && t('announcements-closed'),
      ),
      { pick: 'channel', label: t('announcements-pick'), action: setAnnouncements({ picked: [] }) },
      t('announcements-how', { minutes: QUIET_MINUTES }),
    ],
    announceIn !== null && button(t('announcements-stop'), setAnnouncements({ picked: [] })),
  );
}

export const announcementScreens = [
  showing(announcementsView, (scene) => announcements(scene, settingsOf(scene)), MANAGERS),
  after(setAnnouncements, (scene, { settings }) => announcements(scene, settings), MANAGERS),
  showing(announcementView, announcement, { access: 'bot' }),
];
