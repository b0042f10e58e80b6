import type { Translate } from '../../../content/words.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { beginStory, discard, restorePart, retitle, shred, writeNext } from '../../../engine/write/editing.ts';
import {
  deletedDraftsOf,
  draftChanged,
  FIRST,
  type Manuscript,
  MOST,
  manuscriptsOf,
} from '../../../engine/write/manuscripts.ts';
import { Outline } from '../../../engine/write/outline.ts';
import { after, showing, unattended } from '../../kit/handlers.ts';
import { OWN_STORIES, WRITE, writeView } from '../../kit/links.ts';
import { withWays } from '../../kit/refusals.ts';
import { type Button, button, DIVIDER, lines, phrase, type Scene, type Screen } from '../../kit/screen.ts';
import {
  beginForm,
  choiceView,
  deskView,
  downloadView,
  editorScreen,
  mapView,
  nextButton,
  outlineIn,
  passageEmoji,
  passageView,
  sendAction,
  titleForm,
  tryView,
} from './parts.ts';

const NEXT_SHOWN = 5;
const MENU_SIZE = 25;

const MY_DRAFTS = { ...WRITE, label: phrase('write-drafts') };

const menu = (label: string, options: Button[]) => options.length > 0 && { menu: label, options };

function drafts({ t, player, records }: Scene, deleted?: Manuscript): Screen {
  const all = manuscriptsOf(player.id, records);
  return editorScreen(
    [
      ...(deleted
        ? [
            t('write-deleted.story', { name: plain(deleted.title) }),
            [button(t('write-undo'), discard({ draft: deleted.key, isDeleted: false }), '↩️', 'primary')],
            DIVIDER,
          ]
        : []),
      t(all.length > 0 ? 'write-welcome.back' : 'write-welcome'),
      all.map(({ key, title }) => button(title, deskView({ draft: key }), '📝', 'primary')),
      all.length < MOST.stories
        ? [button(t('write-begin'), beginForm(), '✏️', 'success')]
        : t('refusal-draft-full', { what: 'stories', most: MOST.stories }),
      menu(
        t('write-undo.menu'),
        deletedDraftsOf(player.id, records)
          .filter(({ key }) => key !== deleted?.key)
          .map(({ key, title }) => button(title, discard({ draft: key, isDeleted: false }), '↩️')),
      ),
    ],
    { ...OWN_STORIES, label: t('write-drafts.sent'), emoji: '📚' },
  );
}

function binOptions({ key, bin, passages, choices }: Manuscript): Button[] {
  return bin.toReversed().flatMap((number) => {
    const passage = passages.find((each) => each.number === number);
    const label = passage?.name ?? choices.find((each) => each.number === number)?.text;
    return label ? button(label, restorePart({ draft: key, number }), passage ? '📄' : '🔀') : [];
  });
}

/** A draft's own screen: what to write next, and all that can be done with it. */
export function desk(outline: Outline, t: Translate, ...news: Screen['blocks']): Screen {
  const { manuscript, passages } = outline;
  const { key: draft } = manuscript;
  const [unwritten, reached] = [outline.unwritten(), outline.reached()];
  const endings = [...reached].filter((number) => outline.isEnding(number)).length;
  const strays = passages.length - reached.size;
  const isWhole = unwritten.length === 0;
  const canSend = isWhole && endings > 0;
  return editorScreen(
    [
      ...news,
      lines(
        `## ✍️ ${plain(manuscript.title)}`,
        t('write-facts', { passages: passages.length, endings }),
        strays > 0 && t('write-strays', { count: strays }),
        isWhole ? t(canSend ? 'write-whole' : 'write-whole.endless') : t('write-to-do', { count: unwritten.length }),
      ),
      unwritten.slice(0, NEXT_SHOWN).map((choice) => nextButton(draft, choice)),
      menu(
        t('write-to-do.link'),
        (passages.length > 1 ? unwritten.slice(0, MENU_SIZE) : []).map(({ number, text }) =>
          button(text, choiceView({ draft, choice: number }), '🔀'),
        ),
      ),
      canSend && [button(t('write-send'), sendAction({ draft }), '📬', 'success')],
      DIVIDER,
      menu(
        t('write-open'),
        passages.map((each) =>
          button(
            each.name,
            passageView({ draft, passage: each.number }),
            reached.has(each.number) ? passageEmoji(outline, each) : '🏝️',
          ),
        ),
      ),
      [
        button(t('draft-play'), tryView({ draft, at: FIRST, made: 0 }), '▶️'),
        button(t('write-map'), mapView({ draft }), '🧭'),
      ],
      menu(t('write-more'), [
        button(t('write-retitle'), titleForm({ draft }), '🏷️'),
        button(t('write-download'), downloadView({ draft }), '💾'),
        button(t('write-discard'), discard({ draft, isDeleted: true }), '🗑️'),
      ]),
      menu(t('write-undo.menu'), binOptions(manuscript)),
    ],
    MY_DRAFTS,
  );
}

const saved = ({ t }: Scene, { manuscript }: { manuscript: Manuscript }) => desk(new Outline(manuscript), t);

export const deskScreens = [
  showing(writeView, (scene) => drafts(scene)),
  showing(deskView, (scene, { draft }) => desk(outlineIn(scene, draft), scene.t)),
  after(beginStory, saved),
  after(retitle, saved),
  after(writeNext, ({ t }, { manuscript }) => {
    const outline = new Outline(manuscript);
    const { number = FIRST, name = '' } = manuscript.passages.at(-1) ?? {};
    return desk(outline, t, t(outline.isEnding(number) ? 'write-saved.ending' : 'write-saved', { name: plain(name) }));
  }),
  after(discard, (scene, event) =>
    event.manuscript.deletedAt === null ? saved(scene, event) : drafts(scene, event.manuscript),
  ),
  unattended(shred),
  withWays(draftChanged, MY_DRAFTS),
];
