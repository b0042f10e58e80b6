import { z } from 'zod';
import type { Translate } from '../../../content/words.ts';
import { type Arguments, actionType } from '../../../engine/core/action.ts';
import { plain, shorten } from '../../../engine/core/markdown.ts';
import { refuse } from '../../../engine/core/refusal.ts';
import type { EventOf } from '../../../engine/core/rule.ts';
import { entriesHere, storyNotHere } from '../../../engine/story/shelf/finding.ts';
import { type Entry, versionsOf } from '../../../engine/story/shelf/shelves.ts';
import { sourceId, storySources } from '../../../engine/story/shelf/sources.ts';
import { retract, submit, tooManyDrafts } from '../../../engine/story/shelf/submitting.ts';
import { LIMITS } from '../../../stories/limits.ts';
import type { Problem } from '../../../stories/stages.ts';
import type { Report, Submission } from '../../../stories/submission.ts';
import { after, showing } from '../../kit/handlers.ts';
import { cancel, OWN_STORIES, ownStoriesView, PLACES, paged, STORIES, WRITE } from '../../kit/links.ts';
import { declining, refusalScreen, withWays } from '../../kit/refusals.ts';
import type { Intent } from '../../kit/screen.ts';
import {
  type Button,
  button,
  DIVIDER,
  type Illustration,
  lines,
  type Optional,
  phrase,
  type Scene,
  type Screen,
} from '../../kit/screen.ts';
import { countdown, fitting } from '../../kit/text.ts';
import { NO_TITLE, UPLOAD_RATE, type UploadProblem } from '../../reading/uploads.ts';
import { STORY_COLOUR } from './list.ts';
import { playDraftButton, publishButton, versionText } from './versions.ts';

const confirmWithdrawView = actionType('confirmWithdraw', { story: z.string() });
const sourceView = actionType('storySource', { story: z.string() });

const YOURS = { ...OWN_STORIES, label: phrase('own-open') };

const FINDINGS_ROOM = 2400;
const ENTRIES_A_PAGE = 3;

export function mapPicture(map: Report['map'], t: Translate): Illustration | undefined {
  if (!map) return undefined;
  const { title, nodes, leftOut } = map;
  const more = leftOut > 0 ? t('story-map.more', { count: leftOut }) : '';
  const legend = { start: t('story-map.start'), ending: t('story-map.ending'), stray: t('story-map.stray'), more };
  return { alt: t('story-map', { count: nodes.length + leftOut }), of: { kind: 'map', title, nodes, legend } };
}

/** Lists the checker's problems and notes. If they do not all fit, the whole list is attached as a file. */
function findings({ problems, notes }: Report, t: Translate): Screen['blocks'] {
  const placeOf = ({ line, passage }: Problem) =>
    passage ? t('finding-in', { passage: shorten(passage, 60) }) : line ? t('finding-at', { line }) : '';
  const all = [...problems.map((each) => ({ ...each, mark: '❌' })), ...notes.map((each) => ({ ...each, mark: '📝' }))];
  const listed = all.map(
    (each) => `${each.mark} ${placeOf(each) && `**${plain(placeOf(each))}** `}${plain(each.message)}`,
  );
  const shown = fitting(FINDINGS_ROOM, listed);
  if (shown === lines(...listed)) return [shown];
  const contents = lines(...all.map((each) => `${each.mark} ${placeOf(each)} ${each.message}`));
  return [shown, t('findings-more', { count: all.length }), { file: 'findings.txt', contents }];
}

const authorScreen = (blocks: Screen['blocks'], ...ways: Optional<Button>[]): Screen => ({
  colour: STORY_COLOUR,
  audience: 'owner',
  blocks: [...blocks, [...ways, PLACES]],
});

/**
 * Turns the result of an upload into the action that saves it, or a screen that says why it cannot be saved. A story
 * from `/write` comes with the way back `toEditor`.
 */
export function intentFor(upload: Submission | UploadProblem, toEditor?: Button): Intent {
  if ('problem' in upload) {
    const when = countdown('until' in upload ? upload.until : 0);
    const values = { problem: upload.problem, megabytes: LIMITS.bytes / 1e6, when, ...UPLOAD_RATE };
    return ({ t }) => refusalScreen(t('upload-refused', values), toEditor);
  }
  const { stored, ...report } = upload;
  // A title is required, because it tells a new story from a new version. The file's name would not do: Discord
  // calls every paste message.txt.
  if (stored?.name === NO_TITLE) return declining('submit-untitled', toEditor ?? YOURS);
  if (report.isPlainNote) return declining('submit-note', WRITE);
  if (stored) return submit({ stored, report: { ...report, toEditor } });
  return ({ t }) => ({
    ...authorScreen(
      [
        t('submit-failed', { count: report.problems.length }),
        ...findings(report, t),
        !report.map && t('submit-failed.kinds'),
      ],
      toEditor ?? WRITE,
      YOURS,
    ),
    picture: mapPicture(report.map, t),
    setback: 'refused',
  });
}

