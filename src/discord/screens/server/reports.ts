import { actionType } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { inboxOf, type Report } from '../../../engine/moderation/inboxes.ts';
import { closeReport, reportClosed } from '../../../engine/moderation/reports.ts';
import { NOBODY } from '../../../engine/player.ts';
import { managedServer } from '../../../engine/server/managing.ts';
import { after, showing } from '../../kit/handlers.ts';
import { paged, pageField } from '../../kit/links.ts';
import { mention, namesIn } from '../../kit/people.ts';
import { withWays } from '../../kit/refusals.ts';
import { button, lines, phrase, type Scene, type Screen } from '../../kit/screen.ts';
import { countdown } from '../../kit/text.ts';
import { MANAGERS, subpage } from './frame.ts';
import { memberView } from './members.ts';
import { transcriptView } from './review.ts';

const reportsView = actionType('reports', { page: pageField });

export const REPORTS = button(phrase('server-reports'), reportsView({ page: 0 }), '🚩');

const whatOf = ({ line }: Report) => (line === null ? 'story' : 'line');

const measuresButton = ({ authorId }: Report) =>
  authorId !== NOBODY && button(phrase('reports-author'), memberView({ picked: [authorId] }), '👥');

function reportBlocks(report: Report, scene: Scene): Screen['blocks'] {
  const { t } = scene;
  const { key, at, source, authorId, text, reporters } = report;
  const [what, names] = [whatOf(report), namesIn(scene, [authorId, ...reporters])];
  // Two members can go by one name.
  const author =
    authorId === NOBODY ? t('tale-signed.bot') : [...new Set([names(authorId), mention(authorId)])].join(' ');
  const [first = '', ...rest] = text.split('\n');
  return [
    lines(t('reports-what', { what, author }), `> ${plain(first)}`, rest.length > 0 && `> ${plain(rest.join(' '))}`),
    t('reports-by', { names: reporters.map(names).join(', ') || t('history-forgotten'), when: countdown(at) }),
    [
      button(t('reports-remove', { what }), closeReport({ key, removes: true }), '🗑️', 'danger'),
      button(t('reports-dismiss'), closeReport({ key, removes: false })),
    ],
    [
      what === 'story' && button(t('review-read'), transcriptView({ story: source, page: 0 }), '🔎'),
      measuresButton(report),
    ],
  ];
}

/** One at a time, so that no button can be taken for another report's. */
function reports(scene: Scene, page = 0): Screen {
  const { t } = scene;
  const open = inboxOf(managedServer(scene), scene.records).reports;
  const { shown, turn } = paged(open, 1, page, (to) => reportsView({ page: to }));
  const [report] = shown;
  if (!report) return subpage([t('reports-none')]);
  const title = t('reports-title', { number: open.indexOf(report) + 1, count: open.length });
  return subpage([title, ...reportBlocks(report, scene)], ...turn);
}

export const reportScreens = [
  showing(reportsView, (scene, { page }) => reports(scene, page), MANAGERS),
  // The next report waits behind a press, or a double click would judge it unread.
  after(
    closeReport,
    ({ t }, { report, removes }) =>
      subpage(
        [removes ? t('reports-removed', { what: whatOf(report) }) : t('reports-dismissed')],
        REPORTS,
        measuresButton(report),
      ),
    MANAGERS,
  ),
  withWays(reportClosed, REPORTS),
];
