import { actionType } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { badWordList, blockWords, MAX_BLOCKED, setFilter, unblockWord } from '../../../engine/moderation/blocking.ts';
import { type ServerSettings, settingsOf } from '../../../engine/server/settings.ts';
import { after, asking, explaining, showing } from '../../kit/handlers.ts';
import { paged, pageField } from '../../kit/links.ts';
import { refusalScreen, withTyped } from '../../kit/refusals.ts';
import { button, DIVIDER, lines, phrase, type Scene, type Screen, withNotice } from '../../kit/screen.ts';
import { MANAGERS, subpage } from './frame.ts';

const filterView = actionType('filter', { page: pageField });
const wordsForm = actionType('blockWordsForm', {});

/** As many as one menu holds. */
const PAGE_SIZE = 25;
/** Few enough characters to be quoted back whole. */
const LONGEST_LIST = 1500;

export const FILTER = button(phrase('server-filter'), filterView({ page: 0 }), '🧼');
const ADD = button(phrase('filter-add'), wordsForm(), '✏️', 'primary');

function filter({ t }: Scene, { isFiltered, blockedWords }: ServerSettings, page = 0): Screen {
  const { shown, turn } = paged(blockedWords, PAGE_SIZE, page, (to) => filterView({ page: to }));
  return subpage([
    lines(t('filter-title'), t(isFiltered ? 'filter-on' : 'filter-off')),
    [
      isFiltered
        ? button(t('filter-on.button'), setFilter({ isOn: false }))
        : button(t('filter-off.button'), setFilter({ isOn: true }), undefined, 'success'),
    ],
    DIVIDER,
    lines(t('filter-words', { count: blockedWords.length, most: MAX_BLOCKED.words }), shown.map(plain).join(', ')),
    { menu: t('filter-words.remove'), options: shown.map((word) => button(word, unblockWord({ word }))) },
    [ADD, ...turn],
  ]);
}

export const filterScreens = [
  showing(filterView, (scene, { page }) => filter(scene, settingsOf(scene), page), MANAGERS),
  after(setFilter, (scene, { settings }) => filter(scene, settings), MANAGERS),
  asking(
    wordsForm,
    (_args, _content, t) => ({
      title: t('filter-add'),
      fields: [{ label: t('filter-add.label'), hint: t('filter-add.hint'), maxLength: LONGEST_LIST, isLong: true }],
      answer: (text) => blockWords({ text }),
    }),
    MANAGERS,
  ),
  after(
    blockWords,
    (scene, { settings, count }) => withNotice(scene.t('filter-added', { count }), filter(scene, settings)),
    MANAGERS,
  ),
  after(
    unblockWord,
    (scene, { settings, word }) => {
      const page = Math.floor(settings.blockedWords.filter((each) => each < word).length / PAGE_SIZE);
      return withNotice(scene.t('filter-removed', { word: plain(word) }), filter(scene, settings, page));
    },
    MANAGERS,
  ),
  explaining(badWordList, ({ t }, { fault, text }) =>
    refusalScreen(withTyped(t('refusal-bad-word-list', { fault, ...MAX_BLOCKED }), text, t), ADD, FILTER),
  ),
];
