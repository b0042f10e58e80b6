import { type Arguments, actionType } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { activityOf, turnoutOf } from '../../../engine/server/activity.ts';
import { type SettingChange, serverHistories } from '../../../engine/server/history.ts';
import { managedServer } from '../../../engine/server/managing.ts';
import { shelvedHere } from '../../../engine/story/shelf/finding.ts';
import { showing } from '../../kit/handlers.ts';
import { languageName } from '../../kit/languages.ts';
import { paged, pageField } from '../../kit/links.ts';
import { authorsIn } from '../../kit/people.ts';
import { lines, type Scene, type Screen } from '../../kit/screen.ts';
import { countdown } from '../../kit/text.ts';
import { channelList, MANAGERS, subpage } from './frame.ts';

export const activityView = actionType('activity', {});
export const historyView = actionType('history', { page: pageField });

const STORIES_LISTED = 15;
/** Few enough to fit even if each names 25 channels. */
const CHANGES_LISTED = 5;

function activity(scene: Scene): Screen {
  const { content, now, t } = scene;
  const counted = activityOf(managedServer(scene), scene);
  const { today, week, days } = turnoutOf(counted, now);
  const names = new Map([...content.stories.all, ...shelvedHere(scene)].map(({ id, name }) => [id, plain(name)]));
  const stories = Object.entries(counted.stories)
    .sort(([, a], [, b]) => b.begun - a.begun)
    .slice(0, STORIES_LISTED)
    .map(([id, counts]) => t('activity-story', { story: names.get(id) ?? t('activity-story.gone'), ...counts }));
  const legend = { returning: t('activity-chart.returning'), fresh: t('activity-chart.fresh') };
  const axis = { from: t('activity-chart.from', { days: days.length - 1 }), to: t('activity-chart.to') };
  return {
    ...subpage([
      lines(t('activity-title'), t('activity-today', today), t('activity-week', week), t('activity-method')),
      lines(t('activity-stories'), lines(...stories) || t('activity-stories.none')),
    ]),
    picture: {
      alt: t('activity-chart', { most: Math.max(...days.map(({ played }) => played)) }),
      of: { kind: 'activity', title: t('activity-chart.title'), ...axis, legend, days },
    },
  };
}

function history(scene: Scene, { page }: Arguments<typeof historyView.fields>): Screen {
  const { records, t } = scene;
  const changes = records.get(serverHistories, managedServer(scene))?.changes ?? [];
  const { shown, turn } = paged(changes, CHANGES_LISTED, page, (to) => historyView({ page: to }));
  const names = authorsIn(scene, serverHistories.people({ id: '', changes: shown }));
  const nameOf = (userId: string | null) => (userId ? names(userId) : t('history-forgotten'));
  const entry = ({ at, by, setting, isOn, member, channels, story, locale, count = 0 }: SettingChange) =>
    t(isOn ? 'history-on' : 'history-off', {
      when: countdown(at),
      by: nameOf(by),
      setting,
      count,
      member: nameOf(member),
      channels: channelList(channels),
      story: story === null ? t('history-some-story') : `**${plain(story)}**`,
      language: locale === null ? t('history-some-language') : `**${languageName(locale)}**`,
    });
  return subpage([t('history-title'), lines(...shown.map(entry)) || t('history-empty')], ...turn);
}

export const activityScreens = [showing(activityView, activity, MANAGERS), showing(historyView, history, MANAGERS)];