function submitted({ t, isManager }: Scene, event: EventOf<typeof submit>): Screen {
  const { entry, draft, isReplacement } = event;
  const { toEditor, ...report } = event.report as Report & { toEditor?: Button };
  const story = plain(entry.name);
  return {
    ...authorScreen(
      [
        lines(
          toEditor ? t('write-sent', { story }) : t(isReplacement ? 'submit-replaced' : 'submit-saved', { story }),
          versionText(draft, t),
        ),
        ...findings(report, t),
        lines(t(isManager ? 'submit-next.manager' : 'submit-next'), entry.published && t('submit-next.update')),
        [playDraftButton(entry, t), isManager && publishButton(entry, draft, t)],
      ],
      toEditor,
      YOURS,
    ),
    picture: mapPicture(report.map, t),
  };
}

function entryBlocks(entry: Entry, t: Translate): Screen['blocks'] {
  const { id, name, draft, published, setback } = entry;
  const takeBack = retract({ story: id, all: false, draft: draft?.digest ?? null });
  return [
    DIVIDER,
    lines(
      `**${plain(name)}**`,
      published && t('own-published'),
      draft && t('own-waiting'),
      setback && t('own-setback', { what: setback.what }),
      setback?.reason && `> ${plain(setback.reason)}`,
    ),
    [
      draft && playDraftButton(entry, t),
      versionsOf(entry).some(({ sourceDigest }) => sourceDigest) &&
        button(t('own-download'), sourceView({ story: id }), '📄'),
      draft && button(t('own-withdraw'), takeBack),
      published && button(t('own-take-down'), confirmWithdrawView({ story: id })),
      !draft && !published && button(t('own-dismiss'), takeBack),
    ],
  ];
}

const ownEntries = (scene: Scene) => entriesHere(scene).filter(({ authorId }) => authorId === scene.player.id);

const ownEntry = (scene: Scene, story: string) =>
  ownEntries(scene).find(({ id }) => id === story) ?? refuse(storyNotHere());

function ownStories(scene: Scene, { page }: Arguments<typeof ownStoriesView.fields>): Screen {
  const { t } = scene;
  const { shown, turn } = paged(ownEntries(scene).reverse(), ENTRIES_A_PAGE, page, (to) =>
    ownStoriesView({ page: to }),
  );
  return authorScreen(
    [t('own-title'), [{ ...WRITE, style: 'primary' }], ...shown.flatMap((entry) => entryBlocks(entry, t))],
    ...turn,
    STORIES,
  );
}

function confirmWithdraw(scene: Scene, { story }: Arguments<typeof confirmWithdrawView.fields>): Screen {
  const { name } = ownEntry(scene, story);
  return authorScreen(
    [scene.t('own-take-down.question', { story: plain(name) })],
    button(scene.t('own-take-down'), retract({ story, all: true, draft: null }), undefined, 'danger'),
    cancel(OWN_STORIES.action),
  );
}

/** Hands an author back the files of a story's published version and of its draft. */
function download(scene: Scene, { story }: Arguments<typeof sourceView.fields>): Screen {
  const entry = ownEntry(scene, story);
  const files = (['published', 'draft'] as const).flatMap((which) => {
    const digest = entry[which]?.sourceDigest;
    const source = digest && scene.records.get(storySources, sourceId(entry, digest));
    return source ? { file: `${which}.${source.extension}`, contents: source.text } : [];
  });
  if (files.length === 0) refuse(storyNotHere());
  const hasHtml = files.some(({ file }) => file.endsWith('.html'));
  const words = lines(
    scene.t('own-download.title', { story: plain(entry.name) }),
    hasHtml && scene.t('own-download.twine'),
  );
  return authorScreen([words, ...files], YOURS);
}

export const submitScreens = [
  after(submit, submitted),
  showing(ownStoriesView, ownStories),
  showing(confirmWithdrawView, confirmWithdraw),
  showing(sourceView, download),
  after(retract, (scene) => ownStories(scene, { page: 0 })),
  withWays(tooManyDrafts, YOURS),
  withWays(storyNotHere, STORIES),
];
