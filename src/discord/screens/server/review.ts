import { z } from 'zod';
import { type Arguments, actionType } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { refuse } from '../../../engine/core/refusal.ts';
import { NOBODY } from '../../../engine/player.ts';
import { isPlayChannel } from '../../../engine/server/admission.ts';
import { settingsOf } from '../../../engine/server/settings.ts';
import { read } from '../../../engine/story/resuming.ts';
import { entriesHere, storyOf } from '../../../engine/story/shelf/finding.ts';
import { draftId, publishedId } from '../../../engine/story/shelf/ids.ts';
import {
  blankReason,
  decline,
  MAX_REASON,
  publish,
  unpublish,
  type Verdict,
  versionChanged,
  versionFields,
} from '../../../engine/story/shelf/reviewing.ts';
import type { Entry } from '../../../engine/story/shelf/shelves.ts';
import { transcriptOf } from '../../../engine/story/transcript.ts';
import { after, asking, explaining, showing } from '../../kit/handlers.ts';
import { cancel, paged, pageField } from '../../kit/links.ts';
import { authorsIn } from '../../kit/people.ts';
import { refusalScreen, withWays } from '../../kit/refusals.ts';
import { beside, button, DIVIDER, lines, phrase, type Scene, type Screen, withNotice } from '../../kit/screen.ts';
import { playDraftButton, publishButton, versionText } from '../story/versions.ts';
import { channelList, MANAGERS, subpage } from './frame.ts';

const submissionsView = actionType('submissions', { page: pageField });
const reviewView = actionType('review', { story: z.string() });
/** `story` is a draft's id or a published one's. */
export const transcriptView = actionType('transcript', { story: z.string(), page: pageField });
const declineForm = actionType('declineForm', versionFields);
const confirmRemoveView = actionType('confirmRemove', versionFields);

const PAGE_SIZE = 10;

export const SUBMISSIONS = button(phrase('server-stories'), submissionsView({ page: 0 }), '✍️');

function submissions(scene: Scene, { page }: Arguments<typeof submissionsView.fields>): Screen {
  const { t } = scene;
  const entries = entriesHere(scene);
  const waiting = entries.filter(({ draft }) => draft);
  const all = [...waiting, ...entries.filter(({ draft, published }) => published && !draft)];
  const { shown, turn } = paged(all, PAGE_SIZE, page, (to) => submissionsView({ page: to }));
  const published = entries.filter((entry) => entry.published).length;
  return subpage(
    [
      lines(
        t('review-title'),
        t(all.length > 0 ? 'review-counts' : 'review-none', { waiting: waiting.length, published }),
      ),
      shown.map(({ id, name, draft }) =>
        button(name, reviewView({ story: id }), draft ? '📥' : '📖', draft ? 'primary' : undefined),
      ),
    ],
    ...turn,
  );
}

const entryOf = (id: string, scene: Scene) =>
  entriesHere(scene).find((entry) => entry.id === id) ?? refuse(versionChanged());

function review(scene: Scene, entry: Entry): Screen {
  const { t } = scene;
  const { id, draft, published } = entry;
  const readButton = (story: string) => button(t('review-read'), transcriptView({ story, page: 0 }), '🔎');
  const declining = (version: Arguments<typeof versionFields>) =>
    entry.authorId === NOBODY ? decline({ ...version, reason: '' }) : declineForm(version);
  const draftBlocks = draft && [
    DIVIDER,
    lines(t(published ? 'review-update' : 'review-draft'), versionText(draft, t)),
    [readButton(draftId(id)), playDraftButton(entry, t)],
    [publishButton(entry, draft, t), button(t('review-decline'), declining({ story: id, digest: draft.digest }))],
  ];
  const publishedBlocks = published && [
    DIVIDER,
    lines(t('review-published'), versionText(published, t)),
    [readButton(id), button(t('review-remove'), confirmRemoveView({ story: id, digest: published.digest }), '🗑️')],
  ];
  const heading = t('review-story', {
    story: plain(entry.name),
    author: authorsIn(scene, [entry.authorId])(entry.authorId),
  });
  return subpage([heading, ...(draftBlocks ?? []), ...(publishedBlocks ?? [])], SUBMISSIONS);
}

function transcript(scene: Scene, { story: id, page }: Arguments<typeof transcriptView.fields>): Screen {
  const story = storyOf(id, scene.player.id, scene);
  const sheets = transcriptOf(story);
  const { shown, turn } = paged(sheets, 1, page, (to) => transcriptView({ story: id, page: to }));
  const place = { story: story.name, page: Math.min(page + 1, sheets.length), pages: sheets.length };
  const back = button(scene.t('review-back'), reviewView({ story: publishedId(id) }), '✍️');
  return subpage([scene.t('review-page', place), ...shown, turn], back);
}

const confirmRemove = (scene: Scene, version: Arguments<typeof versionFields>) =>
  subpage([
    scene.t('review-remove.question', { story: plain(entryOf(version.story, scene).name) }),
    [
      button(scene.t('review-remove'), unpublish(version), undefined, 'danger'),
      cancel(reviewView({ story: version.story })),
    ],
  ]);

function judged(scene: Scene, { what, entry }: Verdict): Screen {
  const isTaleDeclined = what === 'declined' && entry.authorId === NOBODY;
  const notice = scene.t('review-done', { what: isTaleDeclined ? 'tale' : what, story: plain(entry.name) });
  if (what !== 'published') return withNotice(notice, submissions(scene, { page: 0 }));
  if (!isPlayChannel(scene)) {
    const channels = channelList(settingsOf(scene).channels);
    return subpage([notice, scene.t('review-start.elsewhere', { channels })], SUBMISSIONS);
  }
  const start = button(
    scene.t('review-start'),
    read({ story: entry.id, mode: 'party', showsEnding: false }),
    '📖',
    'primary',
  );
  return subpage([notice], beside(start), SUBMISSIONS);
}

export const reviewScreens = [
  showing(submissionsView, submissions, MANAGERS),
  showing(reviewView, (scene, { story }) => review(scene, entryOf(story, scene)), MANAGERS),
  showing(transcriptView, transcript, MANAGERS),
  showing(confirmRemoveView, confirmRemove, MANAGERS),
  asking(
    declineForm,
    ({ story, digest }, _content, t) => ({
      title: t('review-decline'),
      fields: [
        {
          label: t('review-decline.label'),
          hint: t('review-decline.hint'),
          maxLength: MAX_REASON,
        },
      ],
      answer: (reason) => decline({ story, digest, reason }),
    }),
    MANAGERS,
  ),
  after(publish, judged, MANAGERS),
  after(decline, judged, MANAGERS),
  after(unpublish, judged, MANAGERS),
  explaining(blankReason, ({ t }, { story, digest }) =>
    refusalScreen(t('refusal-blank-reason'), button(t('review-decline'), declineForm({ story, digest })), SUBMISSIONS),
  ),
  withWays(versionChanged, SUBMISSIONS),
];
